"""An asyncio loop whose time moves only when a test says so."""

import asyncio
import selectors


class _Selector(selectors.DefaultSelector):
    def __init__(self, loop):
        super().__init__()
        self._loop = loop

    def select(self, timeout=None):
        ready = super().select(0)
        if not ready and timeout != 0:
            self._loop.skip(timeout)
        return ready


class FakeLoop(asyncio.SelectorEventLoop):
    """Jumps from timer to timer, and runs executor jobs on the spot."""

    def __init__(self):
        self._now = self._until = 1000.0
        super().__init__(_Selector(self))
        self._errors = []
        self.set_exception_handler(lambda _, context: self._errors.append(context))

    def time(self):
        return self._now

    def advance(self, seconds=0.0):
        """Run everything that is ready or falls due in the next `seconds`."""
        self._until = self._now + seconds
        self.run_forever()
        if self._errors:
            context = self._errors.pop()
            raise context.get("exception") or AssertionError(context["message"])

    def skip(self, timeout):
        if timeout is not None and self._now + timeout <= self._until:
            self._now += timeout
        else:
            self._now = self._until
            self.stop()

    def run_in_executor(self, executor, func, *args):
        future = self.create_future()
        try:
            future.set_result(func(*args))
        except Exception as error:
            future.set_exception(error)
        return future
