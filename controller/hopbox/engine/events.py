"""The screens and events that any game has: a menu, the winner, joining, UNDO and so on."""

from msgspec import Struct

from hopbox.common.icons import Icon
from hopbox.engine.scene import Event, Player, Screen, Standing, Value


class Item(Struct, frozen=True):
    """One line of a menu: a `menu.*` label, or else a player, and perhaps a value."""

    key: int
    label: str = ""
    player: Player | None = None
    value: Value | None = None
    icon: Icon | None = None
    who: tuple[Player, ...] = ()


class MenuPage(Screen, frozen=True, tag="Menu"):
    title: str
    items: tuple[Item, ...]  # at most four, or the six animals
    page: int = 1
    pages: int = 1
    resumes_from: int | None = None  # after a restart: the last saved roll or turn
    unit: str = "roll"  # which of the two
    pointed: int = 0  # the key of the line that a clicker has stepped to, which GO would pick


class Stepped(Event, frozen=True):
    """A clicker has gone on to a menu's next line, or past its last."""


class Winners(Screen, frozen=True):
    game: str
    winners: tuple[Player, ...]  # empty with no list of players, or if nobody has scored
    standings: tuple[Standing, ...]  # best first
    best: int | None = None  # alone: the best score so far, this game included
    new_best: bool = False
    together: bool = False  # all have won, or all try again

    @property
    def turns_pages(self) -> bool:
        return len(self.standings) > 1


class Started(Event, frozen=True):
    """The box has come on."""

    seconds_on_show = 1.6
    new_players = True
    aside = True


class Moved(Event, frozen=True):
    """Another screen or page. A click; the voice reads out a menu."""

    aside = True


class Joined(Event, frozen=True):
    seconds_on_show = 0.6
    keeps_question = True

    player: Player


class CardGiven(Joined, frozen=True):
    """A card has become this child's."""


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
    new_players = True
    guard_seconds = 1.5

    game: str


class Ended(Event, frozen=True):
    """The game has come to its end, or has been ended."""


class Paused(Event, frozen=True):
    aside = True


class Resumed(Event, frozen=True):
    """Back in the game. The voice repeats the open question."""

    aside = True


class Undone(Event, frozen=True):
    roll: bool  # a roll was taken back: "back to where you stood"
    step: str = ""  # the `do` of the first step that was taken back, which `undone.*` may word
    player: Player | None = None  # whom that step named


class Corrected(Event, frozen=True):
    """A stamp, a score, a name or a house rule was changed."""

    keeps_question = True

    key: int | None = None  # the line of the menu, if it was changed there


class Woken(Event, frozen=True):
    aside = True
