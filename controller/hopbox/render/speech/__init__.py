"""The calls: what has just happened, and then what to do next.

A game's `speech.py` registers its own with `script.report` (by event) and `script.prompt` (by
screen).
"""

import threading

from hopbox.engine.scene import Scene
from hopbox.render import lights
from hopbox.render.loading import load_views
from hopbox.render.sound import Call, Sentence
from hopbox.render.speech import events  # noqa: F401
from hopbox.render.speech.script import Script, mention, report

_lock = threading.Lock()  # the voice, the OLED and the pages each ask from their own thread
_latest: tuple[tuple[object, ...], Call] = ((), Call())


def call(scene: Scene) -> Call:
    """Composed once for each moment, however many frames, devices and pages ask."""
    global _latest
    said_of = (scene.moment, scene.screen, scene.mode, scene.language, scene.faults, scene.theme)
    with _lock:
        if _latest[0] != said_of:
            _latest = (said_of, _compose(scene))
        return _latest[1]


def calls(scene: Scene) -> tuple[Sentence, ...]:
    return call(scene).lines


def glance_call(scene: Scene) -> Call:
    load_views(scene, "speech")
    script = Script(scene)
    if scene.glance and scene.mode == "awake":
        mention(scene.glance.event, script)
    return Call(tuple(script.lines), script.at, script.said)


def _compose(scene: Scene) -> Call:
    if scene.mode != "awake":
        return Call()
    load_views(scene, "speech")
    script = Script(scene)
    if not scene.screen.racing or scene.moment.event.spoken_in_a_race:
        report(scene.moment.event, script)
    return Call(tuple(script.lines), max(script.at, lights.effect_seconds(scene)), script.said)
