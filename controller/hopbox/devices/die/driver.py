import logging
from collections.abc import Iterator

from hopbox.devices.device import Device, Emit
from hopbox.devices.die import settings
from hopbox.devices.die.connection import Connection
from hopbox.devices.die.ports import Ports
from hopbox.devices.setup import Setup
from hopbox.devices.status import Status
from hopbox.play.messages import DieLinked, Shaken
from hopbox.scene import Fault, Scene

NO_ANSWER = "No die answers, so the built-in die rolls. Check its cable."

log = logging.getLogger(__name__)


def build(setup: Setup) -> Iterator[Device]:
    yield Die(setup, setup.settings.table(settings.Die))


class Die(Device):
    name = "die"
    status = Status("missing", NO_ANSWER)

    def __init__(self, setup: Setup, wanted: settings.Die, ports: Ports | None = None) -> None:
        self._connection = Connection(setup.loop, wanted, self._shaken, self._linked, ports)
        self._moment: int | None = None
        self._shake_spent = False

    def start(self, emit: Emit) -> None:
        super().start(emit)
        self._connection.start()

    def show(self, scene: Scene) -> None:
        if scene.moment.id != self._moment and scene.face is not None:
            self._connection.show(scene.face)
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
        self._connection.close()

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
