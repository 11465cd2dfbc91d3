"""All the box's processes at their fullest: a full save, and a new voice rendered during a game"""

import re
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.request import Request, urlopen

from benchmarks import full_box, launch, room
from benchmarks.games import blind_box, start_game
from benchmarks.report import UNITS, Row
from benchmarks.sound import voices
from benchmarks.sound.ear import Ear
from hopbox.common.errors import HopboxError
from hopbox.web.server.sign_ins import SignIns

CLASS = 28
PRESSES = 30
PATIENCE_SECONDS = 3600
PROGRAMS = {"mixer": b"audio.mixer", "Piper": b"piper_program"}


def measure(folder: Path) -> list[Row]:
    voices.give(folder / voices.SAVES)
    with closing(blind_box(folder / voices.SAVES)) as saved:
        start_game(saved, CLASS)
    full_box.fill(folder / voices.SAVES)
    token = SignIns(folder / voices.SAVES).add()
    ear = Ear(folder / "memory.pipe")
    port = room.free_port()
    settings = room.pages_on(port) + "[timings]\nattract_seconds = 9000\nsleep_seconds = 9000\n"
    with (
        launch.hopbox(folder, "", settings, voices.SAVES, ear.path, "musical_box") as box,
        closing(Gauge(box.pid)) as gauge,
    ):
        box.marks("frame", "serial-die")
        with closing(room.Screen(port, token)) as screen:
            screen.start()
            for page in ("screen", "agent", "api/words?language=en", "api/pictures"):
                address = f"http://127.0.0.1:{port}/{page}"
                urlopen(Request(address, headers={"Hopbox-Pin": token})).close()
            for _ in range(PRESSES):
                box.press("go")
                time.sleep(4)
            deadline = time.monotonic() + PATIENCE_SECONDS
            while "Piper" not in gauge.peaks or "Piper" in gauge.running:
                if time.monotonic() > deadline:
                    raise HopboxError("Piper never started, or never finished.")
                time.sleep(1)
    if not (screen.scenes and ear.sounds and gauge.peaks.keys() >= PROGRAMS.keys()):
        raise HopboxError(f"Only these ran: {', '.join(gauge.peaks)}; {screen.scenes} scenes.")
    values = {"all at once": gauge.peak, **{name: gauge.peaks[name] for name in ("box", *PROGRAMS)}}
    label = "Peak resident memory, with voice, music and pages"
    return [Row("memory_full", label, "MiB", values, gauge.peak / UNITS["MiB"], 256, "MiB")]


class Gauge(threading.Thread):
    """Every 50 ms, adds up the highest that each process has been since the last look.

    The kernel keeps that mark, so no brief peak is missed. A page that they share counts once for
    each, so the true figure is lower.
    """

    def __init__(self, pid: int) -> None:
        super().__init__(daemon=True)
        self.peak = 0
        self.peaks: dict[str, int] = {}
        self.running: set[str] = set()
        self._pid = pid
        self._over = threading.Event()
        self.start()

    def run(self) -> None:
        while not self._over.wait(0.05):
            family = _family(self._pid)
            self.peak = max(self.peak, sum(size for _, size in family))
            self.running = {name for name, _ in family}
            for name, size in family:
                self.peaks[name] = max(size, self.peaks.get(name, 0))

    def close(self) -> None:
        self._over.set()
        self.join()


def forget_peak(pid: int) -> None:
    Path(f"/proc/{pid}/clear_refs").write_text("5", "ascii")


def _family(pid: int, parent: bytes = b"") -> list[tuple[str, int]]:
    found = []
    with suppress(OSError, IndexError):  # It has just ended.
        command = Path(f"/proc/{pid}/cmdline").read_bytes()
        if command and command != parent:  # Until it has started, a child is its parent's memory.
            peak = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
            forget_peak(pid)
            names = (name for name, mark in PROGRAMS.items() if mark in command)
            found.append((next(names, "espeak-ng" if parent else "box"), int(peak) * 1024))
            for children in Path(f"/proc/{pid}/task").glob("*/children"):
                for child in children.read_text().split():
                    found += _family(int(child), command)
    return found
