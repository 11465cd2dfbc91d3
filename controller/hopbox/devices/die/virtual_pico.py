"""As much of a Pico as the die's firmware uses, so that its own files run under CPython."""

import builtins
import time
from collections.abc import Callable
from types import ModuleType, SimpleNamespace
from typing import Any

from hopbox.common.resources import shipped

_TICKS = 1 << 30  # MicroPython's millisecond clock wraps here.


def load_firmware(name: str, stand_ins: dict[str, Any]) -> Any:
    """Import one of the firmware's modules privately, with these in place of built-in modules."""
    modules = dict(stand_ins)

    def find(name: str, *_: object) -> Any:
        if name not in modules:
            if not name.startswith("die_"):
                return builtins.__import__(name)
            path = shipped("firmware") / f"{name}.py"
            modules[name] = module = ModuleType(name)
            vars(module)["__builtins__"] = private_builtins
            exec(compile(path.read_bytes(), path, "exec"), vars(module))
        return modules[name]

    private_builtins = {**vars(builtins), "__import__": find}
    return find(name)


class _Pin:
    def __init__(self, level: int) -> None:
        self.level = level
        self.handler: Callable[[_Pin], None] = lambda _: None

    def value(self, level: int) -> None:
        self.level = level

    def irq(self, handler: Callable[["_Pin"], None], trigger: int) -> None:
        self.handler = handler


class _Pins(dict[int, _Pin]):
    """Stands in for the class `machine.Pin`, and remembers the pins that it made."""

    IN, OUT, PULL_UP, IRQ_FALLING = 0, 1, 1, 4

    def __call__(self, number: int, mode: int, pull: int = 0, value: int = 1) -> _Pin:
        self[number] = _Pin(value)
        return self[number]


class Pico:
    """The firmware's `Board` on stand-in pins. Its owner calls `step` in place of `Board.run`."""

    def __init__(
        self,
        send: Callable[[bytes], object],
        urandom: Callable[[int], bytes],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.board: Any = None
        self._clock = clock
        self._pins = _Pins()
        self._inbox = bytearray()
        self._hand_ms = 0
        self._shaking = False
        poller = SimpleNamespace(register=lambda *_: None, poll=lambda _: bool(self._inbox))
        self._firmware = load_firmware(
            "die_board",
            {
                "machine": SimpleNamespace(Pin=self._pins),
                "micropython": SimpleNamespace(),
                "os": SimpleNamespace(urandom=urandom),
                "select": SimpleNamespace(poll=lambda: poller, POLLIN=1),
                "sys": SimpleNamespace(
                    stdin=SimpleNamespace(buffer=SimpleNamespace(read=self._read)),
                    stdout=SimpleNamespace(buffer=SimpleNamespace(write=send)),
                ),
                "time": SimpleNamespace(ticks_ms=self._ticks_ms, ticks_diff=_ticks_diff),
            },
        )

    @property
    def lit_face(self) -> int | None:
        if self.board is not None:
            for face, number in enumerate(self._firmware.die_pins.FACES, start=1):
                if self._pins[number].level:
                    return face
        return None

    def power(self, on: bool) -> None:
        self.board = None
        self._inbox.clear()
        if on:
            self.board = self._firmware.Board()

    def step(self, data: bytes = b"") -> None:
        self._inbox += data
        self.board.step()
        while self._inbox:
            self.board.step()

    def seconds_to_next_step(self) -> float | None:
        due = self.board.die.due()
        return None if due is None else max(due - self.board.now, 1) / 1000

    def shake(self, gaps_ms: tuple[int, ...] = (1000, 90, 90, 90, 90)) -> None:
        """Close the switch once after each gap.

        The interrupt sees the time that a hand would take, but the shake is over at once, so
        that a seeded game does not depend on when the next press comes.
        """
        switch = self._pins[self._firmware.die_pins.SHAKE]
        self._shaking = True
        for gap in gaps_ms:
            self._hand_ms += gap
            switch.handler(switch)
        self._shaking = False
        self.step()

    def _read(self, size: int) -> bytes:
        data = bytes(self._inbox[:size])
        del self._inbox[:size]
        return data

    def _ticks_ms(self) -> int:
        return (self._hand_ms if self._shaking else round(self._clock() * 1000)) % _TICKS


def _ticks_diff(new: int, old: int) -> int:
    return (new - old + _TICKS // 2) % _TICKS - _TICKS // 2
