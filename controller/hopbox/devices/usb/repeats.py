"""Tells a card that is left on a reader from one that is tapped again. Pure.

No reader says that a card has gone. Some type its code again and again while it lies there, at
their own steady pace. So a card has been away once it is silent for longer than a child needs to
lift it and tap again, unless it comes back exactly on that beat.
"""

from typing import NamedTuple

from hopbox.devices.usb.reader import Card

AWAY_SECONDS = 1.25
SLOWEST_BEAT_SECONDS = 10.0
OFF_BEAT_SECONDS = 0.1  # A reader keeps its beat better than this, and a child seldom does.
SURE_BEATS = 2
SILENT_BEATS = 2.5  # A card that surely lies there may miss a beat, or be put off by another card.


class _Read(NamedTuple):
    at: float
    beat: float = 0.0  # the usual gap between its reads, or 0 after the first
    kept: int = 0  # how many gaps in a row were on that beat


class Repeats:
    def __init__(self) -> None:
        self._latest: dict[str, _Read] = {}
        self._readers_beat = 0.0  # Once it is known, even a card's first repeat is recognised.

    def counts(self, card: Card) -> bool:
        oldest = card.at - SLOWEST_BEAT_SECONDS * SILENT_BEATS
        self._latest = {code: read for code, read in self._latest.items() if read.at > oldest}
        last = self._latest.get(card.code)
        if last is None:
            self._latest[card.code] = _Read(card.at)
            return True
        gap = card.at - last.at
        if last.kept >= SURE_BEATS and gap <= last.beat * SILENT_BEATS:
            self._readers_beat = last.beat
            self._latest[card.code] = last._replace(at=card.at)
            return False
        on_beat = gap <= SLOWEST_BEAT_SECONDS + OFF_BEAT_SECONDS and any(
            abs(gap - beat) <= OFF_BEAT_SECONDS for beat in (last.beat, self._readers_beat)
        )
        self._latest[card.code] = _Read(card.at, gap, last.kept + 1 if on_beat else 0)
        return gap > AWAY_SECONDS and not on_beat

    def lift_all(self) -> None:
        self._latest.clear()
