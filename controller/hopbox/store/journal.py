"""Applies the flow's changes to the tables. A press costs the same however long the game."""

import os
import time
from collections.abc import Sequence

from msgspec import Raw, json

from hopbox.engine import record
from hopbox.engine.messages import (
    Change,
    DropGame,
    MakeCurrent,
    Mark,
    NewGame,
    Rewind,
    Saved,
)
from hopbox.engine.rules import Step
from hopbox.store import history, sessions
from hopbox.store.tables import (
    ABOUT,
    GAME_TABLES,
    HEADER,
    IN_PLAY,
    SESSION,
    About,
    StoredMark,
    StoredSession,
    Tables,
)


def write(tables: Tables, changes: Sequence[Change], saved: Saved) -> None:
    for change in changes:
        match change:
            case Step():
                tables.append("steps", record.write_step(change).encode())
            case Mark(keys, flow, values, phase, company, edits):
                steps = len(tables["steps"])
                mark = StoredMark(
                    steps, keys, Raw(json.encode(flow)), values, phase, company, edits
                )
                tables.append("marks", json.encode(mark))
            case Rewind():
                _rewind(tables)
            case NewGame():
                _begin(tables, change)
            case DropGame():
                tables.clear(*GAME_TABLES)
                if tables["past"]:
                    history.take_out(tables, max(tables["past"]))
            case MakeCurrent(game_id):
                history.reopen(tables, game_id)
    if saved.session:
        sessions.write(tables, saved.session)
    tables.put("box", IN_PLAY, json.encode(saved.in_play))


def in_play(tables: Tables) -> bool:
    return tables["box"].get(IN_PLAY) != b"false"


def new_uid() -> int:
    return int.from_bytes(os.urandom(6))


def _rewind(tables: Tables) -> None:
    count = sessions.latest_mark(tables).steps
    tables.put("marks", len(tables["marks"]), None)
    for n in range(len(tables["steps"]), count, -1):
        tables.put("steps", n, None)
    tables.clear("snapshots", above=count)


def _begin(tables: Tables, game: NewGame) -> None:
    game_id = history.highest_id(tables) + 1
    history.prune(tables)
    history.put_away(tables)
    about = About(game_id, new_uid(), game.name, game.preset, time.strftime("%Y-%m-%d"))
    tables.put("game", ABOUT, json.encode(about))
    tables.put("game", HEADER, record.write_header(game.name, game.header).encode())
    tables.put("game", SESSION, json.encode(StoredSession(steps=0)))
