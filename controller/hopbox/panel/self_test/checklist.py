"""The build guide's checklist: what the self-test and its questions found, kept for the report."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from hopbox.engine.events import MenuPage
from hopbox.engine.intents import Undo
from hopbox.engine.menus import Menu
from hopbox.engine.scene import Intent
from hopbox.engine.state import Draft, Line, State

# Each name is stored. The report is in English, like the rest of the doctor's.
QUESTIONS = {
    "start": "The home screen came within 30 seconds",
    "picture": "The picture is whole and upright",
    "shake": "A shake rolls the die",
    "knock": "A knock does not roll the die",
    "voice": "The voice does not crackle",
    "resume": "The game came back after the plug was pulled",
}
CONFIRMED = {
    "markers": "No marker was called wrong",
    "face": "The die showed the face that it rolled",
    "sound": "The tune and the voice were heard",
    **QUESTIONS,
}
FOUND = {
    "keys": "Every key was pressed",
    "hourglass": "The hourglass was turned",
    "die": "A die answered",
    "card": "A card was read",
}


class Asking(Menu, frozen=True):
    """One question at a time. Keys 1 and 2 mean what they mean in the self-test: 2 is no."""

    title = "check-start"

    number: int = 0

    def lines(self, state: State) -> list[Line]:
        return [
            Line(lambda draft: self._answer(draft, True), "yes"),
            Line(lambda draft: self._answer(draft, False), "no"),
            Line(lambda draft: self._answer(draft, None), "not-tried"),
        ]

    def handle(self, draft: Draft, intent: Intent) -> None:
        if isinstance(intent, Undo) and self.number:
            draft.swap(Asking(self.number - 1))
        else:
            super().handle(draft, intent)

    def screen(self, state: State) -> MenuPage:
        return replace(super().screen(state), title=f"check-{list(QUESTIONS)[self.number]}")

    def _answer(self, draft: Draft, answer: bool | None) -> None:
        keep(draft, {list(QUESTIONS)[self.number]: answer})
        if self.number + 1 < len(QUESTIONS):
            draft.swap(Asking(self.number + 1))
        else:
            draft.back()


def keep(draft: Draft, results: Mapping[str, bool | None]) -> None:
    """None is something that was not tried, and takes the place of an earlier result too."""
    preferences = draft.remember()
    merged = {**preferences.checklist, **results}
    preferences.checklist = {name: good for name, good in merged.items() if good is not None}


def written(results: Mapping[str, bool]) -> Iterator[str]:
    if not results:
        yield "The self-test has not been run."
        return
    for heading, items in (("The person says", CONFIRMED), ("The self-test found", FOUND)):
        yield f"{heading}:"
        for name, words in items.items():
            verdict = "not tried" if name not in results else "yes" if results[name] else "NO"
            yield f"  {verdict:11}{words}"
