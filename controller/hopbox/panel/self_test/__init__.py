"""The self-test: each marker, each key, the hourglass, the die and the sound, in turn."""

from typing import Literal

from msgspec.structs import replace

from hopbox.engine.intents import BUTTONS, Flip, Go, Number, Pause, Undo
from hopbox.engine.messages import Face, RollDie
from hopbox.engine.scene import Event, Intent, Screen
from hopbox.engine.state import Draft, Mode, State, Timer, View
from hopbox.floor.places import EVERY_PLACE
from hopbox.panel.self_test import checklist
from hopbox.settings import MARKERS

STAGES = ("markers", "keys", "hourglass", "die", "sound", "done")
CHECKLIST, NO = 1, 2  # keys
MARKER_SECONDS = 1.5
KEY_SECONDS = 15.0  # GO is itself under test, so a dead key must not hold the test up
_KEY_NAMES = {intent: button for button, intent in BUTTONS.items() if intent != Flip()}


class SelfTest(Screen, frozen=True):
    is_a_test = True

    stage: Literal["markers", "keys", "hourglass", "die", "sound", "done"]
    marker: int = 0  # lit alone: 1 to 10 are the islands, 11 to 13 are Skip 3, 2 and 1
    pressed: tuple[str, ...] = ()  # the keys seen so far
    face: int | None = None  # what the serial die rolled
    no_die: bool = False  # None answered, which is no fault in a box that has none.
    failed: tuple[str, ...] = ()  # stages that did not pass
    cards: int = 0  # how many the reader has read
    skipped: tuple[str, ...] = ()  # stages that were cut short
    faults: bool = False  # some part reports one

    @property
    def passed(self) -> bool:
        return not (self.failed or self.skipped or self.faults)


class Checking(Event, frozen=True):
    """The self-test has reached another stage, marker or key."""


class CardChecked(Event, frozen=True):
    """The reader has read a card during the self-test."""


class _Waited(Intent, frozen=True):
    pass


class Testing(Mode, frozen=True):
    screen: SelfTest
    until: float | None = None

    def handle(self, draft: Draft, intent: Intent) -> None:
        screen = self.screen
        match screen.stage, intent:
            case "markers", _Waited() | Go() if screen.marker < MARKERS:
                _show(draft, replace(screen, marker=screen.marker + 1), MARKER_SECONDS)
            case _, _Waited():
                _next_stage(draft, screen, failed=screen.stage == "keys")
            case "keys", _ if intent in _KEY_NAMES:
                pressed = tuple(dict.fromkeys((*screen.pressed, _KEY_NAMES[intent])))
                if len(pressed) == len(_KEY_NAMES):
                    _next_stage(draft, replace(screen, pressed=pressed))
                else:
                    _show(draft, replace(screen, pressed=pressed), KEY_SECONDS)
            case "hourglass", Flip():
                _next_stage(draft, screen)
            case "die", Face(face, serial=True):
                _show(draft, replace(screen, face=face))
            case "die", Face():
                _show(draft, replace(screen, no_die=True))
            case "done", Number(key) if key == CHECKLIST:
                draft.open(checklist.Asking())
            case ("done", Go()) | (_, Pause() | Undo()):
                draft.back()
            case "markers", Number(key) if key == NO:  # the sweep goes on, to find any others
                failed = tuple(dict.fromkeys((*screen.failed, "markers")))
                _show(draft, replace(screen, failed=failed), MARKER_SECONDS)
            case "hourglass" | "die" | "sound", Number(key) if key == NO:
                _next_stage(draft, screen, failed=True)
            case "hourglass", Go():
                _next_stage(draft, replace(screen, skipped=("hourglass",)))
            case _, Go():
                _next_stage(draft, screen)

    def count_card(self, draft: Draft) -> None:
        """A box need not have a reader, so it has no stage: a card counts at any time."""
        draft.swap(replace(self, screen=replace(self.screen, cards=self.screen.cards + 1)))
        checklist.keep(draft, {"card": True})
        draft.event = CardChecked()

    def view(self, state: State) -> View:
        stage = self.screen.stage
        hint = f"test-{stage}" if stage in ("keys", "hourglass", "done") else "test-next"
        screen = replace(self.screen, faults=bool(state.faults))
        timers = (Timer(self.until, _Waited()),) if self.until else ()
        return View(screen, hint, timers=timers, places=EVERY_PLACE)


def begin(draft: Draft) -> None:
    draft.open(Testing(SelfTest("markers", marker=1), draft.now + MARKER_SECONDS))
    draft.event = Checking()


def retry_die(draft: Draft) -> None:
    """A die that is plugged in while it is being asked for gets another try."""
    test = draft.state.modes[-1]
    if isinstance(test, Testing) and draft.state.serial_die:
        screen = test.screen
        if screen.stage == "die" and screen.face is None:
            _show(draft, replace(screen, no_die=False))
            draft.request = RollDie()


def _next_stage(draft: Draft, screen: SelfTest, *, failed: bool = False) -> None:
    stage = STAGES[STAGES.index(screen.stage) + 1]
    failures = (*screen.failed, screen.stage) if failed else screen.failed
    seconds = KEY_SECONDS if stage == "keys" else None
    _show(draft, replace(screen, stage=stage, marker=0, failed=failures), seconds)
    if stage == "die":
        draft.request = RollDie()
    elif stage == "done":
        checklist.keep(draft, _results(replace(screen, failed=failures)))


def _results(screen: SelfTest) -> dict[str, bool | None]:
    passed = {
        stage: None if stage in screen.skipped else stage not in screen.failed
        for stage in STAGES[:-1]
    }
    answered = screen.face is not None
    face = passed["die"] if answered else None
    return {**passed, "die": answered, "face": face, "card": bool(screen.cards) or None}


def _show(draft: Draft, screen: SelfTest, seconds: float | None = None) -> None:
    draft.swap(Testing(screen, seconds and draft.now + seconds))
    draft.event = Checking()
