import random

import pytest

from hopbox.devices.hourglass.switch import Switch
from hopbox.settings import Panel, Pins
from tests.devices.switches import chatter, drive, idle


@pytest.fixture
def pin(bench):
    return bench.pins.pin(Pins().hourglass)


@pytest.fixture(params=[False, True], ids=["open", "closed"])
def side(request):
    return request.param


@pytest.fixture
def flips(loop, bench, pin, side):
    flips = []
    drive(pin, side)
    hourglass = Switch(loop, bench.pins, Pins().hourglass, Panel(), flips.append)
    yield flips
    hourglass.close()


def test_the_side_it_lies_on_at_boot_is_no_flip(loop, flips):
    loop.advance(60)
    assert flips == []
    assert idle(loop)


@pytest.mark.parametrize("milliseconds", [5, 20, 50, 100, 200, 300])
def test_a_chattering_turn_is_one_flip_timed_from_its_start(loop, pin, side, flips, milliseconds):
    rng, starts, seconds = random.Random(milliseconds), [], milliseconds / 1000
    for _ in range(20):
        side = not side
        starts.append(loop.time())
        chatter(loop, pin, side, seconds, rng, longest_gap=seconds / rng.choice([1, 3, 20]))
        loop.advance(0.5)
    assert flips == starts
    assert idle(loop)


@pytest.mark.parametrize("milliseconds", [1, 30, 150, 300])
def test_a_knock_is_no_flip_and_does_not_date_the_next(loop, pin, side, flips, milliseconds):
    rng = random.Random(milliseconds)
    for longest_gap in (0.003, 0.05, 1000):
        drive(pin, not side)
        chatter(loop, pin, not side, milliseconds / 1000, rng, longest_gap)
        drive(pin, side)
        loop.advance(1)
    assert flips == []
    turned = loop.time()
    drive(pin, not side)
    loop.advance(1)
    assert flips == [turned]


def test_rattling_it_first_costs_a_second_at_most(loop, pin, side, flips):
    chatter(loop, pin, not side, 20, random.Random(1), longest_gap=0.2)
    rested = loop.time()
    loop.advance(1)
    assert len(flips) == 1
    assert rested - 1.2 <= flips[0] <= rested


def test_turns_made_while_the_loop_is_busy_all_count(loop, pin, side, flips):
    start = loop.time()
    for closed in (not side, side):
        drive(pin, closed)
        loop._now += 0.5
    loop.advance()
    assert flips == [start, start + 0.5]


def test_a_knock_whose_last_edge_is_dropped_is_no_flip(loop, pin, side, flips):
    drive(pin, not side)
    loop.advance(0.01)
    pin._state = not side
    loop.advance(5)
    assert flips == []


def test_a_turn_whose_last_edge_is_dropped_is_one_flip(loop, pin, side, flips):
    start = loop.time()
    drive(pin, not side)
    drive(pin, side)
    pin._state = side
    loop.advance(5)
    assert flips == [start]


def test_as_a_button_it_flips_on_the_press_only(loop, bench, pin):
    flips, rng, start = [], random.Random(1), loop.time()
    panel = Panel(hourglass="button")
    hourglass = Switch(loop, bench.pins, Pins().hourglass, panel, flips.append)
    for closed in (True, False):
        chatter(loop, pin, closed, 0.02, rng)
        loop.advance(20)
    assert flips == [start]
    hourglass.close()
