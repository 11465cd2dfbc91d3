import logging
import threading
from collections.abc import Iterator
from contextlib import suppress

from hopbox.devices.device import Device, Emit
from hopbox.devices.die import settings
from hopbox.devices.die.connection import Connection
from hopbox.devices.die.ports import Ports
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.status import Status
from hopbox.engine.messages import DieFlashed, DieLinked, Flashed, Shaken
from hopbox.engine.scene import Fault, Scene
from hopbox.panel.die_set_up import FlashAsked

NO_ANSWER = "No die answers, so the built-in die rolls. Check its cable."

log = logging.getLogger(__name__)


def build(setup: DeviceSetup) -> Iterator[Device]:
    yield Die(setup, setup.settings.table(settings.Die))


class Die(Device):
    name = "die"
    status = Status("missing", NO_ANSWER)

    def __init__(
        self, setup: DeviceSetup, wanted: settings.Die, ports: Ports | None = None
    ) -> None:
        self._loop, self._wanted, self._ports = setup.loop, wanted, ports
        self._connection = self._new_connection()
        self._flashing = self._closed = False
        self._moment: int | None = None
        self._shake_spent = False

    def start(self, emit: Emit) -> None:
        super().start(emit)
        self._connection.start()

    def show(self, scene: Scene) -> None:
        if scene.moment.id != self._moment and scene.face is not None:
            self._connection.show(scene.face)
        if scene.moment.id != self._moment and isinstance(scene.moment.event, FlashAsked):
            self._start_flashing(scene.moment.event.replace)
        self._moment = scene.moment.id
        self._connection.rest(scene.mode == "asleep")

    def arm(self, question: int | None) -> None:
        if self._shake_spent:  # A shake that the game refused leaves the same question open.
            self._shake_spent = False
            self._connection.arm(None)
        self._connection.arm(question)

    async def roll(self) -> int | None:
        return await self._connection.roll()

    def close(self) -> None:
        self._closed = True
        self._connection.close()

    def flash(self, replace: bool) -> Flashed:
        """Blocks."""
        from hopbox.devices.die.flash import flash_for_menu

        return flash_for_menu(self._wanted, replace)

    def _new_connection(self) -> Connection:
        return Connection(self._loop, self._wanted, self._shaken, self._linked, self._ports)

    def _start_flashing(self, replace: bool) -> None:
        def work() -> None:
            result = self.flash(replace)
            with suppress(RuntimeError):  # The loop has closed.
                self._loop.call_soon_threadsafe(self._flashed, result)

        if not self._flashing:
            self._flashing = True
            self._connection.close()  # It frees the port. Meanwhile the built-in die rolls.
            # Not one of the loop's own threads, which the box would wait for as it stops.
            threading.Thread(target=work, name="flash", daemon=True).start()

    def _flashed(self, result: Flashed) -> None:
        self._flashing = False
        if not self._closed:
            if result != "ready":
                self._linked(False)
            self._connection = self._new_connection()
            self._connection.start()
            self.emit(DieFlashed(result))

    def _shaken(self, question: int, face: int) -> None:
        self._shake_spent = True
        self.emit(Shaken(question, face))

    def _linked(self, linked: bool) -> None:
        log.info("die: %s", "serial" if linked else "built-in")
        self.emit(DieLinked(linked))
        if linked:
            self.working()
        else:
            self.missing(NO_ANSWER, Fault("die"))
