"""Hop to It on the floor markers: the islands drain like sand."""

from hopbox.floor.places import AIRPORT
from hopbox.gamekit import Scene
from hopbox.gamekit.lights import DARK, GOLD, Lights, Steps, blink, coloured, effect, steady, timing
from hopbox.games.hop_to_it.scene import Row, TurnEnded


@steady.register
def _sand(screen: Row, scene: Scene, now: float) -> Lights:
    if screen.phase == "verdict":
        return DARK, None
    if screen.phase == "studying" or scene.countdown is None:
        return frozenset(scene.ring), None
    grain = scene.countdown.seconds / len(frozenset(scene.ring))
    grains = timing.left(scene.countdown, now, grain)
    return frozenset(scene.ring) & set(range(1, grains + 1)), timing.next_drop(
        scene.countdown, now, grain
    )


@effect.register
def _turn_ended(event: TurnEnded, scene: Scene) -> Steps:
    return blink(
        coloured(frozenset(scene.ring), GOLD) if event.why == "row" else frozenset(AIRPORT), 2, 1.2
    )
