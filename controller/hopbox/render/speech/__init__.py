"""The Travel Agent's calls: what has just happened, and then what to do next.

A game registers its own with `talk.report` (by event) and `talk.prompt` (by screen), in a file
that is imported here.
"""

from hopbox.render import lights, timing
from hopbox.render.sound import Line
from hopbox.render.speech import hop_to_it, island_hop, panel  # noqa: F401
from hopbox.render.speech.talk import Talk, report
from hopbox.scene import Scene


def calls(scene: Scene) -> tuple[Line, ...]:
    return tuple(_talk(scene).lines)


def call_seconds(scene: Scene) -> float:
    """The least time that the animation and the call take, so a silent box keeps the same pace."""
    return max(_talk(scene).at, lights.effect_seconds(scene)) if scene.mode == "awake" else 0.0


def _talk(scene: Scene) -> Talk:
    talk = Talk(scene)
    if scene.mode == "awake" and not timing.racing(scene.screen):
        report(scene.moment.event, talk)
    return talk
