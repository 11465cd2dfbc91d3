"""The keys, while a menu or the like is open: a number picks, STOP turns the page, UNDO goes back
and GO is done."""

from msgspec import Struct
from msgspec.structs import replace

from hopbox.play import menus, self_test, sessions
from hopbox.play.draft import Draft
from hopbox.play.host import Editor
from hopbox.play.hosts import HOSTS
from hopbox.play.intents import Flip, Go, Intent, Number, Pause, Undo
from hopbox.play.menus import Entry, Inviting, Page, ShuttingDown, Tour
from hopbox.play.names import KEYS
from hopbox.play.self_test import Testing
from hopbox.play.state import State
from hopbox.rules.base import Refusal
from hopbox.rules.hop_to_it.steps import TOKENS
from hopbox.scene import Screen
from hopbox.scene.panel import (
    Corrected,
    Goodbye,
    Invitation,
    Item,
    Lesson,
    Menu,
    Moved,
    Named,
    Picture,
    Undone,
)

LINES_ON_A_PAGE = 4
UNDO_DEPTH = 20
PICTURE_SECONDS = 1.0  # after its name has been said


class _Layout(Struct, frozen=True):
    lines: dict[int, Entry]  # by their keys
    index: int
    count: int  # of pages


def press(draft: Draft, intent: Intent) -> None:
    match draft.state.overlays[-1], intent:
        case ShuttingDown(), _:
            pass
        case Testing() as test, _:
            self_test.press(draft, test, intent)
        case Tour(token), Go() | Flip() if token < TOKENS:
            _show_picture(draft, token + 1)
        case Tour(token), Undo() if token > 1:
            _show_picture(draft, token - 1)
        case Page() as page, Number(key):
            _pick(draft, page, key)
        case Page() as page, Undo() if page.earlier:
            _take_back(draft, page)
        case Page() as page, Pause() if (shown := _lay_out(draft.state, draft.now, page)).count > 1:
            draft.swap(replace(page, number=shown.index + 1))
        case Editor() as editor, Number(key):
            draft.swap(editor.key(key))
        case Editor() as editor, Go() | Pause():
            (close if intent == Go() else Draft.back)(draft)
            for fix in editor.intents():
                sessions.act(draft, fix)
        case _, Go():
            close(draft)
        case _, Undo() | Pause() if len(draft.state.overlays) > 1:
            draft.back()
        case _, Undo() | Pause():
            close(draft)
        case _:
            raise Refusal("not-now")


def close(draft: Draft) -> None:
    if draft.state.in_play:
        sessions.resume(draft)
    else:
        draft.set(overlays=())
        draft.event = Moved()


def make_way_for_page(draft: Draft) -> None:
    """After a phone's change, an open editor or a menu's UNDO would put old values back."""
    kept = (
        replace(overlay, earlier=()) if isinstance(overlay, Page) else overlay
        for overlay in draft.state.overlays
        if not isinstance(overlay, Editor)
    )
    draft.set(overlays=tuple(kept))


def due(state: State) -> float | None:
    match state.overlays[-1]:
        case Testing() as test:
            return test.until
        case Tour() if state.call_ended_at is not None:
            return state.call_ended_at + PICTURE_SECONDS
    return None


def tick(draft: Draft) -> None:
    match draft.state.overlays[-1]:
        case Testing() as test:
            self_test.tick(draft, test)
        case Tour():
            press(draft, Go())


def show(state: State, now: float) -> tuple[Screen, str]:
    match state.overlays[-1]:
        case Page() as page:
            return _show_page(state, now, page)
        case Editor() as editor:
            return editor.show()
        case Testing() as test:
            return self_test.show(test)
        case Tour(token):
            return Picture(token), "next-picture"
        case Inviting():
            return Invitation(), "menu-done"
    return Goodbye(), "goodbye"


def _pick(draft: Draft, page: Page, key: int) -> None:
    before = draft.state
    line = _lay_out(before, draft.now, page).lines.get(key)
    if line is None:
        raise Refusal("not-now")
    line.action(draft)
    event = draft.event
    if draft.state.overlays is before.overlays and not isinstance(event, Lesson):
        earlier = (*page.earlier, replace(before, overlays=()))[-UNDO_DEPTH:]
        draft.swap(replace(page, earlier=() if _out_of_reach(draft, before) else earlier))
        draft.event = Corrected(key) if isinstance(event, Corrected) else event


def _out_of_reach(draft: Draft, before: State) -> bool:
    """Whether the change has led to something that UNDO cannot take back, such as a deal."""
    was, session = before.in_play, draft.state.in_play
    if not (was and session) or session.game is was.game:
        return False
    return draft.request is not None or session.undoable <= was.undoable


def _take_back(draft: Draft, page: Page) -> None:
    before, session = page.earlier[-1], draft.state.in_play
    draft.swap(replace(page, earlier=page.earlier[:-1]))
    draft.set(lobby=before.lobby, preferences=before.preferences)
    draft.event = Undone(roll=False)
    if session and before.session and session.undoable > before.session.undoable:
        sessions.ask_to_undo(draft)


def _show_picture(draft: Draft, token: int) -> None:
    draft.swap(Tour(token))
    draft.event = Named(token)


def _lay_out(state: State, now: float, page: Page) -> _Layout:
    lines = menus.lines(state, now, page.title)
    own_keys = {line.player.key: line for line in lines if line.player and line.player.key}
    if len(own_keys) == len(lines):
        return _Layout(dict(sorted(own_keys.items())), 0, 1)
    count = -(-len(lines) // LINES_ON_A_PAGE)
    index = page.number % count
    shown = lines[index * LINES_ON_A_PAGE :][:LINES_ON_A_PAGE]
    return _Layout(dict(zip(KEYS, shown, strict=False)), index, count)


def _show_page(state: State, now: float, page: Page) -> tuple[Screen, str]:
    shown = _lay_out(state, now, page)
    items = tuple(
        Item(key, line.label, line.player, line.value) for key, line in shown.lines.items()
    )
    menu = Menu(page.title, items, shown.index + 1, shown.count)
    if page.title != "paused":
        return menu, "menu-more" if shown.count > 1 else "menu-done"
    session = sessions.current(state)
    if session.interrupted:
        menu = replace(menu, resumes_from=HOSTS[session.name].progress(session.game))
    return menu, "resume"
