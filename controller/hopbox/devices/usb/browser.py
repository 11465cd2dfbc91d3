"""Keys that were typed at a page, sorted into presses and cards as a USB control's are."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from hopbox.devices.usb import events, keys
from hopbox.devices.usb.bursts import Bursts
from hopbox.devices.usb.reader import STALL_SECONDS, Card, Key, Sorter
from hopbox.devices.usb.repeats import Repeats
from hopbox.engine.messages import Press, Scan


def _run(first: int, names: str, prefix: str = "") -> dict[str, int]:
    return {prefix + name: code for code, name in enumerate(names.split(), first)}


# A browser's `KeyboardEvent.code` names a place on the keyboard, as Linux's code does.
CODES = {
    **_run(keys.ESC, "Escape"),
    **_run(2, "1 2 3 4 5 6 7 8 9 0", "Digit"),
    **_run(12, "Minus Equal Backspace"),
    **_run(16, "Q W E R T Y U I O P", "Key"),
    **_run(26, "BracketLeft BracketRight Enter"),
    **_run(30, "A S D F G H J K L", "Key"),
    **_run(39, "Semicolon Quote Backquote"),
    **_run(43, "Backslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash"),
    **_run(55, "NumpadMultiply"),
    **_run(71, "7 8 9 Subtract 4 5 6 Add 1 2 3 0 Decimal", "Numpad"),
    **_run(98, "NumpadDivide"),
    "Space": keys.SPACE,
    "NumpadEnter": keys.KP_ENTER,
    "PageUp": keys.PAGE_UP,
    "PageDown": keys.PAGE_DOWN,
    "ArrowLeft": keys.LEFT,
    "ArrowRight": keys.RIGHT,
}


class Change(Struct, frozen=True, array_like=True):
    code: str
    down: bool
    at: Annotated[float, Meta(ge=0, le=1e9)]  # seconds, on the page's own clock


class PageKeys:
    """One for each page, which cannot tell its keyboard from its reader."""

    def __init__(self) -> None:
        self._bursts = Bursts()
        self._repeats = Repeats()
        self._card_at = -math.inf

    def inputs(self, run: Sequence[Change]) -> Iterator[Press | Scan]:
        """The page ends a run at a code's Enter, at a key that types nothing, or at a pause."""
        # What comes straight after a card, such as a second Enter, is the reader's too.
        sorter = Sorter(is_reader=bool(run) and run[0].at - self._card_at < STALL_SECONDS)
        for found in _sorted(run, sorter):
            if isinstance(found, Card):
                self._card_at = found.at
                if self._repeats.counts(found):
                    yield Scan(found.code)
            elif self._bursts.counts(found) and found.code in keys.BUTTONS:
                yield Press(keys.BUTTONS[found.code], steps=found.code in keys.BLANKS)


def _sorted(run: Iterable[Change], sorter: Sorter) -> Iterator[Key | Card]:
    for change in run:
        if change.code in CODES:
            value = events.DOWN if change.down else events.UP
            yield from sorter.take(
                events.Event(change.at, events.EV_KEY, CODES[change.code], value)
            )
    yield from sorter.expire(math.inf)
