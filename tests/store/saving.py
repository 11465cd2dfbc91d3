"""Games played straight into a `Store`, for tests that need many saves or many restarts."""

import json
import shutil

from msgspec.structs import replace

from hopbox.engine import record
from hopbox.engine.host import host_of
from hopbox.engine.messages import Mark, NewGame, Rewind
from hopbox.engine.saved import Session
from hopbox.games import installed
from hopbox.people.groups import Child, Group
from hopbox.store import Store

SAVE, LOG = "hopbox.db", "hopbox.db-wal"


def guests(*names):
    children = {str(n): Child(str(n), name, "Owl") for n, name in enumerate(names)}
    return {"party": Group("party", children=children)}


class Player:
    """Does to a store what the flow does."""

    def __init__(self, folder):
        self.folder = folder
        self.store = Store(folder)
        self.saved = self.store.load()

    def close(self):
        self.store.close()

    @property
    def faults(self):
        return {fault.kind for fault in self.store.faults}

    @property
    def names(self):
        """The first player of each game, oldest first."""
        return [result.rows[0].name for result in reversed(self.store.results(9999))]

    def commit(self, changes, **fields):
        if self.store.stale:
            self.saved = self.store.load()
        self.saved = replace(self.saved, **fields)
        self.store.commit(changes, self.saved)

    def begin(self, *players, rolls=0):
        line = json.dumps({"format": 1, "game": "island-hop", "players": players})
        rules, header = record.read_header(line, installed())
        game = installed()[rules.name]
        values = installed().find_preset("island-hop")[0].values
        state, flow = rules.start(header), host_of(game).flow()
        session = Session(rules.name, "island-hop", state, flow, {1: 0}, values)
        self.commit([NewGame(rules.name, "island-hop", header)], session=session, in_play=True)
        for roll in range(rolls):
            self.roll(roll % 5 + 1)

    def roll(self, *faces):
        """All in one commit, each with an undo mark."""
        session, changes = self.saved.session, []
        rules = installed()[session.name].rules
        for face in faces:
            step = record.read_step(rules, f'{{"do":"roll","face":{face}}}')
            changes += Mark(session.keys, session.flow), step
            game = rules.apply(session.game, step)
            session = replace(session, game=game, undoable=session.undoable + 1)
        self.commit(changes, session=session)

    def undo(self):
        session, past = self.saved.session, self.store.recall()
        earlier = replace(session, game=past.game, undoable=session.undoable - 1)
        self.commit([Rewind()], session=earlier)
        return past

    def prefer(self, **fields):
        self.commit([], preferences=replace(self.saved.preferences, **fields))

    def cut_power(self):
        """Stop, and leave the files as they were the moment before."""
        left = contents(self.folder)
        self.close()
        restore(self.folder, left)


def three_games(folder):
    player = Player(folder)
    player.prefer(language="es", groups=guests("Zoë", "Al"), best={"quick": 7})
    for name in "Ann", "Bo", "Cy":
        player.begin(name, rolls=3)
    return player


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def restore(folder, files):
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def everything(player):
    """All that a box would show of a save. It takes every press of the current game back."""
    store, saved = player.store, player.saved
    results = store.results(9999)
    sessions = [store.session(result.id) for result in results]
    marks = [player.undo() for _ in range(saved.session.undoable if saved.session else 0)]
    return saved, results, sessions, marks
