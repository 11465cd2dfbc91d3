"""Between the current game's rows and a `Session`. Only this module runs a game's own code.

The rows have passed their checksums. So an error here means a bug, or a game that is not installed,
and never a damaged save.
"""

import zlib
from contextlib import suppress
from typing import Any

from msgspec import MsgspecError, Raw, json
from msgspec.structs import replace

from hopbox.engine import record
from hopbox.engine.host import host_of
from hopbox.engine.messages import Mark, Recalled
from hopbox.engine.results import Result
from hopbox.engine.rules import Rules
from hopbox.engine.saved import Clock, Session
from hopbox.games import installed
from hopbox.people.animals import ANIMALS
from hopbox.store.tables import (
    ABOUT,
    GAME_TABLES,
    HEADER,
    SESSION,
    About,
    StoredMark,
    StoredSession,
    Tables,
)

SNAPSHOT_EVERY = 100  # steps
SNAPSHOTS_KEPT = 10


def about(tables: Tables) -> About:
    return json.decode(tables["game"][ABOUT], type=About)


def stored(tables: Tables) -> StoredSession:
    return json.decode(tables["game"][SESSION], type=StoredSession)


def write(tables: Tables, session: Session) -> None:
    count = len(tables["steps"])
    row = StoredSession(
        steps=count,
        keys=session.keys,
        values=session.values,
        own=session.own,
        company=session.company,
        theme=session.theme,
        flow=Raw(json.encode(session.flow)),
        owed=tuple(map(record.write_step, session.owed)),
        played=round(session.clock.played, 4),
        draws=session.draws,
        undoable=session.undoable,
        sealed=session.sealed,
        phase=session.phase,
        held=session.held,
        seed=session.seed,
        paused=round(session.on_show.played - session.clock.played, 1),
        over=installed()[session.name].rules.is_over(session.game),
    )
    tables.put("game", SESSION, json.encode(row))
    if count - max(tables["snapshots"], default=0) >= SNAPSHOT_EVERY:
        _take_snapshot(tables, count, session.game)


def read(tables: Tables) -> Session:
    row, preset = stored(tables), about(tables).preset
    rules, state = _replay(tables, len(tables["steps"]))
    names = [seat.name for seat in rules.seats(state)]
    by_name = {key: names.index(name) for key, name in enumerate(ANIMALS, 1) if name in names}
    keys = by_name if row.keys is None else row.keys
    return Session(
        name=rules.name,
        preset=preset,
        game=state,
        flow=_flow(rules, row.flow),
        keys={key: seat for key, seat in keys.items() if seat < len(names)},
        values=installed().find_preset(preset)[0].values | row.values,
        own=row.own,
        company=row.company,
        theme=row.theme,
        owed=tuple(record.read_step(rules, line) for line in row.owed),
        clock=Clock(row.played),
        draws=row.draws,
        undoable=row.undoable,
        sealed=row.sealed,
        phase=row.phase,
        held=row.held,
        seed=row.seed,
        on_show=Clock(row.played + row.paused),
    )


def latest_mark(tables: Tables) -> StoredMark:
    return json.decode(tables["marks"][len(tables["marks"])], type=StoredMark)


def recall(tables: Tables) -> Recalled:
    mark = latest_mark(tables)
    rules, state = _replay(tables, mark.steps)
    undone = tuple(record.read_step(rules, line) for line in step_lines(tables, mark.steps))
    flow = _flow(rules, mark.flow)
    return Recalled(
        Mark(mark.keys, flow, mark.values, mark.phase, mark.company, mark.edits), state, undone
    )


def result(tables: Tables) -> Result:
    game, session = about(tables), stored(tables)
    rules, state = _replay(tables, len(tables["steps"]))
    finished, rows = rules.is_over(state), rules.results(state)
    played = (game.id, game.name, game.preset, game.date, finished, round(session.played))
    company, seats = session.company, enumerate(rules.seats(state))
    everyone = [(who.members or (who.name,), company.seats.get(seat, ())) for seat, who in seats]
    on_paper = [(each.members or (each.name,), each.children) for each in company.on_paper]
    children = {
        name: child
        for names, ids in everyone + on_paper
        for name, child in zip(names, ids, strict=False)
        if child
    }
    guests = tuple(name for names, _ in on_paper for name in names)
    tallies = rules.tallies(state) if rules.tallies else ()
    whole = Result(*played, rows, session.theme, company.group, guests, children, tallies)
    return replace(whole, entries=rules.entries(state) if rules.entries else (), star=company.star)


def theme(tables: Tables) -> str:
    return stored(tables).theme


def record_text(tables: Tables) -> str:
    return "\n".join([tables["game"][HEADER].decode(), *step_lines(tables, 0), ""])


def step_lines(tables: Tables, after: int, upto: int | None = None) -> list[str]:
    steps = tables["steps"]
    last = len(steps) if upto is None else upto
    return [steps[n].decode() for n in range(after + 1, last + 1)]


def mend(tables: Tables) -> None:
    """After damage, keep the current game up to its first gap. UNDO needs all its marks."""
    if not {ABOUT, HEADER} <= tables["game"].keys():
        tables.clear(*GAME_TABLES)
        return
    count = _unbroken(tables, "steps")
    tables.clear("steps", above=count)
    tables.clear("snapshots")
    was = stored(tables) if SESSION in tables["game"] else StoredSession(steps=-1)
    marks = len(tables["marks"])
    marks_are_whole = _unbroken(tables, "marks") == marks >= was.undoable
    if was.steps == count and marks_are_whole:
        return
    tables.clear("marks")
    row = replace(was, steps=count, flow=Raw(b"{}"), owed=(), over=False)
    sealed = replace(was if was.steps == count else row, undoable=0, sealed=True)
    tables.put("game", SESSION, json.encode(sealed))


def _unbroken(tables: Tables, name: str) -> int:
    return next(n for n in range(len(tables[name]) + 1) if n + 1 not in tables[name])


def _flow(rules: Rules[Any, Any], text: Raw) -> Any:
    return json.decode(text, type=host_of(installed()[rules.name]).flow)


def _replay(tables: Tables, count: int) -> tuple[Rules[Any, Any], Any]:
    """The state after that many steps. A long replay leaves snapshots for the next UNDO."""
    rules, header = record.read_header(tables["game"][HEADER].decode(), installed())
    done, state = _nearest_snapshot(tables, rules, count) or (0, rules.start(header))
    for n, line in enumerate(step_lines(tables, done, count), done + 1):
        state = rules.apply(state, record.read_step(rules, line))
        if (n - done) % SNAPSHOT_EVERY == 0 and count - n < SNAPSHOT_EVERY * (SNAPSHOTS_KEPT - 1):
            _take_snapshot(tables, n, state)
    return rules, state


def _nearest_snapshot(tables: Tables, rules: Rules[Any, Any], count: int) -> tuple[int, Any] | None:
    """Snapshots are only a cache. One of a state class that has since changed is passed over."""
    for n in sorted((n for n in tables["snapshots"] if n <= count), reverse=True):
        with suppress(MsgspecError, zlib.error):
            text = zlib.decompress(tables["snapshots"][n])
            state = json.decode(text, type=rules.game)
            # Decoding alone would pass a class that has lost a field, or gained one with a default.
            if len(json.encode(state)) == len(text):
                return n, state
    return None


def _take_snapshot(tables: Tables, n: int, state: Any) -> None:
    tables.put("snapshots", n, zlib.compress(json.encode(state), 1))
    for old in sorted(tables["snapshots"])[:-SNAPSHOTS_KEPT]:
        tables.put("snapshots", old, None)
