"""What the room should see and hear, in the game's terms.

The OLED, the lights, the buzzer, the voice and the pages are all views of a `Scene`. It holds
nothing that is hidden from the players, so the whole of it may be sent to a page.
"""

from hopbox.scene.base import (
    ANIMALS,
    LETTERS_A_SECOND,
    Action,
    Countdown,
    DieRolled,
    Event,
    Fault,
    Icon,
    Intent,
    Moment,
    Music,
    Option,
    Player,
    Scene,
    Screen,
    Standing,
    Theme,
    Thing,
    Value,
    Version,
)

__all__ = [
    "ANIMALS",
    "LETTERS_A_SECOND",
    "Action",
    "Countdown",
    "DieRolled",
    "Event",
    "Fault",
    "Icon",
    "Intent",
    "Moment",
    "Music",
    "Option",
    "Player",
    "Scene",
    "Screen",
    "Standing",
    "Theme",
    "Thing",
    "Value",
    "Version",
]
