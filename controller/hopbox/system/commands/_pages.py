"""Puts the pages together for `hopbox run` and `hopbox sim`."""

import asyncio
import sys

from hopbox.common.computer import Computer
from hopbox.daemon import Daemon
from hopbox.devices.setup import DeviceSetup
from hopbox.people.groups import everyone
from hopbox.web.server.devices import phone_routes
from hopbox.web.server.owner import Owner
from hopbox.web.server.pages import Pages
from hopbox.web.server.sign_ins import SignIns


def pages_of(daemon: Daemon, setup: DeviceSetup) -> Pages:
    pages = Pages(daemon, SignIns(setup.folder))
    pages.routes += phone_routes(daemon, setup, pages.lock)
    pages.routes += Owner(daemon, setup, pages.lock, lambda: _report(daemon, setup)).routes()
    return pages


async def _report(daemon: Daemon, setup: DeviceSetup) -> str:
    games = await daemon.past_games(limit=sys.maxsize)
    status, checked = daemon.status, daemon.checklist
    names = {name for game in games for name in (*game.names, *(row.name for row in game.rows))}
    names |= {child.name for _, child in everyone(daemon.groups) if child.name}

    def write() -> str:
        from hopbox.system.doctor import Running
        from hopbox.system.doctor.report import report

        return report(Computer(), Running(setup.settings, setup.folder, status), names, checked)

    return await asyncio.to_thread(write)
