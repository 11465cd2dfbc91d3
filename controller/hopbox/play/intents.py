"""What people can ask of the box. Keys and pages both end up as these."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from hopbox.scene import Value, Version


class _Intent(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Go(_Intent, frozen=True):
    """Whatever GO would do: start, roll, ask on, lift a disc, confirm, resume."""


class Pause(_Intent, frozen=True):
    """Whatever STOP would do in a game: open the menu, or end a running Hop to It turn."""


class Undo(_Intent, frozen=True):
    pass


class Number(_Intent, frozen=True):
    """Whatever that number key would do: a thrown die's face, a verdict, a picked picture."""

    key: Annotated[int, Meta(ge=1, le=6)]


class Flip(_Intent, frozen=True):
    """The hourglass."""


class Open(_Intent, frozen=True):
    """Go to a game's lobby. A game in play is put aside, and UNDO brings it back."""

    preset: str


class Guide(_Intent, frozen=True):
    """Start the guided two-minute game."""


class Choose(_Intent, frozen=True):
    option: str
    value: Value


class Roster(_Intent, frozen=True):
    """Fill the lobby from a class list; with 2 to 6 `teams`, deal the names onto the keys."""

    names: tuple[str, ...]
    teams: Annotated[int, Meta(ge=0, le=6)] = 0


class Add(_Intent, frozen=True):
    name: str


class Rename(_Intent, frozen=True):
    player: int
    name: str


class Remove(_Intent, frozen=True):
    player: int


class Hop(_Intent, frozen=True):
    player: int
    island: int


class Claim(_Intent, frozen=True):
    """In an open question: this hopper stands, or does not after all, on an island of the pair."""

    player: int
    island: int
    stands: bool = True


class Passport(_Intent, frozen=True):
    player: int
    stamps: tuple[int, ...]


class Score(_Intent, frozen=True):
    player: int
    turn: int  # from 0
    score: int


class Call(_Intent, frozen=True):
    """The host's word. `won` and `tie-break` are for paper passports, `again` for a turn."""

    what: Literal["time", "won", "tie-break", "again"]


class Erase(_Intent, frozen=True):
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


BUTTONS: dict[str, Intent] = {
    **{str(key): Number(key) for key in range(1, 7)},
    "go": Go(),
    "stop": Pause(),
    "undo": Undo(),
    "hourglass": Flip(),
}
