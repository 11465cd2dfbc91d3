"""What outlives a restart: the box's preferences, and a game that is being hosted."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from hopbox.engine.game import Company, Values
from hopbox.engine.phases import InPhase
from hopbox.engine.rules import Step
from hopbox.people.groups import Group
from hopbox.themes.theme import USUAL_THEME, Theme

Keys = dict[int, int]  # animal key: the player's seat


class OwnList(Struct, frozen=True, omit_defaults=True):
    """What an owner has pasted for a game. Only that game knows what its rows and values mean."""

    kind: str  # as in `Game.lists`
    name: str
    rows: tuple[tuple[str, ...], ...]
    values: Values = {}
    deleted: bool = False


class Preferences(Struct):
    """What the box remembers between games. Stored as JSON, so each field keeps its default."""

    language: str = "en"
    volume: int = 4
    sound: bool = True
    calm: bool = False
    pages: bool | None = None  # None until the menu overrides the setting
    options: dict[str, Values] = {}  # for each home key's preset
    best: dict[str, int] = {}
    said: dict[str, int] = {}  # for each call with several wordings, the one that is next
    pictures_seen: bool = False
    checklist: dict[str, bool] = {}  # what the self-test and its questions last found
    groups: dict[str, Group] = {}  # by their ids
    theme: str = USUAL_THEME  # its id
    themes: dict[str, Theme] = {}  # the owner's own, by id
    old_themes: tuple[str, ...] = ()  # those of them that have been replaced or deleted
    lists: dict[str, OwnList] = {}  # by id
    chosen_lists: dict[str, dict[str, str]] = {}  # for each kind, a list's id for each group's
    controls: dict[str, dict[int, str]] = {}  # for each model of USB control, its keys' buttons


class Clock(Struct, frozen=True):
    """The time played, which stands still in menus, while an UNDO holds play, and when off."""

    played: float = 0.0
    since: float | None = None  # when it was last saved; None while it stands still

    def read(self, now: float) -> float:
        return self.played if self.since is None else self.played + now - self.since

    def set(self, now: float, *, runs: bool) -> "Clock":
        return Clock(self.read(now), now if runs else None)


class Session(Struct, frozen=True):
    """A game being hosted."""

    name: str
    preset: str
    game: Any  # the rules' state
    flow: Any  # the host's own state, such as the open question; UNDO restores it
    keys: Keys
    values: Values  # the options that it was started with
    own: dict[int, Values] = {}  # those that a player has changed for themselves, by seat
    company: Company = Company()
    theme: str = USUAL_THEME  # its id
    owed: tuple[Step, ...] = ()  # undone steps that must come again, the next one first
    clock: Clock = Clock()
    on_show: Clock = Clock()  # the time played and the pauses too, but not while it is put aside
    draws: int = 0  # rolls and shuffles used, counting on from the game before
    undoable: int = 0  # how many presses UNDO can take back
    sealed: bool = False  # what lies before those cannot be undone
    interrupted: bool = False  # the box was restarted, and play has not resumed yet
    undoable_at_restart: int = 0
    phase: InPhase | None = None
    held: bool = False  # an UNDO has stopped what runs by itself, until GO
    seed: int = 0  # of its `GameDraft.chance`

    def stopped(self, now: float) -> "Session":
        clock, on_show = (each.set(now, runs=False) for each in (self.clock, self.on_show))
        return replace(self, clock=clock, on_show=on_show)
