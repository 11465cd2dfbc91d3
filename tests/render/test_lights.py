from itertools import pairwise

import pytest
from msgspec.structs import replace

from hopbox.engine.events import Resumed, Started, Undone
from hopbox.engine.scene import Countdown
from hopbox.floor import places
from hopbox.floor.places import AIRPORT, SKIP_1, SKIP_3
from hopbox.games.hop_to_it.scene import TurnEnded
from hopbox.games.island_hop.scene import Asked, Claimed, Hopped
from hopbox.panel.self_test import SelfTest
from hopbox.render.lights import lights
from tests.render.gallery import HOME, shots
from tests.render.scenes import AT, LATER, RABBIT, islands, rolled, row, scene, table, winners

ISLANDS = set(places.ISLANDS)
EVERY = ISLANDS.union(AIRPORT)


def show(shown, seconds=30):
    """Each change of the lights, as the daemon would make them: (seconds, lit)."""
    changes, now = [], AT
    while now is not None and now < AT + seconds:
        lit, until = lights(shown, now)
        changes.append((round(now - AT, 3), lit))
        if until is not None:
            assert until > now
            assert lights(shown, until - 0.001)[0] == lit
        now = until
    return changes


def most_in_a_second(times):
    return max((sum(start <= at < start + 1 for at in times) for start in times), default=0)


EVERY_EFFECT = {name: shown for name, (shown, _) in shots().items()} | {
    f"table-win-{moment}": scene(winners(), event=rolled("stamp", 1, then="over"), moment=moment)
    for moment in range(10)
}
EVERY_EFFECT |= {
    f"chase-{moment}": scene(islands(), event=rolled("freeze"), moment=moment)
    for moment in range(10)
}
EVERY_EFFECT["whole-row"] = scene(row("verdict", 21), event=TurnEnded("row", 1))


@pytest.mark.parametrize("name", EVERY_EFFECT)
def test_nothing_flashes_more_than_three_times_a_second(name):
    changes = list(pairwise([(-1, frozenset()), *show(EVERY_EFFECT[name])]))
    for marker in EVERY:
        comes_on = [at for (_, was), (at, lit) in changes if marker in lit - was]
        assert most_in_a_second(comes_on) <= 3
    # The room as a whole flashes each time that it grows darker after growing brighter.
    swings = [(at, len(lit) > len(was)) for (_, was), (at, lit) in changes if len(lit) != len(was)]
    peaks = [at for (_, up), (at, still_up) in pairwise(swings) if up and not still_up]
    assert most_in_a_second(peaks) <= 3


def test_choosing_lights_every_island_and_the_airport_places_in_use():
    assert show(scene(islands(airport=(True, False, True)))) == [(0, ISLANDS | {SKIP_3, SKIP_1})]


def test_a_freeze_leaves_lit_only_the_islands_known_to_hold_a_hopper():
    assert show(scene(islands(phase="frozen"))) == [(0, set())]
    assert show(scene(table(phase="frozen"))) == [(0, {4, 5})]


@pytest.mark.parametrize("event", [Asked(4), Claimed(RABBIT, 4, "stamp"), Resumed(), Undone(False)])
def test_a_question_lights_its_island_alone_and_at_once(event):
    asking = islands(phase="frozen", asking=4, airport=(True, True, True))
    assert show(scene(asking, event=event)) == [(0, {4})]


def test_a_roll_is_a_lap_of_the_islands_and_then_the_pair_blinks_with_skip_3():
    changes = show(scene(islands(airport=(True, False, False)), event=rolled("airport", 2)))
    assert sorted(marker for _, lit in changes[:10] for marker in lit) == sorted(ISLANDS)
    assert changes[10][0] == 1.4
    assert [lit for _, lit in changes[10:-1]] == [{3, 4, SKIP_3}, set()] * 3
    assert changes[-1] == (3.4, ISLANDS | {SKIP_3})


def test_at_the_table_skip_3_blinks_only_when_someone_is_caught():
    assert show(scene(table(), event=rolled("airport", 2)))[10][1] == {3, 4}
    assert show(scene(table(), event=rolled("airport", 2, hit=(RABBIT,))))[10][1] == {3, 4, SKIP_3}


def test_the_chase_is_the_same_whatever_was_rolled():
    won = scene(winners(), event=rolled("stamp", 5, then="over"))
    assert show(won, 1.39) == show(scene(islands(), event=rolled("freeze")), 1.39)


def test_a_declared_island_hop_flashes_everything_with_no_chase():
    declared = scene(islands(phase="frozen"), event=rolled("freeze", declared=True))
    assert [lit for _, lit in show(declared)] == [EVERY, set()] * 3 + [set()]


def test_a_hop_shows_its_island_briefly():
    assert show(scene(table(), event=Hopped(RABBIT, 7))) == [(0, {7}), (0.8, ISLANDS)]


def test_the_islands_drain_like_sand():
    changes = show(scene(row("running"), countdown=Countdown(AT + 30, 30)), 31)
    assert changes == [(3 * gone, set(range(1, 11 - gone))) for gone in range(11)]


def test_the_start_up_sweep_adds_each_marker_in_turn():
    sizes = [len(lit) for _, lit in show(scene(HOME, event=Started()))]
    assert sizes == [*range(1, 14), 13, 0]


def test_the_self_test_lights_one_marker_even_at_start_up():
    assert show(scene(SelfTest("markers", 12), event=Started())) == [(0, {12})]


def test_the_winner_is_celebrated_and_then_the_lights_rest():
    changes = show(scene(winners(), event=rolled("stamp", then="over")))
    assert len([at for at, _ in changes if at >= 3.4]) > 10
    assert changes[-1] == (9.4, ISLANDS)


def test_the_attract_mode_visits_every_island():
    assert set().union(*(lit for _, lit in show(scene(HOME, mode="attract")))) == ISLANDS


def test_asleep_they_are_dark_for_good():
    for shown, now in shots().values():
        assert lights(replace(shown, mode="asleep"), now) == (set(), None)
    assert lights(scene(islands()), LATER)[0]
