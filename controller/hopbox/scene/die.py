"""The screen and event of putting the firmware on a die."""

from typing import Literal

from hopbox.scene.base import Screen
from hopbox.scene.panel import Moved

# "occupied": the board has somebody else's program, which was left as it is.
Flashed = Literal["ready", "no-board", "several", "occupied", "failed"]


class DieSetUp(Screen, frozen=True):
    stage: Flashed | Literal["working"]


class FlashAsked(Moved, frozen=True):
    replace: bool  # the owner has agreed to replace another program
