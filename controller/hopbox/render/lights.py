"""The colour of each floor marker over time.

A moment's `effect` plays first, and then the screen's `steady` lights show. A game registers its
own with each. They give sets of lit markers, each in its place's colour unless `coloured`.
Keep to three flashes a second: the flash limit holds back whatever is faster.
"""

from collections.abc import Iterable
from functools import singledispatch

from hopbox.engine.events import Started, Winners
from hopbox.engine.scene import DieRolled, Event, Place, Scene, Screen
from hopbox.render import timing
from hopbox.render.loading import load_views
from hopbox.settings import MARKERS

Lit = frozenset[int]
Lights = tuple[Lit, float | None]  # what is lit, and until when
Steps = list[tuple[float, Lit]]  # each is shown for so many seconds

DARK: Lit = frozenset()

ATTRACT_STEP = 1.0
CALM_SECONDS = 1.0  # the shortest that anything is shown in the calm mode
WINK_SECONDS = 0.04

Colours = tuple[str, ...]  # each marker's colour as "#rrggbb"
BLACK, WHITE = "#000000", "#ffffff"
RED, ICE, GOLD = "#ff0000", "#a0e6ff", "#ffd200"  # a catch, a freeze, and a stamp or a win
RAINBOW = ("#ff00c8", "#ffd200", "#00ff40", "#00c8ff", "#8000ff")
DARK_FRAME: Colours = (BLACK,) * MARKERS


class _Coloured(frozenset[int]):
    palette: Colours


def coloured(lit: Iterable[int], *cycle: str) -> Lit:
    """Those markers in that colour, or in those colours by turns. Apply it last, after any `|`."""
    markers = _Coloured(lit)
    markers.palette = tuple(cycle[place % len(cycle)] for place in range(MARKERS))
    return markers


def paint(lit: Lit, places: Iterable[Place]) -> Colours:
    """A marker that is none of the places stays dark."""
    colours = list(DARK_FRAME)
    for place in places:
        if place.marker in lit:
            own = lit.palette[place.marker - 1] if isinstance(lit, _Coloured) else place.colour
            colours[place.marker - 1] = own
    return tuple(colours)


def every(scene: Scene) -> Lit:
    return frozenset(place.marker for place in scene.places)


def frame_at(scene: Scene, now: float) -> tuple[Colours, float | None]:
    lit, until = lights(scene, now)
    return paint(lit, scene.places), until


def lights(scene: Scene, now: float) -> Lights:
    """The lit markers, and when they next change by themselves."""
    if scene.mode == "asleep" or (scene.mode == "attract" and scene.calm):
        return DARK, None
    if scene.mode == "attract":
        half = max(1, len(scene.ring) // 2)
        step = timing.beat(now, 0, ATTRACT_STEP) % half
        return frozenset(scene.ring[step::half]), timing.next_beat(now, 0, ATTRACT_STEP)
    until = scene.moment.at
    for seconds, lit in _steps(scene):
        until += seconds
        if now + timing.EPSILON < until:
            return lit, until
    usual, changes = steady(scene.screen, scene, now)
    if (event := timing.glancing(scene, now)) and (own := glance(event, scene)) is not None:
        return own | (usual - frozenset(scene.ring)), timing.glance_ends(scene)
    return usual, changes


def effect_seconds(scene: Scene) -> float:
    return sum(seconds for seconds, _ in _steps(scene))


def _steps(scene: Scene) -> Steps:
    load_views(scene, "lights")
    steps = effect(scene.moment.event, scene)
    if scene.calm:
        return _held_still(steps, timing.chase_seconds(scene))
    return steps + (_party(scene) if timing.just_won(scene) else [])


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


@singledispatch
def glance(event: Event, scene: Scene) -> Lit | None:
    """What a glance lights of the ring, once the moment's effect is over."""
    return None


def blink(lit: Lit, times: int, seconds: float) -> Steps:
    period = seconds / times
    return [(period * 0.7, lit), (period * 0.3, DARK)] * times


@effect.register
def _roll(event: DieRolled, scene: Scene) -> Steps:
    return chase(scene)


def chase(scene: Scene) -> Steps:
    """One lap of the ring while a roll is still a secret."""
    steps = timing.CHASE_STEPS if timing.chase_seconds(scene) else ()
    first, ring = scene.moment.id * 3, scene.ring
    lap = [
        (seconds, frozenset((ring[(first + n) % len(ring)],))) for n, seconds in enumerate(steps)
    ]
    rest = timing.chase_seconds(scene) - timing.CHASE_SECONDS  # while clues are worked out
    return [*lap, (rest, DARK)] if rest > 0 else lap


def _party(scene: Scene) -> Steps:
    """Odd and even markers take turns, so the room sparkles without going dark."""
    odd = frozenset(marker for marker in every(scene) if marker % 2)
    halves = (odd, every(scene) - odd)
    return [
        (0.3, coloured(halves[step % 2], *RAINBOW[step % 5 :], *RAINBOW[: step % 5]))
        for step in range(2 * round(timing.PARTY_SECONDS / 0.6))
    ]


@effect.register
def _sweep(event: Started, scene: Scene) -> Steps:
    if scene.screen.is_a_test:
        return []
    markers = sorted(every(scene))
    sweep = [(0.1, frozenset(markers[:count])) for count in range(1, len(markers) + 1)]
    return [*sweep, (0.3, every(scene))]


@steady.register
def _winners(screen: Winners, scene: Scene, now: float) -> Lights:
    return coloured(scene.ring, GOLD), None
