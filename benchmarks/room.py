"""500 hoppers with cards, lights and music, and ten open screens of which one has stalled"""

import os
import socket
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from benchmarks import launch
from benchmarks.games import CROWD, blind_box, start_game
from benchmarks.presses import delay, in_turn, skipped_winks
from benchmarks.program import PATIENCE_SECONDS
from benchmarks.report import Row, compare
from hopbox.common.errors import HopboxError
from hopbox.web.server.sign_ins import SignIns

NOWHERE = Path(os.devnull)  # for the speaker's sound
SCREENS = 10
ROUNDS = 3
PRESSES = 20  # a round; the box would drop the stalled screen after 30 s


def measure(folder: Path) -> list[Row]:
    presses = defaultdict(list)
    for name in ("watched", "alone"):
        with closing(blind_box(folder / name)) as box:
            start_game(box, CROWD)
    token = SignIns(folder / "watched").add()
    for _ in range(ROUNDS):
        port = free_port()
        with (
            _lights() as lights,
            launch.hopbox(folder, "", pages_on(port) + lights, "watched", NOWHERE) as watched,
            launch.hopbox(folder, "", lights, "alone", NOWHERE) as alone,
        ):
            boxes = {"ten screens": watched, "pages off": alone}
            for program in boxes.values():
                program.marks("frame", "serial-die")
            with _screens(port, token):
                _resumed, *turns = in_turn(boxes, 1 + PRESSES)
        for name in boxes:
            presses[name] += [turn[name] for turn in turns]

    first = {name: delay(marks, "light") for name, marks in presses.items()}
    result = {name: delay(marks, "result") for name, marks in presses.items()}
    winks = {name: skipped_winks(marks) for name, marks in presses.items()}
    return [
        compare("room_latency", "Press to first light", "µs", first, most=2),
        compare("room_saved", "Press to the saved result's lights", "ms", result, most=2),
        Row("room_skipped_winks", f"Winks skipped in {ROUNDS * PRESSES} presses", "", winks),
    ]


class Screen(threading.Thread):
    """Asks for the stream of scenes, as the big screen's page does, and reads it once started."""

    def __init__(self, port: int, token: str) -> None:
        super().__init__(daemon=True)
        self.scenes = 0
        self._link = connect(port)
        head = f"GET /api/scenes HTTP/1.1\r\nHost: 127.0.0.1\r\nHopbox-Pin: {token}\r\n\r\n"
        self._link.sendall(head.encode())

    def run(self) -> None:
        with self._link.makefile("rb") as stream:
            for line in stream:
                self.scenes += line.startswith(b"data: {")

    def close(self) -> None:
        self._link.shutdown(socket.SHUT_RDWR)
        if self.is_alive():
            self.join()
        self._link.close()


@contextmanager
def _screens(port: int, token: str) -> Iterator[None]:
    """Fails unless nine kept up, and the box really had to skip scenes for the tenth."""
    with ExitStack() as stack:
        stalled, *live = (stack.enter_context(closing(Screen(port, token))) for _ in range(SCREENS))
        for screen in live:
            screen.start()
        yield
        stalled.start()
        time.sleep(1)
        if not 0 < stalled.scenes < PRESSES <= min(screen.scenes for screen in live):
            counts = [screen.scenes for screen in (stalled, *live)]
            raise HopboxError(f"Not one stalled screen and nine live ones: they got {counts}.")


@contextmanager
def _lights() -> Iterator[str]:
    """The settings for network lights, whose frames go to a socket on this computer."""
    with socket.socket(type=socket.SOCK_DGRAM) as lights:
        lights.bind(("127.0.0.1", 0))
        yield f'[lights]\nhosts = ["127.0.0.1"]\nport = {lights.getsockname()[1]}\n'


def pages_on(port: int) -> str:
    return f'[pages]\non = true\naddress = "127.0.0.1"\nport = {port}\n'


def connect(port: int) -> socket.socket:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            return socket.create_connection(("127.0.0.1", port))
        except ConnectionRefusedError:
            time.sleep(0.1)  # The pages load after the box has started.
    raise HopboxError("The box never served its pages.")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
