"""`hopbox run`: the box on a Raspberry Pi."""

import argparse
import asyncio
import logging
import sys
from collections.abc import Sequence
from contextlib import closing
from importlib import import_module
from pathlib import Path

from msgspec.structs import astuple

from hopbox import config, places
from hopbox.commands._serving import stop_signal, until
from hopbox.daemon import Daemon
from hopbox.devices import backend, supervisor
from hopbox.devices.display import Display
from hopbox.devices.markers import Markers
from hopbox.devices.voice import Voice
from hopbox.errors import HopboxError
from hopbox.play.messages import FaultChanged
from hopbox.scene import Fault
from hopbox.settings import Settings
from hopbox.store import Store

PAGES_RETRY_SECONDS = 15.0
# How long a thread that draws or loads may keep a press waiting, each time. Python's own is 5 ms.
TURN_SECONDS = 0.0005

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help=f"settings (default: {places.BOX_SETTINGS})"
    )
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help=f"saves (default: {places.BOX_SAVES})"
    )
    parser.add_argument("--markers-off", action="store_true", help="put the lights out and exit")


def main(args: argparse.Namespace) -> int:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    sys.setswitchinterval(TURN_SECONDS)
    settings, problems = config.load(args.config or places.box_settings())
    for problem in problems:
        log.warning("%s", problem)
    with closing(backend.open_pins(settings.pins)) as pins:
        if args.markers_off:
            with closing(asyncio.new_event_loop()) as loop:
                Markers(loop, pins, settings.pins).close()
        else:
            store = Store(args.data_dir or places.box_saves())
            asyncio.run(serve(settings, problems, store, pins, Display(settings.display)))
    return 0


async def serve(
    settings: Settings,
    problems: Sequence[config.Problem],
    store: Store,
    pins: backend.Factory,
    display: Display,
) -> None:
    loop, stop = asyncio.get_running_loop(), stop_signal()
    voice = Voice(loop, settings.voice)
    with closing(Daemon(loop, settings, store, pins, display, voice=voice)) as daemon:
        for problem in problems:
            daemon.submit(FaultChanged(Fault("settings", problem.key), present=True))
        daemon.die.start()
        supervisor.notify_ready()
        chores = [loop.create_task(chore(daemon)) for chore in (_feed_watchdog, keep_pages)]
        await stop.wait()
        supervisor.notify_stopping()
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores)


async def _feed_watchdog(daemon: Daemon) -> None:
    interval = supervisor.watchdog_interval()
    while interval is not None:
        await daemon.settled()  # so that a stuck disk or game loop starves it
        supervisor.feed_watchdog()
        await asyncio.sleep(interval)


async def keep_pages(daemon: Daemon) -> None:
    """Serve the pages whenever they are switched on."""
    while True:
        await until(daemon, lambda: daemon.pages_on)
        try:
            await _serve_pages(daemon)
        except HopboxError as error:
            log.warning("%s", error)
            daemon.submit(FaultChanged(Fault("pages"), present=True))
            await asyncio.sleep(PAGES_RETRY_SECONDS)
            daemon.submit(FaultChanged(Fault("pages"), present=False))


async def _serve_pages(daemon: Daemon) -> None:
    for module in ("hopbox.web.pages", "hopbox.web.server"):
        await asyncio.to_thread(import_module, module)  # seconds on a Pi Zero; presses go on
    from hopbox.web.pages import Pages, pages_app
    from hopbox.web.server import Server

    pages = Pages(daemon)
    server = Server(pages_app(pages), pages.address, pages.port)
    await server.start()
    try:
        daemon.invite(lambda: astuple(pages.invitation))
        await until(daemon, lambda: not daemon.pages_on)
    finally:
        await server.stop()
