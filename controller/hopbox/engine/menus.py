"""Any menu: a number picks, STOP turns the page, UNDO goes back and GO is done.

A clicker has no numbers. Its STOP steps through the lines, and GO then picks one.
"""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine import sessions
from hopbox.engine.events import Corrected, Item, Lesson, MenuPage, Stepped, Undone
from hopbox.engine.game import next_choice
from hopbox.engine.intents import Answer, Go, Number, Pause, Undo
from hopbox.engine.saved import Preferences
from hopbox.engine.scene import Action, Intent, Value
from hopbox.engine.state import Draft, Line, Mode, State, View
from hopbox.people.animals import KEYS

LINES_ON_A_PAGE = 4
UNDO_DEPTH = 20


class Overlay(Mode, frozen=True):
    """A menu or the like, which lies over the home screen, the lobby or the paused game."""

    def handle(self, draft: Draft, intent: Intent) -> None:
        match intent:
            case Undo() | Pause() if len(draft.state.modes) > 2:
                draft.back()
            case Go() | Undo() | Pause():
                close_menus(draft)
            case _:
                raise Refusal("not-now")


class _Before(Struct, frozen=True):
    """What UNDO puts back after a change in a menu."""

    bottom: Mode
    preferences: Preferences
    undoable: int


class _Page(Struct, frozen=True):
    lines: dict[int, Line]  # by their keys
    index: int
    count: int  # of pages


