"""A WLED controller: it decodes the real DDP bytes, and has the part of the JSON API in use."""

import json
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import TCPServer
from typing import Any

from hopbox.devices.lights.network import Place
from hopbox.devices.lights.packets import DDP_HEADER, DDP_PUSH

AMBER = bytes.fromhex("ffa000")
LIVE_SECONDS = 2.5  # After this long with no frame, it shows its own state again.
_POLL_SECONDS = 0.05


class VirtualWled:
    """It starts as one does out of the box: on, and lit amber. Port 0 is any free one."""

    def __init__(
        self,
        leds: int,
        on_change: Callable[[], None] = lambda: None,
        at: Place | None = None,
    ) -> None:
        at = at or Place("127.0.0.1", 0, 0)
        self.on = True
        self._leds = leds
        self._on_change = on_change
        self._coming, self._frame = bytearray(leds * 3), bytes(leds * 3)
        self._live_until = 0.0
        self._blacked_out = self._closed = False
        self._udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._udp.bind((at.address, at.port))
        self._udp.settimeout(_POLL_SECONDS)
        self._api = _Server((at.address, at.api_port), _Api)
        self._api.wled = self
        self.place = Place(at.address, self._udp.getsockname()[1], self._api.server_address[1])
        self._threads = [
            threading.Thread(target=self._receive, daemon=True),
            threading.Thread(target=self._api.serve_forever, args=(_POLL_SECONDS,), daemon=True),
        ]
        for thread in self._threads:
            thread.start()

    @property
    def live(self) -> bool:
        return time.monotonic() < self._live_until

    def pixels(self) -> list[str]:
        if self.live:
            rgb = bytes(len(self._frame)) if self._blacked_out else self._frame
        else:
            rgb = (AMBER if self.on else bytes(3)) * self._leds
        return [f"#{rgb[start : start + 3].hex()}" for start in range(0, len(rgb), 3)]

    def info(self) -> dict[str, Any]:
        return {"name": "Virtual WLED", "leds": {"count": self._leds}, "live": self.live}

    def change(self, state: dict[str, Any]) -> None:
        if self.on and state.get("on") is False:
            self._blacked_out = self.live  # As in WLED, this also dims frames that are coming.
        self.on = bool(state.get("on", self.on))
        if state.get("live") is False:
            self._live_until = 0.0

    def save_led_settings(self, leds: int) -> None:
        """Its outputs start again at its own brightness, which is 0 while it is off."""
        self._leds, self._coming, self._frame = leds, bytearray(leds * 3), bytes(leds * 3)
        self._blacked_out = self.live and not self.on

    def close(self) -> None:
        self._closed = True
        self._api.shutdown()
        for thread in self._threads:
            thread.join()
        self._api.server_close()
        self._udp.close()

    def _receive(self) -> None:
        shown = None
        while not self._closed:
            with suppress(OSError):
                self._decode(self._udp.recv(2048))
            if shown != (shown := (self.live, self.on, self._blacked_out, self._frame)):
                self._on_change()

    def _decode(self, packet: bytes) -> None:
        if len(packet) < DDP_HEADER.size:
            return
        flags, *_, offset, length = DDP_HEADER.unpack_from(packet)
        data = packet[DDP_HEADER.size :][:length][: max(0, len(self._coming) - offset)]
        self._coming[offset : offset + len(data)] = data
        self._blacked_out &= self.live
        if flags & DDP_PUSH:
            self._frame = bytes(self._coming)
        self._live_until = time.monotonic() + LIVE_SECONDS


class _Server(TCPServer):
    allow_reuse_address = True
    wled: VirtualWled


class _Api(BaseHTTPRequestHandler):
    server: _Server
    timeout = 1

    def do_GET(self) -> None:
        wled = self.server.wled
        self._answer({"/json/info": wled.info(), "/json/state": {"on": wled.on}}.get(self.path))

    def do_POST(self) -> None:
        state = None
        with suppress(ValueError):
            length = int(self.headers.get("Content-Length", ""))
            state = json.loads(self.rfile.read(max(0, min(length, 4096))))
        if self.path == "/json/state" and isinstance(state, dict):
            self.server.wled.change(state)
            self._answer({"on": self.server.wled.on} if state.get("v") else {"success": True})
        else:
            self._answer(None)

    def log_message(self, format: str, *args: Any) -> None:
        """Each request would be a line on the terminal."""

    def _answer(self, answer: object) -> None:
        body = json.dumps(answer).encode()
        self.send_response(404 if answer is None else 200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
