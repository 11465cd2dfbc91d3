"""A bare UDP socket for the lights to send to, and a network that holds nothing else."""

import socket

from hopbox.devices.lights.network import Network, Place


class Receiver(Network):
    def __init__(self):
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.socket.bind(("127.0.0.1", 0))
        self.socket.setblocking(False)
        self.nobody = socket.socket()  # It never listens, so the JSON API is refused.
        self.nobody.bind(("127.0.0.1", 0))
        self.at = Place("127.0.0.1", self.socket.getsockname()[1], self.nobody.getsockname()[1])

    def locate(self, controller, *, local_only):
        return self.at

    def is_local(self, address):
        return address == "127.0.0.1"

    def packets(self):
        """Those that have come since the last look."""
        found = []
        try:
            while True:
                found.append(self.socket.recv(2048))
        except BlockingIOError:
            return found

    def frames(self, pixels=12):
        return [rings(packet[10:], pixels) for packet in self.packets()]

    def close(self):
        self.socket.close()
        self.nobody.close()


def rings(rgb, pixels=12):
    """The colour of each light, all of whose pixels must agree."""
    lights = [bytes(rgb[start : start + 3 * pixels]) for start in range(0, len(rgb), 3 * pixels)]
    assert all(light == light[:3] * pixels for light in lights)
    return tuple(f"#{light[:3].hex()}" for light in lights)
