"""What comes next. A round teaches an order, mixes those known, and ends in statues or boats."""

from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from hopbox.floor.host import seconds_left
from hopbox.floor.places import ISLANDS
from hopbox.floor.together import MOST_ON_AN_ISLAND
from hopbox.gamekit import GameDraft

from .orders import FOR_EVERYONE, PICTURES
from .rules import Aboard, Order, Ship, Teach, Trick

MOST_TAUGHT = 8
SECONDS_AN_ORDER = 35  # so a short game teaches fewer
# As shares of the game's length.
ALL_TAUGHT_BY, PARROT_FROM, STAR_FROM, SILLY_FROM = 0.65, 0.25, 0.4, 0.6
CLOSING_SECONDS = 32  # for one more call, the stamp and the cheer
A_CLASS = 28  # is allowed for when there is no list of children
STAR_TURN = ("crowning", "commanding", "inventing", "stopping", "statues", "inspecting", "saluting")


class Voyage(Struct, frozen=True):
    briefly: bool = False
    star: bool = False  # the birthday child's turn is still to come
    parrot: bool = False  # has been introduced
    rounds: int = 0
    coming: tuple[str, ...] = ()  # the phases left in this round


Draft = GameDraft[Ship, Voyage]


def progress(draft: Draft) -> float:
    return min(1.0, draft.played / draft.deadline)


def is_gentle(draft: Draft) -> bool:
    return draft.values.get("pace") == "gentle"


def next_phase(draft: Draft) -> str:
    if "saluting" in draft.flow.coming and not draft.birthday_child():
        draft.flow = replace(draft.flow, coming=())  # The captain has left the game.
    if seconds_left(draft) < CLOSING_SECONDS:
        unthanked = "saluting" in draft.flow.coming
        draft.flow = replace(draft.flow, coming=())
        return "saluting" if unthanked else "stamping"
    if not draft.flow.coming:
        _plan_a_round(draft)
    following, *later = draft.flow.coming
    draft.flow = replace(draft.flow, coming=tuple(later))
    return "teaching" if following == "ordering" and len(_usable(draft)) < 2 else following


def _plan_a_round(draft: Draft) -> None:
    flow, share = draft.flow, progress(draft)
    # A short game has no time to wait: the birthday child's turn takes over a minute.
    if flow.star and flow.rounds and (share >= STAR_FROM or seconds_left(draft) < 150):
        draft.flow = flow = replace(flow, star=False)
        if draft.birthday_child():
            draft.flow = replace(flow, coming=STAR_TURN)
            return
    chance = draft.chance("round", flow.rounds)
    calls = ["ordering"] * (chance.randint(3, 4) + int(3 * share))
    if parrot := share >= PARROT_FROM:
        # The parrot never calls first or last, so there is always an order to go on with.
        for place in sorted(chance.sample(range(1, len(calls)), 1 + (share > SILLY_FROM)))[::-1]:
            calls.insert(place, "tricking")
    goal = min(MOST_TAUGHT, max(4, int(draft.deadline / SECONDS_AN_ORDER)))
    due = min(goal, 2 + ceil((goal - 2) * share / ALL_TAUGHT_BY)) - len(draft.game.taught)
    teaching = ["teaching"] * min(2, due if flow.rounds else 2)
    warning = ["warning"] * (parrot and not flow.parrot)
    fits = len(draft.children()) <= MOST_ON_AN_ISLAND * len(ISLANDS)
    ending = ["boarding", "sailing"] if flow.rounds % 2 and fits else ["statues"]
    coming = (*teaching, *warning, *calls, *ending)
    draft.flow = replace(flow, parrot=parrot, rounds=flow.rounds + 1, coming=coming)


def _usable(draft: Draft) -> list[str]:
    """The pace may have become gentle since an order was taught."""
    return [name for name in draft.game.taught if name in FOR_EVERYONE or not is_gentle(draft)]


def teach(draft: Draft) -> None:
    pool = FOR_EVERYONE if is_gentle(draft) else PICTURES
    new = [name for name in pool if name not in draft.game.taught]
    # What this group learnt last time comes only when nothing else is left.
    fresh = [name for name in new if name not in draft.notes.get("taught", ())]
    draft.do(Teach(draft.chance("teach", len(draft.game.taught)).choice(fresh or new)))


def _another(draft: Draft) -> str:
    others = [name for name in _usable(draft) if name != draft.game.order]
    return draft.chance("call", draft.game.calls).choice(others or draft.game.taught)


def order(draft: Draft) -> None:
    draft.do(Order(_another(draft)))


def trick(draft: Draft) -> None:
    draft.do(Trick(_another(draft)))


def crowd(draft: Draft) -> int:
    return len(draft.children()) or A_CLASS


def board(draft: Draft) -> None:
    boats = min(len(ISLANDS), ceil(crowd(draft) / MOST_ON_AN_ISLAND))
    free = [island for island in ISLANDS if island not in draft.game.boats]
    chance = draft.chance("boats", draft.game.calls)
    draft.do(Aboard(tuple(sorted(chance.sample(free if len(free) >= boats else ISLANDS, boats)))))
