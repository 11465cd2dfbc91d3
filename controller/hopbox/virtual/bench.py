"""The virtual box's hardware: fingers for the keys, and eyes for the lights and the OLED."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from hopbox.devices.debounce import SPIKE_SECONDS
from hopbox.devices.markers import WINK_SECONDS
from hopbox.errors import HopboxError
from hopbox.settings import NO_PIN, Settings
from hopbox.virtual.oled import VirtualOled
from hopbox.virtual.pins import BenchPins

if TYPE_CHECKING:
    from PIL.Image import Image

    from hopbox.virtual.die import VirtualDie

LONGEST_HOLD_SECONDS = 60

_MARGIN_SECONDS = 0.001
# The die only tumbles when something else happens too, so it is looked at for a while after.
_DIE_LOOK_SECONDS = 0.05
_DIE_FOLLOW_SECONDS = 3.0


class Bench:
    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        settings: Settings,
        face_bytes: Callable[[int], bytes] = os.urandom,
    ) -> None:
        self._loop = loop
        self._settings = settings
        self._face_bytes = face_bytes
        self._finger = asyncio.Lock()
        self._watchers: list[Callable[[], None]] = []
        self._telling = False
        self._die: VirtualDie | None = None
        self._die_face: int | None = None
        self._die_timer: asyncio.TimerHandle | None = None
        self._follow_die_until = 0.0
        self.pins = BenchPins(self._changed)
        self.glass = VirtualOled(settings.display, self._changed)
        self.open_bus = self.glass.open_bus
        self._switches = {**settings.pins.buttons(), "hourglass": settings.pins.hourglass}
        self._found: dict[int, Any] = {}

    @property
    def die(self) -> "VirtualDie":
        """Plugged in from its first use, so a test that needs no die starts no thread."""
        if self._die is None:
            from hopbox.virtual.die import VirtualDie

            self._die = VirtualDie(self._face_bytes)
            self._die.start()
        return self._die

    @property
    def hourglass_side(self) -> bool:
        """Whether its switch is closed."""
        return not self._pin(self._settings.pins.hourglass).state

    async def press(self, button: str, hold_seconds: float | None = None) -> None:
        """A whole press or turn. When it returns, the next one will count too."""
        if button not in self._switches:
            raise HopboxError(
                f"Unknown button {button[:40]!r}. Use one of: {', '.join(self._switches)}."
            )
        if hold_seconds is not None and not 0 <= hold_seconds <= LONGEST_HOLD_SECONDS:
            raise HopboxError(f"hold_seconds must be from 0 to {LONGEST_HOLD_SECONDS}.")
        pin = self._pin(self._switches[button])
        # A caller that gives up must not leave a key down, or its bounce to the next press.
        if button == "hourglass" and self._settings.panel.hourglass == "tilt":
            await asyncio.shield(self._turn(pin))
        else:
            await asyncio.shield(self._push(pin, hold_seconds or 0.0))

    def markers(self) -> dict[str, list[bool]]:
        pins = self._settings.pins
        return {
            "islands": [self._lit(pin) for pin in pins.islands],
            "airport": [self._lit(pin) for pin in pins.airport],
        }

    def oled(self) -> "Image":
        return self.glass.image()

    def buzzer(self) -> tuple[float, float]:
        """Pitch and duty, both 0 when it is silent."""
        number = self._settings.pins.buzzer
        if not self._lit(number):
            return 0.0, 0.0
        return float(self._pin(number).frequency or 0), float(self._pin(number).state)

    def plug(self, part: str, plugged: bool) -> None:
        self._part(part).plug(plugged)
        self._changed()

    def plugged(self, part: str) -> bool:
        return self._part(part).plugged

    def shake(self) -> None:
        self.die.shake()
        self._changed()

    def watch(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Have `callback` called on the loop when anything to see or hear changes."""

        def unwatch() -> None:
            with suppress(ValueError):
                self._watchers.remove(callback)

        self._watchers.append(callback)
        return unwatch

    def close(self) -> None:
        self._watchers.clear()
        if self._die_timer is not None:
            self._die_timer.cancel()
        if self._die is not None:
            self._die.close()

    async def _push(self, pin: Any, hold_seconds: float) -> None:
        quiet = self._settings.panel.debounce_seconds
        async with self._finger:
            pin.drive_low()
            await asyncio.sleep(0)  # The wink starts here, and must end before the press does.
            await asyncio.sleep(max(hold_seconds, SPIKE_SECONDS, WINK_SECONDS - quiet))
            pin.drive_high()
            await asyncio.sleep(quiet + _MARGIN_SECONDS)

    async def _turn(self, pin: Any) -> None:
        async with self._finger:
            (pin.drive_low if pin.state else pin.drive_high)()
            self._changed()
            await asyncio.sleep(self._settings.panel.tilt_seconds + _MARGIN_SECONDS)

    def _pin(self, number: int) -> Any:
        if number not in self._found:  # gpiozero searches the whole board for a pin each time.
            self._found[number] = self.pins.pin(number)
        return self._found[number]

    def _lit(self, number: int) -> bool:
        return number != NO_PIN and bool(self._pin(number).state)

    def _part(self, part: str) -> "VirtualDie | VirtualOled":
        if part not in ("die", "oled"):
            raise HopboxError(f"Unknown part {part[:40]!r}. Use one of: die, oled.")
        return self.die if part == "die" else self.glass

    def _changed(self) -> None:
        """From any thread. Many changes at once are told as one."""
        if self._watchers and not self._telling:
            self._telling = True
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(self._tell)

    def _tell(self) -> None:
        self._telling = False
        self._follow_die_until = self._loop.time() + _DIE_FOLLOW_SECONDS
        if self._die_timer is None:
            self._look_at_die()
        for callback in tuple(self._watchers):
            callback()

    def _look_at_die(self) -> None:
        self._die_timer = None
        if self._die is None or self._loop.time() > self._follow_die_until:
            return
        self._die_timer = self._loop.call_later(_DIE_LOOK_SECONDS, self._look_at_die)
        face = self._die.lit_face
        if face != self._die_face:
            self._die_face = face
            self._changed()
