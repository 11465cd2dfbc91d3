"""The colour of each floor marker over time: 1 to 10 are the islands, 11 to 13 Skip 3, 2 and 1.

A moment's `effect` plays first, and then the screen's `steady` lights show. A game registers its
own with each. They give sets of lit markers, each of which has its own colour unless `coloured`.
Keep to three flashes a second: the flash limit holds back whatever is faster.
"""

from collections.abc import Iterable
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
CALM_SECONDS = 1.0  # the shortest that anything is shown in the calm mode
WINK_SECONDS = 0.04

Frame = tuple[str, ...]  # each marker's colour as "#rrggbb"
BLACK, WHITE = "#000000", "#ffffff"
RED, ICE, GOLD = "#ff0000", "#a0e6ff", "#ffd200"  # the airport, a freeze, and a stamp or a win
RAINBOW = ("#ff00c8", "#ffd200", "#00ff40", "#00c8ff", "#8000ff")
OWN_COLOURS: Frame = (*colours.ISLANDS, RED, RED, RED)
DARK_FRAME: Frame = (BLACK,) * len(EVERY)


class _Coloured(frozenset[int]):
    palette: Frame


def coloured(lit: Iterable[int], *cycle: str) -> Lit:
    """Those markers in that colour, or in those colours by turns. Apply it last, after any `|`."""
    markers = _Coloured(lit)
    markers.palette = tuple(cycle[place % len(cycle)] for place in range(len(EVERY)))
    return markers


def paint(lit: Lit) -> Frame:
    palette = lit.palette if isinstance(lit, _Coloured) else OWN_COLOURS
    return tuple(colour if marker in lit else BLACK for marker, colour in enumerate(palette, 1))


def alone(marker: int) -> Frame:
    return paint(frozenset((marker,)))


def frame_at(scene: Scene, now: float) -> tuple[Frame, float | None]:
    lit, until = lights(scene, now)
    return paint(lit), until


def lights(scene: Scene, now: float) -> Lights:
    """The lit markers, and when they next change by themselves."""
    if scene.mode == "asleep" or (scene.mode == "attract" and scene.calm):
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
    steps = effect(scene.moment.event, scene)
    if scene.calm:
        return _held_still(steps, timing.chase_seconds(scene))
    return steps + (_party() if timing.just_won(scene) else [])


def _held_still(steps: Steps, secret: float) -> Steps:
    """In place of any effect: darkness while a roll is secret, and then its last lights, held."""
    rest = sum(seconds for seconds, _ in steps) - secret
    last = next((lit for _, lit in reversed(steps) if lit), DARK)
    dark = [(secret, DARK)] if secret else []
    return [*dark, (max(rest, CALM_SECONDS), last)] if rest > timing.EPSILON else dark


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
    lap = [(seconds, frozenset(((first + n) % 10 + 1,))) for n, seconds in enumerate(steps)]
    rest = timing.chase_seconds(scene) - timing.CHASE_SECONDS  # while clues are worked out
    return [*lap, (rest, DARK)] if rest > 0 else lap


def _party() -> Steps:
    """Odd and even islands take turns, so the room sparkles without going dark."""
    odd = frozenset(marker for marker in EVERY if marker % 2)
    halves = (odd, EVERY - odd)
    return [
        (0.3, coloured(halves[step % 2], *RAINBOW[step % 5 :], *RAINBOW[: step % 5]))
        for step in range(2 * round(timing.PARTY_SECONDS / 0.6))
    ]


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
    return coloured(ISLANDS, GOLD), None


@steady.register
def _self_test(screen: SelfTest, scene: Scene, now: float) -> Lights:
    return (EVERY & {screen.marker} if screen.stage == "markers" else DARK), None
