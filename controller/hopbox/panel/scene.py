"""The screens of the home, the lobby and the card desk."""

from msgspec import Struct

from hopbox.common.icons import Icon
from hopbox.engine.scene import Event, Option, Player, Screen


class Tile(Struct, frozen=True):
    key: int
    preset: str
    minutes: int
    icon: Icon


class Home(Screen, frozen=True):
    faults_shown = "always"

    tiles: tuple[Tile, ...]  # at most six
    page: int = 1
    pages: int = 1
    party: str = ""  # the entry that GO opens, on the first page

    @property
    def turns_pages(self) -> bool:
        return True


class OwnOption(Struct, frozen=True):
    player: int
    option: Option


class Lobby(Screen, frozen=True):
    repeats_prompt = True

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
    lists: str = ""  # the kind of owner's list that this game plays
    list_name: str = ""  # of the one that is chosen
    journey: int | None = None  # how many islands the class has reached, a lesson at a time

    @property
    def turns_pages(self) -> bool:
        return self.offers_pictures


class Invitation(Screen, frozen=True):
    """How a phone joins. The PIN is added where the OLED is drawn, so that no page gets it."""

    faults_shown = "never"


class CardWanted(Screen, frozen=True):
    """The next card at the desk becomes this player's."""

    player: Player
    tied: bool = False


class Goodbye(Screen, frozen=True):
    """Shutting down."""


class Opened(Event, frozen=True):
    """A lobby has opened."""

    new_players = True

    preset: str
