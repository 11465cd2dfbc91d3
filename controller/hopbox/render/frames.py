"""When the OLED's picture changes by itself.

The drawing code reads the time only through this module and `timing`, so the picture cannot
change between two frames. It runs on the daemon's loop and must not import Pillow.
"""

from hopbox.engine.events import Lesson
from hopbox.engine.scene import Scene
from hopbox.render import timing

FRAME = 0.2
ATTRACT_FRAME = 0.5
CAPTION_FRAME = 0.5
PAGE_SECONDS = 3.0
NOTICE_SECONDS = 3.0


def next_frame(scene: Scene, now: float) -> float | None:
    if scene.mode == "asleep":
        return None
    if scene.mode == "attract":
        return timing.next_beat(now, 0, ATTRACT_FRAME)
    changes = []
    if frame(scene, now) is not None:
        changes.append(timing.next_beat(now, scene.moment.at, _animation(scene)[1]))
    elif scene.screen.turns_pages:
        changes.append(timing.next_beat(now, _rests_at(scene), PAGE_SECONDS))
    if timing.glancing(scene, now):
        changes.append(timing.glance_ends(scene))
    if scene.guard_until and now < scene.guard_until:
        changes.append(scene.guard_until)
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
    """The seconds that the event is on the OLED, and the seconds of each of its frames."""
    event = scene.moment.event
    if timing.just_won(scene):
        return timing.roll_seconds(scene) + timing.PARTY_SECONDS, FRAME
    if isinstance(event, Lesson):
        from hopbox.render.speech import call  # Nothing else here needs the catalogue.

        return round(call(scene).seconds / CAPTION_FRAME) * CAPTION_FRAME, CAPTION_FRAME
    return timing.roll_seconds(scene) or event.seconds_on_show, event.frame_seconds or FRAME
