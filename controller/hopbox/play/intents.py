"""What people can ask of the box. Keys and pages both end up as these."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from hopbox.scene import Value, Version


class _Intent(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Go(_Intent):
    """Whatever GO would do: start, roll, ask on, lift a disc, confirm, resume."""


class Pause(_Intent):
    """Whatever STOP would do in a game: open the menu, or end a running Hop to It turn."""


class Undo(_Intent):
    pass


class Number(_Intent):
    """Whatever that number key would do: a thrown die's face, a verdict, a picked picture."""

    key: Annotated[int, Meta(ge=1, le=6)]


class Flip(_Intent):
    """The hourglass."""


class Open(_Intent):
    """Go to a game's lobby. A game in play is put aside, and UNDO brings it back."""

    preset: str


class Guide(_Intent):
    """Start the guided two-minute game."""


class Choose(_Intent):
    option: str
    value: Value


class Roster(_Intent):
    """Fill the lobby from a class list; with 2 to 6 `teams`, deal the names onto the keys."""

    names: tuple[str, ...]
    teams: Annotated[int, Meta(ge=0, le=6)] = 0


class Add(_Intent):
    name: str


class Rename(_Intent):
    player: int
    name: str


class Remove(_Intent):
    player: int


class Hop(_Intent):
    player: int
    island: int


class Claim(_Intent):
    """In an open question: this hopper stands, or does not after all, on an island of the pair."""

    player: int
    island: int
    stands: bool = True


class Passport(_Intent):
    player: int
    stamps: tuple[int, ...]


class Score(_Intent):
    player: int
    turn: int  # from 0
    score: int


class Call(_Intent):
    """The host's word. `won` and `tie-break` are for paper passports."""

    what: Literal["time", "won", "tie-break"]


class Erase(_Intent):
    """Forget every name, game and best score."""


Intent = (
    Go | Pause | Undo | Number | Flip | Open | Guide | Choose | Roster | Add | Rename | Remove
    | Hop | Claim | Passport | Score | Call | Erase
)  # fmt: skip


class Tap(Struct, frozen=True):
    """An intent from a page. It acts once, and only on the scene that the page was showing."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    seen: Version
    intent: Intent
