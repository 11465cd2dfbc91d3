"""A gpiozero pin factory on libgpiod 2. Its one thread sleeps until the kernel reports an edge."""

import logging
import os
import select
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero import PinFixedPull, PinSetInput
from gpiozero.pins.pi import PiFactory, PiPin

from hopbox.devices.pins.header import ANY_40_PIN_BOARD

_BIASES = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}
_EDGES = {"both": Edge.BOTH, "rising": Edge.RISING, "falling": Edge.FALLING, "none": Edge.NONE}

log = logging.getLogger(__name__)


class GpiodFactory(PiFactory):  # type: ignore[misc]
    """Inputs, outputs and edges. It has no PWM or debouncing, which the box does for itself."""

    ticks = staticmethod(time.monotonic)  # the clock that the kernel stamps edges by

    def __init__(self, chip: int) -> None:
        super().__init__()
        self.chip = chip
        self.pin_class = GpiodPin
        self.lines = gpiod.Chip(f"/dev/gpiochip{chip}")
        self.listener = _Listener()

    @staticmethod
    def ticks_diff(later: float, earlier: float) -> float:
        return later - earlier

    def close(self) -> None:
        super().close()
        if self.lines:
            self.listener.close()
            self.lines.close()

    def _get_revision(self) -> int:
        return ANY_40_PIN_BOARD  # gpiozero wants a board only to name the header's pins.


class GpiodPin(PiPin):  # type: ignore[misc]
    def __init__(self, factory: GpiodFactory, info: Any) -> None:
        super().__init__(factory, info)
        self._request: Any = None
        self._function, self._pull, self._edges = "input", "floating", "both"

    def close(self) -> None:
        if self._request is None:
            return
        self.when_changed = None
        if self._function == "output":  # An output that is only let go can keep its level.
            self._function, self._pull = "input", "down"
            self._configure()
        self._request.release()
        self._request = None

    def output_with_state(self, state: float) -> None:
        self._function = "output"
        self._apply(direction=Direction.OUTPUT, output_value=Value(bool(state)))

    def _configure(self, edges: str = "none") -> None:
        bias = _BIASES[self._pull]
        self._apply(direction=Direction.INPUT, bias=bias, edge_detection=_EDGES[edges])

    def _apply(self, **settings: Any) -> None:
        config: Any = {self._number: gpiod.LineSettings(**settings)}
        if self._request is None:
            self._request = self.factory.lines.request_lines(config, consumer="hopbox")
        else:
            self._request.reconfigure_lines(config)

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, value: str) -> None:
        if value == "output":
            self.output_with_state(False)
        else:
            self._function = "input"
            self._configure()

    def _get_state(self) -> bool:
        return self._request.get_value(self._number) is Value.ACTIVE

    def _set_state(self, value: float) -> None:
        if self._function != "output":
            raise PinSetInput(f"{self!r} is an input")
        self._request.set_value(self._number, Value.ACTIVE if value else Value.INACTIVE)

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, value: str) -> None:
        if self._function != "input":
            raise PinFixedPull(f"{self!r} is an output")
        self._pull = value
        self._configure("none" if self.when_changed is None else self._edges)

    def _get_edges(self) -> str:
        return self._edges

    def _set_edges(self, value: str) -> None:
        self._edges = value
        if self.when_changed is not None:
            self._configure(value)

    def _enable_event_detect(self) -> None:
        self._configure(self._edges)
        self.factory.listener.add(self._request, self._edge)

    def _disable_event_detect(self) -> None:
        self.factory.listener.remove(self._request)

    def _edge(self, event: gpiod.EdgeEvent) -> None:
        if (callback := self.when_changed) is not None:
            callback(event.timestamp_ns / 1e9, event.event_type is event.Type.RISING_EDGE)


class _Listener:
    def __init__(self) -> None:
        self._lock = threading.Lock()  # A request must not be released while it is being read.
        self._heard: dict[int, tuple[Any, Callable[[gpiod.EdgeEvent], None]]] = {}
        self._stop = os.eventfd(0)
        self._epoll = select.epoll()
        self._epoll.register(self._stop, select.EPOLLIN)
        self._thread = threading.Thread(target=self._run, name="pin edges", daemon=True)
        self._thread.start()

    def add(self, request: Any, callback: Callable[[gpiod.EdgeEvent], None]) -> None:
        os.set_blocking(request.fd, False)
        with self._lock:
            self._heard[request.fd] = request, callback
            self._epoll.register(request.fd, select.EPOLLIN)

    def remove(self, request: Any) -> None:
        with self._lock:
            if self._heard.pop(request.fd, None):
                self._epoll.unregister(request.fd)

    def close(self) -> None:
        os.eventfd_write(self._stop, 1)
        self._thread.join()
        self._epoll.close()
        os.close(self._stop)

    def _run(self) -> None:
        while True:
            for fd, _ in self._epoll.poll():
                if fd == self._stop:
                    return
                try:
                    self._deliver(fd)
                except Exception:
                    log.exception("An edge was lost.")

    def _deliver(self, fd: int) -> None:
        events = []
        with self._lock:
            if fd not in self._heard:
                return
            request, callback = self._heard[fd]
            try:
                with suppress(BlockingIOError):
                    events = request.read_edge_events()
            except OSError:  # The chip has gone, and would be reported as ready for ever.
                del self._heard[fd]
                self._epoll.unregister(fd)
                raise
        for event in events:
            callback(event)
