"""All that the pages know of the daemon. They run on its loop."""

from collections.abc import Callable
from typing import Any, Protocol

from hopbox.devices.device import Device
from hopbox.engine.intents import Tap
from hopbox.engine.messages import Input
from hopbox.engine.own_lists import Offer
from hopbox.engine.results import Result
from hopbox.engine.scene import Scene
from hopbox.people.groups import Group
from hopbox.render.lights import Colours
from hopbox.settings import Settings
from hopbox.themes.theme import Theme


class Box(Protocol):
    @property
    def scene(self) -> Scene:
        """The latest saved scene. Its times are `loop.time()`."""

    @property
    def settings(self) -> Settings: ...

    @property
    def groups(self) -> dict[str, Group]: ...

    def theme(self, theme_id: str | None = None) -> Theme: ...

    @property
    def themes(self) -> dict[str, bool]: ...

    def own_lists(self, kind: str) -> Offer: ...

    def watch(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Call back after each new scene, until the returned function is called."""

    @property
    def lights(self) -> Colours:
        """The markers' colours now, with the flash limit applied."""

    def watch_lights(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Call back after each change of `lights`, until the returned function is called."""

    async def tap(self, tap: Tap) -> str | None:
        """None when the tap is done and saved, or else why it was refused."""

    def submit(self, given: Input, at: float | None = None) -> None:
        """As from one of the box's own devices."""

    async def settled(self) -> None:
        """Wait until every input so far, and any roll that it asked for, is saved and shown."""

    def device(self, name: str) -> Device | None: ...

    def report(self) -> dict[str, Any]:
        """The body of `GET /api/state`."""

    async def past_games(self, limit: int = 200) -> list[Result]:
        """Newest first."""

    async def past_game(self, id: int) -> Result | None: ...
