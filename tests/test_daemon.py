"""What the daemon does when one of its parts fails."""

import pytest
from gpiozero import OutputDevice

from hopbox.store import Restored
from hopbox.virtual.bench import Bench


def test_a_pin_that_cannot_be_had_is_shown_and_play_goes_on(new_box, monkeypatch):
    held, set_up = [], Bench.__init__

    def with_a_pin_taken(bench, *args):
        set_up(bench, *args)
        held.append(OutputDevice(9, pin_factory=bench.pins))

    monkeypatch.setattr(Bench, "__init__", with_a_pin_taken)
    box = new_box()
    box.start_island_hop("rabbit")
    assert (box.faults(), box.lit_islands()) == ({"pin"}, set(range(2, 11)))


def test_a_save_that_fails_twice_running_does_not_stop_the_queue(box, monkeypatch):
    box.start_island_hop("rabbit")
    saved = box.store.load()

    def damaged(*_):
        raise Restored(saved)

    with monkeypatch.context() as patch:
        patch.setattr(box.store, "commit", damaged)
        box.press("go", "go")
        assert box.state["screen"] == "menu"
    box.press("go", "go")
    assert box.screen.rolls == 1 and box.replayed() == box.game


def test_an_input_that_raises_is_reported_and_the_next_one_works(box, monkeypatch):
    box.start_island_hop("rabbit")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(box.store, "commit", lambda *_: 1 / 0)
        box.press("go")
    box.wait(1)
    assert box.screen.rolls == 0
    box.press("go")
    assert box.screen.rolls == 1
