"""Talks to systemd. The unit's environment says where, so anywhere else this does nothing."""

import os
import socket

SHORTEST_FEED_SECONDS = 5.0


def notify_ready() -> None:
    _notify(b"READY=1")


def notify_stopping() -> None:
    _notify(b"STOPPING=1")


def feed_watchdog() -> None:
    """Call it from the game loop itself: a loop that has stopped must starve the watchdog."""
    _notify(b"WATCHDOG=1")


def watchdog_interval() -> float | None:
    """Seconds between feeds, or None when no watchdog watches this process."""
    period = os.environ.get("WATCHDOG_USEC", "")
    watched = os.environ.get("WATCHDOG_PID", str(os.getpid()))
    if not period.isdecimal() or int(period) == 0 or watched != str(os.getpid()):
        return None
    # A third of the period, so that one lost or late feed is not fatal.
    return max(int(period) / 3_000_000, SHORTEST_FEED_SECONDS)


def power_off() -> bool:
    """Asks systemd to shut the Pi down, and says whether it took the request. Blocks.

    Connecting to hopbox-power-off.socket is the whole request. Nothing is sent, so the daemon's
    user gains that one power and no other.
    """
    path = os.environ.get("HOPBOX_POWER_OFF")
    if not path:
        return False
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_STREAM) as request:
            request.settimeout(5)
            request.connect(path)
    except OSError:
        return False
    return True


def _notify(message: bytes) -> None:
    path = os.environ.get("NOTIFY_SOCKET")
    if not path:
        return
    address = "\0" + path[1:] if path.startswith("@") else path
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.setblocking(False)
            channel.sendto(message, address)
    except OSError:
        pass  # A busy systemd must not stop the game; it restarts the daemon if it stays unfed.
