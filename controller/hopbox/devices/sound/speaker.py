"""Plays each scene on the speaker: its music, its effects and its call."""

import logging
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from hopbox.audio import orders, tracks
from hopbox.common.alarm import Alarm
from hopbox.devices.device import Device
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.sound import cards, settings
from hopbox.devices.sound.output import Output
from hopbox.devices.sound.sounds import Sounds
from hopbox.engine.scene import Fault, Scene
from hopbox.render.sound import Sentence
from hopbox.render.tones import effects, glance_effect

SPARE_SECONDS = 10.0  # past the longest that a call can take; then the speaker is taken to hang

log = logging.getLogger(__name__)


class Speaker(Device):
    name = "voice"

    def __init__(self, setup: DeviceSetup, sounds: Sounds) -> None:
        self.playing = False
        self._loop = setup.loop
        self._voice = setup.settings.table(settings.Voice)
        self._sounds = sounds
        self._output = Output(setup.loop, lambda: cards.find(self._voice.card), self)
        self._scene: Scene | None = None
        self._music: tracks.Track | None = None
        self._call = 0
        self._done: Callable[[], None] | None = None
        self._patience = Alarm(setup.loop)

    def show(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        self._output.switch(scene.mode != "asleep")
        if not self._output.connected:
            self.playing = False
            return
        self._play_music()
        if before is None or before.volume != scene.volume:
            self._output.send(orders.Volume(scene.volume))
        if before is None or before.moment.id != scene.moment.id:
            self._play_effects(scene)
        elif before.glance != scene.glance and (name := glance_effect(scene)):
            self._play_aside(name)

    def say(self, scene: Scene, lines: Sequence[Sentence], done: Callable[[], None]) -> None:
        self._call += 1
        self._done = done
        spoken = []
        if self._output.connected and scene.volume:
            spoken = self._sounds.soundtrack.spoken(lines, scene.language, time.monotonic())
        speed = self._voice.words_per_minute
        self._output.send(orders.Say(self._call, spoken, scene.language, speed))
        if not spoken:
            self._end_call()
            return
        longest = lines[-1].at + sum(len(line.text) for line in spoken) * 30 / speed
        self._patience.set(self._loop.time() + longest + SPARE_SECONDS, self._hangs)

    def close(self) -> None:
        self._patience.cancel()
        self._output.close()

    def connected(self) -> None:
        self._music = None
        self._end_call()
        if self._scene is not None:
            self._output.send(orders.Volume(self._scene.volume))
            self._play_music()

    def heard(self, report: orders.AnyReport) -> None:
        match report:
            case orders.Opened():
                self.playing = True
                self.working()
            case orders.Said(self._call, fault) if self._done is not None:
                if fault:
                    self._complain(fault)
                    self.failing(fault, Fault("voice"))
                else:
                    self.working()
                self._end_call()
            case orders.Unreadable(file) if file.endswith(".wav"):
                self._sounds.soundtrack.narrator.render_again(Path(file))
            case orders.Unreadable(file):
                self._sounds.soundtrack.songs.convert_again(Path(file))

    def lost(self, why: str) -> None:
        self.playing = False
        self._complain(why)
        self.missing(why, Fault("voice"), expected=self._voice.card is not None)
        self._end_call()

    def _play_music(self) -> None:
        track, start = self._sounds.soundtrack.playing() or (None, 0.0)
        if track != self._music:
            self._music = track
            stop = orders.Play(None)
            self._output.send(orders.Play(str(track.path), start, track.loops) if track else stop)

    def _play_effects(self, scene: Scene) -> None:
        began = time.monotonic() - (self._loop.time() - scene.moment.at)
        files = [(began + each.at, str(tracks.effects()[each.name])) for each in effects(scene)]
        self._output.send(orders.Effects(files))

    def _play_aside(self, name: str) -> None:
        file = str(tracks.effects()[name])
        self._output.send(orders.Effects([(time.monotonic(), file)], aside=True))

    def _end_call(self) -> None:
        self._patience.cancel()
        done, self._done = self._done, None
        if done is not None:
            done()

    def _hangs(self, _at: float) -> None:
        self._output.give_up("it hangs")

    def _complain(self, why: str) -> None:
        if why != self.status.why:
            log.warning("%s", why)
