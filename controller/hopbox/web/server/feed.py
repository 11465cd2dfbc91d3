"""The stream of scenes that keeps every open page up to date.

The lights come first. A press only sets a timer here; a little later the scene is encoded once
for all pages. Nothing is queued: a page that is slow to read gets the newest scene when it can.
A page that draws the markers asks for `?lights`, and gets the same frames as the floor.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, contextmanager

import msgspec
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Send

from hopbox.engine.events import MenuPage
from hopbox.engine.scene import Scene
from hopbox.render import labels, timing
from hopbox.render.speech import call, calls, glance_call
from hopbox.render.tones import glance_effect, tones
from hopbox.web.server.answers import instead_of_stream
from hopbox.web.server.box import Box
from hopbox.web.server.sound import PageSounds
from hopbox.words import Words

MOST_SCREENS = 80
AFTER_PRESS_SECONDS = 0.02
BEAT_SECONDS = 10.0  # a page that hears nothing for much longer knows that the link is dead


class Feed:
    def __init__(self, box: Box) -> None:
        self.clock: Callable[[], float] = time.monotonic  # the one that the scenes' times are on
        self.sounds = PageSounds(box)
        self._box = box
        self._screens: set[asyncio.Event] = set()
        self._unwatch: Callable[[], None] = lambda: None
        self._timer: asyncio.TimerHandle | None = None
        self._encoded: tuple[Scene, bytes] | None = None

    @property
    def screens(self) -> int:
        return len(self._screens)

    async def respond(
        self, request: Request, allowed: Callable[[], bool] = lambda: True
    ) -> Response:
        """The stream ends, with nothing more sent, once it is no longer `allowed`."""
        refusal = instead_of_stream(request, self.screens, MOST_SCREENS)
        return refusal or _Stream(self, "lights" in request.query_params, allowed)

    @contextmanager
    def screen(self, lights: bool) -> Iterator[asyncio.Event]:
        """Count a page in. Its event is set whenever there may be something new."""
        news = asyncio.Event()
        if not self._screens:
            self._unwatch = self._box.watch(self._changed)
        self._screens.add(news)
        try:
            with ExitStack() as watching:
                if lights:
                    watching.callback(self._box.watch_lights(news.set))
                yield news
        finally:
            self._screens.remove(news)
            if not self._screens:
                self._unwatch()
                self._encoded = None

    async def events(self, news: asyncio.Event, lights: bool) -> AsyncIterator[bytes]:
        scene, frame = None, None
        while True:
            news.clear()
            # While the timer runs, a change of lights must not bring the encoding forward.
            if scene is None or (self._box.scene is not scene and self._timer is None):
                scene, now = self._box.scene, self.clock()
                yield b'data: {"now":%.3f,%b\n\n' % (now, self._encode(scene, now))
            elif lights and self._box.lights != frame:
                frame = self._box.lights
                yield b"event: lights\ndata: %b\n\n" % msgspec.json.encode(frame)
            else:
                try:
                    async with asyncio.timeout(BEAT_SECONDS):
                        await news.wait()
                except TimeoutError:
                    yield b"event: beat\ndata: %.3f\n\n" % self.clock()

    def _encode(self, scene: Scene, now: float) -> bytes:
        """All of the event but its opening brace and the time, which differs for each page."""
        if self._encoded is None or self._encoded[0] is not scene:
            body = {
                "scene": msgspec.structs.replace(scene, say_like={}, said={}),
                "reveal_at": timing.reveal_at(scene),
                "shown_until": timing.shown_until(scene),
                "menu": _menu(scene),
                "calls": calls(scene),
                "glance": _glance(scene),
                "tones": tones(scene, now),
                "sound": self.sounds.cues(scene),
            }
            self._encoded = (scene, msgspec.json.encode(body)[1:])
        return self._encoded[1]

    def _changed(self) -> None:
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(AFTER_PRESS_SECONDS, self._tell)

    def _tell(self) -> None:
        self._timer = None
        for news in self._screens:
            news.set()


def _glance(scene: Scene) -> dict[str, object] | None:
    """When it goes, its effect, and when its words may be said, if it has any and they are due."""
    if scene.glance is None:
        return None
    until = timing.glance_ends(scene)
    says_at = max(scene.glance.at, scene.moment.at + call(scene).seconds)
    is_said = glance_call(scene).lines and says_at < until
    return {"until": until, "effect": glance_effect(scene), "says_at": says_at if is_said else None}


def _menu(scene: Scene) -> list[dict[str, object]]:
    """An open menu's lines, in the words and pictures that the OLED shows."""
    if not isinstance(menu := scene.screen, MenuPage):
        return []
    words = Words(scene.language)
    return [
        {
            "key": item.key,
            "label": words.player(item.player.name, item.player.own_name)
            if item.player
            else labels.line(words, item),
            "value": labels.value(words, menu, item),
            "picture": (icon := labels.picture(item)) and icon.name,
        }
        for item in menu.items
    ]


class _Stream(StreamingResponse):
    """Holds the page's place for exactly as long as it is served; a generator's end comes late."""

    def __init__(self, feed: Feed, lights: bool, allowed: Callable[[], bool]) -> None:
        super().__init__((), media_type="text/event-stream")
        self._feed = feed
        self._lights = lights
        self._allowed = allowed

    async def stream_response(self, send: Send) -> None:
        with self._feed.screen(self._lights) as news:
            self.body_iterator = self._while_allowed(self._feed.events(news, self._lights))
            await super().stream_response(send)

    async def _while_allowed(self, events: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
        async for event in events:
            if not self._allowed():
                return
            yield event
