"""A bug in a game, a game that is not installed, or a changed class is not damage."""

import zlib

import msgspec
import pytest

from hopbox.engine.game import Games
from hopbox.engine.messages import MakeCurrent
from hopbox.engine.rules import Rules
from hopbox.engine.saved import Preferences
from hopbox.games import installed
from hopbox.people.groups import Group
from hopbox.store import export, history, preferences, sessions
from hopbox.store.tables import PREFERENCES, Tables
from tests.store.saving import contents, guests, three_games


def raising(error):
    def bug(*_):
        raise error

    return lambda patch: patch.setattr(Rules, "apply", bug)


def not_installed(patch):
    others = Games(game for name, game in installed().items() if name != "island-hop")
    for module in sessions, history:
        patch.setattr(module, "installed", lambda: others)


@pytest.mark.parametrize(
    "spoil", [raising(TypeError), raising(ValueError), raising(OSError), not_installed]
)
def test_a_game_that_cannot_be_run_is_kept_whole(folder, start, monkeypatch, spoil):
    three_games(folder).close()
    session, text = start().saved.session, export(folder)
    with monkeypatch.context() as patch:
        spoil(patch)
        player = start()
        assert (player.faults, player.saved.session) == ({"cannot-resume"}, None)
        assert player.names == ["Ann", "Bo"] and export(folder) == text
        player.commit([MakeCurrent(1)])  # which packs the game that cannot be run
        assert not player.faults
    player = start()
    assert player.store.session(3) == session and sorted(player.names) == ["Ann", "Bo", "Cy"]
    assert not player.faults and not any("damaged" in name for name in contents(folder))


def test_a_commit_that_raises_changes_nothing(folder, start, monkeypatch):
    three_games(folder).close()
    player = start()
    before = player.store.load()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(sessions, "write", lambda *_: 1 / 0)
        player.begin("Di")
    assert player.store.load() == before == start().saved


@pytest.mark.parametrize(
    "change",
    [
        lambda state: {},
        lambda state: state | {"hoppers": []} | {"a field that has gone": 1},
        lambda state: state | {"hoppers": 3},
    ],
)
def test_a_snapshot_of_another_state_class_is_passed_over(start, change):
    player = start()
    player.begin("Ann")
    player.roll(*[1, 2, 3, 4, 5] * 21)
    tables = player.store._tables
    state = msgspec.json.decode(zlib.decompress(tables["snapshots"][105]))
    assert state["hoppers"]
    tables.put("snapshots", 105, zlib.compress(msgspec.json.encode(change(state))))
    again = start()
    assert again.saved.session == player.saved.session and not again.faults


def test_preferences_that_this_release_cannot_read_are_kept():
    tables = Tables()
    tables.put("box", PREFERENCES, b'{"language":"es","volume":"loud","theme":[1]}')
    read = preferences.read(tables)
    assert (read.language, read.volume) == ("es", 4)
    preferences.write(tables, read, msgspec.structs.replace(read, sound=False))
    row = msgspec.json.decode(tables["box"][PREFERENCES])
    assert row == {"language": "es", "volume": "loud", "theme": [1], "sound": False}


def test_a_press_does_not_encode_the_preferences(start, monkeypatch):
    player = start()
    player.prefer(groups=guests(*["Zoë"] * 1000))
    monkeypatch.setattr(preferences, "json", None)
    player.begin("Ann", rolls=2)
    assert player.saved.session.undoable == 2
    monkeypatch.undo()
    assert len(start().saved.preferences.groups["party"].children) == 1000


def test_a_change_to_one_class_writes_no_other_and_they_keep_their_order():
    tables, was = Tables(), Preferences()

    def save(**fields):
        nonlocal was
        tables.unsaved.clear()
        preferences.write(tables, was, was := msgspec.structs.replace(was, **fields))
        assert list(preferences.read(tables).groups.items()) == list(was.groups.items())
        return b"".join(tables["box"].get(n, b"") for _, n in tables.unsaved)

    oak, elm, ash = (Group(name, name) for name in ("Oak", "Elm", "Ash"))
    save(groups={"Oak": oak, "Elm": elm, "Ash": ash})
    older = Group("Elm", "Elm", age=7)
    assert save(groups=was.groups | {"Elm": older}) == msgspec.json.encode(older)
    assert save(volume=2) == b'{"volume":2}'
    save(groups={"Ash": ash, "Elm": older, "Oak": oak})
    save(groups={"Ash": ash, "Oak": oak})
    assert b"Elm" not in b"".join(tables["box"].values())
