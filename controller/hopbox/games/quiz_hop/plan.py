"""Which question comes next, where its answers lie, and what is noted for the class's next game."""

from itertools import count
from math import ceil, gcd

from msgspec import Struct, convert
from msgspec.structs import replace

from hopbox.floor.places import ISLANDS
from hopbox.floor.together import MOST_ON_AN_ISLAND
from hopbox.gamekit import GameDraft, Words

from . import GAME
from .questions import built_in, own
from .questions.question import Answer, Question
from .rules import Quiz, is_hard, so_far

AHEAD = 3  # questions are chosen so early, so that the voice can prepare them
MOST_HARD = 30  # that are noted for a class
HARDER_FROM = 0.5  # of the game's time


class Notes(Struct, frozen=True):
    """About one class."""

    hard: tuple[str, ...] = ()  # sources, the oldest first
    reached: dict[str, int] = {}  # how many have been asked of each list, and of the box's facts


class Flow(Struct, frozen=True):
    coming: tuple[str, ...] = ()  # sources, beginning with that of the question in hand
    again: tuple[str, ...] = ()  # hard ones from earlier games, which are not yet in `coming`
    chosen: int = 0  # questions so far
    reached: dict[str, int] = {}  # as in the notes, but counting those in `coming`
    number: int = 0  # of the question in hand, from 1
    answers: int = 0  # how many it has
    each: int = 0  # islands for each of them
    part: int = 0  # the answer that is being offered, or the island that is called to the desk
    began: float = 0.0  # the time played when it was asked
    briefly: bool = False
    star: bool = False


Draft = GameDraft[Quiz, Flow]


def begin(draft: Draft) -> None:
    notes = convert(draft.notes, Notes)
    again = tuple(source for source in notes.hard if _is_there(draft, source))
    draft.flow = replace(draft.flow, again=again, reached=notes.reached)
    _choose_ahead(draft)


def next_question(draft: Draft) -> None:
    flow = draft.flow
    draft.flow = replace(flow, coming=flow.coming[bool(flow.number) :], number=flow.number + 1)
    _choose_ahead(draft)
    children = len(draft.children())
    each = islands_each(children)
    wanted = (2 if _age(draft) == 4 else 3) + (_is_harder(draft) and _age(draft) != 5)
    answers = min(wanted, len(ISLANDS) // each, 1 + len(question(draft).wrong))
    needed = ceil(children / MOST_ON_AN_ISLAND)
    each = max(each, min(needed, len(ISLANDS) // answers))  # Spare ones make room.
    draft.flow = replace(draft.flow, answers=answers, each=each, part=0, began=draft.played)


def islands_each(children: int) -> int:
    """So that an island has about eight, even if all are right. With no list, it may be a class."""
    return 5 if children > 30 else 2 if 0 < children <= 16 else 3


def question(draft: Draft, ahead: int = 0) -> Question:
    source, words = draft.flow.coming[ahead], Words(draft.language)
    pool, _, detail = source.partition(":")
    if listed := draft.own_list(pool):
        chance = draft.chance(source, max(1, draft.flow.number) + ahead)
        return own.make(listed, listed.rows[int(detail)], words, chance)
    return built_in.make(pool, detail, words, draft.chance(source))


def dealt(draft: Draft, asked: Question) -> dict[Answer, tuple[int, ...]]:
    """Each answer has neighbours on the ring, so that lights of one colour show it as one patch."""
    flow, chance = draft.flow, draft.chance("deal", draft.flow.number)
    answers = [asked.right, *asked.wrong][: flow.answers]
    chance.shuffle(answers)
    first = chance.randrange(len(ISLANDS))

    def patch(place: int) -> tuple[int, ...]:
        start = first + place * len(ISLANDS) // len(answers)
        return tuple(ISLANDS[(start + step) % len(ISLANDS)] for step in range(flow.each))

    return {answer: patch(place) for place, answer in enumerate(answers)}


def take_notes(draft: Draft) -> None:
    """Of the questions whose desk has had its time."""
    notes = convert(draft.notes, Notes)
    verdicts = {each.ask.source: is_hard(draft.game, each) for each in so_far(draft.game)}
    waiting = (each for each in notes.hard if each not in verdicts and _is_there(draft, each))
    hard = (*waiting, *(source for source, was_hard in verdicts.items() if was_hard))
    reached = {}
    for pool, number in draft.flow.reached.items():
        if pool == "fact" or draft.own_list(pool):
            unasked = set(draft.flow.coming) - verdicts.keys() - set(notes.hard)
            reached[pool] = number - sum(each.startswith(f"{pool}:") for each in unasked)
    if (new := Notes(hard[-MOST_HARD:], reached)) != notes:
        draft.notes = new


def _choose_ahead(draft: Draft) -> None:
    while len(draft.flow.coming) < AHEAD:
        if draft.flow.again and draft.flow.chosen % 2:
            source, *rest = draft.flow.again
            draft.flow = replace(draft.flow, again=tuple(rest))
        else:
            source = _a_new_one(draft)
        flow = draft.flow
        draft.flow = replace(flow, coming=(*flow.coming, source), chosen=flow.chosen + 1)


def _a_new_one(draft: Draft) -> str:
    """One that this game has not had, unless its list is too short for that."""
    had = {*draft.flow.coming, *draft.flow.again, *(each.ask.source for each in draft.game.asked)}
    key = draft.chosen_list(GAME.lists)
    listed = draft.own_list(key)
    tries = min(len(had), len(listed.rows)) + 1 if listed else len(had) + 1
    for attempt in range(tries):
        if listed:
            source = f"{key}:{_next_in(draft, key, len(listed.rows))}"
        elif draft.flow.chosen % 2 == 0:
            facts = built_in.facts_for(_age(draft))
            source = facts[_next_in(draft, "fact", len(facts))]
        else:
            turn, chance = draft.flow.chosen // 2, draft.chance(draft.flow.chosen, attempt)
            source = built_in.source(turn, _age(draft), chance, harder=_is_harder(draft))
        if source not in had:
            break
    return source


def _next_in(draft: Draft, pool: str, size: int) -> int:
    """Long strides mix a list up, and reach all of it before any of it comes again."""
    reached = draft.flow.reached.get(pool, draft.chance(pool).randrange(size))
    draft.flow = replace(draft.flow, reached=draft.flow.reached | {pool: reached + 1})
    stride = next(each for each in count(round(size * 0.38)) if gcd(each, size) == 1)
    return reached * stride % size


def _is_there(draft: Draft, source: str) -> bool:
    listed = draft.own_list(source.partition(":")[0])
    return not listed.deleted if listed else not source.startswith("own-")


def _age(draft: Draft) -> int:
    return int(draft.values["age"])


def _is_harder(draft: Draft) -> bool:
    return draft.played > HARDER_FROM * draft.deadline
