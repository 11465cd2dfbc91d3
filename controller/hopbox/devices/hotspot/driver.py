"""Passes the panel's wishes to root, and holds the password for the OLED."""

import logging
import os
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from hopbox.devices.device import Device
from hopbox.devices.hotspot import SOCKET
from hopbox.devices.setup import DeviceSetup
from hopbox.engine.messages import WifiChanged
from hopbox.engine.scene import Scene, Screen
from hopbox.panel.wifi import WifiAsked, WifiCode

PATIENCE_SECONDS = 60
_LONGEST_ANSWER = 4096
_Plain = Annotated[str, Meta(pattern="^[A-Za-z0-9-]{1,32}$")]  # so a QR code needs no escapes

log = logging.getLogger(__name__)


class Answer(Struct, frozen=True):
    on: bool = False
    ssid: _Plain | None = None
    password: _Plain | None = None
    error: str | None = None
    other: bool = False  # the owner has given the box a network


def build(setup: DeviceSetup) -> Iterator[Device]:
    def ask(request: str, done: Callable[[Answer], None]) -> None:
        def wait() -> None:
            answer = ask_root(os.environ[SOCKET], request)
            with suppress(RuntimeError):  # The loop has closed.
                setup.loop.call_soon_threadsafe(done, answer)

        # Not one of the loop's own threads, which the box would wait for as it stops.
        threading.Thread(target=wait, name="hotspot", daemon=True).start()

    yield Hotspot(ask)


def ask_root(path: str, request: str) -> Answer:
    """Blocks."""
    try:
        with socket.socket(socket.AF_UNIX) as link:
            link.settimeout(PATIENCE_SECONDS)
            link.connect(path)
            link.sendall(f"{request}\n".encode())
            with link.makefile("rb") as lines:
                return msgspec.json.decode(lines.readline(_LONGEST_ANSWER), type=Answer)
    except (OSError, ValueError, msgspec.DecodeError) as error:
        log.warning("The hotspot's switch at %s did not answer: %s", path, error)
        return Answer(error="no-wifi")


class Hotspot(Device):
    """One request is out at a time. Of those that wait, only the last wish counts."""

    name = "hotspot"

    def __init__(self, ask: Callable[[str, Callable[[Answer], None]], None]) -> None:
        self._ask = ask
        self._answer = Answer()
        self._moment: int | None = None
        self._asking = False
        self._next: str | None = None

    def show(self, scene: Scene) -> None:
        before, self._moment, event = self._moment, scene.moment.id, scene.moment.event
        if before is None:
            self.emit(WifiChanged("unknown"))
        if before == self._moment or not isinstance(event, WifiAsked):
            return
        if event.request != "status" or not self._asking:
            self._next = event.request
            self._send()

    def secret(self, screen: Screen) -> tuple[str, str] | None:
        ssid, password = self._answer.ssid, self._answer.password
        return (ssid, password) if isinstance(screen, WifiCode) and ssid and password else None

    def _send(self) -> None:
        if self._next is not None and not self._asking:
            request, self._next, self._asking = self._next, None, True
            self._ask(request, self._answered)

    def _answered(self, answer: Answer) -> None:
        self._answer, self._asking = answer, False
        if self._next is not None:
            self._send()
        elif answer.error == "no-wifi":
            self.emit(WifiChanged("unknown"))
        elif answer.on and answer.ssid and answer.password:
            self.emit(WifiChanged("on"))
        else:
            self.emit(WifiChanged("other" if answer.other else "off"))
