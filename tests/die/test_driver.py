"""The driver and the firmware together, one situation at a time."""

import pytest

from hopbox.devices.die.lines import seal
from tests.die.wire import cut, sound


def late(seconds):
    return lambda line: [(seconds, line)]


def test_go_gets_the_face_that_the_die_drew_before_it_tumbles(wire):
    face = wire.roll(wait=0.01)
    assert [drawn for _, drawn in wire.draws] == [face]
    wire.loop.advance(1.5)
    assert wire.pico.lit_face == face
    assert wire.links == [True]


def test_an_absent_die_makes_nobody_wait(wire):
    wire.plug(False)
    assert wire.roll(wait=0) is None
    assert wire.links == [True, False]


def test_a_silent_die_holds_up_one_roll_only_and_comes_back(wire):
    wire.up = cut
    assert wire.roll(wait=0.8) is None
    assert not wire.die.connected
    assert wire.roll(wait=0) is None
    wire.loop.advance(60)
    wire.up = sound
    wire.loop.advance(20)
    assert wire.roll() == wire.draws[-1][1]
    assert wire.links == [True, False, True]


def test_the_heartbeat_notices_a_die_that_hangs_between_rolls(wire):
    wire.down = cut
    wire.loop.advance(3.1)
    assert wire.links == [True, False]


def test_a_late_reply_is_not_taken_for_the_next_roll(wire):
    wire.up = late(1.0)
    assert wire.roll() is None
    wire.up = sound
    wire.loop.advance(0.15)
    assert wire.die.connected
    wire.down = cut
    assert wire.roll() is None
    assert len(wire.draws) == 1


def test_resending_a_roll_draws_no_second_face(wire):
    wire.up = cut
    wire.loop.call_later(0.5, setattr, wire, "up", sound)
    face = wire.roll()
    assert [drawn for _, drawn in wire.draws] == [face]


def test_a_second_roll_at_the_same_time_leaves_the_first_alone(wire):
    first = wire.loop.create_task(wire.die.roll())
    assert wire.roll() is None
    assert first.result() == wire.draws[0][1]


def test_a_cancelled_roll_does_no_harm(wire):
    task = wire.loop.create_task(wire.die.roll())
    wire.loop.call_soon(task.cancel)
    wire.loop.advance(0.1)
    assert wire.roll() == wire.draws[1][1]


def test_closing_ends_a_roll_and_the_search(wire):
    wire.up = cut
    wire.loop.call_later(0.1, wire.die.close)
    assert wire.roll(wait=0.1) is None
    wire.loop.advance(60)
    assert (wire.looks, wire.opens, wire.closes) == (1, 1, 1)


def arm_and_shake(wire, token):
    wire.die.arm(token)
    wire.loop.advance(0.1)
    wire.shake()
    wire.loop.advance(0.1)


def test_a_shake_rolls_only_while_armed_and_only_once(wire):
    for token in (None, 7, 7, None):
        arm_and_shake(wire, token)
    assert len(wire.draws) == 1
    arm_and_shake(wire, 0)
    assert wire.shakes == [(7, wire.draws[0][1]), (0, wire.draws[1][1])]


def test_arming_again_sends_nothing(wire):
    wire.die.arm(1)
    sent = len(wire.sent)
    wire.die.arm(1)
    wire.die.rest(False)
    assert len(wire.sent) == sent


@pytest.mark.parametrize("token", [None, 2])
def test_a_shake_on_its_way_is_dropped_when_the_question_changes(wire, token):
    wire.up = late(0.3)
    arm_and_shake(wire, 1)
    wire.die.arm(token)
    wire.loop.advance(2)
    assert len(wire.draws) == 1
    assert wire.shakes == []


def test_go_and_a_shake_at_once_are_one_roll(wire):
    wire.die.arm(1)
    wire.loop.advance(0.1)
    wire.shake()
    assert wire.roll() == wire.draws[1][1]
    assert wire.shakes == []


