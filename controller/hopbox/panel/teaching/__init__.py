"""Teaches the box which key of a USB control is which button."""

from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine.events import Refused
from hopbox.engine.intents import Go, Pause, Undo
from hopbox.engine.menus import Overlay
from hopbox.engine.messages import Press, Stroke
from hopbox.engine.scene import Event, Intent, Screen
from hopbox.engine.state import Draft, State, Timer, View

# GO, UNDO and STOP come first, so that they can steer the rest, and a clicker needs only two.
TO_TEACH = ("go", "undo", "stop", "1", "2", "3", "4", "5", "6", "hourglass")
PATIENCE_SECONDS = 30.0
MOST_CONTROLS = 16
_FOR_THE_MENUS = set(TO_TEACH) - {"hourglass"}


class Teach(Screen, frozen=True):
    control: str | None  # None until one has been pressed
    asked: str  # the button to press now
    taught: tuple[str, ...] = ()


class Learnt(Event, frozen=True):
    """The teaching is over, and kept."""

    seconds_on_show = 1.5
    aside = True

    buttons: int


class _GiveUp(Intent, frozen=True):
    pass


class Teaching(Overlay, frozen=True):
    since: float
    control: str | None = None
    keys: tuple[int | None, ...] = ()  # for each button so far; None if it was skipped

    @property
    def taught(self) -> dict[int, str]:
        pairs = zip(self.keys, TO_TEACH, strict=False)
        return {key: button for key, button in pairs if key is not None}

    def handle(self, draft: Draft, intent: Intent) -> None:
        match intent:
            case _GiveUp():
                draft.back()
                draft.event = Refused("not-taught")
            case Go() | Undo() | Pause() if not self.keys:
                draft.back()
            case Go():
                self._keep(draft)
            case Undo():
                draft.swap(replace(self, since=draft.now, keys=self.keys[:-1]))
            case Pause():
                self._answer(draft, None)
            case _:
                raise Refusal("taken")

    def view(self, state: State) -> View:
        screen = Teach(self.control, TO_TEACH[len(self.keys)], tuple(self.taught.values()))
        hint = ("teach-first", "menu-done", "teach-back", "teach-more")[min(len(self.keys), 3)]
        return View(screen, hint, timers=(Timer(self.since + PATIENCE_SECONDS, _GiveUp()),))

    def learn(self, draft: Draft, stroke: Stroke) -> None:
        has_stop = "stop" in (TO_TEACH[len(self.keys)], *self.taught.values())
        if stroke.usual == "stop" and not has_stop:
            raise Refusal("taken")  # With no STOP, the menu could not be reached to put it right.
        button = TO_TEACH[len(self.keys)]
        draft.state.last_press = (button, draft.now)  # so that a double tap is not that button
        replace(self, control=stroke.control)._answer(draft, stroke.key)

    def _answer(self, draft: Draft, key: int | None) -> None:
        answered = replace(self, since=draft.now, keys=(*self.keys, key))
        if len(answered.keys) < len(TO_TEACH):
            draft.swap(answered)
        else:
            answered._keep(draft)

    def _keep(self, draft: Draft) -> None:
        assert self.control is not None
        preferences = draft.remember()
        others = [pair for pair in preferences.controls.items() if pair[0] != self.control]
        preferences.controls = dict([*others, (self.control, self.taught)][-MOST_CONTROLS:])
        draft.back()
        draft.event = Learnt(len(self.taught))


def begin(draft: Draft) -> None:
    draft.open(Teaching(draft.now))


def as_press(state: State, stroke: Stroke) -> Press | Stroke:
    """A key steers the teaching once it has been taught. Before any has, the usual ones leave."""
    teaching = state.modes[-1]
    if not isinstance(teaching, Teaching) or teaching.control not in (None, stroke.control):
        return stroke
    if not teaching.keys and stroke.usual in ("undo", "stop"):
        return Press(stroke.usual)
    button = teaching.taught.get(stroke.key)
    return Press(button) if button else stroke


def take(draft: Draft, stroke: Stroke) -> None:
    """A key with no meaning never interrupts a game, nor undoes a whole teaching by accident."""
    state = draft.state
    teaching, known = state.modes[-1], state.preferences.controls.get(stroke.control)
    if isinstance(teaching, Teaching):
        if teaching.control in (None, stroke.control):
            teaching.learn(draft, stroke)
        return
    stranded = known is not None and not set(known.values()) >= _FOR_THE_MENUS
    at_home = state.place == "home" and not state.in_menu
    if (known is None and not state.clock_runs) or (stranded and at_home):
        draft.open(Teaching(draft.now, stroke.control))
