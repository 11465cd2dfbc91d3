"""The real mixer, with SDL's disk driver in place of a sound card."""

import time
from queue import SimpleQueue

import numpy as np

from hopbox.audio import loudness, orders
from hopbox.audio.orders import RATE
from hopbox.audio.voice import clips
from hopbox.devices.sound import cards
from hopbox.devices.sound.output import Link

PATIENCE = 60  # seconds; only a failing test waits this long
BLOCK = RATE // 100


def until(condition, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)
        meanwhile()


class Tape:
    """Its time is counted in samples, so a busy machine only makes a test slower."""

    def __init__(self, path):
        self.path = path

    @property
    def position(self):
        return self.path.stat().st_size // 2 if self.path.exists() else 0

    def run_for(self, seconds, meanwhile=lambda: None):
        end = self.position + seconds * RATE
        until(lambda: self.position >= end, meanwhile)

    def samples(self, start=0):
        return np.fromfile(self.path, "<i2")[start:] / 2**15


class Mixer:
    def __init__(self):
        self.reports = SimpleQueue()
        self.link = Link(cards.Card(), self.reports.put)
        self.send = self.link.send
        assert self.next_report() == orders.Opened()

    def next_report(self):
        return self.reports.get(timeout=PATIENCE)

    def begin(self, *lines, id=1, language="en"):
        """A line is a text for espeak-ng, or the path of a clip."""
        spoken = [
            orders.Spoken(0, line)
            if isinstance(line, str)
            else orders.Spoken(0, "", [(str(line), 0)])
            for line in lines
        ]
        self.send(orders.Say(id, spoken, language, 165))

    def say(self, *lines, **options):
        self.begin(*lines, **options)
        assert self.next_report() == orders.Said(options.get("id", 1))

    def close(self):
        self.link.close()
        self.link.wait()


def write_tone(path, hz, seconds, peak, rate=RATE):
    wave = peak * np.sin(2 * np.pi * hz * np.arange(round(seconds * rate)) / rate)
    path.write_bytes(clips.wav((wave * 32767).astype("<i2").tobytes(), rate))
    return path


def strength(samples, hz):
    """The amplitude at a multiple of 100 Hz, in each hundredth of a second."""
    blocks = samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK)
    return np.abs(np.fft.rfft(blocks)[:, hz // 100]) * 2 / BLOCK


def heard(samples, hz):
    """The hundredths of a second in which that pitch sounds."""
    found = strength(samples, hz)
    return np.flatnonzero(found > max(0.01, found.max(initial=0) / 2))


def speech(wav):
    frames, rate = clips.read(wav)
    return np.frombuffer(frames, "<i2") / 2**15, rate


def decibels_off(samples, rate, level):
    return 20 * np.log10(loudness.loudness(loudness.powers(samples, rate)) / level.loudness)
