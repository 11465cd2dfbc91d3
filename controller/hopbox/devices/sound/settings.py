from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

Card = Annotated[
    str,
    Meta(
        pattern=r"\A[\w-]{1,32}\Z",
        description='a card\'s short name from `aplay -l` in quotes, such as "Headphones"',
    ),
]
Folder = Annotated[
    str,
    Meta(
        pattern=r"\A(/|[A-Za-z]:)[^\0]{0,250}\Z",
        description='a whole path in quotes, such as "/boot/firmware/songs"',
    ),
]


class Voice(Struct, frozen=True):
    card: Card | None = None  # an ALSA card's name; None: the first USB card, else the default
    words_per_minute: Annotated[int, Meta(ge=80, le=300)] = 165


class Music(Struct, frozen=True):
    folder: Folder | None = None  # of the owner's songs; None: `songs` in the data folder

    def songs(self, data_folder: Path) -> Path:
        return data_folder / "songs" if self.folder is None else Path(self.folder)


TABLES = {"voice": Voice, "music": Music}
