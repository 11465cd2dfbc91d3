"""As much of an RP2350-Matrix as the die's firmware uses, so that it runs under CPython."""

import builtins
import time
from collections.abc import Callable, Iterable
from types import ModuleType, SimpleNamespace
from typing import Any

from hopbox.common.resources import shipped
from hopbox.devices.die import virtual_qmi8658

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


class Pico:
    """The firmware's `Board` on stand-in parts. Its owner calls `step` in place of `Board.run`."""

    name = "Raspberry Pi Pico2 with RP2350"

    def __init__(
        self,
        send: Callable[[bytes], object],
        urandom: Callable[[int], bytes],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.board: Any = None
        self._clock = clock
        self.chip = virtual_qmi8658.Qmi8658()
        self.leds = bytes(8 * 8 * 3)
        self._inbox = bytearray()
        self._slept_ms = 0
        poller = SimpleNamespace(register=lambda *_: None, poll=lambda _: bool(self._inbox))
        uname = SimpleNamespace(machine=self.name)
        self._firmware = load_firmware(
            "die_board",
            {
                "machine": self._machine(),
                "micropython": SimpleNamespace(),
                "os": SimpleNamespace(urandom=urandom, uname=lambda: uname),
                "select": SimpleNamespace(poll=lambda: poller, POLLIN=1),
                "sys": SimpleNamespace(
                    stdin=SimpleNamespace(buffer=SimpleNamespace(read=self._read)),
                    stdout=SimpleNamespace(buffer=SimpleNamespace(write=send)),
                ),
                "time": SimpleNamespace(
                    ticks_ms=self._ticks_ms, ticks_diff=_ticks_diff, sleep_ms=self._sleep_ms
                ),
            },
        )

    @property
    def lit_face(self) -> int | None:
        """Counts the pips, which are four LEDs each."""
        return sum(any(self.leds[at : at + 3]) for at in range(0, len(self.leds), 3)) // 4 or None

    def power(self, on: bool) -> None:
        self.board = None
        self._inbox.clear()
        self.chip.reset()
        self.leds = bytes(len(self.leds))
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

    def shake(self) -> None:
        """It is over at once, so that a seeded game does not depend on the next press's time."""
        self.move(virtual_qmi8658.shake())

    def move(self, trace: Iterable[tuple[float, float, float]]) -> None:
        for acceleration in trace:
            if self.chip.feel(acceleration):
                self.step()

    def _machine(self) -> object:
        def pin(*_: int, value: int = 0) -> None:
            """The bus and the LEDs below need no pins."""

        def bitstream(_pin: None, _encoding: int, _timing: object, leds: bytearray) -> None:
            self.leds = bytes(leds)

        vars(pin)["OUT"] = 1
        return SimpleNamespace(Pin=pin, I2C=lambda *_, **__: self.chip, bitstream=bitstream)

    def _read(self, size: int) -> bytes:
        data = bytes(self._inbox[:size])
        del self._inbox[:size]
        return data

    def _ticks_ms(self) -> int:
        return (round(self._clock() * 1000) + self._slept_ms) % _TICKS

    def _sleep_ms(self, ms: int) -> None:
        self._slept_ms += ms


def _ticks_diff(new: int, old: int) -> int:
    return (new - old + _TICKS // 2) % _TICKS - _TICKS // 2
