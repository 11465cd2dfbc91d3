"""A correction goes where it is wanted, and stays."""

import pytest

from hopbox.common.errors import Refusal
from hopbox.engine import record
from hopbox.engine.intents import Add, Choose, Open, Remove, Rename, Roster, Undo
from hopbox.games import installed
from hopbox.games.hop_to_it.intents import Score
from hopbox.games.island_hop.intents import Call, Hop, Stamp
from hopbox.people.names import tidy
from hopbox.render.speech import calls
from tests.box import BALI, CRETE, ISLAND_HOP


def said(box):
    return " ".join(line.text for line in calls(box.scene))


def test_after_the_winner_a_name_or_a_stamp_is_put_right(box):
    box.start_island_hop("rabbit", "owl", stamps=1, ties="shared")
    box.roll(ISLAND_HOP, 2)
    box.press("owl", "go", "go")
    box.tap(Rename(1, "Olive"))
    box.tap(Stamp(0, BALI))
    assert box.game["winners"] == ["Rabbit", "Olive"]
    box.tap(Stamp(1, CRETE, held=False))
    assert box.game["winners"] == ["Rabbit"]
    box.tap(Stamp(0, BALI, held=False))
    assert box.game["phase"] == "choosing" and box.replayed() == box.game
    box.press("undo")
    assert box.game["winners"] == ["Rabbit"]


def test_a_tie_break_stands_when_someone_elses_passport_is_put_right(box):
    box.start_island_hop("rabbit", "owl", "cat", stamps=2)
    box.tap(Stamp(0, BALI))
    box.tap(Stamp(1, BALI))
    box.roll(ISLAND_HOP, 2)
    box.press("rabbit", "owl", "go", "go")
    box.roll(1)
    box.press("owl", "go", "go")
    box.tap(Stamp(2, BALI))
    assert (box.game["winners"], box.passport("cat")) == (["Rabbit"], {BALI})


def test_one_stamp_leaves_another_phones_alone_and_counts_once(box):
    box.start_island_hop("rabbit")
    seen = box.scene.version
    for island in CRETE, BALI, BALI:
        box.tap(Stamp(0, island), seen)
    assert box.passport("rabbit") == {BALI, CRETE} == set(box.scene.standings[0].marks)
    box.press("undo")
    assert box.passport("rabbit") == {CRETE}


@pytest.mark.parametrize("players", [("rabbit",), ("rabbit", "owl")])
def test_no_points_is_no_win_until_a_score_is_put_right(box, players):
    box.start_hop_to_it(*players)
    box.press(*["go", "stop", "go"] * len(players))
    assert box.screen.winners == () and "Nobody scored" in said(box)
    assert not any(row.won for row in box.run(box.daemon.past_game(1)).rows)
    box.tap(Score(0, 0, 3))
    assert [player.name for player in box.screen.winners] == ["Rabbit"]


def test_no_stamps_is_no_shared_win(box):
    box.start_island_hop("rabbit", "owl", ties="shared")
    box.tap(Call("time"))
    box.roll(ISLAND_HOP, 2)
    box.press("go", "go")
    assert box.screen.winners == ()


def test_a_turn_cannot_be_redone_once_the_game_is_over(box):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "go", "stop", 1, "go", "go", "stop")
    assert "menu.redo-turn" in [action.label for action in box.scene.actions]
    box.tap(Remove(1))
    assert box.game["phase"] == "over"
    assert "menu.redo-turn" not in [action.label for action in box.scene.actions]


def test_extra_time_belongs_to_the_child(box):
    def extra():
        names = {player.id: player.name for player in box.screen.players}
        return {names[own.player]: own.option.value for own in box.screen.own}

    box.press(2, "rabbit", "owl")
    for player in 0, 1:
        box.tap(Choose("extra-time", 15, player))
    box.press("rabbit", "rabbit")
    box.tap(Rename(1, "Olive"))
    box.tap(Open("hop-to-it"))
    assert extra() == {"Olive": 15, "Rabbit": 0}
    box.tap(Choose("seconds", 60))
    box.press("go", "go")
    assert box.scene.countdown.seconds == 75
    box.press("stop", "go", "go", "stop", "go", "go")
    assert extra() == {"Olive": 15, "Rabbit": 0}
    box.tap(Roster(("Ana", "Ben")))
    assert extra() == {"Ana": 0, "Ben": 0}


def test_leaving_and_coming_back_is_no_way_out_of_the_airport(box):
    box.start(5, "rabbit", "owl", express=False)
    box.tap(Hop(0, CRETE))
    box.roll(2)
    box.tap(Remove(0))
    assert box.screen.airport == (False, False, False)
    box.tap(Add("Rabbit"))
    assert box.player("rabbit")["airport"] == 3 and box.replayed() == box.game
    rules, as_before = record.replay(box.record().replace(',"keep_places":true', ""), installed())
    assert rules.report(as_before)["players"][0]["airport"] == 0


def test_nobody_is_stamped_while_they_are_away(box):
    box.start(5, "rabbit", "owl")
    box.tap(Hop(0, CRETE))
    box.tap(Remove(0))
    box.roll(ISLAND_HOP, 2)
    assert box.event.hit == ()
    box.tap(Add("Rabbit"))
    assert box.passport("rabbit") == set()


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("on_the_panel", [False, True])
def test_after_a_power_cut_in_a_turn_a_remove_can_be_undone(box, seat, on_the_panel):
    box.start_hop_to_it("rabbit", "owl")
    box.press("go", "go")
    box.pull_the_plug()
    box.tap(Remove(seat))
    assert len(box.game["players"]) == 1
    assert (box.press("undo") if on_the_panel else box.tap(Undo())) is None
    box.press("go")
    assert (len(box.game["players"]), box.game["current"], box.event.again) == (2, "Rabbit", True)


def test_a_child_called_cat_is_not_translated(box):
    box.press("stop")
    box.choose("language")
    box.press("go", 1, "dog")
    assert "Perro" in said(box)
    box.tap(Add("Cat"))
    box.press("go")
    box.pull_the_plug()
    box.press("go")
    box.roll(ISLAND_HOP, 2)
    box.press("cat")
    assert "Cat" in said(box) and "Gato" not in said(box)
    rows = box.run(box.daemon.past_game(1)).rows
    assert [(row.name, row.own_name) for row in rows] == [("Dog", False), ("Cat", True)]


def test_names_that_look_the_same_are_the_same(box):
    box.press(1)
    assert (box.tap(Add("Ann")), box.tap(Add("\ufeffAn\u200bn"))) == (None, "name-taken")


def test_a_name_that_is_far_too_long_is_refused_before_any_work(monkeypatch):
    monkeypatch.delattr("hopbox.people.names.unicodedata")
    with pytest.raises(Refusal, match="1 to 100 characters"):
        tidy("a" + "\u0301\u0323" * 50_000)
