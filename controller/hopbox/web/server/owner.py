"""The owner's routes: backups, the doctor's report, and signing all phones out."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Protocol, TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hopbox import devices
from hopbox.devices import actions
from hopbox.devices.setup import Setup
from hopbox.store import Store, backup, portable
from hopbox.web.server.answers import download, json, refusal
from hopbox.web.server.guard import BACKUP_PATH
from hopbox.web.server.pin import Endpoint, Lock
from hopbox.words import Words

T = TypeVar("T")


class Box(actions.Box, Protocol):
    async def with_store(self, job: Callable[[Store], T]) -> T: ...


class Owner:
    def __init__(
        self, box: Box, setup: Setup, lock: Lock, report: Callable[[], Awaitable[str]]
    ) -> None:
        self._box, self._setup, self._lock, self._report = box, setup, lock, report
        self._folder: Path = setup.folder
        self._busy = asyncio.Lock()  # A small Pi has the memory for one backup at a time.

    def routes(self) -> list[BaseRoute]:
        table = (
            ("GET", BACKUP_PATH, self._alone(self._download)),
            ("POST", BACKUP_PATH, self._alone(self._upload)),
            ("GET", f"{BACKUP_PATH}/copies", self._copies),
            ("POST", f"{BACKUP_PATH}/copies/{{id:int}}", self._alone(self._put_copy_back)),
            ("GET", "/api/report.txt", self._alone(self._send_report)),
            ("POST", "/api/sign-out-all", self._sign_out_all),
        )
        return [Route(path, self._lock.protect(end), methods=[verb]) for verb, path, end in table]

    @property
    def _words(self) -> Words:
        return Words(self._box.scene.language)

    def _alone(self, endpoint: Endpoint) -> Endpoint:
        async def alone(request: Request) -> Response:
            if self._busy.locked():
                return refusal(409, "busy", self._words("page.backup.busy"))
            async with self._busy:
                try:
                    return await endpoint(request)
                except backup.Refused as refused:
                    return refusal(422, refused.reason, refused.told(self._words))

        return alone

    async def _download(self, request: Request) -> Response:
        held = await self._box.with_store(lambda store: backup.gather(store, self._folder))
        data = await asyncio.to_thread(backup.pack, held)
        return download(data, "application/zip", time.strftime("backup-%Y-%m-%d.zip"))

    async def _upload(self, request: Request) -> Response:
        return await self._restore(await request.body())

    async def _copies(self, request: Request) -> Response:
        found = await asyncio.to_thread(backup.copies, self._folder)
        return json({"copies": found, "limit": backup.LIMIT_BYTES})

    async def _put_copy_back(self, request: Request) -> Response:
        number = request.path_params["id"]
        return await self._restore(await asyncio.to_thread(backup.read_copy, self._folder, number))

    async def _restore(self, data: bytes) -> Response:
        given = await asyncio.to_thread(backup.unpack, data)
        games = portable.count_games(given.tables)
        await self._box.with_store(lambda store: backup.put_back(store, self._folder, given))
        for _, module in devices.modules("phone"):
            if hasattr(module, "restored"):
                await module.restored(self._box, self._setup)
        return json({"games": games})

    async def _send_report(self, request: Request) -> Response:
        return download((await self._report()).encode(), "text/plain", "report.txt")

    async def _sign_out_all(self, request: Request) -> Response:
        try:
            await self._lock.sign_out_all()
        except OSError:
            return refusal(422, "cannot-write", self._words("page.owner.not-signed-out"))
        return json({"done": True})
