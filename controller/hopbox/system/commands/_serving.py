"""What `hopbox run` and `hopbox sim` share."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable

from hopbox.daemon import Daemon


def stop_signal() -> asyncio.Event:
    """Set by Ctrl+C, by systemd, or when the terminal closes."""
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    if sys.platform == "win32":
        _on_windows_signals(loop, (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK), stop.set)
    else:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            loop.add_signal_handler(number, stop.set)
    return stop


def _on_windows_signals(
    loop: asyncio.AbstractEventLoop, numbers: tuple[int, ...], callback: Callable[[], None]
) -> None:
    """There the loop takes no handlers, and sleeps through a signal unless a socket wakes it."""
    bell, push = socket.socketpair()
    push.setblocking(False)
    signal.set_wakeup_fd(push.detach())

    def rung() -> None:
        bell.recv(64)
        callback()

    loop.add_reader(bell, rung)
    for number in numbers:
        signal.signal(number, lambda *_: None)


async def until(daemon: Daemon, condition: Callable[[], bool]) -> None:
    """Wait for a scene at which the condition holds."""
    met = asyncio.Event()
    unwatch = daemon.watch(lambda: met.set() if condition() else None)
    try:
        if not condition():
            await met.wait()
    finally:
        unwatch()
