"""The screens and events around a game: home, lobby, menus, the winner and the self-test."""

from typing import Literal

from msgspec import Struct

from hopbox.scene.base import Event, Icon, Option, Player, Screen, Standing, Value


class Tile(Struct, frozen=True):
    key: int
    preset: str
    minutes: int
    icon: Icon


class Home(Screen, frozen=True):
    tiles: tuple[Tile, ...]  # at most six
    page: int = 1
    pages: int = 1

    @property
    def turns_pages(self) -> bool:
        return True


class OwnOption(Struct, frozen=True):
    player: int
    option: Option


class Lobby(Screen, frozen=True):
    preset: str
    game: str
    players: tuple[Player, ...]
    minutes: int
    paper: bool  # starting now would be a game on paper passports
    offers_pictures: bool  # the hourglass shows and names the game's pictures
    icon: Icon
    own: tuple[OwnOption, ...] = ()  # each player's own options
    cards: bool = False  # someone has joined at the passport desk
    offers_teams: bool = False

    @property
    def turns_pages(self) -> bool:
        return self.offers_pictures


class Item(Struct, frozen=True):
    """One line of a menu: a `menu.*` label, or else a player, and perhaps a value."""

    key: int
    label: str = ""
    player: Player | None = None
    value: Value | None = None


class Menu(Screen, frozen=True):
    title: str
    items: tuple[Item, ...]  # at most four, or the six animals
    page: int = 1
    pages: int = 1
    resumes_from: int | None = None  # after a restart: the last saved roll or turn
    unit: str = "roll"  # which of the two


class Invitation(Screen, frozen=True):
    """How a phone joins. The PIN is added where the OLED is drawn, so that no page gets it."""


class CardWanted(Screen, frozen=True):
    """The next card at the desk becomes this player's."""

    player: Player
    tied: bool = False


class Winners(Screen, frozen=True):
    game: str
    winners: tuple[Player, ...]  # empty on paper passports, or if nobody has scored
    standings: tuple[Standing, ...]  # best first
    best: int | None = None  # alone: the best score so far, this game included
    new_best: bool = False
    together: bool = False  # all have won, or all try again

    @property
    def turns_pages(self) -> bool:
        return len(self.standings) > 1


class SelfTest(Screen, frozen=True):
    stage: Literal["markers", "keys", "hourglass", "die", "sound", "done"]
    marker: int = 0  # lit alone: 1 to 10 are the islands, 11 to 13 are Skip 3, 2 and 1
    pressed: tuple[str, ...] = ()  # the keys seen so far
    face: int | None = None  # what the serial die rolled
    no_die: bool = False  # None answered, which is no fault in a box that has none.
    failed: tuple[str, ...] = ()  # stages that did not pass
    cards: int = 0  # how many the reader has read
    skipped: tuple[str, ...] = ()  # stages that were cut short
    faults: bool = False  # some part reports one

    @property
    def passed(self) -> bool:
        return not (self.failed or self.skipped or self.faults)


class Goodbye(Screen, frozen=True):
    """Shutting down."""


class Started(Event, frozen=True):
    """The box has come on."""

    seconds_on_show = 1.6
    aside = True


class Moved(Event, frozen=True):
    """Another screen or page. A click; the voice reads out a menu."""

    aside = True


class Opened(Event, frozen=True):
    """A lobby has opened."""

    preset: str


class Joined(Event, frozen=True):
    seconds_on_show = 0.6
    keeps_question = True

    player: Player


class Left(Event, frozen=True):
    keeps_question = True

    player: Player


class TeamsMade(Event, frozen=True):
    pass


class Refused(Event, frozen=True):
    seconds_on_show = 2.4
    keeps_question = True
    aside = True

    reason: str  # a `refused.*` key in the catalogue


class Lesson(Event, frozen=True):
    """The spoken "how to play"."""

    keeps_question = True
    aside = True

    topic: str  # `lesson.*` keys in the catalogue, with spaces between


class Reminded(Event, frozen=True):
    """The box has waited a while for a press, and says which."""

    keeps_question = True
    aside = True


class Begun(Event, frozen=True):
    guard_seconds = 1.5

    game: str


class Paused(Event, frozen=True):
    aside = True


class Resumed(Event, frozen=True):
    """Back in the game. The voice repeats the open question."""

    aside = True


class Undone(Event, frozen=True):
    roll: bool  # a roll was taken back: "back to where you stood"


class Corrected(Event, frozen=True):
    """A passport, a score, a name or a house rule was changed."""

    keeps_question = True

    key: int | None = None  # the line of the menu, if it was changed there


class Checking(Event, frozen=True):
    """The self-test has reached another stage, marker or key."""


class CardChecked(Event, frozen=True):
    """The reader has read a card during the self-test."""


class Woken(Event, frozen=True):
    aside = True
