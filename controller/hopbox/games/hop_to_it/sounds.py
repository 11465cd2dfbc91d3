"""Hop to It's cues for the buzzer."""

from hopbox.gamekit import Scene
from hopbox.gamekit.sounds import C6, C7, CLICK, DOWN, HELLO, OUT, TIME_UP, UP, Tune, always, cue
from hopbox.games.hop_to_it.scene import Counted, Dealt, Flipped, Judged, Lifted, Named, TurnEnded

always(Named, CLICK)
always(Counted, CLICK)
always(Dealt, UP)
always(Flipped, ((C7, 0.25),))


@cue.register
def _lifted(event: Lifted, scene: Scene) -> Tune:
    # Each answer rings a little higher, so a long run can be heard building.
    return ((round(C6 * 2 ** (min(event.score, 21) / 21)), 0.07),)


@cue.register
def _turn_ended(event: TurnEnded, scene: Scene) -> Tune:
    return {"time": TIME_UP, "stop": DOWN, "row": HELLO, "wrong": OUT}[event.why]


@cue.register
def _judged(event: Judged, scene: Scene) -> Tune:
    return UP if event.right else DOWN
