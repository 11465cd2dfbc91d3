"""What the daemon does when one of its parts fails."""

import pytest
from gpiozero import OutputDevice

from hopbox.devices.device import Device
from hopbox.engine import react
from hopbox.engine.messages import Press, Tick
from hopbox.store import Restored
from tests.bench import Bench


def test_a_pin_that_cannot_be_had_is_shown_and_play_goes_on(new_box, monkeypatch):
    held, set_up = [], Bench.__init__

    def with_a_pin_taken(bench, *args, **options):
        set_up(bench, *args, **options)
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
        assert (box.state["screen"], box.screen.rolls) == ("game", 0)
    box.press("go")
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


def test_a_timer_that_stays_due_neither_spins_nor_keeps_the_keys_waiting(box, monkeypatch):
    asked = []

    def always_due(state, now):
        asked.append(now)
        assert len(asked) < 1000, "the daemon spins"
        return 1.0

    monkeypatch.setattr(react, "due", always_due)
    box.press(1, "owl")
    box.wait(10)
    assert [player.name for player in box.screen.players] == ["Owl"]


def test_settled_waits_for_its_own_input_while_others_keep_coming(box):
    def another():
        box.daemon.submit(Tick())
        fed.append(1)
        assert len(fed) < 1000, "the queue keeps the loop to itself"

    async def press_amid_a_flood():
        unwatch = box.daemon.watch(another)
        box.daemon.submit(Press("1"))
        await box.daemon.settled()
        unwatch()
        return box.state["screen"]

    fed = []
    assert box.run(press_amid_a_flood()) == "lobby"
    assert 0 < len(fed) < 10


def test_a_dip_on_the_wire_of_go_rolls_no_die(box):
    box.start_island_hop("rabbit")
    box.pin("go").drive_low()
    box.wait(0.0012)
    box.pin("go").drive_high()
    box.wait(1)
    assert box.screen.rolls == 0
    box.pin("go").drive_low()
    box.wait(0.004)
    assert box.screen.rolls == 1


def test_a_device_that_raises_does_not_keep_the_scene_from_the_next(new_box):
    class Broken(Device):
        def show(self, scene):
            shown.append((self, scene.moment.id))
            if self is first and broken:
                raise ZeroDivisionError

    shown, broken, first, second = [], False, Broken(), Broken()
    box = new_box(devices=[first, second])
    broken = True
    with pytest.raises(ZeroDivisionError):
        box.press(1)
    assert shown[-1] == (second, box.scene.moment.id)
    assert box.state["screen"] == "lobby"


def test_an_oled_that_falls_off_is_a_fault_until_it_is_back(box):
    box.bench.plug("oled", False)
    box.press(1)
    assert box.faults() == {"display"}
    box.bench.plug("oled", True)
    box.daemon.device("display").painter.refresh()
    box.wait(0)
    assert box.faults() == set()


def test_a_part_that_was_put_away_is_forgotten_when_the_box_sleeps(box):
    box.bench.plug("oled", False)
    box.press(1, "undo")
    assert box.faults() == {"display"}
    box.wait(box.settings.timings.sleep_seconds + 1)
    box.press("go")
    assert box.faults() == set()


def test_a_box_that_never_had_an_oled_hears_of_it_only_in_the_self_test(new_box):
    box = new_box(oled=False)
    box.press(1)
    assert box.faults() == set()
    box.pull_the_plug(hold=["stop"])
    assert box.faults() == {"display"}
