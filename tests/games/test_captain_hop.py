import json

import pytest

from hopbox.engine.host import Begin
from hopbox.engine.intents import Remove
from hopbox.games.captain_hop.host import HOST
from hopbox.games.captain_hop.orders import FOR_EVERYONE, PICTURES
from hopbox.games.captain_hop.voyage import STAR_TURN
from hopbox.panel import playing
from tests.floor.phases import check_every_phase, open_entry, wait_for
from tests.floor.watching import heard_before, watch


def start(box, **options):
    open_entry(box, "captain-hop")
    box.press("rabbit", "owl")
    box.set_options(**options)
    box.press("go", gap=0)


def steps(box, kind):
    lines = map(json.loads, box.record().splitlines()[1:])
    return [line for line in lines if kind in line.values()]


@pytest.fixture
def starring(monkeypatch):
    """As a party begins it."""
    monkeypatch.setattr(playing, "Begin", lambda guided: Begin(briefly=True, star=True))


def test_undo_pause_and_a_power_cut_in_every_phase(new_box):
    box = new_box(oled=False)
    start(box, minutes=5)
    check_every_phase(box, [name for name in HOST.phases if name not in STAR_TURN] + ["statues"])


def test_eight_orders_are_taught_and_the_next_game_teaches_others(new_box):
    box = new_box(oled=False)
    start(box)
    wait_for(box, "cheering")
    first = [step["order"] for step in steps(box, "teach")]
    assert len(first) == 8 and len(PICTURES) >= 24 and 2 * len(FOR_EVERYONE) >= len(PICTURES)
    box.wait(10)
    assert box.replayed() == box.game
    assert [player["score"] for player in box.game["players"]] == [1, 1]
    wait_for(box, "stamping")
    assert not {step["order"] for step in steps(box, "teach")} & set(first)


def test_the_crew_goes_on_with_its_order_through_the_parrots_trick(new_box):
    box = new_box(oled=False)
    start(box)
    wait_for(box, "tricking")
    order, trick = steps(box, "order")[-1]["order"], steps(box, "trick")[-1]["order"]
    assert box.screen.heading.key == f"cue.order.{trick}" and trick != order
    wait_for(box, "teasing")
    assert box.screen.heading.key == f"cue.order.{order}"
    wait_for(box, "statues")
    assert not box.scene.music and not box.state["moving"]


@pytest.mark.parametrize(
    ("children", "cards", "language", "pace", "boats"),
    [(1, True, "en", "quick", 1), (28, True, "es", "gentle", 4), (10, False, "en", "normal", 2)],
)
def test_any_room_keeps_moving_and_fits_in_the_boats(
    rehearse, children, cards, language, pace, boats
):
    played = rehearse("captain-hop", children=children, cards=cards, language=language, pace=pace)
    cues, summary = watch(played), played.summary()
    assert summary["presses"] == 1 and summary["still"] <= 0.4 and 320 < summary["seconds"] <= 360
    assert {len(cue.lit) for cue in cues if cue.mood == "find"} == {boats}
    keys = {getattr(cue.heading, "key", "") for cue in cues}
    called = {key.removeprefix("cue.order.") for key in keys if key.startswith("cue.order.")}
    assert (called <= set(FOR_EVERYONE)) == (pace == "gentle")
    assert any(line.key == "tell.stamp-on-paper" for cue in cues for line in cue.say) != cards


def test_the_birthday_child_takes_the_wheel_and_a_second_party_is_new(rehearse, tmp_path, starring):
    first = rehearse("captain-hop", tmp_path)
    hers = [cue for cue in watch(first) if cue.players]
    assert [cue.players[0].name for cue in hers] == ["Maya"] * (len(STAR_TURN) - 1)
    assert first.summary()["still"] <= 0.4
    first.close()
    assert heard_before(rehearse("captain-hop", tmp_path, seed=2).play(), first) <= 0.5


def test_the_game_goes_on_when_the_birthday_captain_leaves(rehearse, starring):
    played = rehearse("captain-hop", minutes=5)

    def leave():
        if captain := getattr(played.box.scene.screen, "players", ()):
            played.ask(Remove(captain[0].id))

    said = [line["say"] for line in played.play(leave).transcript()]
    assert any("Maya" in line for line in said) and not any("Captain Maya" in line for line in said)
    assert played.seconds > 260
