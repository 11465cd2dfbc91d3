"""Set up the die: the menu's way to put the firmware on a board."""

from typing import Literal

from hopbox.engine.events import Moved
from hopbox.engine.intents import Go
from hopbox.engine.menus import Overlay, Question
from hopbox.engine.messages import Flashed
from hopbox.engine.scene import Intent, Screen
from hopbox.engine.state import Draft, State, View

_HINTS = {"working": "die-working", "ready": "menu-done"}


class DieSetUp(Screen, frozen=True):
    stage: Flashed | Literal["working"]


class FlashAsked(Moved, frozen=True):
    replace: bool  # the owner has agreed to replace another program


class SettingUp(Overlay, frozen=True):
    screen: DieSetUp = DieSetUp("working")

    def handle(self, draft: Draft, intent: Intent) -> None:
        if not isinstance(intent, Go) or self.screen.stage == "ready":
            super().handle(draft, intent)
        elif self.screen.stage != "working":  # An impatient GO must not skip the result.
            _flash(draft, replace=False)

    def view(self, state: State) -> View:
        return View(self.screen, _HINTS.get(self.screen.stage, "die-again"))


class ReplaceQuestion(Question, frozen=True):
    title = "die-occupied"

    def yes(self, draft: Draft) -> None:
        _flash(draft, replace=True)


def begin(draft: Draft) -> None:
    draft.open(SettingUp())
    draft.event = FlashAsked(replace=False)


def flashed(draft: Draft, result: Flashed) -> None:
    if isinstance(draft.state.modes[-1], SettingUp):
        draft.swap(ReplaceQuestion() if result == "occupied" else SettingUp(DieSetUp(result)))


def _flash(draft: Draft, replace: bool) -> None:
    draft.swap(SettingUp())
    draft.event = FlashAsked(replace)