def test_a_shake_whose_line_is_lost_is_repeated(wire):
    wire.die.arm(1)
    wire.loop.advance(0.1)
    wire.up = cut
    wire.shake()
    wire.up = sound
    wire.loop.advance(0.2)
    assert wire.shakes == [(1, wire.draws[0][1])]


def test_a_die_is_armed_again_after_a_reset_or_a_replug(wire):
    for token in (1, 2):
        wire.die.arm(token)
        wire.loop.advance(0.1)
        if token == 1:
            wire.reset()
        else:
            wire.plug(False)
            wire.plug(True)
        wire.loop.advance(0.05 if token == 1 else 0.6)
        wire.shake()
        wire.loop.advance(0.1)
    assert [token for token, _ in wire.shakes] == [1, 2]


def lights(wire, seconds):
    seen = []
    for _ in range(round(seconds * 100)):
        wire.loop.advance(0.01)
        seen.append(wire.pico.lit_face)
    return seen


def test_the_tumble_ends_on_the_face_that_counted(wire):
    owed = wire.roll(wait=0.01) % 6 + 1
    wire.die.show(owed)
    seen = lights(wire, 3)
    assert set(seen) == {1, 2, 3, 4, 5, 6}
    assert set(seen[141:]) == {owed}


def test_a_roll_made_elsewhere_tumbles_even_to_the_same_face(wire):
    for _ in range(2):
        wire.die.show(4)
        seen = lights(wire, 2)
        assert (len(set(seen)), seen[-1]) == (6, 4)


@pytest.mark.parametrize("gap", [0.01, 0.11, 0.37, 1.41, 1.5])
def test_no_face_flashes_over_three_times_a_second(wire, gap):
    seen = []
    for turn in range(round(12 / gap)):
        wire.die.show(turn % 6 + 1)
        seen += lights(wire, gap)
    for face in range(1, 7):
        on = [at for at in range(1, len(seen)) if seen[at] == face != seen[at - 1]]
        assert len(on) > 3
        assert min(fourth - first for first, fourth in zip(on, on[3:], strict=False)) > 100


def test_asleep_the_die_is_dark_and_deaf_and_the_link_is_quiet(wire):
    face = wire.roll(wait=2)
    wire.die.arm(1)
    wire.die.rest(True)
    wire.sent.clear()
    for _ in range(60):
        wire.loop.advance(10)
        wire.shake()
        assert wire.pico.lit_face is None
    assert (len(wire.draws), wire.links) == (1, [True])
    assert len(wire.sent) <= 40
    wire.die.rest(False)
    assert lights(wire, 2)[-1] == face


def test_asleep_the_search_is_slow_and_waking_looks_at_once(wire):
    wire.die.rest(True)
    wire.plug(False)
    wire.loop.advance(601)
    assert wire.looks <= 31
    wire.plug(True)
    wire.die.rest(False)
    wire.loop.advance(0.01)
    assert wire.die.connected


def test_asleep_a_device_that_is_no_die_is_tried_once(wire):
    wire.die.rest(True)
    wire.down = cut
    wire.loop.advance(600)
    assert (wire.opens, wire.closes) == (1, 1)


def test_without_a_box_it_is_a_plain_die(wire):
    wire.roll(wait=2)
    wire.die.close()
    wire.loop.advance(4.1)
    assert wire.pico.lit_face is None
    wire.shake()
    assert lights(wire, 2)[-1] == wire.draws[1][1]


def test_a_die_of_another_version_is_named_once_with_the_fix(wire, caplog):
    wire.up = lambda _: sound(seal("<2 whatever comes next"))
    wire.loop.advance(120)
    assert not wire.die.connected
    [message] = caplog.messages
    assert "protocol 2, not 1; run `hopbox die flash`" in message


def test_a_port_that_only_echoes_is_no_die_and_is_mostly_left_alone(wire):
    wire.echo, wire.down = True, cut
    wire.loop.advance(600)
    assert wire.links == [True, False]
    assert wire.opens < 40
