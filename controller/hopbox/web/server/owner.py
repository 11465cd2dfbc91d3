"""The owner's routes: backups, the doctor's report, and signing all phones out."""

import asyncio
import io
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Protocol, TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hopbox import devices
from hopbox.common import memory
from hopbox.devices import actions
from hopbox.devices.setup import DeviceSetup
from hopbox.store import Store, backup
from hopbox.web.server.answers import download, json, refusal
from hopbox.web.server.guard import BACKUP_PATH
from hopbox.web.server.pin import Endpoint, Lock
from hopbox.words import Words

T = TypeVar("T")


class Box(actions.Box, Protocol):
    async def with_store(self, job: Callable[[Store], T]) -> T: ...

    def make_room(self, needed: bool) -> None: ...


class Owner:
    def __init__(
        self, box: Box, setup: DeviceSetup, lock: Lock, report: Callable[[], Awaitable[str]]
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
                self._box.make_room(True)
                try:
                    return await endpoint(request)
                except backup.Refused as refused:
                    return refusal(422, refused.reason, refused.told(self._words))
                finally:
                    memory.give_back()
                    self._box.make_room(False)

        return alone

    async def _download(self, request: Request) -> Response:
        file = io.BytesIO()  # in memory, since a backup matters most when the card is failing
        await asyncio.to_thread(backup.pack, await self._box.with_store(backup.gather), file)
        return download(file.getvalue(), "application/zip", time.strftime("backup-%Y-%m-%d.zip"))

    async def _upload(self, request: Request) -> Response:
        try:
            with TemporaryFile(dir=self._folder) as file:
                async for piece in request.stream():
                    await asyncio.to_thread(file.write, piece)
                await asyncio.to_thread(file.flush)
                return await self._restore(file)
        except OSError:
            raise backup.Refused("cannot-write") from None

    async def _copies(self, request: Request) -> Response:
        found = await asyncio.to_thread(backup.copies, self._folder)
        return json({"copies": found, "limit": backup.LIMIT_BYTES})

    async def _put_copy_back(self, request: Request) -> Response:
        try:
            file = backup.copy_path(self._folder, request.path_params["id"]).open("rb")
        except OSError:
            raise backup.Refused("no-copy") from None
        with file:
            return await self._restore(file)

    async def _restore(self, file: IO[bytes]) -> Response:
        given = await asyncio.to_thread(backup.unpack, file)
        games = given.games
        await self._box.with_store(lambda store: backup.put_back(store, given))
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
