"""Plays a Scene to the room: lights first, then the OLED, the buzzer and the voice."""

from asyncio import AbstractEventLoop, Future, TimerHandle
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from hopbox.devices.buzzer import Buzzer
from hopbox.devices.display import Display
from hopbox.devices.markers import Markers
from hopbox.devices.voice import Voice
from hopbox.render.frames import next_frame
from hopbox.render.lights import lights
from hopbox.render.sound import Line
from hopbox.render.tones import tones
from hopbox.scene import Scene
from hopbox.scene.panel import Invitation

if TYPE_CHECKING:
    from PIL.Image import Image


class Stage:
    def __init__(
        self,
        loop: AbstractEventLoop,
        markers: Markers,
        display: Display,
        buzzer: Buzzer,
        voice: Voice | None,
        on_call_ended: Callable[[int], None],
    ) -> None:
        self.invitation: Callable[[], tuple[str, str] | None] = lambda: None  # the URL and PIN
        self._loop = loop
        self._markers = markers
        self._display = display
        self._buzzer = buzzer
        self._voice = voice
        self._on_call_ended = on_call_ended
        self._scene: Scene | None = None
        self._timers: dict[str, TimerHandle] = {}

    def show(self, scene: Scene) -> None:
        before, self._scene, now = self._scene, scene, self._loop.time()
        self._light(scene, now)
        self._draw(scene, now)
        if before is None or before.moment.id != scene.moment.id:
            self._beep(scene, scene.moment.at)
            self._call(scene)
        elif before.countdown != scene.countdown:
            self._beep(scene, now)

    def close(self) -> None:
        self._scene = None
        for timer in self._timers.values():
            timer.cancel()
        for device in (self._markers, self._buzzer, self._voice, self._display):
            if device is not None:
                device.close()

    def _light(self, scene: Scene, now: float) -> None:
        lit, until = lights(scene, now)
        self._markers.show(lit)
        self._later("lights", until, self._light, scene)

    def _draw(self, scene: Scene, now: float) -> None:
        invitation = self.invitation() if isinstance(scene.screen, Invitation) else None

        def picture() -> "Image":
            from hopbox.render.oled import draw  # Pillow loads on the display's thread

            return draw(scene, now, invitation)

        if scene.mode == "asleep":
            self._display.blank()
        else:
            self._display.show(picture, dim=scene.mode == "attract")
        self._later("frame", next_frame(scene, now), self._draw, scene)

    def _beep(self, scene: Scene, now: float) -> None:
        late = now - scene.moment.at
        coming = [replace(tone, at=tone.at - late) for tone in tones(scene, now) if tone.at >= late]
        self._buzzer.play(coming, scene.volume)

    def _call(self, scene: Scene) -> None:
        def is_current() -> bool:
            return self._scene is not None and self._scene.moment.id == scene.moment.id

        def say(found: Future[tuple[Sequence[Line], float]]) -> None:
            lines, seconds = found.result()

            def end() -> None:
                if is_current():  # A silent box keeps the pace of one that speaks.
                    self._later("call", scene.moment.at + seconds, self._end_call, scene)

            if self._voice is None:
                end()
            elif is_current():
                self._voice.say(lines, scene.language, scene.volume, end)

        self._cancel("call")
        self._loop.run_in_executor(None, _find_words, scene).add_done_callback(say)

    def _end_call(self, scene: Scene, now: float) -> None:
        self._on_call_ended(scene.moment.id)

    def _later(
        self, name: str, when: float | None, action: Callable[[Scene, float], None], scene: Scene
    ) -> None:
        self._cancel(name)
        if when is not None:
            # A timer may fire a hair early, or very late.
            self._timers[name] = self._loop.call_at(
                when, lambda: action(scene, max(when, self._loop.time()))
            )

    def _cancel(self, name: str) -> None:
        if timer := self._timers.pop(name, None):
            timer.cancel()


def _find_words(scene: Scene) -> tuple[Sequence[Line], float]:
    """The call and its length. Not for the loop: a language's first call reads its catalogue."""
    from hopbox.render.speech import call

    found = call(scene)
    return found.lines, found.seconds
