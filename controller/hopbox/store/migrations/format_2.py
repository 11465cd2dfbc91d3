"""From format 2 to format 3. Format 1, and the save in an old backup, pass through here too.

Each change of format is one step, listed in `BOX_STEPS` or `GAME_STEPS`. A step edits plain JSON
data in place, and uses none of today's types, so it stays right when those change again.
"""

import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count, takewhile
from typing import Any

import msgspec
from msgspec import json, msgpack

from hopbox.engine.results import Result
from hopbox.store import history, sessions
from hopbox.store.migrations import children
from hopbox.store.preferences import put as put_preferences
from hopbox.store.tables import ABOUT, HEADER, IN_PLAY, PREFERENCES, SESSION, Tables

Json = dict[str, Any]

log = logging.getLogger(__name__)


@dataclass
class Game:
    about: Json  # id, uid, name, preset, date
    header: Json  # the record's first line
    steps: list[Json]  # its other lines
    session: Json  # flow, values, keys, owed and so on; a field with its default is left out
    marks: list[Json]  # one for each UNDO: steps, keys, flow, and values if the press changed them
    result: Json | None = None  # of a past game; None has it worked out from the record
    current: bool = False

    @property
    def moments(self) -> list[Json]:
        """The session and each mark: all that may hold a `flow`, `keys` or `values`."""
        return [self.session, *self.marks]


def _phases(game: Game, preferences: Json) -> None:
    """A dance's stage was kept in the flow, with the time at which it ends."""
    game.session["seed"] = game.about["uid"] % 2**32
    for moment in game.moments:
        flow = moment.get("flow", {})
        stage, until = flow.pop("stage", ""), flow.pop("until", 0.0)
        if stage:
            began = min(game.session.get("played", 0.0), until)
            moment["phase"] = [stage, began, until - began]


def _award_places(game: Game, preferences: Json) -> None:
    for row in game.result["rows"] if game.result else ():
        if "island" in (award := row.get("award") or {}):
            award["place"] = award.pop("island")


# These run first, in this order. The preferences hold only the fields that were ever changed.
BOX_STEPS: list[Callable[[Json], None]] = [
    children.make_groups,
]

# These run on each game, the oldest first. They may read and add to the converted preferences.
GAME_STEPS: list[Callable[[Game, Json], None]] = [
    _phases,
    _award_places,
    children.link,
]


def read(old: Tables) -> tuple[Json, bytes | None, Iterator[Game]]:
    """The preferences, the row that says whether a game is in play, and the games."""
    preferences = json.decode(old["box"].get(PREFERENCES, b"{}"))
    return preferences, old["box"].get(IN_PLAY), _games(old)


def convert(preferences: Json, in_play: bytes | None, games: Iterable[Game]) -> tuple[Tables, bool]:
    """Today's tables, and whether all went well.

    The games come one at a time, since a long history does not fit in a small Pi unpacked.
    """
    tables, whole = Tables(), True
    for box_step in BOX_STEPS:
        whole &= _attempt(box_step, preferences)
    for game in games:
        for game_step in GAME_STEPS:
            whole &= _attempt(game_step, game, preferences)
        whole &= _attempt(_add, tables, game)
    put_preferences(tables, preferences)
    tables.put("box", IN_PLAY, in_play)
    return tables, whole


def _attempt(step: Callable[..., None], *data: object) -> bool:
    """The box must start whatever a save holds. One that is not converted whole is kept aside."""
    try:
        step(*data)
    except Exception:
        log.exception("Part of an earlier release's save could not be converted.")
        return False
    return True


def _games(old: Tables) -> Iterator[Game]:
    for _, row in sorted(old["past"].items()):
        about, _, _, result, rows = msgpack.decode(row)
        header, session, steps, marks, _ = msgpack.decode(history.inflate(rows))
        game = _decoded(about, header, steps, session, marks)
        game.result = json.decode(history.inflate(result)) if result else None
        yield game
    if {ABOUT, HEADER} <= old["game"].keys():
        # Damage may have left gaps. `sessions.mend` then fits the session to what is left.
        steps, marks = (
            [old[name][n] for n in takewhile(old[name].__contains__, count(1))]
            for name in ("steps", "marks")
        )
        marks = marks if len(marks) == len(old["marks"]) else []
        session = old["game"].get(SESSION, b'{"steps":-1}')
        game = _decoded(json.decode(old["game"][ABOUT]), old["game"][HEADER], steps, session, marks)
        game.current = True
        yield game


def _decoded(
    about: Json, header: bytes, steps: list[bytes], session: bytes, marks: list[bytes]
) -> Game:
    decode = json.decode
    return Game(
        about, decode(header), [*map(decode, steps)], decode(session), [*map(decode, marks)]
    )


def _add(tables: Tables, game: Game) -> None:
    rows = Tables()
    for n, value in (ABOUT, game.about), (HEADER, game.header), (SESSION, game.session):
        rows.put("game", n, json.encode(value))
    for name, values in ("steps", game.steps), ("marks", game.marks):
        for value in values:
            rows.append(name, json.encode(value))
    sessions.mend(rows)
    if game.current:
        tables.copy_from(rows)
    elif game.result:
        history.add(tables, history.pack(rows, msgspec.convert(game.result, Result)))
    else:
        history.add(tables, history.pack(rows, history.work_out(rows)))
