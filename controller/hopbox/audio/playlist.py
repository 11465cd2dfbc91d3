"""Which tune is on, and how far it has got. It does no I/O and reads no clock."""

from collections.abc import Sequence

from hopbox.audio.records import Record

LAST_SECONDS = 4.0  # With no more than this left of a tune, the next start brings the next tune.


class Playlist:
    def __init__(self, luck: int) -> None:
        self._luck = luck  # picks the first tune
        self._record: Record | None = None
        self._played = 0.0
        self._since: float | None = None

    def start(self, records: Sequence[Record], now: float) -> None:
        """Goes on where it stopped. A tune that ends while it plays goes round again."""
        if self._since is not None or not records:
            return
        record = self._record
        if record is None or record not in records or self._played > record.seconds - LAST_SECONDS:
            self._record, self._played = self._next(records), 0.0
        self._since = now

    def stop(self, now: float) -> None:
        if self._since is not None:
            self._played += now - self._since
            self._since = None

    def playing(self, now: float) -> tuple[Record, float] | None:
        """With the place in it, in seconds."""
        if self._record is None or self._since is None:
            return None
        return self._record, (self._played + now - self._since) % self._record.seconds

    def _next(self, records: Sequence[Record]) -> Record:
        if self._record in records:
            return records[(records.index(self._record) + 1) % len(records)]
        openers = [record for record in records if record.source.kind == "song"] or records
        return openers[self._luck % len(openers)]
