"""`hopbox run`: the box on a Raspberry Pi."""

import argparse
import asyncio
import logging
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing
from importlib import import_module
from pathlib import Path

from hopbox import devices
from hopbox.common import crashes, memory, places, supervisor
from hopbox.common.errors import HopboxError
from hopbox.common.starting import loading
from hopbox.daemon import Daemon
from hopbox.devices.device import Device
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.status import StatusFile
from hopbox.engine.messages import FaultChanged
from hopbox.engine.scene import Fault
from hopbox.settings import Settings
from hopbox.store import Store
from hopbox.system import settings_file
from hopbox.system.commands._serving import stop_signal, until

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
    memory.give_back()
    with loading():
        settings, problems = settings_file.load(args.config or places.box_settings())
    for problem in problems:
        log.warning("%s", problem)
    asyncio.run(_run(settings, problems, args))
    return 0


async def _run(
    settings: Settings, problems: Sequence[settings_file.Problem], args: argparse.Namespace
) -> None:
    folder = args.data_dir or places.box_saves()
    with closing(DeviceSetup(asyncio.get_running_loop(), settings, folder)) as setup:
        if args.markers_off:
            _lights_out(setup)
            return
        with loading():
            store = Store(folder)  # first, since it may have a device's file to put in place
            parts = setup.devices()
        await serve(setup, store, parts, problems)


def _lights_out(setup: DeviceSetup) -> None:
    with ExitStack() as each:  # One that fails does not leave the others lit.
        for _, driver in devices.modules("driver", devices.in_use(setup.settings, setup.folder)):
            if hasattr(driver, "lights_out"):
                each.callback(driver.lights_out, setup)


async def serve(
    setup: DeviceSetup,
    store: Store,
    parts: Sequence[Device],
    problems: Sequence[settings_file.Problem],
) -> None:
    loop, stop = setup.loop, stop_signal()
    with (
        crashes.recorded(setup.folder),
        closing(Daemon(loop, setup.settings, store, parts)) as daemon,
    ):
        for problem in problems:
            daemon.submit(FaultChanged(Fault("settings", problem.key), present=True))
        if path := places.status_file():
            status = StatusFile(path)
            status.write(daemon.status)
            daemon.watch(lambda: status.write(daemon.status))
        supervisor.notify_ready()
        chores = [*map(loop.create_task, (_feed_watchdog(daemon), keep_pages(daemon, setup)))]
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


async def keep_pages(daemon: Daemon, setup: DeviceSetup) -> None:
    """Serve the pages whenever they are switched on."""
    while True:
        await until(daemon, lambda: daemon.pages_on)
        try:
            await _serve_pages(daemon, setup)
        except HopboxError as error:
            log.warning("%s", error)
            daemon.submit(FaultChanged(Fault("pages"), present=True))
            await asyncio.sleep(PAGES_RETRY_SECONDS)
            daemon.submit(FaultChanged(Fault("pages"), present=False))


async def _serve_pages(daemon: Daemon, setup: DeviceSetup) -> None:
    for module in ("hopbox.system.commands._pages", "hopbox.web.server.listener"):
        await asyncio.to_thread(import_module, module)  # seconds on a Pi Zero; presses go on
    from hopbox.system.commands._pages import pages_of
    from hopbox.web.server.listener import Server
    from hopbox.web.server.pages import pages_app

    pages = pages_of(daemon, setup)
    server = Server(pages_app(pages), pages.address, pages.port)
    await server.start()
    try:
        daemon.invite(pages.for_display)
        await until(daemon, lambda: not daemon.pages_on)
    finally:
        await server.stop()
