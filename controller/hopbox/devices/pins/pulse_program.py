"""Pulses one GPIO line. It is a process of its own, so that drawing a frame cannot bend a note.

Its argument is the line's file descriptor. Each packet on standard input replaces what is playing:
a duty, then pairs of a time from now and a pitch, where 0 is silence. When the input ends, as it
does if the daemon is killed, the line is left low.
"""

import fcntl
import os
import select
import signal
import sys
import time

SET_VALUES = 0xC010B40F  # GPIO_V2_LINE_SET_VALUES_IOCTL; it takes bits and a mask, of 64 bits each
LOW, HIGH = (bit.to_bytes(8, sys.byteorder) + (1).to_bytes(8, sys.byteorder) for bit in (0, 1))
LONGEST_PACKET = 1 << 17
SHORTEST_SLEEP = 0.00015  # A sleep overshoots by about a third of this, so a shorter wait spins.


def main(line: int) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)  # Dying in mid-pulse would leave the line high.
    while packet := os.read(0, LONGEST_PACKET):
        duty, *numbers = map(float, packet.split())
        play(line, duty, list(zip(numbers[::2], numbers[1::2], strict=True)))


def play(line: int, duty: float, changes: list[tuple[float, float]]) -> None:
    """Returns with the line low, at the end or as soon as there is a new packet."""
    began = time.monotonic()
    for (start, hz), (end, _) in zip(changes, changes[1:], strict=False):  # noqa: RUF007
        rise = began + max(start, 0)
        while hz > 0 and rise < began + end:
            if interrupted_before(rise):
                return
            now = time.monotonic()
            fcntl.ioctl(line, SET_VALUES, HIGH)
            interrupted_before(now + duty / hz)
            fcntl.ioctl(line, SET_VALUES, LOW)
            # After a hold-up, pulses that were missed are not made up for.
            rise = max(rise + 1 / hz, now + 0.5 / hz)


def interrupted_before(moment: float) -> bool:
    left = moment - time.monotonic()
    if select.select([0], [], [], left if left > SHORTEST_SLEEP else 0)[0]:
        return True
    while time.monotonic() < moment:
        pass
    return False


if __name__ == "__main__":
    main(int(sys.argv[1]))
