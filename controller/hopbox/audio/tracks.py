"""The tunes and effects that come with the box, and the order in which music is played.

`make music` renders them from their scores. Nothing here reads a clock or writes a file.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct

from hopbox.engine.scene import Music

FOLDER = Path(__file__).parent
BITS_A_SECOND = 80_000  # It is constant, so a file's size gives its length.
CALM, BIRTHDAY = "calm", "birthday"  # played only when a scene names them
LAST_SECONDS = 4.0  # With no more than this left of a track, the next start brings the next one.


class Track(Struct, frozen=True):
    """One of the box's tunes, or one of the owner's songs."""

    id: str
    path: Path
    seconds: float

    @property
    def loops(self) -> bool:
        return self.id != BIRTHDAY


@cache
def tunes() -> dict[str, Track]:
    paths = sorted((FOLDER / "tunes").glob("*.mp3"))
    return {p.stem: Track(p.stem, p, p.stat().st_size * 8 / BITS_A_SECOND) for p in paths}


@cache
def effects() -> dict[str, Path]:
    """By name. A game may have an `effects` folder too."""
    found = (*FOLDER.parent.glob("games/*/effects/*.*"), *FOLDER.glob("effects/*.mp3"))
    return {path.stem: path for path in found}


class Playlist:
    """Which track is on, and how far it has got."""

    def __init__(self, first: str = "", last: str = "") -> None:
        self.first, self.last = first, last  # the ids that the latest game danced to
        self._new_game = True
        self._tracks: dict[Music, Track] = {}  # for each kind of music
        self._played: dict[Music, float] = {}
        self._kind: Music = False
        self._since = 0.0

    def new_game(self) -> None:
        """Its dancing will open with another track than the last game's did."""
        self._new_game = True

    def play(self, kind: Music, songs: Sequence[Track], now: float) -> None:
        """Each kind goes on where it stopped. A track that ends while it plays goes round again."""
        if kind == self._kind:
            return
        self._played[self._kind] = self._played.get(self._kind, 0) + now - self._since
        self._kind, self._since = kind, now
        if kind is True:
            self._dance(songs)
        elif kind:
            self._tracks[kind] = tunes()[kind]
            if kind == BIRTHDAY:
                self._played[kind] = 0

    def playing(self, now: float) -> tuple[Track, float] | None:
        """With the place in it, in seconds."""
        if (track := self._tracks.get(self._kind)) is None:
            return None
        place = self._played.get(self._kind, 0) + now - self._since
        return (track, place % track.seconds) if track.loops or place < track.seconds else None

    def _dance(self, songs: Sequence[Track]) -> None:
        every = [*songs, *(tune for tune in tunes().values() if tune.id not in (CALM, BIRTHDAY))]
        after = next((n + 1 for n, track in enumerate(every) if track.id == self.last), 0)
        coming, track = every[after:] + every[:after], self._tracks.get(True)
        if self._new_game:
            # The owner's songs come before the box's tunes.
            openers = [each for each in coming if each in songs] or coming
            track = next((each for each in openers if each.id != self.first), openers[0])
            self.first, self._new_game = track.id, False
        elif track in every and self._played[True] <= track.seconds - LAST_SECONDS:
            return
        else:
            track = coming[0]
        self._tracks[True], self._played[True], self.last = track, 0, track.id
