"""Real saves of each released format, as a pulled plug left them. Never write these again.

`python -m tests.store.make_save` adds one for a new format.
"""

import shutil
from pathlib import Path

import pytest

from hopbox.engine.intents import Answer, ChangeChild, DeleteClass, Open, Reopen, Roster
from hopbox.games import installed
from hopbox.people import codes
from hopbox.people.groups import everyone
from hopbox.store import database
from tests.backup.conftest import Phone
from tests.box import CRETE
from tests.store.saving import contents, restore

SAVES = Path(__file__).parent / "saves"


@pytest.fixture
def opened(box):
    def open_save(name):
        def swap(folder):
            shutil.rmtree(folder)
            shutil.copytree(SAVES / name, folder)

        box.pull_the_plug(swap)
        assert not box.faults() and box.state["screen"] == "menu"
        assert box.record() == (SAVES / name / "record.jsonl").read_text()
        box.press("go")
        return box

    return open_save


def test_the_present_format_has_a_save_here():
    assert list(SAVES.glob(f"format-{database.VERSION}-*"))


def test_format_1_with_a_roll_owed(opened):
    box = opened("format-1-island-hop")
    assert (box.passport("rabbit"), box.scene.language, box.scene.volume) == ({CRETE}, "es", 5)
    box.press("go")
    assert box.player("owl")["airport"] == 3
    box.press("undo", "undo", "undo", "undo")
    assert box.passport("rabbit") == set()
    *_, alone, teams = box.run(box.daemon.past_games())
    assert (alone.rows[0].scores, teams.preset) == ((3,), "class-hop")
    assert [(row.members, row.won) for row in teams.rows] == [
        (("Zoë", "Al"), False),
        (("李明", "Al (2)"), True),
    ]
    assert [*box.group("first")] == ["Zoë", "李明", "Al", "Al (2)"]


def test_the_one_list_of_format_1_becomes_the_first_class_once(opened):
    box = opened("format-1-island-hop")
    [(class_id, first)] = box.daemon.groups.items()
    assert [child.name for child in first.children.values()] == ["Zoë", "李明", "Al", "Al (2)"]
    box.tap(DeleteClass(class_id))
    box.tap(Roster(("Kim",), puts_aside=True))
    box.pull_the_plug()
    assert [*box.daemon.groups] == ["party"]


def test_format_1_in_a_verdict(opened):
    box = opened("format-1-hop-to-it")
    box.press("go")
    assert [player["scores"] for player in box.game["players"]] == [[2], [2]]
    box.tap(Open("hop-to-it"))
    box.press("cat")
    box.set_options(way="alone")
    box.press("go")
    assert box.screen.best == 3


def test_format_1_with_games_set_aside(opened):
    store = opened("format-1-set-aside").store
    assert [(game.id, game.players) for game in store.unfinished()] == [(2, 1), (1, 2)]
    still_open, packed = store.session(2), store.session(1)
    assert (still_open.undoable, still_open.sealed) == (3, False)
    # Format 1 kept only the record of this one.
    assert (packed.undoable, packed.sealed, packed.keys) == (0, True, {3: 0, 4: 1})
    assert installed()[packed.name].rules.results(packed.game) == store.result(1).rows


def test_format_2_with_a_roll_owed_and_a_game_set_aside(opened):
    box = opened("format-2-three-games")
    box.press("go")
    assert (box.passport("rabbit"), box.event.face) == ({CRETE}, 4)
    box.press("undo", "undo", "undo", "undo")
    assert box.passport("rabbit") == set()
    _, won, aside = box.run(box.daemon.past_games())
    assert [(row.name, row.won) for row in won.rows] == [("Pig", True)]
    assert [game.id for game in box.store.unfinished()] == [aside.id]
    assert box.store.session(aside.id).undoable == 110


