"""Plays a Scene to the room: the lights first, then each device, then the spoken call."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import AsyncExitStack, contextmanager
from math import inf

from msgspec.structs import astuple

from hopbox.common.alarm import Alarm
from hopbox.devices.device import Device
from hopbox.devices.flash_limit import FlashLimit
from hopbox.engine.scene import Scene
from hopbox.render.lights import CALM_SECONDS, DARK_FRAME, Colours, frame_at
from hopbox.render.sound import Call
from hopbox.render.timing import glancing


class Stage:
    def __init__(
        self, loop: asyncio.AbstractEventLoop, on_call_ended: Callable[[int], None]
    ) -> None:
        self.devices: list[Device] = []
        self.light_watchers: list[Callable[[], None]] = []
        self.lights = FlashLimit(loop, self._send_frame)
        self.said: dict[str, int] = {}  # the wording that is next, for each call made so far
        self._loop = loop
        self._on_call_ended = on_call_ended
        self._scene: Scene | None = None
        self._next_frame = Alarm(loop)
        self._end_of_call = Alarm(loop)
        self._call_is_over = False
        self._lit = (DARK_FRAME, -inf)  # the latest frame, and since when

    def show(self, scene: Scene, question: int | None) -> None:
        """`question` is the one that a shake of the die would answer."""
        before, self._scene = self._scene, scene
        self._light(scene, self._loop.time())
        self.tell_each(lambda device: device.show(scene))
        self.tell_each(lambda device: device.arm(question))
        if scene.mode == "asleep":
            self.tell_each(lambda device: device.forget())
        if before is None or before.moment.id != scene.moment.id:
            self._call(scene)
        elif before.glance != scene.glance and self._call_is_over:
            self._mention(scene)

    def tell_each(self, tell: Callable[[Device], None], only: Iterable[Device] = ()) -> None:
        for device in only or self.devices:
            with self._surviving(device):
                tell(device)

    async def roll(self) -> int | None:
        for device in self.devices:
            if face := await device.roll():
                return face
        return None

    async def erase(self) -> None:
        """Raises if any device fails, but only after each has had its turn."""
        async with AsyncExitStack() as each:
            for device in self.devices:
                each.push_async_callback(device.erase)

    async def settled(self) -> None:
        """Wait until the lights that were held back, and all that is being sent, have arrived."""
        if self.lights.settles_at is not None:
            await asyncio.sleep(self.lights.settles_at - self._loop.time() + 0.002)
        for device in self.devices:
            await device.settled()

    def close(self) -> None:
        self._scene = None
        self._next_frame.cancel()
        self._end_of_call.cancel()
        self.lights.close()
        self.tell_each(lambda device: device.close())

    @contextmanager
    def _surviving(self, device: Device) -> Iterator[None]:
        """A bug in one device must not keep the scene from the others."""
        try:
            yield
        except Exception as error:
            message = f"The device {device.name} failed"
            self._loop.call_exception_handler({"message": message, "exception": error})

    def _light(self, scene: Scene, now: float) -> None:
        frame, until = frame_at(scene, now)
        if frame != self._lit[0]:
            calm_until = self._lit[1] + CALM_SECONDS
            if scene.calm and scene.glance and now < calm_until:  # Glances can come in a rush.
                frame, until = self._lit[0], calm_until
            else:
                self._lit = (frame, now)
        self.lights.show(frame)
        self._next_frame.set(until, lambda at: self._light(scene, at))

    def _send_frame(self, frame: Colours) -> None:
        self.tell_each(lambda device: device.light(frame))
        for watcher in tuple(self.light_watchers):
            watcher()

    def _call(self, scene: Scene) -> None:
        def is_current() -> bool:
            return self._scene is not None and self._scene.moment.id == scene.moment.id

        def say(found: asyncio.Future[Call]) -> None:
            lines, seconds, said = astuple(found.result())
            self.said |= said
            speaking = len(self.devices) + 1

            def done() -> None:
                nonlocal speaking
                speaking -= 1
                if speaking == 0 and is_current():
                    # A silent box keeps the pace of one that speaks.
                    end = scene.moment.at + seconds
                    self._end_of_call.set(end, lambda _: self._end_call())

            def speak(device: Device) -> None:
                try:
                    device.say(scene, lines, done)
                except Exception:
                    done()
                    raise

            if is_current():
                self.tell_each(speak)
                done()

        self._end_of_call.cancel()
        self._call_is_over = False
        self._loop.run_in_executor(None, _find_words, scene).add_done_callback(say)

    def _end_call(self) -> None:
        if self._scene is not None:
            self._call_is_over = True
            self._on_call_ended(self._scene.moment.id)
            self._mention(self._scene)

    def _mention(self, scene: Scene) -> None:
        """Say the glance's words if it is still on show. Nothing waits for them."""

        def say(found: asyncio.Future[Call]) -> None:
            call, now = found.result(), self._scene
            if call.lines and now and (now.moment, now.glance) == (scene.moment, scene.glance):
                self.said |= call.said
                self.tell_each(lambda device: device.say(scene, call.lines, lambda: None))

        if glancing(scene, self._loop.time()):
            self._loop.run_in_executor(None, _find_glance_words, scene).add_done_callback(say)


def _find_words(scene: Scene) -> Call:
    """The call and its length. Not for the loop: a language's first call reads its catalogue."""
    from hopbox.render.speech import call

    return call(scene)


def _find_glance_words(scene: Scene) -> Call:
    from hopbox.render.speech import glance_call

    return glance_call(scene)
