"""The real pages and server in front of a whole box on mock pins and a fake clock."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from functools import partial
from inspect import iscoroutinefunction, ismethod

import msgspec

from hopbox.engine.intents import read_tap
from hopbox.games import installed
from hopbox.web.server.listener import Server
from hopbox.web.server.pages import Pages, pages_app
from tests.box import Box

PATIENCE = 30  # seconds; only a failing test waits this long


class Served:
    """`served.box` is a `tests.box.Box`: press its keys, and the open pages follow.

    Its time passes only in `press`, `roll` and `wait`. `taps` lists what the pages have sent.
    The box and the server each have a thread, since the test's own runs Playwright's loop.
    """

    def __init__(self, folder, settings=None, **options):
        self.taps = []
        self.watchers, self.light_watchers = [], []
        self._hands = ThreadPoolExecutor(1)
        self._box = self._hands.submit(Box, folder, settings, **{"oled": False, **options}).result()
        self.box = _Remote(self, self._box)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._publish()
        self.pages = Pages(_Daemon(self))
        self.pages.address = "127.0.0.1"
        self.pages.feed.clock = lambda: self.now
        self.pin = self.pages.invitation.pin
        self.server = Server(pages_app(self.pages), "127.0.0.1", 0)
        self.run(self.server.start())
        self.port = self.pages.port = self.server.port
        self.url = f"http://127.0.0.1:{self.port}"

    def play(self, steps):
        """Run `steps(box)`. The pages see only the scene that it ends on."""
        return self._submit(lambda: steps(self._box)).result(PATIENCE * 4)

    def do(self, do, **values):
        """An intent as another phone would send it: `served.do("add", name="Ana")`."""
        return self.play(lambda box: ask(box, do, **values))

    def run(self, coroutine):
        """On the server's loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def announce(self, scene):
        """Give the pages a scene. Call it on the server's loop."""
        self.scene = scene
        for watcher in (*self.watchers, *self.light_watchers):
            watcher()

    def _submit(self, job):
        def run_and_publish():
            before = self._box.scene, self._box.loop.time()
            try:
                return job()
            finally:
                if before != (self._box.scene, self._box.loop.time()):
                    self._publish()

        return self._hands.submit(run_and_publish)

    def _publish(self):
        async def tell(scene, lights, now):
            self.lights, self.now = lights, now
            self.announce(scene)

        # A copy counts as news, so the pages also learn that time has passed.
        self.run(tell(copy(self._box.scene), self._box.daemon.lights, self._box.loop.time()))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.run(self.server.stop())
        self._hands.submit(self._box.close).result()
        self._hands.shutdown()
        self.run(self._loop.shutdown_asyncgens())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


def ask(box, do, **values):
    """Tap an intent, written as a page writes it. It must not be refused."""
    sent = {"id": "-", "seen": box.scene.version, "intent": {"do": do, **values}}
    tap = read_tap(msgspec.json.encode(sent), installed(), box.scene.game)
    refusal = box.tap(tap.intent)
    assert refusal is None, f"{do} was refused: {refusal}"


class _Remote:
    """The box, with its methods run on its own thread."""

    def __init__(self, served, box):
        self._served, self._box = served, box

    def __getattr__(self, name):
        found = getattr(self._box, name)
        if not ismethod(found):
            return found
        return lambda *args, **named: self._served.play(lambda _: found(*args, **named))


class _Daemon:
    """The box's daemon, as the server's thread may use it."""

    def __init__(self, served):
        self._served = served

    @property
    def scene(self):
        return self._served.scene

    def watch(self, callback):
        self._served.watchers.append(callback)
        return partial(self._served.watchers.remove, callback)

    @property
    def lights(self):
        return self._served.lights

    def watch_lights(self, callback):
        self._served.light_watchers.append(callback)
        return partial(self._served.light_watchers.remove, callback)

    def __getattr__(self, name):
        served = self._served
        found = getattr(served._box.daemon, name)
        if not iscoroutinefunction(found):
            return found

        async def on_its_thread(*args, **named):
            job = served._submit(lambda: served._box.run(found(*args, **named)))
            if name == "tap":  # Only now, so that a test which has seen it cannot overtake it.
                served.taps.append(args[0])
            return await asyncio.wrap_future(job)

        return on_its_thread
