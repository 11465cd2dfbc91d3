import pytest

from hopbox.games.memory_hop.host import HOST, MOVES_AN_ISLAND
from hopbox.games.memory_hop.intents import GotLost
from hopbox.render.speech import calls
from hopbox.words import Words
from tests.floor.phases import CHECKS, check_every_phase, open_entry, wait_for
from tests.floor.watching import heard_before, watch


@pytest.fixture
def box(new_box):
    box = new_box(oled=False)
    open_entry(box, "memory-hop")
    box.press("rabbit", "owl")
    box.press("go", gap=0)
    return box


def shown_route(box):
    wait_for(box, "showing")
    while box.event.name == "showing":
        route = box.screen.row
        box.wait(0.25)
    return route


def best(box):
    groups = box.daemon._state.preferences.groups.values()
    return sum(group.notes.get("memory-hop", {}).get("best", 0) for group in groups)


def test_undo_pause_and_a_power_cut_in_every_phase(box):
    check_every_phase(
        box, [name for name in HOST.phases if name not in ("comforting", "celebrating")]
    )
    for check in CHECKS:
        wait_for(box, "dancing")
        box.wait(2)
        box.press("1", gap=0)
        wait_for(box, "comforting")
        check(box)


def test_the_route_grows_and_each_island_lights_only_after_the_time_to_get_there(box):
    first = shown_route(box)
    for island in first:
        wait_for(box, "going")
        box.wait(1)
        assert box.lit_islands() == set() and island not in box.screen.row
        wait_for(box, "arriving")
        box.wait(1)
        assert box.lit_islands() == {island}
    second = shown_route(box)
    assert (len(first), len(second), second[:2]) == (2, 3, first)


def test_a_route_that_went_wrong_does_not_count_and_comes_again_once(box):
    assert box.tap(GotLost()) is not None
    shown_route(box)
    route = shown_route(box)
    wait_for(box, "dancing")
    box.wait(2)
    box.press("1")
    assert shown_route(box) == route and best(box) == 2
    wait_for(box, "going")
    assert box.tap(GotLost()) is None
    assert len(shown_route(box)) == 2 and best(box) == 2
    assert box.replayed() == box.game


def test_undo_takes_a_best_back(box):
    shown_route(box)
    wait_for(box, "announcing")
    assert best(box) == 2
    box.wait(1.5)
    box.press("undo")
    assert best(box) == 0
    box.press("1")
    assert box.event.name == "comforting" and not box.scene.held


@pytest.mark.parametrize(
    ("children", "cards", "language", "pace"),
    [(1, True, "en", "quick"), (28, True, "es", "gentle"), (10, False, "en", "normal")],
)
def test_any_room_keeps_moving_and_at_most_eight_travel(rehearse, children, cards, language, pace):
    played = rehearse("memory-hop", children=children, cards=cards, language=language, pace=pace)
    cues, summary = watch(played), played.summary()
    assert summary["presses"] == 1 and summary["still"] <= 0.4 and 280 < summary["seconds"] <= 360
    crews = {cue.players for cue in cues if cue.mood == "find"}
    assert {len(crew) for crew in crews} == {{1: 0, 10: 5, 28: 7}[children]}
    assert (len(crews) > 1) == (children > 1)


def test_with_no_names_the_room_is_told_how_many_travel(new_box):
    box = new_box(oled=False)
    open_entry(box, "memory-hop")
    box.press("go")
    wait_for(box, "hiding")
    assert "Up to 8" in " ".join(line.text for line in calls(box.scene))


def test_the_group_meets_its_best_a_week_later_and_beats_it(rehearse, tmp_path):
    first = rehearse("memory-hop", tmp_path).play()
    first.close()
    second = rehearse("memory-hop", tmp_path, seed=2)
    lines = [(line.key, line.values.get("number")) for cue in watch(second) for line in cue.say]
    assert {("tell.memory-to-beat", 5), ("tell.memory-best", 6)} <= set(lines)
    assert heard_before(second, first) <= 0.5


def test_every_island_has_its_moves():
    keys = [f"cue.stop.{island}.{n}" for island in range(1, 11) for n in range(MOVES_AN_ISLAND)]
    assert all(map(Words().has, keys))
