"""The die's own firmware behind a virtual port, with a hand to shake it and eyes on its pips."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from hopbox.common.alarm import Alarm
from hopbox.devices.actions import Box, DeviceAction
from hopbox.devices.device import Device
from hopbox.devices.die import settings
from hopbox.devices.die.driver import Die
from hopbox.devices.die.virtual_die import VirtualDie
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.twin import Twin
from hopbox.devices.virtual.bench import PLUG_SECONDS, Bench, Waiting
from hopbox.engine.messages import Flashed

SHAKE_SECONDS = 0.5  # An armed die answers at once, and one that is not armed never does.
# The die only tumbles when something else happens too, so it is looked at for a while after.
_LOOK_SECONDS = 0.05
_FOLLOW_SECONDS = 3.0


def build(bench: Bench) -> Twin:
    return DieTwin(bench)


class _Driver(Die):
    def __init__(self, setup: DeviceSetup, die: VirtualDie) -> None:
        super().__init__(setup, settings.Die(), die.cable.ports(setup.loop))
        self._die = die

    def flash(self, replace: bool) -> Flashed:
        """The virtual die runs the shipped files already, and no real board may be touched."""
        return "ready" if self._die.plugged else "no-board"


class DieTwin(Twin):
    part = "die"

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._timer = Alarm(bench.loop)
        self._face: int | None = None
        self._follow_until = 0.0

    @cached_property
    def die(self) -> VirtualDie:
        """Plugged in from its first use, so a test that needs no die starts no thread."""
        die = VirtualDie(self._bench.face_bytes)
        die.start()
        self._bench.watch(self._follow)
        return die

    def devices(self, setup: DeviceSetup) -> Iterator[Device]:
        if self._bench.real_time:
            yield _Driver(setup, self.die)

    @property
    def plugged(self) -> bool:
        return self.die.plugged

    def plug(self, plugged: bool) -> None:
        self.die.plug(plugged)

    async def ready(self, box: Box) -> None:
        """A seeded game must not depend on which die makes the next roll."""
        unnoticed = "built-in" if self.plugged else "serial"
        await self._bench.until(box, lambda: box.scene.die != unnoticed, PLUG_SECONDS)

    def shake(self) -> None:
        self.die.shake()
        self._bench.changed()

    def view(self) -> dict[str, Any]:
        """`matrix` is the red, green and blue of 8 x 8 LEDs."""
        return {"face": self.die.lit_face, "matrix": self.die.leds}

    def actions(self, box: Box) -> dict[str, DeviceAction]:
        async def shake(body: Waiting) -> None:
            await box.settled()  # The die is armed for the scene that is shown.
            if body.wait:
                await self._bench.wait_out_guard("go")
            before = box.scene.moment.id
            self.shake()
            if self.plugged:
                await self._bench.until(box, lambda: box.scene.moment.id != before, SHAKE_SECONDS)

        return {"shake": DeviceAction(Waiting, "{}, or nothing", shake)}

    def close(self) -> None:
        self._timer.cancel()
        if "die" in vars(self):
            self.die.close()

    def _follow(self) -> None:
        now = self._bench.loop.time()
        self._follow_until = now + _FOLLOW_SECONDS
        if not self._timer.pending:
            self._look(now)

    def _look(self, now: float) -> None:
        if now <= self._follow_until:
            self._timer.set(now + _LOOK_SECONDS, self._look)
            if (face := self.die.lit_face) != self._face:
                self._face = face
                self._bench.changed()
