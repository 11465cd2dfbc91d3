"""Obeys the orders on standard input until it closes. If it cannot play, its last line says why."""

import os
import sys

import msgspec
import pygame

from hopbox.devices.sound.mixer import orders
from hopbox.devices.sound.mixer.mixing import Mixer


def report(news: orders.Report) -> None:
    os.write(sys.stdout.fileno(), msgspec.json.encode(news) + b"\n")


if __name__ == "__main__":
    try:
        mixer = Mixer(report)
    except pygame.error as error:
        sys.exit(str(error))
    report(orders.Opened())
    decoder = msgspec.json.Decoder(orders.AnyOrder)
    for line in sys.stdin.buffer:
        mixer.obey(decoder.decode(line))
    os._exit(0)  # Closing a speaker that has been unplugged can hang.
