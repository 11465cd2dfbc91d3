"""The box's own menu, and what it leads to."""

from functools import partial

from hopbox.common.errors import Refusal
from hopbox.engine import own_lists
from hopbox.engine.events import Refused
from hopbox.engine.menus import Menu, Overlay, Question, preference
from hopbox.engine.messages import EraseAll, PowerOff, PowerOffFailed
from hopbox.engine.scene import Intent
from hopbox.engine.state import Draft, Line, State, View
from hopbox.panel import die_set_up, self_test, teaching, unfinished, wifi
from hopbox.panel.scene import Goodbye
from hopbox.themes.theme import USUAL_THEME

VOLUMES = (1, 2, 3, 4, 5)


class BoxMenu(Menu, frozen=True):
    title = "box"

    def lines(self, state: State) -> list[Line]:
        chosen = state.preferences
        return [
            preference("volume", chosen.volume, VOLUMES),
            preference("sound", chosen.sound, (True, False)),
            preference("language", chosen.language, state.languages),
            Line(ShutDownQuestion(), "shut-down"),
            wifi.pages_line(state),
            *([wifi.invite_line(state)] if state.pages_on else ()),
            Line(self_test.begin, "self-test"),
            Line(EraseQuestion(), "erase"),
            Line(unfinished.ask_for_list, "unfinished"),
            preference("calm", chosen.calm, (False, True)),
            Line(teaching.begin, "teach"),
            Line(die_set_up.begin, "set-up-die"),
        ]


class EraseQuestion(Question, frozen=True):
    title = "erase"

    def yes(self, draft: Draft) -> None:
        erase(draft, themes=False)

    def lines(self, state: State) -> list[Line]:
        chosen = state.preferences
        has_own = len(chosen.themes) > len(chosen.old_themes)
        has_own |= any(not own.deleted for own in chosen.lists.values())
        too = [Line(partial(erase, themes=True), "erase-themes")] if has_own else []
        return super().lines(state) + too


class ShutDownQuestion(Question, frozen=True):
    title = "shut-down"

    def yes(self, draft: Draft) -> None:
        draft.swap(ShuttingDown())
        draft.request = PowerOff()


class ShuttingDown(Overlay, frozen=True):
    def handle(self, draft: Draft, intent: Intent) -> None:
        if isinstance(intent, PowerOffFailed):
            draft.back()
            draft.event = Refused("cannot-shut-down")

    def view(self, state: State) -> View:
        return View(Goodbye(), "goodbye")


def use_language(draft: Draft, language: str) -> None:
    if language not in draft.state.languages:
        raise Refusal("bad-value")
    draft.remember().language = language


def erase(draft: Draft, *, themes: bool) -> None:
    draft.state.router.go_home(draft)
    draft.state.session = draft.state.previous = None
    preferences = draft.remember()
    own_lists.erase(preferences, every=themes)
    preferences.best, preferences.groups, draft.state.class_edits = {}, {}, {}
    draft.state.expected = ()
    gone = {*(preferences.themes if themes else preferences.old_themes)}
    preferences.themes = {key: own for key, own in preferences.themes.items() if key not in gone}
    preferences.theme = USUAL_THEME if preferences.theme in gone else preferences.theme
    preferences.old_themes = ()
    draft.changes.append(EraseAll())
