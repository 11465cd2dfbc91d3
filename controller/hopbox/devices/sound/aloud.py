"""One text in the box's voice, outside a game: for `hopbox say` and the doctor."""

import time
from contextlib import closing
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory

from hopbox.audio import orders
from hopbox.audio.voice import clips, espeak, phrases
from hopbox.audio.voice.piper import Model, Piper
from hopbox.common.errors import HopboxError
from hopbox.devices.sound import cards, settings
from hopbox.devices.sound.output import Link, silent

VOLUME = 4
SPARE_SECONDS = 30.0


def natural(text: str, model: Model) -> bytes:
    """A WAV, made of the same phrases as a call would be."""
    with TemporaryDirectory() as folder, closing(Piper(model)) as piper:
        made = []
        for number, phrase in enumerate(phrases.cut(text)):
            path = Path(folder, f"{number}.wav")
            path.write_bytes(piper.render(phrase))
            made.append((str(path), phrases.pause_after(phrase)))
        return clips.join(made)


def play(speech: bytes, voice: settings.Voice) -> None:
    """Plays a WAV to its end, or raises HopboxError with the fix."""
    if (card := cards.find(voice.card)) is None:
        raise HopboxError(silent(None, "there is no such sound card"))
    frames, rate = clips.read(speech)
    reports: SimpleQueue[orders.AnyReport | str] = SimpleQueue()
    link = Link(card, reports.put)
    with TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        path.write_bytes(speech)
        link.send(orders.Volume(VOLUME))
        line = orders.Spoken(time.monotonic(), "", [(str(path), 0.2)])
        link.send(orders.Say(1, [line], "en", voice.words_per_minute))
        report: orders.AnyReport | str = orders.Opened()
        try:
            while not isinstance(report, orders.Said | str):
                report = reports.get(timeout=len(frames) / rate + SPARE_SECONDS)
        except Empty:
            report = "it hangs"
        finally:
            link.close()
            link.wait()
    if isinstance(report, str):
        raise HopboxError(silent(card, report))


def count_to_three(voice: settings.Voice) -> None:
    play(espeak.render("1, 2, 3", "en", voice.words_per_minute), voice)
