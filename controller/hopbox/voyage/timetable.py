"""What a voyage has still to do, and how long each part may take, so that it ends on time.

Pauses count as time gone. Games share what the acts leave, so they stretch, shrink or are left out.
"""

from msgspec import Struct

from hopbox.engine.game import Values
from hopbox.engine.game_draft import GameDraft
from hopbox.engine.phases import InPhase
from hopbox.voyage import PROGRAMMES, Leg, Programme
from hopbox.voyage.rules import Voyage

SHORTEST_GAME, LONGEST_GAME = 150.0, 600.0
LEAD_IN = 25.0  # what is allowed for the story and the explaining before a game
EXTRA_GAME = 300  # the share of one that is not in the programme


class Inner(Struct, frozen=True):
    """What the engine would keep of the game in play, were it played alone."""

    flow: str  # as JSON
    values: Values
    began: float  # by the voyage's clock of time played
    seconds: float  # that it was given then
    share: float  # of any time that is lost or added later
    length: float  # the voyage's `playing_time` then
    phase: InPhase | None = None


class Flow(Struct, frozen=True, omit_defaults=True):
    # The present leg and those to come: each its place in the programme, or an extra game's entry.
    todo: tuple[int | str, ...] = ()
    beat: int = 0  # of the act, or of the lead-in to a game
    entry: str = ""  # the game that this leg leads to
    inner: Inner | None = None
    number: int = 0  # of voyages before this one. It picks the story and the games.
    named: int = 0  # how many children have been cheered between games
    added: float = 0.0  # seconds
    encores: bool = True  # fill any time that is left over, until the host skips one


Draft = GameDraft[Voyage, Flow]


def programme(draft: Draft) -> Programme:
    return PROGRAMMES[draft.preset]


def leg(draft: Draft, which: int | str | None = None) -> Leg:
    """By default the present one."""
    which = draft.flow.todo[0] if which is None else which
    if isinstance(which, str):
        return Leg({int(draft.values["minutes"]): EXTRA_GAME}, entries=(which,))
    return programme(draft).legs[which]


def planned(draft: Draft, which: int | str | None = None) -> int:
    return leg(draft, which).seconds[int(draft.values["minutes"])]


def seconds_left(draft: Draft) -> float:
    return draft.deadline + draft.flow.added - draft.on_show


def playing_time(draft: Draft) -> float:
    """The whole voyage's, without its pauses so far."""
    return round(seconds_left(draft) + draft.played, 1)


def spare(draft: Draft) -> float:
    """The time left, less that of the acts after the present leg."""
    acts = sum(planned(draft, which) for which in draft.flow.todo[1:] if leg(draft, which).act)
    return seconds_left(draft) - acts


def games_that_fit(draft: Draft, seconds: float) -> list[int | str]:
    games = [which for which in draft.flow.todo if not leg(draft, which).act]
    return games[: max(0, int(seconds // (SHORTEST_GAME + LEAD_IN / 2)))]


def allot(draft: Draft) -> tuple[float, float]:
    """The seconds of the game that begins now, and its share of the games' time."""
    games = games_that_fit(draft, spare(draft) + LEAD_IN) or [draft.flow.todo[0]]
    share = planned(draft) / sum(planned(draft, which) for which in games)
    return (spare(draft) - LEAD_IN * (len(games) - 1)) * share, share


def deadline(draft: Draft, inner: Inner) -> float:
    """On the game's own clock. It is never 0, which would be no limit."""
    seconds = inner.seconds + (playing_time(draft) - inner.length) * inner.share
    return round(min(max(seconds, 1.0), LONGEST_GAME), 1)
