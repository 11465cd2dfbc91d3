"""Hop to It on the floor markers: the islands drain like sand."""

from hopbox.games.hop_to_it.scene import Row, TurnEnded
from hopbox.render import timing
from hopbox.render.lights import (
    AIRPORT,
    DARK,
    GOLD,
    ISLANDS,
    Lights,
    Steps,
    blink,
    coloured,
    effect,
    steady,
)
from hopbox.scene import Scene


@steady.register
def _sand(screen: Row, scene: Scene, now: float) -> Lights:
    if screen.phase == "verdict":
        return DARK, None
    if screen.phase == "studying" or scene.countdown is None:
        return ISLANDS, None
    grain = scene.countdown.seconds / len(ISLANDS)
    grains = timing.left(scene.countdown, now, grain)
    return ISLANDS & set(range(1, grains + 1)), timing.next_drop(scene.countdown, now, grain)


@effect.register
def _turn_ended(event: TurnEnded, scene: Scene) -> Steps:
    return blink(coloured(ISLANDS, GOLD) if event.why == "row" else AIRPORT, 2, 1.2)
