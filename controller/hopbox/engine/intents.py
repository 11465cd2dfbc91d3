"""What people can ask of any game. A game's own intents are in its `intents.py`."""

from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta, Struct

from hopbox.engine.game import Games
from hopbox.engine.saved import OwnList
from hopbox.engine.scene import Intent, Value, Version
from hopbox.themes.theme import Theme


class Go(Intent, frozen=True):
    """Whatever GO would do: start, roll, move on, confirm, resume."""

    answers = True


class Pause(Intent, frozen=True):
    """Whatever STOP would do: open the menu, or end a race against the clock."""


class Undo(Intent, frozen=True):
    under_a_menu = "resumes"


class Number(Intent, frozen=True):
    """Whatever that number key would do: a thrown die's face, a verdict, a picked picture."""

    answers = True
    under_a_menu = "waits"

    key: Annotated[int, Meta(ge=1, le=6)]


class Flip(Intent, frozen=True):
    """The hourglass."""

    answers = True
    under_a_menu = "waits"


class Open(Intent, frozen=True):
    """Go to a game's lobby. A game in play is put aside, and UNDO brings it back."""

    answers = True

    preset: str


class Guide(Intent, frozen=True):
    """Start the guided two-minute game."""

    answers = True


class Reopen(Intent, frozen=True):
    """Go back to a game that was left unfinished."""

    answers = True

    game: Annotated[int, Meta(ge=1, le=2**62)]  # its id in the results


class Answer(Intent, frozen=True):
    """To the yes-or-no question on show."""

    answers = True

    yes: bool


class Choose(Intent, frozen=True):
    option: str
    value: Value
    player: int | None = None  # in a lobby, for an option that each player has their own of


class Roster(Intent, frozen=True):
    """Fill the lobby from a group; with 2 to 6 `teams`, deal the children onto the keys."""

    answers = True

    names: tuple[str, ...] = ()  # with no `class_id`: these are now the party's guests
    teams: Annotated[int, Meta(ge=0, le=6)] = 0
    class_id: str = ""
    puts_aside: bool = False  # a game that is running, as `Open` does after asking
    today: str = ""  # those who are `away` on this day are left out
    crayons: bool = False


class StartParty(Intent, frozen=True):
    """With the guests, and whoever has joined by card. A game in play is put aside."""

    crayons: bool
    options: dict[str, Value] = {}


Day = Annotated[str, Meta(max_length=40)]
Age = Annotated[int, Meta(ge=0, le=120)]


class ClassEdit(Intent, frozen=True, kw_only=True):
    """A change to a group. It is never stale, since it names what it changes."""

    edit: Annotated[str, Meta(max_length=64)] = ""  # the page's id for it, to take it back by


class ListedChild(Struct, frozen=True):
    name: str
    away: Day = ""


class SaveClass(ClassEdit, frozen=True):
    """Make a class from a list. The page thinks up its id."""

    class_id: Annotated[str, Meta(min_length=1, max_length=40)]
    name: str
    children: tuple[ListedChild, ...]


class ChangeClass(ClassEdit, frozen=True):
    """What is None stays as it is."""

    class_id: Annotated[str, Meta(min_length=1)]
    name: str | None = None
    age: Age | None = None
    birthday: str | None = None  # a child's id
    birthday_age: Age | None = None


class DeleteClass(ClassEdit, frozen=True):
    class_id: Annotated[str, Meta(min_length=1)]


class AddChildren(ClassEdit, frozen=True):
    class_id: Annotated[str, Meta(min_length=1)]
    names: tuple[str, ...]


class ChangeChild(ClassEdit, frozen=True):
    """What is None stays as it is."""

    child: str
    name: str | None = None
    away: Day | None = None


class DeleteChild(ClassEdit, frozen=True):
    child: str


class UndoClass(ClassEdit, frozen=True):
    """Take back the change that was sent with the same `edit`, and no other."""


class UseLanguage(Intent, frozen=True):
    language: str


class UseTheme(Intent, frozen=True):
    """For the games that start from now on."""

    theme: str


class SaveTheme(Intent, frozen=True):
    """Keep a theme and use it. It comes from a checked file, never straight from a page."""

    theme: Theme
    replaces: str = ""


class DeleteTheme(Intent, frozen=True):
    theme: str


class SaveList(Intent, frozen=True):
    """Keep a list and use it. It comes from a game's reader, never straight from a page."""

    list: OwnList


