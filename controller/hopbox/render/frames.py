"""When the OLED's picture changes by itself.

The drawing code reads the time only through this module and `timing`, so the picture cannot
change between two frames. It runs on the daemon's loop and must not import Pillow.
"""

from functools import singledispatch

from hopbox.render import timing
from hopbox.scene import Event, Scene, Screen
from hopbox.scene.hop_to_it import Lifted
from hopbox.scene.island_hop import Claimed, Hopped, Islands, Rolled
from hopbox.scene.panel import Home, Joined, Lesson, Lobby, Refused, Started, Winners

FRAME = 0.2
ATTRACT_FRAME = 0.5
CAPTION_FRAME = 0.5
PAGE_SECONDS = 3.0
NOTICE_SECONDS = 3.0
PASSPORTS_A_PAGE = 6


def next_frame(scene: Scene, now: float) -> float | None:
    if scene.mode == "asleep":
        return None
    if scene.mode == "attract":
        return timing.next_beat(now, 0, ATTRACT_FRAME)
    changes = []
    if frame(scene, now) is not None:
        changes.append(timing.next_beat(now, scene.moment.at, _animation(scene)[1]))
    elif turns_pages(scene.screen):
        changes.append(timing.next_beat(now, _rests_at(scene), PAGE_SECONDS))
    if scene.faults:
        changes.append(timing.next_beat(now, 0, NOTICE_SECONDS))
    for countdown, unit in (scene.countdown, 1), (scene.time_limit, 60):
        if countdown and (drop := timing.next_drop(countdown, now, unit)) is not None:
            changes.append(drop)
    return min(changes, default=None)


def frame(scene: Scene, now: float) -> int | None:
    """The frame of the moment's animation, from 0, or None once that is over."""
    seconds, period = _animation(scene)
    number = max(0, timing.beat(now, scene.moment.at, period))
    return number if number < round(seconds / period) else None


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME)


def page(scene: Scene, now: float) -> int:
    """How many pages have been turned since the moment's animation ended."""
    return max(0, timing.beat(now, _rests_at(scene), PAGE_SECONDS))


def _rests_at(scene: Scene) -> float:
    return scene.moment.at + _animation(scene)[0]


def _animation(scene: Scene) -> tuple[float, float]:
    if timing.just_won(scene):
        return timing.roll_seconds(scene) + timing.PARTY_SECONDS, FRAME
    return animation(scene.moment.event, scene)


_SECONDS: dict[type[Event], float] = {
    Started: 1.6,
    Joined: 0.6,
    Refused: 2.4,
    Hopped: 1.0,
    Claimed: 1.4,
}


@singledispatch
def animation(event: Event, scene: Scene) -> tuple[float, float]:
    """The seconds that the event is on the OLED, and the seconds of each of its frames."""
    return _SECONDS.get(type(event), 0.0), FRAME


@animation.register
def _rolled(event: Rolled, scene: Scene) -> tuple[float, float]:
    return timing.roll_seconds(scene), FRAME


@animation.register
def _lifted(event: Lifted, scene: Scene) -> tuple[float, float]:
    return 0.24, 0.08


@animation.register
def _lesson(event: Lesson, scene: Scene) -> tuple[float, float]:
    from hopbox.render.speech import call_seconds  # Nothing else here needs the catalogue.

    return round(call_seconds(scene) / CAPTION_FRAME) * CAPTION_FRAME, CAPTION_FRAME


@singledispatch
def turns_pages(screen: Screen) -> bool:
    """Whether the screen's picture depends on `page`."""
    return isinstance(screen, Home)


@turns_pages.register
def _lobby(screen: Lobby) -> bool:
    return screen.offers_pictures


@turns_pages.register
def _islands(screen: Islands) -> bool:
    return len(screen.passports) > PASSPORTS_A_PAGE and screen.asking is None


@turns_pages.register
def _winners(screen: Winners) -> bool:
    return len(screen.standings) > 1
