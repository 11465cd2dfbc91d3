"""Input devices that exist only in memory, and send the bytes that the kernel's would."""

from asyncio import AbstractEventLoop
from collections.abc import Callable
from functools import cache
from pathlib import Path

from hopbox.common.errors import HopboxError
from hopbox.devices.usb import events, keys
from hopbox.devices.usb.ports import About, Port
from hopbox.devices.usb.reader import LONGEST_CODE

KEYPAD = About("0000:0001", "Virtual keypad", frozenset(keys.BUTTONS))
READER = About("0000:0002", "Virtual reader", frozenset({*keys.CHARACTERS, keys.ENTER}))
GAMEPAD = About("0000:0003", "Virtual arcade buttons", keys.GAME_BUTTONS)

_SHIFTED = dict(zip('!@#$%^&*()_+{}:"~|<>?', "1234567890-=[];'`\\,./", strict=True))
_MAIN_KEYS = {character: code for code, character in reversed(keys.CHARACTERS.items())}


class VirtualPort:
    def __init__(self, loop: AbstractEventLoop, about: About) -> None:
        self.about = about
        self.grabbed = False
        self._loop = loop
        self._waiting = b""
        self._on_events: Callable[[bytes], None] = lambda _: None
        self.unplug: Callable[[], None] = lambda: None

    def start(self, on_events: Callable[[bytes], None], on_unplug: Callable[[], None]) -> None:
        self._on_events, self.unplug = on_events, on_unplug

    def drain(self) -> None:
        data, self._waiting = self._waiting, b""
        if data:
            self._on_events(data)

    def grab(self, grabbed: bool) -> None:
        self.grabbed = grabbed

    def send(self, *changes: tuple[int, int]) -> None:
        """Each change is a key's code and UP, DOWN or REPEAT. All happen now."""
        now = self._loop.time()
        self._waiting += b"".join(events.key_report(*change, now) for change in changes)
        self._loop.call_soon(self.drain)


class VirtualPorts:
    def __init__(self, loop: AbstractEventLoop) -> None:
        self._loop = loop
        self._ports: list[VirtualPort] = []
        self._on_plug: Callable[[Port], None] = lambda _: None

    def plug(self, about: About) -> VirtualPort:
        self._ports.append(port := VirtualPort(self._loop, about))
        self._on_plug(port)
        return port

    def start(self, on_plug: Callable[[Port], None]) -> None:
        self._on_plug = on_plug
        for port in self._ports:
            on_plug(port)

    def close(self) -> None:
        self._ports.clear()


def code_of(name: str) -> int:
    if name not in _names():
        raise HopboxError(
            f"Unknown key {name[:40]!r}. Use Linux's name for it, such as KEY_PAGEDOWN or KEY_KP1."
        )
    return _names()[name]


def typed(code: str) -> list[tuple[int, int]]:
    """The key changes with which a reader set to a US keyboard types `code` and Enter."""
    if len(code) > LONGEST_CODE or not code.strip() or not (code.isascii() and code.isprintable()):
        raise HopboxError(
            f"A code is 1 to {LONGEST_CODE} digits, letters or signs of a US keyboard, "
            'such as "0004211337".'
        )
    changes = []
    for character in code:
        key = _MAIN_KEYS[_SHIFTED.get(character, character.upper())]
        stroke = [(key, events.DOWN), (key, events.UP)]
        if character.isupper() or character in _SHIFTED:
            stroke = [(keys.SHIFT, events.DOWN), *stroke, (keys.SHIFT, events.UP)]
        changes += stroke
    return [*changes, (keys.ENTER, events.DOWN), (keys.ENTER, events.UP)]


@cache
def _names() -> dict[str, int]:
    _, _, table = Path(__file__).with_name("key_names.txt").read_text("utf-8").partition("\n")
    return {name: int(code) for name, code in (pair.split("=") for pair in table.split())}
