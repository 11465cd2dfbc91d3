"""Saved classes and real teams, over several lessons."""

import pytest

from hopbox.engine.intents import (
    Add,
    AddMember,
    ChangeChild,
    Choose,
    DeleteChild,
    DeleteClass,
    Erase,
    ListedChild,
    MoveMember,
    Open,
    Remove,
    RemoveMember,
    Rename,
    RenameMember,
    Roster,
    SaveClass,
    ShuffleTeams,
    TieCard,
    UndoClass,
)
from hopbox.people import register
from tests.box import CRETE, ISLAND_HOP

pytestmark = pytest.mark.usefixtures("class_hop_without_the_dance")

NAMES = ("Ana", "Ben", "Ana", "Cy", "Di", "Ed", "Flo", "Gus")
LISTED = ("Ana", "Ben", "Ana (2)", *NAMES[3:])


@pytest.fixture
def box(new_box):
    box = new_box(oled=False)
    assert box.tap(SaveClass("b", "2B", tuple(map(ListedChild, NAMES)))) is None
    return box


def saved(box, class_id="b"):
    return {name: child.animal for name, child in box.group(class_id).items()}


def use(box, here=LISTED, **how):
    for name, child in box.group("b").items():
        box.tap(ChangeChild(child.id, away="" if name in here else "Monday"))
    box.tap(Roster(class_id="b", today="Monday", **how))


def teams(box):
    players = getattr(box.screen, "players", None) or [s.player for s in box.scene.standings]
    return [list(player.members) for player in players]


def test_absence_is_for_today_and_each_child_keeps_their_animal_and_number(box):
    before = saved(box)
    assert tuple(before) == LISTED and len(set(before.values())) == 8
    use(box, LISTED[2:])
    assert {p.name: p.animal for p in box.screen.players}.items() < before.items()
    assert box.screen.players[0].name == "Ana (2)"
    box.tap(Remove(1))
    box.press("go")
    box.tap(Remove(0))
    box.pull_the_plug()
    assert saved(box) == before


@pytest.mark.parametrize("in_play", [False, True])
def test_a_corrected_name_and_a_new_child_reach_the_class_until_undone(box, in_play):
    before = saved(box)
    use(box, LISTED[:-1])
    box.tap(Open("party-hop"))
    if in_play:
        box.press("go")
    box.tap(Rename(1, "Benji"))
    box.tap(Add("Gus"))
    box.tap(Add("Hal"))
    assert list(saved(box)) == ["Ana", "Benji", *LISTED[2:], "Hal"]
    assert saved(box)["Benji"] == before["Ben"] and len(set(saved(box).values())) == 9
    box.press("undo", "undo", "undo")
    assert saved(box) == before


def test_another_list_does_not_reach_the_class(box):
    before = saved(box)
    use(box)
    box.tap(Roster(("Ben", "Zoe")))
    box.tap(Rename(0, "Benji"))
    use(box)
    box.press("undo")
    box.tap(Add("Hal"))
    assert saved(box) == before


def test_a_card_stays_with_its_child_and_a_namesake_in_another_class_keeps_theirs(box):
    box.tap(SaveClass("c", "3C", tuple(map(ListedChild, NAMES))))
    for class_id in "bc":
        box.tap(Roster(class_id=class_id))
        box.tap(TieCard(1))
        box.scan(f"card {class_id}", gap=4)
    animal = saved(box)["Ben"]
    box.tap(ChangeChild(box.group("b")["Ben"].id, name="Benji"))
    assert saved(box)["Benji"] == animal
    box.pull_the_plug()
    box.press(3)
    box.scan("card b", "card c")
    assert [player.name for player in box.screen.players] == ["Benji", "Ben"]


def test_classes_are_edited_deleted_and_brought_back_while_a_game_runs(box):
    box.start_island_hop("rabbit")
    before, moment = saved(box), box.scene.moment
    assert box.tap(SaveClass("c", "2B", ())) == "class-taken"
    box.tap(DeleteClass("b", edit="1"))
    assert box.daemon.groups == {} and box.tap(DeleteClass("b")) == "no-class"
    box.tap(UndoClass(edit="1"))
    assert (saved(box), box.scene.moment) == (before, moment)


def test_changes_to_a_class_are_undone_one_by_one_with_each_childs_animal(box):
    before = saved(box)
    for name in LISTED[:2]:
        box.tap(DeleteChild(box.group("b")[name].id, edit=name))
    for name in LISTED[1::-1]:
        box.tap(UndoClass(edit=name))
    assert list(saved(box).items()) == list(before.items())
    assert box.tap(UndoClass(edit="Ana")) == "nothing-to-undo"


def test_erase_forgets_every_class_for_good(box):
    box.tap(SaveClass("c", "3C", (), edit="1"))
    box.tap(Erase())
    assert box.tap(UndoClass(edit="1")) == "nothing-to-undo"
    box.pull_the_plug()
    assert box.daemon.groups == {}
    assert not any(b"Gus" in file.read_bytes() for file in box.folder.rglob("*") if file.is_file())


def test_there_is_a_limit_to_the_classes(box, monkeypatch):
    monkeypatch.setattr(register, "MOST_CLASSES", 1)
    assert box.tap(SaveClass("c", "3C", ())) == "too-many-classes"
    assert box.tap(SaveClass("b", "2b", ())) is None


@pytest.mark.parametrize("when", ["before", "during", "after"])
def test_a_child_is_added_renamed_moved_and_taken_out_of_a_team(box, when):
    use(box, LISTED[:7], teams=3)
    box.tap(Choose("stamps", 1))
    if when != "before":
        box.press("go")
    if when == "after":
        box.roll(ISLAND_HOP, 2)
        box.press("owl", "go", "go")
    first = teams(box)
    edits = Add("Late"), RenameMember("Di", "Dee"), MoveMember("Ana", 2), RemoveMember("Ed")
    assert [box.tap(edit) for edit in edits] == [None] * 4
    assert teams(box) == [["Cy", "Flo"], ["Ben", "Dee", "Late"], ["Ana (2)", "Ana"]]
    assert {"Dee", "Late", "Ed"} <= saved(box).keys() and "Di" not in saved(box)
    if when == "after":
        rows = box.run(box.daemon.past_game(1)).rows
        assert (rows[1].members, rows[1].stamps) == (("Ben", "Dee", "Late"), (CRETE,))
        assert box.replayed() == box.game
    box.press(*["undo"] * 4)
    assert teams(box) == first and tuple(saved(box)) == LISTED


def test_a_team_cannot_be_emptied_or_hold_a_child_twice(box):
    box.tap(Roster(("Al", "Bo", "Cy"), teams=2))
    refused = MoveMember("Bo", 0), AddMember("Al"), RemoveMember("Zed"), AddMember("Di", 5)
    reasons = ["last-player", "name-taken", "unknown-player", "unknown-player"]
    assert [box.tap(edit) for edit in refused] == reasons


def test_teams_are_shuffled_evenly(box):
    box.tap(Roster(LISTED, teams=3))
    first = teams(box)
    box.tap(ShuffleTeams())
    assert teams(box) != first and list(map(len, teams(box))) == [3, 3, 2]
    assert sorted(name for team in teams(box) for name in team) == sorted(LISTED)
