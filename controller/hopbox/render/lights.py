"""Which floor markers are lit: 1 to 10 are the islands, 11 to 13 are Skip 3, 2 and 1.

A moment's `effect` plays first, and then the screen's `steady` lights show. A game registers its
own with each. Nothing flashes more than three times a second, as faster light can cause seizures.
"""

from functools import singledispatch

from hopbox.render import timing
from hopbox.scene import Event, Scene, Screen
from hopbox.scene.hop_to_it import Row, TurnEnded
from hopbox.scene.island_hop import Hopped, Islands, Rolled
from hopbox.scene.panel import Lobby, SelfTest, Started, Winners

Lit = frozenset[int]
Lights = tuple[Lit, float | None]  # what is lit, and until when
Steps = list[tuple[float, Lit]]  # each is shown for so many seconds

DARK: Lit = frozenset()
ISLANDS = frozenset(range(1, 11))
SKIP_3, SKIP_2, SKIP_1 = 11, 12, 13
AIRPORT = frozenset((SKIP_3, SKIP_2, SKIP_1))
EVERY = ISLANDS | AIRPORT

HOP_SECONDS = 0.8
ATTRACT_STEP = 1.0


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
        if now + timing.HAIR < until:
            return lit, until
    return steady(scene.screen, scene, now)


def effect_seconds(scene: Scene) -> float:
    return sum(seconds for seconds, _ in _steps(scene))


def _steps(scene: Scene) -> Steps:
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


@steady.register
def _islands(screen: Islands, scene: Scene, now: float) -> Lights:
    if screen.asking is not None:
        return frozenset((screen.asking,)), None
    airport = frozenset(SKIP_3 + place for place, held in enumerate(screen.airport) if held)
    if screen.phase != "frozen":
        return ISLANDS | airport, None
    # Lit islands mean "hop", so a freeze puts them out, but for those known to hold a hopper.
    return airport | {passport.island for passport in screen.passports if passport.island}, None


@effect.register
def _rolled(event: Rolled, scene: Scene) -> Steps:
    chase: Steps = []
    if not event.declared:
        for step, seconds in enumerate(timing.CHASE_STEPS):
            chase.append((seconds, frozenset(((scene.moment.id * 3 + step) % 10 + 1,))))
    lit = frozenset(event.pair) or EVERY
    at_table = isinstance(scene.screen, Islands) and scene.screen.tracking == "positions"
    if event.outcome == "airport" and (event.hit or not at_table):
        lit |= {SKIP_3}
    return chase + blink(lit, 3, timing.RESULT_SECONDS)


@effect.register
def _hopped(event: Hopped, scene: Scene) -> Steps:
    return [(HOP_SECONDS, frozenset((event.island,)))]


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
    return blink(ISLANDS if event.why == "row" else AIRPORT, 2, 1.2)
