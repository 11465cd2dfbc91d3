"""For a game that the room plays as one: how many fit on an island, and the stamp that all earn."""

from collections.abc import Callable
from math import ceil
from typing import Any

from hopbox.engine.game_draft import GameDraft
from hopbox.engine.phases import Phase
from hopbox.engine.rules import Step
from hopbox.engine.scene import Player
from hopbox.floor.passports import Marker
from hopbox.floor.scene import Cue, Named, text

MOST_ON_AN_ISLAND = 8
CRAYON_SECONDS = 7.0


class Earned(Step, frozen=True, tag="earned"):
    """Everyone gets this island's stamp."""

    island: Marker


def crews(draft: GameDraft[Any, Any]) -> list[tuple[Player, ...]]:
    """The children in even groups that each fit on an island. With no list there are none."""
    children = draft.children()
    count = ceil(len(children) / MOST_ON_AN_ISLAND)
    return [tuple(children[first::count]) for first in range(count)]


def stamp_phase(island: Callable[[Any], int], then: str) -> Phase:
    """`island` is a function of the draft. Those with crayons get time to colour."""
    return Phase(
        begin=lambda draft: draft.do(Earned(island(draft))),
        after_call=lambda draft: 1.0 if draft.players() else CRAYON_SECONDS,
        then=then,
    )


def stamp_cue(draft: GameDraft[Any, Any], island: int) -> Cue:
    earned = text("tell.stamp-for-all", island=Named(island, pictured=True))
    return Cue(
        heading=Named(island),
        detail=text("cue.stamp-for-all"),
        picture=draft.theme.islands[island - 1].icon,
        say=(earned,) if draft.players() else (earned, text("tell.stamp-on-paper")),
        mood="joy",
        lit=(island,),
        effect="stamp",
    )
