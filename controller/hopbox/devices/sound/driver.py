"""Plays each moment's tones on the buzzer, and speaks its call."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from hopbox.devices.device import Device
from hopbox.devices.pins import wired
from hopbox.devices.setup import Setup
from hopbox.devices.sound import settings
from hopbox.devices.sound.voice import Voice
from hopbox.render.sound import Line
from hopbox.render.tones import tones
from hopbox.scene import Fault, Scene


def build(setup: Setup) -> Iterator[Device]:
    if wired(setup.settings):
        yield Beeps(setup)
    yield Speech(setup)


class Beeps(Device):
    name = "buzzer"

    def __init__(self, setup: Setup) -> None:
        from hopbox.devices.sound.buzzer import Buzzer  # A box with no pins needs no gpiozero.

        self._loop = setup.loop
        self._scene: Scene | None = None
        self._buzzer = Buzzer(setup.loop, setup.pins, setup.settings.pins.buzzer, self._failed)

    def show(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        if before is None or before.moment.id != scene.moment.id:
            self._play(scene, scene.moment.at)
        elif before.countdown != scene.countdown:
            self._play(scene, self._loop.time())

    def close(self) -> None:
        self._buzzer.close()

    def _play(self, scene: Scene, now: float) -> None:
        late = now - scene.moment.at
        coming = [replace(tone, at=tone.at - late) for tone in tones(scene, now) if tone.at >= late]
        self._buzzer.play(coming, scene.volume)

    def _failed(self, why: str) -> None:
        self.failing(why, Fault("pin"))


class Speech(Device):
    name = "voice"

    def __init__(self, setup: Setup) -> None:
        self._settings = setup.settings.table(settings.Voice)
        self._voice = Voice(setup.loop, self._settings)

    def say(self, scene: Scene, lines: Sequence[Line], done: Callable[[], None]) -> None:
        def spoken() -> None:
            if lines and scene.volume:
                self._check()
            done()

        self._voice.say(lines, scene.language, scene.volume, spoken)

    def close(self) -> None:
        self._voice.close()

    def _check(self) -> None:
        if self._voice.fault is None:
            self.working()
        else:
            self.missing(self._voice.fault, Fault("voice"), expected=bool(self._settings.card))
