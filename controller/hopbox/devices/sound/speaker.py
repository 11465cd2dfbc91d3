"""One sentence through espeak-ng and aplay."""

import os
import re
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO

from hopbox.devices.sound import settings
from hopbox.errors import HopboxError

CARDS = Path("/proc/asound/cards")
LONGEST_TEXT = 2000  # characters: minutes of speech, and well within a pipe's buffer

_AMPLITUDES = (0, 20, 40, 70, 100, 140)  # by volume; espeak-ng clips above about 150
_CARD = re.compile(r"^ *\d+ \[(\S+) *\]: (\S+)", re.MULTILINE)
_SPARE_SECONDS = 5.0


def plain(text: str) -> str:
    """The text without what espeak-ng would obey: [[phonemes]] and control characters."""
    return "".join(c if c.isprintable() and c not in "[]" else " " for c in text[:LONGEST_TEXT])


def speech_command(language: str, words_per_minute: int, volume: int) -> list[str]:
    """Reads UTF-8 and writes a WAV. Without -m, markup is read as the text that it is."""
    amplitude = _AMPLITUDES[max(0, min(volume, len(_AMPLITUDES) - 1))]
    return [
        "espeak-ng", "--stdin", "--stdout", "-b", "1",
        "-v", language, "-s", str(words_per_minute), "-a", str(amplitude),
    ]  # fmt: skip


def alsa_device(card: str | None) -> str:
    """The named card, else the first on USB, else the default. Numbers change between boots."""
    if card is None:
        with suppress(OSError):
            cards = _CARD.findall(CARDS.read_text(errors="replace"))
            card = next((name for name, driver in cards if driver == "USB-Audio"), None)
    if card is None:
        return "default"
    # The Pi's HDMI takes only IEC 958 frames, which plughw does not make.
    return f"sysdefault:CARD={card}" if card.startswith("vc4hdmi") else f"plughw:CARD={card}"


class Sentence:
    """Starts to be spoken when it is made. Raises HopboxError, with the fix, if it cannot be."""

    def __init__(self, text: str, language: str, volume: int, voice: settings.Voice) -> None:
        text = plain(text)
        self._device = alsa_device(voice.card)  # Each time, as a speaker may just have come.
        self._seconds = _SPARE_SECONDS + len(text) * 60 / voice.words_per_minute
        words, write_end = os.pipe()
        with os.fdopen(write_end, "wb") as pipe:
            pipe.write(text.encode() + b"\n")
        with os.fdopen(words, "rb") as stdin, ExitStack() as stack:
            command = speech_command(language, voice.words_per_minute, volume)
            self._espeak = _start(
                stack, command, "espeak-ng", stdin, subprocess.PIPE, subprocess.DEVNULL
            )
            assert self._espeak.stdout is not None
            with self._espeak.stdout as sound:
                command = ["aplay", "-q", "-D", self._device]
                self._aplay = _start(
                    stack, command, "alsa-utils", sound, subprocess.DEVNULL, subprocess.PIPE
                )
            self._running = stack.pop_all()

    def wait(self) -> None:
        """Until it has ended or been cut off. Nothing of it is left running."""
        with self._running:
            try:
                complaint = self._aplay.communicate(timeout=self._seconds)[1]
            except subprocess.TimeoutExpired:
                raise HopboxError(
                    f"The speaker ({self._device}) hangs. Unplug it and plug it in again."
                ) from None
        if self._espeak.returncode > 0:
            raise HopboxError("espeak-ng failed. Run `sudo apt reinstall espeak-ng-data`.")
        if self._aplay.returncode > 0:
            reason = complaint.decode(errors="replace").strip().rpartition("\n")[2]
            raise HopboxError(
                f"No speaker plays on {self._device} ({reason}). "
                "Plug one in, or set voice.card to a name from `aplay -l`."
            )

    def cut_off(self) -> None:
        """From any thread."""
        self._aplay.kill()
        self._espeak.kill()


def _start(
    stack: ExitStack, command: list[str], package: str, stdin: IO[bytes], stdout: int, stderr: int
) -> "subprocess.Popen[bytes]":
    try:
        process = subprocess.Popen(command, stdin=stdin, stdout=stdout, stderr=stderr)
    except OSError as error:
        raise HopboxError(
            f"{command[0]} cannot be run ({error.strerror}). Run `sudo apt install {package}`."
        ) from None
    stack.enter_context(process)
    stack.callback(process.kill)
    return process
