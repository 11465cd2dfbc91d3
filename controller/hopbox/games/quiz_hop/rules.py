"""Which questions were asked, who had them right, and which of them were hard."""

from msgspec import Struct
from msgspec.structs import replace

from hopbox.floor.passports import Floor, Marker, floor_rules, open_desk
from hopbox.floor.places import ISLANDS
from hopbox.gamekit import End, Refusal, Step, Tally

from . import GAME


class Ask(Step, frozen=True, tag="ask"):
    """The children have frozen, and the desk opens for the islands with the right answer."""

    question: str
    answer: str
    islands: tuple[Marker, ...]
    source: str = ""  # what it was made from, so that it can be asked again
    by_hand: bool = False  # the children have no cards or keys, so the adult taps their names


class Hard(Step, frozen=True, tag="hard"):
    """The adult says that the latest question was."""


class Asked(Struct, frozen=True):
    ask: Ask
    present: tuple[int, ...]  # seats
    right: tuple[int, ...] = ()  # seats, once its desk has shut
    marked: bool = False  # as hard, by the adult


class Quiz(Floor, frozen=True):
    asked: tuple[Asked, ...] = ()


def ask(game: Quiz, step: Ask) -> Quiz:
    if not step.islands or any(island not in ISLANDS for island in step.islands):
        raise Refusal("bad-value", "`islands` needs one or more islands, from 1 to 10")
    present = tuple(seat for seat, hopper in enumerate(game.hoppers) if not hopper.left)
    return open_desk(replace(game, asked=(*so_far(game), Asked(step, present))), step.islands)


def mark_hard(game: Quiz, step: Hard) -> Quiz:
    if not game.asked:
        raise Refusal("not-now", "no question has been asked yet")
    return replace(game, asked=(*game.asked[:-1], replace(game.asked[-1], marked=True)))


def end(game: Quiz, step: End) -> Quiz:
    return replace(open_desk(game, ()), asked=so_far(game), over=True)


def so_far(game: Quiz) -> tuple[Asked, ...]:
    """With the claims that the open desk has had."""
    if not game.stamping:
        return game.asked
    return (*game.asked[:-1], replace(game.asked[-1], right=tuple(game.claims)))


def is_counted(game: Quiz, asked: Asked) -> bool:
    """Who was right is unknown if the desk is never used, or the adult had no time for it."""
    in_use = not asked.ask.by_hand and any(hopper.score for hopper in game.hoppers)
    return bool(asked.right) or in_use


def is_hard(game: Quiz, asked: Asked) -> bool:
    return asked.marked or (is_counted(game, asked) and len(asked.right) * 2 <= len(asked.present))


def tallies(game: Quiz) -> tuple[Tally, ...]:
    seats = [seat for seat, hopper in enumerate(game.hoppers) if not hopper.left]

    def tally(asked: Asked) -> Tally:
        known = dict.fromkeys(asked.present, False) | dict.fromkeys(asked.right, True)
        right = tuple(known.get(seat) if is_counted(game, asked) else None for seat in seats)
        return Tally(asked.ask.question, asked.ask.answer, right, is_hard(game, asked))

    return tuple(map(tally, so_far(game)))


RULES = floor_rules(GAME.name, {Ask: ask, Hard: mark_hard, End: end}, Quiz, tallies=tallies)
