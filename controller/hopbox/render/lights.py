"""Which floor markers are lit: 1 to 10 are the islands, 11 to 13 are Skip 3, 2 and 1.

A moment's `effect` plays first, and then the screen's `steady` lights show. A game registers its
own with each. Nothing flashes more than three times a second, as faster light can cause seizures.
"""

from functools import singledispatch

from hopbox import colours
from hopbox.render import timing
from hopbox.render.loading import load_views
from hopbox.scene import DieRolled, Event, Scene, Screen
from hopbox.scene.panel import Lobby, SelfTest, Started, Winners

Lit = frozenset[int]
Lights = tuple[Lit, float | None]  # what is lit, and until when
Steps = list[tuple[float, Lit]]  # each is shown for so many seconds

DARK: Lit = frozenset()
ISLANDS = frozenset(range(1, 11))
SKIP_3, SKIP_2, SKIP_1 = 11, 12, 13
AIRPORT = frozenset((SKIP_3, SKIP_2, SKIP_1))
EVERY = ISLANDS | AIRPORT

ATTRACT_STEP = 1.0
WINK_SECONDS = 0.04

Frame = tuple[str, ...]  # each marker's colour as "#rrggbb"
BLACK, WHITE, RED = "#000000", "#ffffff", "#ff0000"
OWN_COLOURS: Frame = (*colours.ISLANDS, RED, RED, RED)
DARK_FRAME: Frame = (BLACK,) * len(EVERY)


def paint(lit: Lit) -> Frame:
    return tuple(own if marker in lit else BLACK for marker, own in enumerate(OWN_COLOURS, 1))


def alone(marker: int) -> Frame:
    return paint(frozenset((marker,)))


def frame_at(scene: Scene, now: float) -> tuple[Frame, float | None]:
    lit, until = lights(scene, now)
    return paint(lit), until


def lights(scene: Scene, now: float) -> Lights:
    """The lit markers, and when they next change by themselves."""
    if scene.mode == "asleep":
        return DARK, None
    if scene.mode == "attract":
        step = timing.beat(now, 0, ATTRACT_STEP) % 5
        return frozenset((step + 1, step + 6)), timing.next_beat(now, 0, ATTRACT_STEP)
    until = scene.moment.at
    for seconds, lit in _steps(scene):
        until += seconds
        if now + timing.EPSILON < until:
            return lit, until
    return steady(scene.screen, scene, now)


def effect_seconds(scene: Scene) -> float:
    return sum(seconds for seconds, _ in _steps(scene))


def _steps(scene: Scene) -> Steps:
    load_views(scene, "lights")
    return effect(scene.moment.event, scene) + (_party() if timing.just_won(scene) else [])


@singledispatch
def steady(screen: Screen, scene: Scene, now: float) -> Lights:
    return DARK, None


@singledispatch
def effect(event: Event, scene: Scene) -> Steps:
    return []


def blink(lit: Lit, times: int, seconds: float) -> Steps:
    period = seconds / times
    return [(period * 0.7, lit), (period * 0.3, DARK)] * times


@effect.register
def _roll(event: DieRolled, scene: Scene) -> Steps:
    return chase(scene)


def chase(scene: Scene) -> Steps:
    """One lap of the islands while a roll is still a secret."""
    steps = timing.CHASE_STEPS if timing.chase_seconds(scene) else ()
    first = scene.moment.id * 3
    return [(seconds, frozenset(((first + n) % 10 + 1,))) for n, seconds in enumerate(steps)]


def _party() -> Steps:
    """Odd and even islands take turns, so the room sparkles without going dark."""
    odd = frozenset(marker for marker in EVERY if marker % 2)
    return [(0.3, odd), (0.3, EVERY - odd)] * round(timing.PARTY_SECONDS / 0.6)


@effect.register
def _sweep(event: Started, scene: Scene) -> Steps:
    if isinstance(scene.screen, SelfTest):
        return []
    return [(0.1, frozenset(range(1, marker + 1))) for marker in sorted(EVERY)] + [(0.3, EVERY)]


@steady.register
def _lobby(screen: Lobby, scene: Scene, now: float) -> Lights:
    return frozenset(range(1, len(screen.players) + 1)) & ISLANDS, None


@steady.register
def _winners(screen: Winners, scene: Scene, now: float) -> Lights:
    return ISLANDS, None


@steady.register
def _self_test(screen: SelfTest, scene: Scene, now: float) -> Lights:
    return (EVERY & {screen.marker} if screen.stage == "markers" else DARK), None
