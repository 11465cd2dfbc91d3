"""Hosts a game within a voyage, through that game's own host."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import json
from msgspec.structs import replace

from hopbox.engine.game import Setup
from hopbox.engine.host import Begin, host_of, look_at, play
from hopbox.engine.rules import Header, Step
from hopbox.engine.saved import Clock, Session
from hopbox.engine.scene import Intent
from hopbox.engine.sessions import Hosting
from hopbox.engine.state import View
from hopbox.games import installed
from hopbox.voyage import rules, timetable
from hopbox.voyage.timetable import Draft, Inner

MOST_REMEMBERED = 60  # children who know a game


def setup(draft: Draft) -> Setup:
    """Its first options, whatever was once set in its lobby, with the voyage's age and pace."""
    preset, game = installed().find_preset(draft.flow.entry)
    values = preset.values | (game.with_cards if draft.cards else {})
    values |= {name: draft.values[name] for name in ("age", "pace") if name in values}
    values |= timetable.programme(draft).options.get(preset.name, {})
    return Setup(preset, values, tuple(draft.players()), draft.company)


def explains_itself(entry: str) -> bool:
    return "explaining" in host_of(installed().find_preset(entry)[1]).phases


def is_known(draft: Draft) -> bool:
    """Whether most of the children here have played this leg's game on a voyage."""
    entry, children = draft.flow.entry, _children(draft)
    knowing = children.intersection(draft.notes.get("known", {}).get(entry, ()))
    return entry in draft.game.played or 2 * len(knowing) > len(children)


def start(draft: Draft) -> None:
    chosen, game = setup(draft), installed().find_preset(draft.flow.entry)[1]
    host, (seconds, share) = host_of(game), timetable.allot(draft)
    header = msgspec.to_builtins(host.start(chosen, draft.settings))
    own = {key: value for key, value in header.items() if key not in Header.__struct_fields__}
    begin = Begin(briefly=is_known(draft), star=timetable.leg(draft).star)
    draft.do(rules.Start(draft.flow.entry, {"game": game.name, **own}))
    flow, length = json.encode(host.flow()).decode(), timetable.playing_time(draft)
    inner = Inner(flow, chosen.values, round(draft.played, 3), round(seconds, 1), share, length)
    draft.flow = replace(draft.flow, inner=inner)
    act(draft, begin)


def land(draft: Draft) -> None:
    with hosting(draft) as (host, game):
        host.before_leaving(game)
    draft.do(rules.Land())
    draft.flow, draft.owed, draft.request = replace(draft.flow, inner=None), (), None
    if children := sorted(_children(draft))[:MOST_REMEMBERED]:
        known = draft.notes.get("known", {}) | {draft.flow.entry: children}
        draft.notes = draft.notes | {"known": known}


def act(draft: Draft, intent: Intent) -> None:
    with hosting(draft) as (host, game):
        play(host, game, intent)


def view(draft: Draft) -> View:
    return look_at(*look(draft))


def is_over(draft: Draft) -> bool:
    assert draft.game.playing
    its_rules, state = rules.opened(draft.game.playing)
    return its_rules.is_over(state)


def after_undo(draft: Draft, later: Inner | None, undone: Sequence[Step]) -> None:
    with hosting(draft) as (host, game):
        flow = json.decode(later.flow, type=host.flow) if later else game.flow
        host.after_undo(game, flow, _unwrapped(draft, undone))


def look(draft: Draft) -> Hosting:
    playing, inner = draft.game.playing, draft.flow.inner
    assert playing and inner
    host = host_of(installed()[playing.game])
    session = Session(
        playing.game,
        playing.entry,
        rules.opened(playing)[1],
        json.decode(inner.flow, type=host.flow),
        draft.keys,
        inner.values,
        company=draft.company,
        owed=_unwrapped(draft, draft.owed),
        clock=Clock(draft.played - inner.began),
        interrupted=draft.interrupted,
        phase=inner.phase,
        seed=draft.seed + len(draft.game.played) + 1,
    )
    game = draft.within(session, host.phases)
    game.deadline = timetable.deadline(draft, inner)
    game.carried = {seat: hopper.stamps for seat, hopper in enumerate(draft.game.hoppers)}
    return host, game


@contextmanager
def hosting(draft: Draft) -> Iterator[Hosting]:
    """The game, to be changed. What the block does to it becomes the voyage's."""
    host, game = look(draft)
    yield host, game
    for step in game.steps:
        draft.do(rules.wrapped(step))
    assert draft.flow.inner
    changes: dict[str, Any] = {"values": game.values, "phase": game.in_phase}
    inner = replace(draft.flow.inner, flow=json.encode(game.flow).decode(), **changes)
    draft.flow, draft.owed = replace(draft.flow, inner=inner), tuple(map(rules.wrapped, game.owed))
    draft.event, draft.glance = game.event or draft.event, game.glance
    draft.request, draft.best = game.request, game.best


def _unwrapped(draft: Draft, steps: Sequence[Step]) -> tuple[Step, ...]:
    playing = draft.game.playing
    assert playing
    return tuple(rules.unwrapped(playing, step) for step in steps if isinstance(step, rules.Play))


def _children(draft: Draft) -> set[str]:
    return {child for player in draft.children() for child in player.children if child}
