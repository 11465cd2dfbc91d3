"""Builds the sound devices, and plays each moment's tones on the buzzer."""

from collections.abc import Callable, Iterator

from hopbox.devices.device import Device
from hopbox.devices.pins import wired
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.sound.sounds import Sounds
from hopbox.devices.sound.speaker import Speaker
from hopbox.engine.scene import Fault, Scene
from hopbox.render.sound import Tone
from hopbox.render.tones import beside_effects, tones


def build(setup: DeviceSetup) -> Iterator[Device]:
    yield (sounds := Sounds(setup))
    yield (speaker := Speaker(setup, sounds))
    if wired(setup.settings):
        yield Beeps(setup, lambda: speaker.playing)


class Beeps(Device):
    name = "buzzer"

    def __init__(
        self, setup: DeviceSetup, speaker_plays: Callable[[], bool] = lambda: False
    ) -> None:
        from hopbox.devices.sound.buzzer import Buzzer  # A box with no pins needs no gpiozero.

        self._loop = setup.loop
        self._speaker_plays = speaker_plays
        self._scene: Scene | None = None
        self._buzzer = Buzzer(setup.loop, setup.pins, setup.settings.pins.buzzer, self._failed)

    def show(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        if before is None or before.moment.id != scene.moment.id:
            self._play(scene, scene.moment.at)
        elif scene.glance and before.glance != scene.glance:
            self._play(scene, scene.glance.at)
        elif before.countdown != scene.countdown:
            self._play(scene, self._loop.time())

    def close(self) -> None:
        self._buzzer.close()

    def _play(self, scene: Scene, now: float) -> None:
        late = now - scene.moment.at
        notes = (beside_effects if self._speaker_plays() else tones)(scene, now)
        spans = ((tone, max(tone.at, late), tone.at + tone.seconds) for tone in notes)
        coming = [Tone(at - late, tone.hz, end - at) for tone, at, end in spans if end > at]
        self._buzzer.play(coming, scene.volume)

    def _failed(self, why: str) -> None:
        self.failing(why, Fault("pin"))
