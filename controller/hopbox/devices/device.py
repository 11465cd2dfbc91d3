"""What the daemon knows of a device."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from msgspec import Struct

from hopbox.devices.status import Status
from hopbox.engine.messages import Input
from hopbox.engine.scene import Fault, Scene, Screen
from hopbox.render.lights import Colours
from hopbox.render.sound import Sentence

Invitation = Callable[[], tuple[str, str] | None]  # gives the pages' URL and PIN


class Touch(Struct, frozen=True):
    """A key has gone down. It earns the wink at once, while the press is still being checked."""


class Emit(Protocol):
    def __call__(self, given: Input | Touch | Status, at: float | None = None) -> None:
        """Call it on the loop. `at` is the loop time at which it happened, if that was earlier."""


def _unheard(given: Input | Touch | Status, at: float | None = None) -> None:
    """Until a device is started, nobody listens."""


class Device:
    """Each method runs on the loop and must not block. A device overrides those that it needs."""

    name = ""
    status = Status()
    held: frozenset[str] = frozenset()  # the keys that were down at the start
    emit: Emit = staticmethod(_unheard)
    _has_worked = False
    _expected = False

    def start(self, emit: Emit) -> None:
        self.emit = emit

    def show(self, scene: Scene) -> None:
        """Called once the scene is saved, and often again with the same moment."""

    def close(self) -> None:
        """Leave it dark and silent."""

    def light(self, frame: Colours) -> None:
        """The markers' colours have changed. The flash limit is already applied."""

    def say(self, scene: Scene, lines: Sequence[Sentence], done: Callable[[], None]) -> None:
        """Speak a new moment's call in place of the last. Auto pace waits for `done`."""
        done()

    def arm(self, question: int | None) -> None:
        """A shake would now answer this question, or none."""

    async def roll(self) -> int | None:
        """A face of the die. If no device gives one, the built-in die rolls."""
        return None

    def invite(self, invitation: Invitation) -> None:
        """Where to get the pages' address and PIN, which no Scene may hold."""

    def secret(self, screen: Screen) -> tuple[str, str] | None:
        """What the OLED adds to a screen of this device's, in place of the address and PIN."""
        return None

    async def erase(self) -> None:
        """Erase history: delete all that it has kept about the players, or raise OSError."""

    def make_room(self, needed: bool) -> None:
        """A backup or a restore needs the memory, or is done. Stop any large program meanwhile."""

    async def settled(self) -> None:
        """Wait until what was last shown has reached the hardware."""

    # These three set `status`, and may be called from any thread.

    def working(self) -> None:
        self._has_worked = True
        self._report(Status())

    def failing(self, why: str, *faults: Fault) -> None:
        """It is there, but something is wrong."""
        self._report(Status("failing", why, faults))

    def missing(self, why: str, fault: Fault, *, expected: bool = False) -> None:
        """It does not answer. A box that never had the part is not told so."""
        self._expected = expected
        self._report(Status("missing", why, (fault,) if expected or self._has_worked else ()))

    def forget(self) -> None:
        """The box is going to sleep. A part that is still gone was probably put away on purpose."""
        if self.status.state == "missing" and not self._expected:
            self._has_worked = False
            self._report(Status("missing", self.status.why))

    def _report(self, status: Status) -> None:
        if status != self.status:
            self.status = status
            with suppress(RuntimeError):  # The loop has closed.
                self.emit(status)
