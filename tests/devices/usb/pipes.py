"""A /dev/input of named pipes, which also stands in for `fcntl`. The rig has the real ioctls."""

import os
import socket
import struct
from types import SimpleNamespace

from hopbox.devices.usb import kernel
from tests.fake_clock import FakeLoop

USB, HOST = 0x03, 0x19
KEYBOARD = range(1, 128)


class Inputs:
    def __init__(self, folder):
        self.folder, self.loop = folder, FakeLoop()
        self.udev, self._news = socket.socketpair(type=socket.SOCK_DGRAM)
        self.ports = kernel.KernelPorts(self.loop, folder, lambda: self._news)
        self.nodes, self.found, self.seen = {}, [], []

    def start(self):
        self.ports.start(self._plugged)

    def _plugged(self, port):
        self.found.append(port)
        port.start(self.seen.append, lambda: self.seen.append(f"{port.about.name} gone"))

    def add(self, node, name, codes=KEYBOARD, bus=USB):
        os.mkfifo(self.folder / node)
        (self.folder / node).chmod(0o660)
        pipe = os.open(self.folder / node, os.O_RDWR)
        self.nodes[node] = SimpleNamespace(
            pipe=pipe, name=name, codes=codes, bus=bus, told={}, down=()
        )
        return self.nodes[node]

    def remove(self, node):
        os.close(self.nodes.pop(node).pipe)
        (self.folder / node).unlink()

    def announce(self, subsystem="input"):
        self.udev.send(f"add@/devices/x\0ACTION=add\0SUBSYSTEM={subsystem}\0".encode())
        self.loop.advance()

    def ioctl(self, descriptor, request, argument):
        (node,) = (n for n in self.nodes.values() if os.path.sameopenfile(n.pipe, descriptor))
        node.told[request] = argument
        return {
            kernel.EVIOCGID: struct.pack("4H", node.bus, 0x79, 0x6, 1),
            kernel.EVIOCGNAME: node.name.encode().ljust(80, b"\0"),
            kernel.EVIOCGBIT_KEYS: sum(1 << code for code in node.codes).to_bytes(96, "little"),
            kernel.EVIOCGKEY: sum(1 << code for code in node.down).to_bytes(96, "little"),
        }.get(request)

    def close(self):
        self.ports.close()
        for end in (self.udev, self._news):
            end.close()
        self.loop.close()
        for node in list(self.nodes):
            self.remove(node)
