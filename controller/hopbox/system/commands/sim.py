"""`hopbox sim`: the same daemon on mock pins, with a page that shows them."""

import argparse
import asyncio
import logging
import threading
import webbrowser
import zlib
from contextlib import AsyncExitStack
from pathlib import Path

from msgspec.structs import replace

from hopbox.common import places
from hopbox.common.errors import HopboxError
from hopbox.daemon import Daemon
from hopbox.devices.virtual.bench import Bench
from hopbox.devices.virtual.luck import SeededLuck
from hopbox.panel.scene import Invitation
from hopbox.settings import Settings
from hopbox.store import InUse, Store
from hopbox.system import settings_file
from hopbox.system.commands import _running
from hopbox.system.commands._pages import pages_of
from hopbox.system.commands._running import ADDRESS
from hopbox.system.commands._serving import stop_signal, until
from hopbox.web.server.bench import sim_app
from hopbox.web.server.listener import Server
from hopbox.web.server.pages import Pages
from hopbox.web.server.phones import Phones

PORT = 8765


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=PORT, metavar="N", help=f"default: {PORT}")
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help="saves (default: a folder of this user's)"
    )
    parser.add_argument("--config", type=Path, metavar="FILE", help="a settings file")
    parser.add_argument("--seed", metavar="S", help="the same presses then give the same game")
    parser.add_argument(
        "--phones", action="store_true", help="also serve the local network, behind the PIN"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def main(args: argparse.Namespace) -> int:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    settings, problems = settings_file.load(args.config)
    if problems:  # Unlike a box at a party, this has someone at a keyboard to put them right.
        raise HopboxError("\n".join(map(str, problems)))
    try:
        # Windows' own kind of loop cannot watch the die's port. Elsewhere this is the default.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(_serve(settings, args))
    except InUse as in_use:
        _open_the_running_box(in_use, args)
    return 0


def _open_the_running_box(in_use: InUse, args: argparse.Namespace) -> None:
    """It is an error if a flag asks for anything that the running box may not give."""
    if (port := _running.find(in_use.folder)) is None:
        raise in_use
    url = _running.url(port)
    flags = {name for name, value in vars(args).items() if value not in (None, False)}
    if flags - {"command", "data_dir", "port"} or args.port not in (0, PORT, port):
        raise HopboxError(f"{in_use}. It is at {url}")
    print(f"Hopbox is at {url} (it was already running)", flush=True)
    webbrowser.open(url)


class _VirtualBox(Daemon):
    @property
    def draws(self) -> int:
        return self._state.session.draws if self._state.session else 0

    async def settled(self) -> None:
        """Also until the mock pins and the I2C bytes have caught up, for those who read them."""
        await super().settled()
        await self._stage.settled()


async def _serve(settings: Settings, args: argparse.Namespace) -> None:
    loop, stop = asyncio.get_running_loop(), stop_signal()
    luck = None if args.seed is None else SeededLuck(args.seed, lambda: box.draws)
    seed = None if args.seed is None else zlib.crc32(args.seed.encode())
    folder = args.data_dir or places.own_saves()
    store = Store(folder)
    async with AsyncExitStack() as stack:
        announce = stack.enter_context(_running.announcing(folder))
        bench = Bench(loop, settings, luck.face_bytes) if luck else Bench(loop, settings)
        stack.callback(bench.close)
        settings = replace(settings, pages=replace(settings.pages, on=True))
        parts = bench.devices(folder)
        box: _VirtualBox = _VirtualBox(loop, settings, store, parts, chance=luck, seed=seed)
        stack.callback(box.close)
        await bench.connect(box)

        pages = pages_of(box, bench.setup(folder))
        phones = Phones(box, pages, folder)
        server = Server(sim_app(box, pages, bench, phones), ADDRESS, args.port)
        await server.start()
        stack.push_async_callback(server.stop)
        pages.address, pages.port = ADDRESS, server.port
        stack.push_async_callback(phones.stop)
        await (phones.start(settings.pages.port) if args.phones else phones.resume())
        box.invite(pages.for_display)
        stack.callback(asyncio.create_task(_offer_phones_when_asked(box, pages, phones)).cancel)

        announce(server.port)
        url = _running.url(server.port)
        print(f"Hopbox is at {url} (Ctrl+C stops it; the game is kept)", flush=True)
        if (invited := phones.status).on:
            print(f"Phones on this network join at {invited.url}, PIN {invited.pin}", flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        await stop.wait()


async def _offer_phones_when_asked(box: Daemon, pages: Pages, phones: Phones) -> None:
    """The panel's "Connect a phone" lets phones in, so that its code leads somewhere."""
    while True:
        await until(box, lambda: isinstance(box.scene.screen, Invitation))
        await phones.offer()
        box.invite(pages.for_display)
        await until(box, lambda: not isinstance(box.scene.screen, Invitation))
