"""All that a game imports, with `hopbox.floor`: see docs/adding-a-game.md.

This is what its rules and its host need. A file of views imports the module of its own name from
here, so that nothing heavy loads before the game is shown.
"""

from hopbox.common.errors import Refusal
from hopbox.common.icons import Icon
from hopbox.engine import seating
from hopbox.engine.events import Corrected, Undone, Winners
from hopbox.engine.game import Game, Preset, Setup, Values
from hopbox.engine.game_draft import GameDraft
from hopbox.engine.host import Begin, Host, LobbyView, NoFlow
from hopbox.engine.intents import CardTapped, Choose, EndGame, Flip, Go, Number, Pause, Remove, Undo
from hopbox.engine.menus import Editor, Overlay
from hopbox.engine.messages import Face, RollDie, Shuffle, Shuffled
from hopbox.engine.phases import Phase, PhaseBegun
from hopbox.engine.player_menus import PLAYERS, FixMenu
from hopbox.engine.results import Award, Column, Result, ResultRow, Tally
from hopbox.engine.rules import End, Header, Join, Leave, Rename, Rules, Seat, Step, Team, with_item
from hopbox.engine.saved import OwnList
from hopbox.engine.scene import (
    LETTERS_A_SECOND,
    Action,
    Countdown,
    DieRolled,
    Event,
    Intent,
    Option,
    Place,
    Player,
    Scene,
    Screen,
    Standing,
    Value,
)
from hopbox.engine.state import Draft, Line, State, Timer, View
from hopbox.panel.game_menus import OwnOptionMenu
from hopbox.people.animals import ANIMALS
from hopbox.settings import Islands, Settings, Timings
from hopbox.themes.theme import USUAL_THEME, Theme, Thing
from hopbox.words import Words

__all__ = [
    "ANIMALS",
    "LETTERS_A_SECOND",
    "PLAYERS",
    "USUAL_THEME",
    "Action",
    "Award",
    "Begin",
    "CardTapped",
    "Choose",
    "Column",
    "Corrected",
    "Countdown",
    "DieRolled",
    "Draft",
    "Editor",
    "End",
    "EndGame",
    "Event",
    "Face",
    "FixMenu",
    "Flip",
    "Game",
    "GameDraft",
    "Go",
    "Header",
    "Host",
    "Icon",
    "Intent",
    "Islands",
    "Join",
    "Leave",
    "Line",
    "LobbyView",
    "NoFlow",
    "Number",
    "Option",
    "Overlay",
    "OwnList",
    "OwnOptionMenu",
    "Pause",
    "Phase",
    "PhaseBegun",
    "Place",
    "Player",
    "Preset",
    "Refusal",
    "Remove",
    "Rename",
    "Result",
    "ResultRow",
    "RollDie",
    "Rules",
    "Scene",
    "Screen",
    "Seat",
    "Settings",
    "Setup",
    "Shuffle",
    "Shuffled",
    "Standing",
    "State",
    "Step",
    "Tally",
    "Team",
    "Theme",
    "Thing",
    "Timer",
    "Timings",
    "Undo",
    "Undone",
    "Value",
    "Values",
    "View",
    "Winners",
    "Words",
    "seating",
    "with_item",
]  # fmt: skip
