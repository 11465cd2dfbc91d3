"""Finds the sound card to play on. Numbers change between boots, so it goes by name."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

CARDS = Path("/proc/asound/cards")
_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: (\S+)", re.MULTILINE)
_CONTROLS = ("Master", "PCM", "Speaker", "Headphone")


class Card(Struct, frozen=True):
    name: str = ""  # "": the system's own choice
    usb: bool = False
    address: str = ""  # on USB; it differs each time that the card is plugged in

    @property
    def hdmi(self) -> bool:
        return "hdmi" in self.name.lower()

    @property
    def alsa_device(self) -> str:
        if not self.name:
            return "default"
        # The Pi's HDMI takes only IEC 958 frames, which plughw does not make.
        return f"{'sysdefault' if self.name.startswith('vc4hdmi') else 'plughw'}:CARD={self.name}"


def listed(text: str) -> list[Card]:
    """From the text of /proc/asound/cards."""
    return [
        Card(name, driver == "USB-Audio", _read(CARDS.parent / f"card{number}/usbbus"))
        for number, name, driver in _CARD.findall(text)
    ]


def choose(cards: list[Card], named: str | None) -> Card | None:
    """The named one, else the first on USB. HDMI is last: a Pi lists it with nothing plugged in."""
    if named is not None:
        return next((card for card in cards if card.name == named), None)
    return min(cards, key=lambda card: (not card.usb, card.hdmi), default=None)


def find(named: str | None) -> Card | None:
    if sys.platform != "linux" or "SDL_AUDIODRIVER" in os.environ:
        return Card()
    return choose(listed(_read(CARDS)), named)


def turn_up(card: Card) -> None:
    """ALSA starts a USB card that it does not know at -20 dB, and a power cut makes it forget."""
    if card.usb:
        for control in _CONTROLS:
            # Some cards give no decibels, and most have only one of these controls.
            _ = _amixer(card, control, "0dB") or _amixer(card, control, "100%")


def _amixer(card: Card, control: str, level: str) -> bool:
    command = ["amixer", "-q", "-c", card.name, "sset", control, "playback", level, "unmute"]
    with suppress(OSError, subprocess.SubprocessError):
        return subprocess.run(command, capture_output=True, timeout=5).returncode == 0
    return False


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text("utf-8", "replace")
    return ""
