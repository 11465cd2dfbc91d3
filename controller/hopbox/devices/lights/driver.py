"""Sends each frame to the controllers, and keeps repeating it while the box is awake."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from hopbox.common.alarm import Alarm
from hopbox.common.errors import HopboxError
from hopbox.devices.device import Device, Emit
from hopbox.devices.lights import layout, settings
from hopbox.devices.lights.blink import Blink
from hopbox.devices.lights.layout import Controller, Layout
from hopbox.devices.lights.network import Network, Place
from hopbox.devices.lights.packets import PORTS
from hopbox.devices.lights.sender import Sender
from hopbox.devices.lights.watcher import Watcher
from hopbox.devices.setup import DeviceSetup
from hopbox.engine.scene import Fault, Scene
from hopbox.panel.self_test import SelfTest
from hopbox.render.lights import DARK_FRAME, Colours
from hopbox.settings import MARKERS

SOON_SECONDS = 0.05  # A new frame is sent again this soon, in case it was lost.
REPEAT_SECONDS = 0.5  # A controller gives up after 2.5 s of silence.


def build(setup: DeviceSetup) -> Iterator[Device]:
    yield NetworkLights(setup)


def lights_out(setup: DeviceSetup) -> None:
    """For `hopbox run --markers-off`: some controllers hold their last frame after a crash."""
    lights = NetworkLights(setup)
    with closing(Sender(lights.protocol)) as sender, ThreadPoolExecutor(MARKERS) as pool:
        places = pool.map(lights.locate, lights.layout)
        for controller, place in zip(lights.layout, places, strict=True):
            if place is not None:
                sender.send_last(place, controller.rgb(DARK_FRAME))


class NetworkLights(Device):
    name = "lights"
    _has_worked = True  # Someone chose these lights, so they are missed from the start.

    def __init__(self, setup: DeviceSetup, network: Network | None = None) -> None:
        table = setup.settings.table(settings.Lights)
        self.protocol = table.protocol
        self.fixed = bool(table.hosts)  # by the settings file, so the phone cannot change them
        self.network = network or Network(table.port or PORTS[table.protocol])
        self.layout: Layout = ()
        self.watchers: dict[str, Watcher] = {}  # by host
        self.blink = Blink(setup.loop, self._update)
        self._loop = setup.loop
        self._sender = Sender(table.protocol)
        self._timer = Alarm(setup.loop)
        self._frame = DARK_FRAME
        self._resting = True  # before the start, while the box sleeps, and after the end
        self._running = self._under_test = False
        self.unreadable = ""  # why the saved choice could not be read
        try:
            self.layout = layout.from_settings(table) or layout.load(setup.folder)
        except HopboxError as error:
            self.unreadable = str(error)

    def start(self, emit: Emit) -> None:
        super().start(emit)
        self._running, self._resting = True, False
        self._update()

    def use(self, chosen: Layout) -> None:
        self.layout, self.unreadable = chosen, ""
        self.blink.ask(None)
        self._update()

    def locate(self, controller: Controller) -> Place | None:
        """Blocks. What came from a page stays on the local network, wherever its name points."""
        return self.network.locate(controller, local_only=not self.fixed)

    def light(self, frame: Colours) -> None:
        self._frame = frame
        self._send_soon()

    def show(self, scene: Scene) -> None:
        self._rest(scene.mode == "asleep")
        if self._under_test != isinstance(scene.screen, SelfTest):
            self._under_test = not self._under_test
            self._update()

    def close(self) -> None:
        self._running = False
        self._rest(True)
        for watcher in self.watchers.values():
            watcher.close()
        self._sender.close()

    def _rest(self, resting: bool) -> None:
        if resting == self._resting:
            return
        self._resting = resting
        self._timer.cancel()
        self.blink.stop()
        for watcher in self.watchers.values():
            watcher.rest(resting)
            if resting:
                self._black_out(watcher)
        self._update()

    def _update(self) -> None:
        """Have one watcher for each controller that is chosen, or that is being blinked."""
        if not self._running or self._resting:
            return
        wanted = {each.host: each for each in (*self.layout, self.blink.controller) if each}
        for host in self.watchers.keys() - wanted.keys():
            self._black_out(self.watchers[host])
            self.watchers.pop(host).close()
        for host, controller in wanted.items():
            if watcher := self.watchers.get(host):
                if len(controller.rgb(DARK_FRAME)) < len(watcher.controller.rgb(DARK_FRAME)):
                    self._black_out(watcher)  # No later frame would reach its last pixels.
                watcher.controller = controller
            else:
                self.watchers[host] = Watcher(controller, self.locate, self._news)
                self.watchers[host].start()
        self._check()
        self._send_soon()

    def _news(self) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._update)

    def _send_soon(self) -> None:
        """Not at once, so that the press which changed the frame is handled first."""
        if self.watchers and not self._resting:
            self._timer.set(self._loop.time(), lambda now: self._send(now, SOON_SECONDS))

    def _send(self, now: float, pause: float = REPEAT_SECONDS) -> None:
        self._timer.set(now + pause if self.watchers else None, self._send)
        blinking = self.blink.controller
        for watcher in self.watchers.values():
            frame = self._frame
            if blinking is not None:
                frame = self.blink.frame if watcher.controller == blinking else DARK_FRAME
            if place := watcher.place:
                rgb = watcher.controller.rgb(frame)
                watcher.dark = not any(rgb)
                self._sender.send(place, rgb)

    def _black_out(self, watcher: Watcher) -> None:
        if place := watcher.place:
            self._sender.send_last(place, watcher.controller.rgb(DARK_FRAME))

    def _check(self) -> None:
        gone, short = [], []
        for controller in self.layout:
            health = self.watchers[controller.host].health
            if health.state == "gone":
                gone.append(controller.name or controller.host)
            elif lack := controller.lacks_leds(health.leds):
                short.append(lack)
        if self.unreadable:
            self.failing(self.unreadable, Fault("lights-choice"))
        elif gone:
            why = f"No light controller answers at {', '.join(gone)}. Check its power and Wi-Fi."
            self.missing(why, Fault("lights", ", ".join(gone)), expected=self._under_test)
        elif short:
            self.failing("\n".join(short), Fault("lights-short"))
        else:
            self.working()