@pytest.mark.parametrize("source", ["save", "backup"])
def test_format_2_after_a_school_year(opened, box, source):
    if source == "save":
        opened("format-2-school-year")
    else:
        Phone(box).restore((SAVES / "format-2-school-year.zip").read_bytes()).raise_for_status()
        assert box.record() == (SAVES / "format-2-school-year/record.jsonl").read_text()
        box.press("go")
    box.pull_the_plug()  # It is now read in the present format.
    box.press("go")
    assert not box.faults() and box.scene.volume == 5

    # The Dance Hop goes on in mid-music. Maya's card is tied to her, and the other is the Pig's.
    assert box.scene.music and (box.passport("maya"), box.passport("pig")) == ({CRETE}, {CRETE})
    box.press("undo", "undo")
    assert box.passport("maya") == box.passport("pig") == set()
    box.wait(1)
    box.scan("3001", "4001")
    assert box.passport("maya") == box.passport("pig") == {CRETE}
    assert [*box.group("party")] == ["Maya", "Zoë", "Al", "Al (2)"]

    phone = Phone(box)
    spelling = phone.ask("POST", "/api/devices/sound/spelling", '{"name":"Siobhán"}')
    assert spelling.json() == {"like": "Shiv-awn"}
    [lights] = phone.ask("POST", "/api/devices/lights/chosen").json()["controllers"]
    assert (lights["host"], lights["markers"]) == ("127.0.0.1", [2, 0, 1])

    _, aside, teams, alone = box.run(box.daemon.past_games())
    assert (alone.rows[0].scores, teams.class_id, teams.finished) == ((3,), "b", True)
    assert [(row.members, row.won) for row in teams.rows] == [
        (("Ana", "Ana (2)", "Di", "李明"), True),
        (("Ben", "Siobhán", "Ed", "Gus"), False),
    ]
    assert [box.daemon.theme(game.theme).name for game in (teams, aside)] == ["Week 3", "Week 4"]

    classes = [each for each in box.daemon.groups.values() if each.name]
    assert {each.name: [*box.group(each.id)] for each in classes} == {
        "2B": ["Ana", "Ben", "Ana (2)", "Siobhán", "Di", "Ed", "李明", "Gus"],
        "3C": ["Ana", "Hal", "Ivy", "Jo", "Kit", "Lu", "Max"],
    }
    preferences = box.store.load().preferences
    assert {c: (kid.name, g.id) for g, kid in everyone(preferences.groups) for c in kid.cards} == {
        "1001": ("Ana", "b"),
        "1002": ("Ana (2)", "b"),
        "1003": ("Siobhán", "b"),
        "2001": ("Ana", "c"),
        "3001": ("Maya", "party"),
        "4001": ("", ""),
    }
    assert list(preferences.best.values()) == [3]
    assert preferences.options["hop-to-it"] == {"way": "tokens", "rounds": 3}

    box.tap(Reopen(aside.id))
    box.tap(Answer(yes=True))
    box.press("go")
    assert (box.game["current"], box.player("rabbit")["scores"]) == ("Owl", [4])
    box.press("hourglass")
    assert box.game["phase"] == "running"


def test_format_2s_children_keep_their_printed_passports_and_their_past_games(opened):
    box = opened("format-2-school-year")
    box.tap(ChangeChild(box.group("party")["Zoë"].id, name="Zoe"))
    box.tap(ChangeChild(box.group("b")["Di"].id, name="Dee"))
    box.press("undo", "undo")
    box.wait(1)
    box.scan(codes.of_name("Zoë"))
    assert box.passport("zoe") == {CRETE}
    *_, teams, _ = box.run(box.daemon.past_games())
    assert teams.rows[0].members == ("Ana", "Ana (2)", "Dee", "李明")
    assert set(box.store.load().session.values) == set(installed()["island-hop"].choices)


@pytest.mark.parametrize(("length", "spellings"), [(None, 2), (9, 0)], ids=["whole", "cut"])
def test_the_spellings_move_from_their_own_file_into_the_save(folder, start, length, spellings):
    files = contents(SAVES / "format-2-school-year")
    restore(folder, files | {"say-like.json": files["say-like.json"][:length]})
    for _ in range(2):
        player = start()
        assert (
            sum(bool(c.say_like) for _, c in everyone(player.saved.preferences.groups)) == spellings
        )
        assert not player.faults
        assert not (folder / "say-like.json").exists()
