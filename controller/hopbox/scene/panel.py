"""The screens and events around a game: home, lobby, menus, the winner and the self-test."""

from typing import Literal

from msgspec import Struct

from hopbox.scene.base import Event, Player, Screen, Value


class Tile(Struct, frozen=True):
    key: int
    preset: str  # island-hop, hop-to-it, party-hop, class-hop or table-hop
    minutes: int


class Home(Screen):
    tiles: tuple[Tile, ...]


class Lobby(Screen):
    preset: str
    game: str
    players: tuple[Player, ...]
    minutes: int
    paper: bool  # starting now would be a game on paper passports
    offers_pictures: bool  # the hourglass shows and names Hop to It's pictures


class Item(Struct, frozen=True):
    """One line of a menu: a `menu.*` label, or else a player, and perhaps a value."""

    key: int
    label: str = ""
    player: Player | None = None
    value: Value | None = None


class Menu(Screen):
    title: str
    items: tuple[Item, ...]  # at most four, or the six animals
    page: int = 1
    pages: int = 1
    resumes_from: int | None = None  # after a restart: the last saved roll, or turn in Hop to It


class PassportFix(Screen):
    player: Player
    stamps: tuple[int, ...]
    island: int  # under the cursor


class ScoreFix(Screen):
    player: Player
    scores: tuple[int, ...]
    turn: int  # the index under the cursor


class Invitation(Screen):
    """How a phone joins. The PIN is added where the OLED is drawn, so that no page gets it."""


class Picture(Screen):
    """One of Hop to It's 21 pictures, shown and named before a game."""

    token: int


class Standing(Struct, frozen=True):
    player: Player
    score: int  # stamps, or right answers


class Winners(Screen):
    game: str
    winners: tuple[Player, ...]  # empty on paper passports
    standings: tuple[Standing, ...]  # best first
    best: int | None = None  # alone: the best score so far, this game included
    new_best: bool = False


class SelfTest(Screen):
    stage: Literal["markers", "keys", "hourglass", "die", "sound", "done"]
    marker: int = 0  # lit alone: 1 to 10 are the islands, 11 to 13 are Skip 3, 2 and 1
    pressed: tuple[str, ...] = ()  # the keys seen so far
    face: int | None = None  # what the serial die rolled
    failed: tuple[str, ...] = ()  # stages that did not pass


class Goodbye(Screen):
    """Shutting down."""


class Started(Event):
    """The box has come on."""


class Moved(Event):
    """Another screen or page, or a changed value. A click; the voice reads out a menu."""


class Opened(Event):
    """A lobby has opened."""

    preset: str


class Joined(Event):
    player: Player


class Left(Event):
    player: Player


class Refused(Event):
    reason: str  # a `refused.*` key in the catalogue


class Lesson(Event):
    """The spoken "how to play"."""

    topic: str  # floor, table or paper (Island Hop); screen, tokens or alone (Hop to It)


class Named(Event):
    token: int


class Begun(Event):
    game: str


class Paused(Event):
    pass


class Resumed(Event):
    """Back in the game. The voice repeats the open question."""


class Undone(Event):
    roll: bool  # a roll was taken back: "back to where you stood"


class Corrected(Event):
    """A passport, a score, a name or a house rule was changed."""


class Checking(Event):
    """The self-test has reached another stage, marker or key."""


class Woken(Event):
    pass
