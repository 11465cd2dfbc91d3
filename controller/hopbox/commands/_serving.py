"""What `hopbox run` and `hopbox sim` share."""

import asyncio
import signal
from collections.abc import Callable

from hopbox.daemon import Daemon


def stop_signal() -> asyncio.Event:
    """Set by Ctrl+C, by systemd, or when the terminal closes."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def until(daemon: Daemon, condition: Callable[[], bool]) -> None:
    """Wait for a scene at which the condition holds."""
    met = asyncio.Event()
    unwatch = daemon.watch(lambda: met.set() if condition() else None)
    try:
        if not condition():
            await met.wait()
    finally:
        unwatch()
