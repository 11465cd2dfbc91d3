"""Plays the voice, an effect, and music that ducks under them, through SDL's mixer.

It is a program of its own. There it is out of reach of the box's pauses, a speaker that hangs
cannot hold up the game, and nothing of it is left running while the box sleeps. It obeys the
orders on standard input until that closes. If it cannot play, its last line says why.
"""

import io
import os
import sys
import threading
import time
from array import array
from collections.abc import Callable

import msgspec
import pygame
from pygame import mixer

from hopbox.audio import levels, orders
from hopbox.audio.voice import clips, espeak
from hopbox.common.errors import HopboxError

HOLD_SECONDS = 0.25  # The music stays down through a pause this short.
RISE_SECONDS = 0.3
_STEP_SECONDS = 0.015


class Mixer:
    """Orders come on one thread. Each call, and each list of effects, has a thread of its own."""

    def __init__(self, report: Callable[[orders.Report], None]) -> None:
        mixer.init(orders.RATE, -16, 1, orders.BUFFER_SAMPLES, allowedchanges=0)
        self._report = report
        self._voice, self._effect, self._aside = map(mixer.Channel, range(3))
        self._lock = threading.RLock()
        self._call_over, self._effects_over = threading.Event(), threading.Event()
        self._gain, self._music_share = 1.0, 1.0

    def obey(self, order: orders.AnyOrder) -> None:
        with self._lock:
            match order:
                case orders.Play():
                    self._music(order)
                case orders.Volume(volume):
                    self._gain = levels.gain(volume)
                    self._set_levels(self._music_share)
                case orders.Say():
                    self._call_over.set()
                    self._voice.stop()
                    self._call_over = _begin(lambda over: self._say(order, over))
                case orders.Effects(files, aside=True):
                    _begin(lambda over: self._effects(self._aside, files, over))
                case orders.Effects(files):
                    self._effects_over.set()
                    self._effects_over = _begin(
                        lambda over: self._effects(self._effect, files, over)
                    )

    def _music(self, order: orders.Play) -> None:
        mixer.music.stop()
        if order.file is not None:
            try:
                mixer.music.load(order.file)
                self._set_levels(self._music_share)
                mixer.music.play(-1 if order.loops else 0, order.start)
            except (pygame.error, OSError):
                self._report(orders.Unreadable(order.file))

    def _effects(
        self, channel: mixer.Channel, files: list[tuple[float, str]], over: threading.Event
    ) -> None:
        for at, file in files:
            try:
                sound = mixer.Sound(file)
            except (pygame.error, OSError):
                self._report(orders.Unreadable(file))
                continue
            over.wait(at - time.monotonic())
            self._play(channel, sound, over)

    def _say(self, call: orders.Say, over: threading.Event) -> None:
        fault = ""
        for line in call.lines:
            try:
                sound = self._render(line, call)  # while the line before is still being said
            except HopboxError as error:
                fault = str(error)
                continue
            self._finish_line(over)
            if line.at - time.monotonic() > HOLD_SECONDS + RISE_SECONDS:
                self._bring_music_up(over)
            if over.wait(line.at - time.monotonic()):
                return
            self._play(self._voice, sound, over)
        self._finish_line(over)
        if not over.is_set():
            self._report(orders.Said(call.id, fault))
        self._bring_music_up(over)

    def _render(self, line: orders.Spoken, call: orders.Say) -> mixer.Sound:
        if line.clips:
            try:
                return mixer.Sound(file=io.BytesIO(clips.join(line.clips)))
            except clips.Damaged as damaged:
                self._report(orders.Unreadable(str(damaged)))
        speech = espeak.render(line.text, line.language or call.language, call.words_per_minute)
        samples = array("h", clips.read(speech)[0])
        if not samples:
            return mixer.Sound(buffer=bytes(2))
        sound = mixer.Sound(file=io.BytesIO(speech))
        sound.set_volume(levels.VOICE.peak * 2**15 / max(1, max(samples), -min(samples)))
        return sound

    def _play(self, channel: mixer.Channel, sound: mixer.Sound, over: threading.Event) -> None:
        with self._lock:
            if not over.is_set():
                self._set_levels(levels.DUCKED if channel is self._voice else self._music_share)
                # Playing puts a channel back to full volume, so the sound carries the gain.
                sound.set_volume(sound.get_volume() * self._gain)
                channel.play(sound)

    def _finish_line(self, over: threading.Event) -> None:
        while self._voice.get_busy() and not over.wait(_STEP_SECONDS):
            pass

    def _bring_music_up(self, over: threading.Event) -> None:
        if self._music_share < 1:
            over.wait(HOLD_SECONDS)
        while self._music_share < 1 and not over.wait(_STEP_SECONDS):
            with self._lock:
                if not over.is_set():
                    self._set_levels(min(1, self._music_share + _STEP_SECONDS / RISE_SECONDS))

    def _set_levels(self, music_share: float) -> None:
        self._music_share = music_share
        mixer.music.set_volume(self._gain * music_share)
        if not self._gain:
            mixer.stop()


def _begin(work: Callable[[threading.Event], None]) -> threading.Event:
    """Setting the event ends the work."""
    over = threading.Event()
    threading.Thread(target=work, args=(over,), daemon=True).start()
    return over


def _report(news: orders.Report) -> None:
    os.write(sys.stdout.fileno(), msgspec.json.encode(news) + b"\n")


if __name__ == "__main__":
    try:
        running = Mixer(_report)
    except pygame.error as error:
        sys.exit(str(error))
    _report(orders.Opened())
    decoder = msgspec.json.Decoder(orders.AnyOrder)
    for line in sys.stdin.buffer:
        running.obey(decoder.decode(line))
    os._exit(0)  # Closing a speaker that has been unplugged can hang.
