import random

import pytest
from gpiozero import InputDevice

from hopbox.common.errors import HopboxError
from hopbox.devices.pins.buttons import Buttons
from hopbox.devices.pins.wires import POLL_SECONDS
from hopbox.settings import Panel, Pins
from tests.devices.switches import Keys, chatter, drive, idle

MOMENT = 0.004  # a little longer than a glitch


@pytest.fixture
def keys(loop, bench):
    return Keys(loop, bench.pins)


@pytest.fixture
def go(bench):
    return bench.pins.pin(Pins().go)


def hold(loop, pin, closed, seconds):
    drive(pin, closed)
    loop.advance(seconds)


def test_each_key_is_named_within_a_moment_and_timed_at_its_first_edge(loop, bench, keys):
    start = loop.time()
    for pin in (4, 5, 6, 7, 8, 19, 20, 21, 14):
        hold(loop, bench.pins.pin(pin), True, MOMENT)
    assert keys.presses == ["1", "2", "3", "4", "5", "6", "go", "stop", "undo"]
    assert keys.times == pytest.approx([start + n * MOMENT for n in range(9)], abs=1e-6)


@pytest.mark.parametrize("dip", [0.0001, 0.0012, 0.0029])
def test_dips_that_the_loop_has_time_to_see_are_no_press(loop, keys, go, dip):
    for pause in (0.001, 0.01, 0.025, 0.5) * 5:
        hold(loop, go, True, dip)
        hold(loop, go, False, pause)
    assert keys.presses == []


@pytest.mark.parametrize("seed", range(10))
def test_eight_bouncing_presses_a_second_count_as_eight(loop, keys, go, seed):
    rng, start = random.Random(seed), loop.time()
    for _ in range(8):
        down, bounce_down, bounce_up = (
            rng.uniform(0.03, 0.07), rng.uniform(0.001, 0.02), rng.uniform(0.001, 0.02),
        )  # fmt: skip
        chatter(loop, go, True, bounce_down, rng)
        loop.advance(down - bounce_down)
        chatter(loop, go, False, bounce_up, rng)
        loop.advance(0.125 - down - bounce_up)
    assert keys.times == pytest.approx([start + n / 8 for n in range(8)], abs=1e-6)


def test_a_worn_key_that_bounces_longer_than_the_debounce_counts_once(loop, keys, go):
    rng = random.Random(1)
    chatter(loop, go, True, 0.2, rng, longest_gap=0.02)
    chatter(loop, go, False, 0.2, rng, longest_gap=0.02)
    loop.advance(1)
    assert keys.presses == ["go"]


def test_spikes_on_a_long_wire_are_no_press(loop, keys, go):
    for _ in range(200):
        go.drive_low()
        hold(loop, go, False, 0.007)
    loop.advance(1)
    assert keys.presses == []
    hold(loop, go, True, MOMENT)
    assert keys.presses == ["go"]


def test_spikes_on_a_held_key_are_no_second_press(loop, keys, go):
    for _ in range(20):
        hold(loop, go, True, 0.1)
        hold(loop, go, False, 0.001)
    assert keys.presses == ["go"]


def test_presses_made_while_the_loop_is_busy_keep_their_times(loop, keys, go):
    start = loop.time()
    spike, press = [(True, 0.00002), (False, 0.1)], [(True, 0.05), (False, 0.05)]
    for closed, seconds in spike + press + press + press[:1]:
        drive(go, closed)
        loop._now += seconds  # Time passes, and the loop does not run.
    loop.advance(1)
    assert keys.times == pytest.approx([start + 0.1, start + 0.2, start + 0.3], abs=1e-4)


def test_edges_that_lgpio_delivers_late_are_timed_by_the_kernel(loop, bench, go):
    bench.pins.chip = 0
    keys, now = Keys(loop, bench.pins), loop.time()
    go.when_changed(now - 0.3, 0)
    go.when_changed(now - 0.2, 1)
    loop.advance(1)
    go.when_changed(1.7e9, 0)  # An older kernel stamps by the date.
    go._state = False
    loop.advance(MOMENT)
    assert keys.times == [now - 0.3, now + 1]


def test_a_dropped_release_does_not_cost_the_next_press(loop, keys, go):
    hold(loop, go, True, 0.01)
    go._state = True
    loop.advance(0.1)
    hold(loop, go, True, MOMENT)
    assert keys.presses == ["go", "go"]


def test_a_bounce_whose_last_edge_is_dropped_is_no_second_press(loop, keys, go):
    hold(loop, go, True, 0.002)
    hold(loop, go, False, 0.001)
    go._state = False
    loop.advance(1)
    assert keys.presses == ["go"]


def test_a_spike_whose_end_is_dropped_is_no_press(loop, keys, go):
    go.drive_low()
    go._state = True
    loop.advance(1)
    assert keys.presses == []


def test_a_spike_that_one_poll_happens_to_see_is_no_press(loop, keys, go):
    go._state = True
    go.when_changed(0, 0)
    loop.advance(POLL_SECONDS * 1.2)
    go.when_changed(0, 1)
    loop.advance(1)
    assert keys.presses == []


def test_a_press_whose_last_edge_is_dropped_counts_when_the_quiet_time_ends(loop, keys, go):
    go.drive_low()
    hold(loop, go, False, 0.001)
    go._state = False
    loop.advance(0.03)
    assert keys.presses == ["go"]


def test_a_stuck_key_is_named_once_and_the_others_work(loop, bench, keys, go):
    hold(loop, go, True, 9.9)
    assert keys.stuck == []
    loop.advance(0.2)
    assert keys.stuck == [("go", True)]
    assert idle(loop)
    chatter(loop, go, True, 0.1, random.Random(1))
    hold(loop, bench.pins.pin(Pins().stop), True, 1)
    assert (keys.presses, keys.stuck) == (["go", "stop"], [("go", True)])
    hold(loop, go, False, 0.1)
    assert keys.stuck == [("go", True), ("go", False)]
    hold(loop, go, True, MOMENT)
    assert keys.presses == ["go", "stop", "go"]


def test_a_key_held_at_the_start_is_no_press(loop, bench):
    bench.pins.pin(Pins().stop).drive_low()
    keys = Keys(loop, bench.pins)
    loop.advance(11)
    assert keys.buttons.held_at_start == {"stop"}
    assert (keys.presses, keys.stuck) == ([], [("stop", True)])


def test_nothing_wakes_the_loop_after_a_press(loop, keys, go):
    assert idle(loop)
    hold(loop, go, True, 0.1)
    hold(loop, go, False, 0.03)
    assert idle(loop)


def test_a_failing_handler_does_not_end_the_input(loop, bench, go):
    buttons = Buttons(loop, bench.pins, Pins(), Panel(), lambda *_: 1 / 0, print)
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            hold(loop, go, True, 0.1)
        hold(loop, go, False, 0.1)
    buttons.close()


def test_an_edge_after_the_end_is_dropped(loop, keys, go):
    changed = go.when_changed
    go.drive_low()
    keys.buttons.close()
    loop.advance(1)
    loop.close()
    changed(0, 1)
    assert keys.presses == []


def test_a_busy_pin_costs_only_its_key_unless_that_is_go(loop, bench, go):
    with InputDevice(Pins().undo, pin_factory=bench.pins):
        keys = Keys(loop, bench.pins)
        hold(loop, go, True, MOMENT)
        assert keys.presses == ["go"]
        assert "GPIO 14 (header pin 8) cannot be used" in keys.buttons.faults[0]
        with pytest.raises(HopboxError, match=r"header pin 38.* Stop any other Hopbox"):
            Keys(loop, bench.pins)
