import random

import pytest

from hopbox.devices.markers.driver import Markers
from hopbox.floor.places import SKIP_1
from hopbox.render.lights import WINK_SECONDS
from hopbox.settings import NO_PIN, Pins
from tests.bench import LimitedMarkers
from tests.devices.switches import idle

ALL = frozenset(range(1, 14))


@pytest.fixture
def markers(loop, bench):
    return LimitedMarkers(loop, Markers(bench.pins, Pins()))


def lit(bench):
    levels = bench.markers()
    return {n for n, on in enumerate(levels["islands"] + levels["airport"], start=1) if on}


def test_each_marker_is_on_its_own_pin(bench, markers):
    pins = (9, 10, 11, 12, 13, 16, 17, 22, 23, 24, 25, 26, 27)
    for number, pin in enumerate(pins, start=1):
        markers.show(frozenset({number}))
        assert [each for each in pins if bench.pins.pin(each).state] == [pin]


@pytest.mark.parametrize("seed", range(5))
def test_no_marker_flashes_four_times_in_a_second_whatever_is_asked(loop, bench, markers, seed):
    rng, rises, before = random.Random(seed), {number: [] for number in ALL}, set()

    def note():
        nonlocal before
        for number in lit(bench) - before:
            rises[number].append(loop.time())
        before = lit(bench)

    bench.pins.on_output = note
    for _ in range(300):
        wanted = frozenset(number for number in ALL if rng.random() < 0.5)
        if rng.random() < 0.5:
            markers.wink()
        markers.show(wanted)
        loop.advance(rng.choice([0, 0.01, 0.03, 0.1, 0.2]))
    loop.advance(1.01)
    assert lit(bench) == wanted
    assert idle(loop)
    for times in rises.values():
        assert len(times) > 30
        assert min(fourth - first for first, fourth in zip(times, times[3:], strict=False)) > 1


def test_a_blink_within_the_limit_is_never_late(loop, bench, markers):
    for step in range(50):
        wanted = ALL if step % 2 else frozenset()
        markers.show(wanted)
        assert (lit(bench), markers.settles_at) == (wanted, None)
        loop.advance(0.17)


def test_it_says_when_a_held_back_change_arrives(loop, bench, markers):
    for wanted in [{1}, {}, {1}, {}, {1}, {}, {1}]:
        markers.show(frozenset(wanted))
    loop.advance(markers.settles_at - loop.time() - 0.001)
    assert lit(bench) == set()
    loop.advance(0.002)
    assert (lit(bench), markers.settles_at) == ({1}, None)


@pytest.mark.parametrize("shown", [frozenset({3}), ALL])
def test_a_wink_inverts_skip_1_briefly(loop, bench, markers, shown):
    markers.show(shown)
    markers.wink()
    markers.show(shown)
    assert lit(bench) == shown ^ {SKIP_1}
    loop.advance(WINK_SECONDS + 0.001)
    assert lit(bench) == shown


def test_winks_leave_the_game_a_flash(loop, bench, markers):
    for _ in range(10):
        markers.wink()
        loop.advance(0.05)
    for wanted in (ALL, frozenset()):
        markers.show(wanted)
        assert lit(bench) == wanted


def test_a_blinking_skip_1_is_not_winked(loop, bench, markers):
    for wanted in (ALL, frozenset(), ALL):
        markers.show(wanted)
        loop.advance(0.2)
    markers.wink()
    assert lit(bench) == ALL


def test_closing_switches_all_off_for_good(loop, bench, markers):
    markers.show(ALL - {SKIP_1})
    markers.wink()
    markers.close()
    markers.show(ALL)
    markers.wink()
    loop.advance(2)
    assert lit(bench) == set()


def test_a_marker_without_a_pin_or_on_a_busy_one_is_left_out(loop, bench):
    markers = LimitedMarkers(loop, Markers(bench.pins, Pins(airport=(25, 9, NO_PIN))))
    markers.show(ALL)
    markers.wink()
    assert lit(bench) == set(range(1, 12))
    assert [fault[:37] for fault in markers.markers.status.why.splitlines()] == [
        "GPIO 9 (header pin 21) cannot be used"
    ]
