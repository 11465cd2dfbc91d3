"""One input device: its raw events in, and its presses and cards out."""

from asyncio import AbstractEventLoop
from collections import deque
from collections.abc import Callable, Iterable

from hopbox.common.alarm import Alarm
from hopbox.devices.usb import events, keys
from hopbox.devices.usb.bursts import Bursts
from hopbox.devices.usb.console import Typist
from hopbox.devices.usb.ports import Port
from hopbox.devices.usb.reader import Card, Key, Sorter

MOST_CARDS_A_SECOND = 20


class Control:
    """It holds a timer only while it cannot yet tell a key from the start of a code."""

    def __init__(
        self, loop: AbstractEventLoop, port: Port, on_input: Callable[["Control", Key | Card], None]
    ) -> None:
        self.about = port.about
        self.has_letters = not keys.LETTERS.isdisjoint(port.about.codes)
        self.typist = Typist()
        self._port = port
        self._on_input = on_input
        self._sorter = Sorter()
        self._bursts = Bursts()
        self._timer = Alarm(loop)
        self._card_times: deque[float] = deque(maxlen=MOST_CARDS_A_SECOND)
        self._grabbed = False

    @property
    def is_reader(self) -> bool:
        return self._sorter.is_reader

    def start(self, on_unplug: Callable[["Control"], None]) -> None:
        def unplugged() -> None:
            self.close()  # Half a code must not come out as keys.
            on_unplug(self)

        self._port.start(self._take, unplugged)

    def grab(self, grabbed: bool) -> None:
        if grabbed != self._grabbed:
            self._grabbed = grabbed
            self._port.grab(grabbed)

    def close(self) -> None:
        self._timer.cancel()
        self._sorter = Sorter()

    def _take(self, data: bytes) -> None:
        self._pass_on([one for event in events.decode(data) for one in self._sorter.take(event)])

    def _wake(self, now: float) -> None:
        self._port.drain()  # After a busy spell, the rest of a code may be waiting unread.
        self._pass_on(self._sorter.expire(now))

    def _pass_on(self, found: Iterable[Key | Card]) -> None:
        for one in found:
            if self._bursts.counts(one) if isinstance(one, Key) else self._within_rate(one):
                self._on_input(self, one)
        self._timer.set(self._sorter.due, self._wake)

    def _within_rate(self, card: Card) -> bool:
        if len(self._card_times) == MOST_CARDS_A_SECOND and card.at - self._card_times[0] < 1:
            return False
        self._card_times.append(card.at)
        return True
