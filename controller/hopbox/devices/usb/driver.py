"""Turns the keys and cards of every USB control into the box's inputs."""

from asyncio import AbstractEventLoop
from collections.abc import Iterable, Mapping

from hopbox.devices.device import Device, Emit
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.usb import keys
from hopbox.devices.usb.control import Control
from hopbox.devices.usb.ports import Port, Ports
from hopbox.devices.usb.reader import Card, Key
from hopbox.devices.usb.repeats import Repeats
from hopbox.engine.events import Winners
from hopbox.engine.messages import Press, Scan, Stroke
from hopbox.engine.scene import Scene
from hopbox.panel.scene import Lobby
from hopbox.panel.teaching import Teach

ECHO_SECONDS = 0.5


def build(setup: DeviceSetup) -> Iterable[Device]:
    from hopbox.devices.usb import kernel  # The virtual box never loads it.

    return [UsbControls(setup.loop, kernel.KernelPorts(setup.loop, kernel.FOLDER))]


class UsbControls(Device):
    name = "usb"

    def __init__(self, loop: AbstractEventLoop, ports: Ports) -> None:
        self.repeats = Repeats()
        self._loop = loop
        self._ports = ports
        self._controls: list[Control] = []
        self._last_card: tuple[Control, Card] | None = None
        self._taught: Mapping[str, Mapping[int, str]] = {}
        self._lesson: Teach | None = None
        self._takes_all = self._in_lobby = False

    def start(self, emit: Emit) -> None:
        super().start(emit)
        try:
            self._ports.start(self._plugged)
        except OSError as error:
            self.failing(
                f"The kernel's news of USB devices cannot be had ({error.strerror}). "
                "Restart the box after plugging a control in."
            )

    def show(self, scene: Scene) -> None:
        screen, awake = scene.screen, scene.mode == "awake"
        self._taught = scene.controls
        self._lesson = screen if isinstance(screen, Teach) else None
        self._in_lobby = awake and isinstance(screen, Lobby)
        running = scene.game and not scene.behind and not isinstance(screen, Lobby | Winners)
        self._takes_all = awake and bool(running or self._lesson)
        for control in self._controls:
            if self._takes_all:
                control.typist.stop()
            self._share(control)

    def close(self) -> None:
        for control in self._controls:
            control.close()
        self._ports.close()

    def _plugged(self, port: Port) -> None:
        self._controls.append(control := Control(self._loop, port, self._heard))
        control.start(self._controls.remove)
        self._share(control)

    def _share(self, control: Control) -> None:
        """Whatever could be a keyboard reaches the console too, unless the box needs it alone."""
        joining = self._in_lobby and not control.typist.is_typing(self._loop.time())
        control.grab(self._takes_all or joining or control.is_reader or not control.has_letters)

    def _heard(self, control: Control, heard: Key | Card) -> None:
        if isinstance(heard, Card):
            self._card(control, heard)
        else:
            self._key(control, heard)
        self._share(control)

    def _card(self, control: Control, card: Card) -> None:
        if control.typist.is_typing(card.at):
            return  # It may be a quickly typed password.
        if self._last_card:
            other, last = self._last_card
            # A reader that appears as two devices may type the card on both.
            same_reader = other is not control and other.about.model == control.about.model
            if same_reader and last.code == card.code and abs(card.at - last.at) < ECHO_SECONDS:
                return
        self._last_card = control, card
        if self.repeats.counts(card):
            self.emit(Scan(card.code), card.at)

    def _key(self, control: Control, key: Key) -> None:
        model, usual = control.about.model, keys.BUTTONS.get(key.code)
        layout = self._taught.get(model, {})
        taught = layout.get(key.code)
        may_be_text = control.has_letters and not self._takes_all
        if may_be_text and control.typist.takes(key, is_button=taught is not None):
            return
        if self._lesson and self._lesson.control in (None, model):
            self.emit(Stroke(model, key.code, usual), key.at)
        elif button := taught or usual:
            no_numbers = not any(map(str.isdigit, layout.values())) if taught else False
            steps = button == "stop" and (no_numbers or key.code in keys.BLANKS)
            self.emit(Press(button, steps), key.at)
        elif key.code in keys.GAME_BUTTONS:
            self.emit(Stroke(model, key.code, usual), key.at)
