"""The self-test: each marker, each key, the hourglass, the die and the sound, in turn."""

from typing import Any

from msgspec.structs import replace

from hopbox.play.draft import Draft
from hopbox.play.intents import BUTTONS, Flip, Go, Intent, Pause, Undo
from hopbox.play.messages import Face, RollDie
from hopbox.play.state import Overlay
from hopbox.scene import Screen
from hopbox.scene.panel import Checking, SelfTest

STAGES = ("markers", "keys", "hourglass", "die", "sound", "done")
MARKERS = 13
MARKER_SECONDS = 1.5
KEY_SECONDS = 15.0  # GO is itself under test, so a dead key must not hold the test up
_KEY_NAMES = {intent: button for button, intent in BUTTONS.items() if intent != Flip()}


class Testing(Overlay, frozen=True):
    screen: SelfTest
    until: float | None = None


def begin(draft: Draft) -> None:
    draft.open(Testing(SelfTest("markers", marker=1), draft.now + MARKER_SECONDS))
    draft.event = Checking()


def press(draft: Draft, test: Testing, intent: Intent) -> None:
    screen = test.screen
    match screen.stage, intent:
        case "keys", _ if intent in _KEY_NAMES:
            pressed = tuple(dict.fromkeys((*screen.pressed, _KEY_NAMES[intent])))
            if len(pressed) == len(_KEY_NAMES):
                _next_stage(draft, replace(screen, pressed=pressed))
            else:
                _show(draft, screen, KEY_SECONDS, pressed=pressed)
        case "hourglass", Flip():
            _next_stage(draft, screen)
        case ("done", Go()) | (_, Pause() | Undo()):
            draft.back()
        case _, Go():
            _next_stage(draft, screen, failed=screen.stage == "hourglass")


def tick(draft: Draft, test: Testing) -> None:
    screen = test.screen
    if screen.stage == "markers" and screen.marker < MARKERS:
        _show(draft, screen, MARKER_SECONDS, marker=screen.marker + 1)
    else:
        _next_stage(draft, screen, failed=screen.stage == "keys")


def rolled(draft: Draft, test: Testing, answer: Face) -> None:
    if answer.serial:
        _show(draft, test.screen, face=answer.face)
    else:
        _show(draft, test.screen, failed=(*test.screen.failed, "die"))


def show(test: Testing) -> tuple[Screen, str]:
    hints = {"keys": "test-keys", "done": "test-done"}
    return test.screen, hints.get(test.screen.stage, "test-next")


def _next_stage(draft: Draft, screen: SelfTest, *, failed: bool = False) -> None:
    stage = STAGES[STAGES.index(screen.stage) + 1]
    failures = (*screen.failed, screen.stage) if failed else screen.failed
    seconds = KEY_SECONDS if stage == "keys" else None
    _show(draft, screen, seconds, stage=stage, marker=0, failed=failures)
    if stage == "die":
        draft.request = RollDie()


def _show(draft: Draft, screen: SelfTest, seconds: float | None = None, **changes: Any) -> None:
    draft.swap(Testing(replace(screen, **changes), seconds and draft.now + seconds))
    draft.event = Checking()
