"""Serves the actions that devices bring."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hopbox import devices
from hopbox.devices.actions import Box, DeviceAction
from hopbox.devices.setup import DeviceSetup
from hopbox.web.server.answers import json, unusable_as_422
from hopbox.web.server.pin import Endpoint, Lock

FOLDER = Path(devices.__file__).parent


def phone_routes(box: Box, setup: DeviceSetup, lock: Lock) -> list[BaseRoute]:
    """Each folder's phone.py is served, in use or not, so that the phone can set a device up."""

    def endpoint(action: DeviceAction) -> Endpoint:
        async def respond(request: Request) -> Response:
            return json(await perform(action, request))

        return lock.protect(respond)

    async def names(request: Request) -> Response:
        return json([name for name in devices.FOLDERS if (FOLDER / name / "web/agent.js").exists()])

    return [
        Route("/api/devices", lock.protect(names)),
        *(
            Route(f"/api/devices/{folder}/{name}", endpoint(action), methods=["POST"])
            for folder, module in devices.modules("phone")
            for name, action in module.actions(box, setup).items()
        ),
    ]


def post(path: str, action: DeviceAction) -> Route:
    """With no PIN. What the action returns is sent as JSON, unless it is a whole response."""

    async def respond(request: Request) -> Response:
        answer = await perform(action, request)
        return answer if isinstance(answer, Response) else json(answer)

    return Route(path, respond, methods=["POST"])


async def perform(action: DeviceAction, request: Request) -> object:
    body = await request.body()
    if not any(field.required for field in msgspec.structs.fields(action.body)):
        body = body.strip() or b"{}"
    with explained(action.example):  # The content type is ignored: `curl -d` calls JSON a form.
        given = msgspec.json.decode(body.removeprefix(codecs.BOM_UTF8), type=action.body)
    with unusable_as_422():
        return await action.run(given)


@contextmanager
def explained(example: str) -> Iterator[None]:
    try:
        yield
    except msgspec.ValidationError as error:
        raise HTTPException(422, f"{str(error)[:200]}. Send a body like {example}.") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"The body is not JSON ({error}). Send {example}.") from None
