"""A voyage's record. Each game's own header and steps lie within it, refereed by that game."""

from functools import lru_cache
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine import record, seating
from hopbox.engine.results import Award, ResultRow, Tally
from hopbox.engine.rules import End, Join, Leave, Rename, Rules, Step, Team
from hopbox.floor.passports import Floor, floor_rules, stamp_all
from hopbox.floor.together import Earned
from hopbox.games import installed

Json = dict[str, Any]


class Playing(Struct, frozen=True):
    entry: str
    game: str
    state: str  # as JSON, since only that game knows its type


class Voyage(Floor, frozen=True):
    playing: Playing | None = None
    played: tuple[str, ...] = ()  # the entries so far
    scores: tuple[dict[int, int], ...] = ()  # in each of those, by seat
    tallies: tuple[Tally, ...] = ()  # of the games so far, with `right` for each seat


class Start(Step, frozen=True, tag="start"):
    """A game begins. Its players are the voyage's."""

    entry: str
    header: Json


class Play(Step, frozen=True, tag="play"):
    step: Json

    def written(self) -> Json:
        return self.step


class Land(Step, frozen=True, tag="land"):
    """The game is over, or is cut short. Its stamps go into the voyage's passports."""


def wrapped(step: Step) -> Play:
    return Play(step.written())


def unwrapped(playing: Playing, step: Play) -> Step:
    return record.read_step(installed()[playing.game].rules, json.encode(step.step).decode())


@lru_cache(maxsize=4)
def opened(playing: Playing) -> tuple[Rules[Any, Any], Any]:
    """The rules of the game that is being played, and its state."""
    rules = installed()[playing.game].rules
    return rules, json.decode(playing.state, type=rules.game)


def start(voyage: Voyage, step: Start) -> Voyage:
    if voyage.playing or step.header.get("game") == RULES.name:
        raise Refusal("not-now", 'a game is still being played; put a "land" step before this')
    hoppers = voyage.hoppers
    seated = {
        "format": record.FORMAT,
        "players": [each.name for each in hoppers],
        "teams": {each.name: each.members for each in hoppers if each.members},
        "animals": {each.name: each.animal for each in hoppers},
        "own_names": [each.name for each in hoppers if each.own_name],
    }
    rules, header = record.read_header(json.encode(step.header | seated).decode(), installed())
    playing = Playing(step.entry, rules.name, json.encode(rules.start(header)).decode())
    voyage = replace(voyage, playing=playing)
    for gone in (each for each in hoppers if each.left):  # so that every seat keeps its number
        voyage = _apply(voyage, Leave(gone.name))
    return voyage


def play(voyage: Voyage, step: Play) -> Voyage:
    inner = unwrapped(_playing(voyage), step)
    if isinstance(inner, Join | Leave | Rename | Team):
        raise Refusal("not-now", "players come and go in the voyage, and not in one of its games")
    return _apply(voyage, inner)


def land(voyage: Voyage, _: Land) -> Voyage:
    playing = _playing(voyage)
    rules, state = opened(playing)
    rows = dict(zip(seating.present(voyage.hoppers), rules.results(state), strict=True))
    hoppers = tuple(
        replace(each, stamps=tuple(sorted({*each.stamps, *rows[seat].stamps})))
        if seat in rows
        else each
        for seat, each in enumerate(voyage.hoppers)
    )
    asked = []
    for tally in rules.tallies(state) if rules.tallies else ():
        by_seat = dict(zip(rows, tally.right, strict=True))
        asked.append(replace(tally, right=tuple(map(by_seat.get, range(len(hoppers))))))
    return replace(
        voyage,
        tallies=(*voyage.tallies, *asked),
        hoppers=hoppers,
        playing=None,
        played=(*voyage.played, playing.entry),
        scores=(*voyage.scores, {seat: row.score for seat, row in rows.items()}),
    )


def results(voyage: Voyage) -> tuple[ResultRow, ...]:
    """A row's `scores` has one for each game, and its award counts only those that it was at."""
    voyage = land(voyage, Land()) if voyage.playing else voyage
    return tuple(
        replace(
            hopper.result(len(hopper.stamps), won=False),
            stamps=hopper.stamps,
            scores=tuple(scores.get(seat, 0) for scores in voyage.scores),
            award=_award(voyage, seat),
        )
        for seat, hopper in enumerate(voyage.hoppers)
        if not hopper.left
    )


def tallies(voyage: Voyage) -> tuple[Tally, ...]:
    voyage = land(voyage, Land()) if voyage.playing else voyage
    seats = list(seating.present(voyage.hoppers))
    return tuple(
        replace(tally, right=tuple(map(dict(enumerate(tally.right)).get, seats)))
        for tally in voyage.tallies
    )


def entries(voyage: Voyage) -> tuple[str, ...]:
    return (*voyage.played, voyage.playing.entry) if voyage.playing else voyage.played


def _award(voyage: Voyage, seat: int) -> Award | None:
    games = sum(seat in scores for scores in voyage.scores)
    return Award("voyage", games) if games else None


def _playing(voyage: Voyage) -> Playing:
    if voyage.playing is None:
        raise Refusal("not-now", 'no game is being played; put a "start" step before this')
    return voyage.playing


def _apply(voyage: Voyage, step: Step) -> Voyage:
    playing = _playing(voyage)
    rules, state = opened(playing)
    after = json.encode(rules.apply(state, step)).decode()
    return replace(voyage, playing=replace(playing, state=after))


def _seat(voyage: Voyage, step: Join | Leave | Rename | Team) -> Voyage:
    """The game in play has the same players. If the box is keeping no stamps, it takes none."""
    if not voyage.hoppers:
        raise Refusal("not-now", "a voyage on paper passports has no list of players")
    voyage = _SHARED[type(step)](voyage, step)
    return _apply(voyage, step) if voyage.playing else voyage


def _end(voyage: Voyage, step: End) -> Voyage:
    return _SHARED[End](land(voyage, Land()) if voyage.playing else voyage, step)


_SHARED = floor_rules("", {}, Voyage).steps
RULES = floor_rules(
    "voyage",
    {
        Start: start,
        Play: play,
        Land: land,
        Earned: lambda voyage, step: stamp_all(voyage, step.island),
        End: _end,
        **dict.fromkeys((Join, Leave, Rename, Team), _seat),
    },
    Voyage,
    results,
    tallies,
)
RULES = replace(RULES, entries=entries)