class Menu(Overlay, frozen=True, kw_only=True):
    title: ClassVar[str]  # a `title.*` key in the catalogue

    page: int = 0
    pointed: int = 0  # the key of the line that a clicker has stepped to
    earlier: tuple[_Before, ...] = ()

    def lines(self, state: State) -> list[Line]:
        raise NotImplementedError

    def handle(self, draft: Draft, intent: Intent) -> None:
        match intent:
            case Number() if self.pointed:
                draft.swap(unpointed := replace(self, pointed=0))
                unpointed.handle(draft, intent)
            case Number(key):
                self._pick(draft, key)
            case Go() if self._pointed(draft.state):
                self._pick(draft, self.pointed)
            case Undo() if self.earlier:
                self._take_back(draft)
            case Pause() if (shown := self._lay_out(draft.state)).count > 1:
                draft.swap(replace(self, page=shown.index + 1, pointed=0))
            case _:
                super().handle(draft, intent)

    def step(self, draft: Draft) -> None:
        """After the last line comes none, so that GO is done again."""
        shown = self._lay_out(draft.state)
        page, pointed = shown.index, next((key for key in shown.lines if key > self.pointed), 0)
        if not pointed and page + 1 < shown.count:
            page, pointed = page + 1, KEYS[0]
        draft.swap(replace(self, page=page if pointed else 0, pointed=pointed))
        draft.event = Stepped()

    def screen(self, state: State) -> MenuPage:
        shown = self._lay_out(state)
        items = (
            Item(key, line.label, line.player, line.value, line.icon, line.who)
            for key, line in shown.lines.items()
        )
        page = MenuPage(self.title, tuple(items), shown.index + 1, shown.count)
        return replace(page, pointed=self._pointed(state))

    def view(self, state: State) -> View:
        screen = self.screen(state)
        hint = "menu-more" if screen.pages > 1 else "menu-done"
        return View(screen, "menu-pick" if screen.pointed else hint)

    def after_a_tap(self) -> Mode | None:
        return replace(self, earlier=())  # or its UNDO would put old values back

    def _pointed(self, state: State) -> int:
        return self.pointed if self.pointed and self.pointed in self._lay_out(state).lines else 0

    def _lay_out(self, state: State) -> _Page:
        lines = self.lines(state)
        own_keys = {line.player.key: line for line in lines if line.player and line.player.key}
        if len(own_keys) == len(lines):
            return _Page(dict(sorted(own_keys.items())), 0, 1)
        count = -(-len(lines) // LINES_ON_A_PAGE)
        index = self.page % count
        shown = lines[index * LINES_ON_A_PAGE :][:LINES_ON_A_PAGE]
        return _Page(dict(zip(KEYS, shown, strict=False)), index, count)

    def _pick(self, draft: Draft, key: int) -> None:
        state, was = draft.state, draft.state.in_play
        line = self._lay_out(state).lines.get(key)
        if line is None:
            raise Refusal("not-now")
        before = _Before(draft.bottom, state.preferences, was.undoable if was else 0)
        follow(draft, line)
        event, session = draft.event, state.in_play
        if state.modes[-1] is not self or isinstance(event, Lesson):
            return
        earlier = (*self.earlier, before)[-UNDO_DEPTH:]
        changed_game = was and session and session.game is not was.game
        if changed_game and session and session.undoable <= before.undoable:
            earlier = ()  # it has led to something that UNDO cannot take back
        draft.swap(replace(self, earlier=earlier))
        draft.event = Corrected(key) if isinstance(event, Corrected) else event

    def _take_back(self, draft: Draft) -> None:
        before, session = self.earlier[-1], draft.state.in_play
        draft.swap(replace(self, earlier=self.earlier[:-1]))
        draft.bottom, draft.state.preferences = before.bottom, before.preferences
        draft.event = Undone(roll=False)
        if session and session.undoable > before.undoable:
            sessions.ask_to_undo(draft)


class Question(Menu, frozen=True):
    """Are you sure? "No" is on key 1, so that one key pressed twice is never a yes."""

    takes = (Answer,)

    def yes(self, draft: Draft) -> None:
        raise NotImplementedError

    def lines(self, state: State) -> list[Line]:
        return [Line(_no, "no"), Line(self.yes, "yes")]

    def handle(self, draft: Draft, intent: Intent) -> None:
        super().handle(draft, Number(1 + intent.yes) if isinstance(intent, Answer) else intent)

    def view(self, state: State) -> View:
        no = Action(Answer(yes=False), "action.no", button="1")
        yes = Action(Answer(yes=True), "action.yes", button="2")
        return replace(super().view(state), actions=(no, yes))


def _no(draft: Draft) -> None:
    Overlay().handle(draft, Undo())


class Editor(Overlay, frozen=True):
    """Fixes something in the game with the number keys. GO or STOP keeps it; UNDO drops it."""

    @staticmethod
    def legends(*labels: str) -> tuple[Action, ...]:
        """What keys 1, 2 and so on do. Only the panel can work an editor."""
        keyed = enumerate(labels, 1)
        return tuple(Action(Number(key), label, False, str(key)) for key, label in keyed)

    def key(self, key: int) -> "Editor":
        raise NotImplementedError

    def fixes(self) -> list[Intent]:
        raise NotImplementedError

    def handle(self, draft: Draft, intent: Intent) -> None:
        match intent:
            case Number(key):
                draft.swap(self.key(key))
            case Go() | Pause():
                super().handle(draft, intent)
                for fix in self.fixes():
                    sessions.act(draft, fix)
            case _:
                super().handle(draft, intent)

    def after_a_tap(self) -> Mode | None:
        return None  # it would put old values back


def preference(name: str, value: Value, choices: Sequence[Value]) -> Line:
    def cycle(draft: Draft) -> None:
        setattr(draft.remember(), name, next_choice(value, choices))
        draft.event = Corrected()

    return Line(cycle, name, value=value)


def follow(draft: Draft, line: Line) -> None:
    if isinstance(line.does, Mode):
        draft.open(line.does)
    elif isinstance(line.does, Intent):
        if line.does.under_a_menu == "resumes":
            close_menus(draft)
        draft.bottom.handle(draft, line.does)
    else:
        line.does(draft)


def close_menus(draft: Draft) -> None:
    if draft.state.in_play:
        sessions.resume(draft)
    else:
        draft.go_to(draft.bottom)
