"""Set up the die: the menu's way to put the firmware on a board."""

from hopbox.play.draft import Draft
from hopbox.play.intents import Go
from hopbox.play.mode import View
from hopbox.play.modes.menu import Overlay, Question
from hopbox.play.state import State
from hopbox.scene import Intent
from hopbox.scene.die import DieSetUp, FlashAsked, Flashed

_HINTS = {"working": "die-working", "ready": "menu-done"}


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
