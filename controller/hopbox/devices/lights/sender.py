"""Puts frames on the network. It never waits: a packet that cannot go now is dropped."""

import os
import socket
from collections import Counter
from contextlib import suppress

from hopbox.devices.lights import packets
from hopbox.devices.lights.network import Place

LAST_FRAMES = 3  # Nothing is acknowledged, and no later frame would make up for a lost one.


class Sender:
    def __init__(self, protocol: str) -> None:
        self._protocol = protocol
        self._id = os.urandom(16)
        self._counts: Counter[str] = Counter()
        # One for each controller, so that packets waiting for a dead one hold up no other.
        self._sockets: dict[str, socket.socket] = {}

    def send(self, place: Place, rgb: bytes) -> None:
        count = self._counts[place.address]
        self._counts[place.address] += 1
        ddp = self._protocol == "ddp"
        with suppress(OSError):  # The watcher reports a controller that is gone.
            for packet in packets.ddp(rgb, count) if ddp else packets.sacn(rgb, count, self._id):
                self._socket(place.address).sendto(packet, (place.address, place.port))

    def send_last(self, place: Place, rgb: bytes) -> None:
        for _ in range(LAST_FRAMES):
            self.send(place, rgb)
        if opened := self._sockets.pop(place.address, None):
            opened.close()

    def close(self) -> None:
        while self._sockets:
            self._sockets.popitem()[1].close()

    def _socket(self, address: str) -> socket.socket:
        if address not in self._sockets:
            family = socket.AF_INET6 if ":" in address else socket.AF_INET
            self._sockets[address] = socket.socket(family, socket.SOCK_DGRAM)
            self._sockets[address].setblocking(False)
        return self._sockets[address]
