"""Tones on a pin, by a process of its own on a real header, or else by gpiozero's PWM.

The back ends' own PWM will not do for a click: lgpio's starts up to 20 ms late, and stops at
whichever level the pin has.
"""

import socket
import subprocess
import sys
from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from gpiozero import PWMOutputDevice

from hopbox.devices.pins.backend import Factory, claim, unusable

Changes = Sequence[tuple[float, int]]  # in order: seconds from now, and the pitch or 0
OnError = Callable[[str], None]
PROGRAM = (sys.executable, "-I", "-S", str(Path(__file__).with_name("pulse_program.py")))


def open_pulses(
    loop: AbstractEventLoop, factory: Factory, pin: int, on_error: OnError
) -> "LinePulses | PwmPulses":
    if (chip := getattr(factory, "header_chip", None)) is not None:
        with suppress(ImportError):  # Whoever chose another back end may have no libgpiod 2.
            import_module("gpiod.line")
            return LinePulses(loop, chip, pin, on_error)
    return PwmPulses(loop, factory, pin, on_error)


class LinePulses:
    def __init__(self, loop: AbstractEventLoop, chip: int, pin: int, on_error: OnError) -> None:
        import gpiod
        from gpiod.line import Direction, Value

        self._loop, self._on_error = loop, on_error
        config: Any = {pin: gpiod.LineSettings(direction=Direction.OUTPUT)}
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        try:
            with theirs:
                self._line = line = gpiod.request_lines(f"/dev/gpiochip{chip}", config, "hopbox")
                command = [*PROGRAM, str(line.fd)]
                self._process = subprocess.Popen(command, stdin=theirs.fileno(), pass_fds=[line.fd])
        except (OSError, ValueError) as error:
            self._socket.close()
            raise unusable(pin, error) from None
        self._set_low: Callable[[], None] = lambda: line.set_value(pin, Value.INACTIVE)
        self._socket.setblocking(False)
        loop.add_reader(self._socket, self._ended)

    def play(self, changes: Changes, duty: float) -> None:
        packet = " ".join([str(duty), *(f"{at:.4f} {hz}" for at, hz in changes)])
        with suppress(OSError):  # It is far behind, or `_ended` reports it.
            self._socket.send(packet.encode())

    def close(self) -> None:
        self._loop.remove_reader(self._socket)
        self._socket.close()
        self._process.kill()
        self._process.wait()
        self._set_low()
        self._line.release()

    def _ended(self) -> None:
        self._loop.remove_reader(self._socket)
        self._set_low()
        self._on_error("its process has ended")


class PwmPulses:
    """The pulses stop between notes, for software PWM keeps a thread busy."""

    def __init__(
        self, loop: AbstractEventLoop, factory: Factory, pin: int, on_error: OnError
    ) -> None:
        self._loop, self._on_error = loop, on_error
        self._device = claim(PWMOutputDevice, factory, pin)
        self._timer: TimerHandle | None = None
        self._changes: list[tuple[float, int]] = []  # by the loop's clock; the next is last
        self._duty = 0.0
        self._pulse(0)

    def play(self, changes: Changes, duty: float) -> None:
        if self._timer is not None:
            self._timer.cancel()
        now = self._loop.time()
        self._changes = [(now + at, hz) for at, hz in reversed(changes)]
        self._duty = duty
        self._step(now)

    def close(self) -> None:
        self.play((), 0)
        self._device.close()

    def _step(self, due: float) -> None:
        hz, now = 0, max(due, self._loop.time())
        while self._changes and self._changes[-1][0] <= now:
            hz = self._changes.pop()[1]
        self._timer = None
        if self._changes:
            next_at = self._changes[-1][0]
            self._timer = self._loop.call_at(next_at, self._step, next_at)
        self._pulse(hz)

    def _pulse(self, hz: int) -> None:
        device = self._device
        try:
            if hz > 0:
                device.frequency = hz
                device.value = self._duty
            elif device.frequency is not None:
                device.value = 0
                device.frequency = None
                device.pin.state = False  # lgpio stops its pulses without writing a level.
        except Exception as error:  # Each back end has error classes of its own.
            self._on_error(str(error))
