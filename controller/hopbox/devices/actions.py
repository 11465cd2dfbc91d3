"""The routes that a device brings, described without the web framework that serves them."""

from collections.abc import Awaitable, Callable
from typing import Any, Protocol

from msgspec import Struct

from hopbox.devices.device import Device
from hopbox.engine.intents import Tap
from hopbox.engine.scene import Scene


class DeviceAction(Struct, frozen=True):
    """A POST with a JSON body. A HopboxError from `run` is answered with 422 and its message."""

    body: type[Struct]
    example: str  # of the body, for error messages
    run: Callable[[Any], Awaitable[object]]


class Nothing(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of an action that needs none."""


class Picture(Struct, frozen=True):
    png: bytes


class Box(Protocol):
    """The running daemon, as an action sees it."""

    @property
    def scene(self) -> Scene: ...

    def watch(self, callback: Callable[[], None]) -> Callable[[], None]: ...

    async def tap(self, tap: Tap) -> str | None: ...

    async def settled(self) -> None: ...

    def device(self, name: str) -> Device | None: ...

    def attach(self, device: Device) -> None: ...