class UseList(Intent, frozen=True):
    """For the class that is in the lobby."""

    kind: str
    list: str  # its id, or "" for what is built in


class DeleteList(Intent, frozen=True):
    list: str


class AddMember(Intent, frozen=True):
    name: str
    team: int | None = None  # a player's id; by default the smallest team


class RenameMember(Intent, frozen=True):
    member: str
    name: str


class MoveMember(Intent, frozen=True):
    member: str
    team: int


class RemoveMember(Intent, frozen=True):
    member: str


class ShuffleTeams(Intent, frozen=True):
    pass


class Teams(Intent, frozen=True):
    """Deal those in the lobby into teams."""

    answers = True
    under_a_menu = "resumes"


class OtherPlayers(Intent, frozen=True):
    """Empty a lobby of the class, or the guests, who have come along."""

    answers = True
    under_a_menu = "resumes"


class Add(Intent, frozen=True):
    name: str


class AddAnimal(Intent, frozen=True):
    """Someone joins as this animal, by its key or its printed code."""

    animal: str


class AddChild(Intent, frozen=True):
    child: str  # their id


class GiveCard(Intent, frozen=True):
    """It becomes this player's, or that of a member of this team."""

    card: str
    player: int
    member: str = ""


class Respell(Intent, frozen=True):
    """A group has changed, and the players take their names from it again."""

    undoable = False


class TieCard(Intent, frozen=True):
    """The next card at the desk becomes this player's, or that of a member of this team."""

    player: int
    member: str = ""


class CardTapped(Intent, frozen=True):
    """In a game, at the desk. Ignore it quietly unless it answers a question."""

    answers = True
    under_a_menu = "waits"

    player: int


class Stands(Intent, frozen=True):
    """From the phone: this player has earned the stamp that is on offer, or has not after all."""

    player: int
    stands: bool = True


class Rename(Intent, frozen=True):
    player: int
    name: str


class Remove(Intent, frozen=True):
    player: int


class EndGame(Intent, frozen=True):
    """End the game now, with its results as they stand."""

    under_a_menu = "resumes"


class Erase(Intent, frozen=True):
    """Forget every name, game and best score."""

    themes: bool = False  # the owner's own too, and all their lists


class SayLike(Intent, frozen=True):
    """How the voice is to say a name, such as "Shiv-awn" for Siobhán. Empty takes it back."""

    name: str
    like: str


TeamEdit = AddMember | RenameMember | MoveMember | RemoveMember | ShuffleTeams
AboutPlayers = Add | AddAnimal | AddChild | Remove | Rename | GiveCard | Respell | TeamEdit

FROM_PAGES: tuple[type[Intent], ...] = (
    EndGame, Stands,
    Go, Pause, Undo, Number, Flip, Open, Guide, Choose, Roster, Add, Rename, Remove, Erase,
    Reopen, Answer, Teams, TieCard, AddChild, OtherPlayers, StartParty,
    SaveClass, ChangeClass, DeleteClass, AddChildren, ChangeChild, DeleteChild, UndoClass,
    UseLanguage, UseTheme, DeleteTheme, UseList, DeleteList, *get_args(TeamEdit),
)  # fmt: skip

BUTTONS: dict[str, Intent] = {
    **{str(key): Number(key) for key in range(1, 7)},
    "go": Go(),
    "stop": Pause(),
    "undo": Undo(),
    "hourglass": Flip(),
}


class Tap(Struct, frozen=True):
    """An intent from a page. It acts once, and only on the scene that the page was showing."""

    id: Annotated[str, Meta(min_length=1, max_length=64)]
    seen: Version
    intent: Intent


class _SentTap(Struct, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    seen: Version
    intent: dict[str, Any]


def read_tap(body: bytes, games: Games, on_show: str | None) -> Tap:
    """Raises as `msgspec.json.decode` does. Where two games share a word, the one on show wins."""
    sent = msgspec.json.decode(body, type=_SentTap)
    wanted = sent.intent.get("do")
    for game in (None, *sorted(games.values(), key=lambda game: game.name != on_show)):
        module = game and game.part("intents")
        for kind in getattr(module, "FROM_PAGES", ()) if game else FROM_PAGES:
            if kind.__struct_config__.tag == wanted:
                return Tap(sent.id, sent.seen, msgspec.convert(sent.intent, kind))
    raise msgspec.ValidationError(f"Invalid value {wanted!r:.60} - at `$.intent.do`")
