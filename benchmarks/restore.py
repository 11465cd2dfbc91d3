"""Memory while a full box is backed up and restored"""

import time
from contextlib import closing
from pathlib import Path
from urllib.request import Request, urlopen

from benchmarks import full_box, launch, room
from benchmarks.games import blind_box, start_game
from benchmarks.report import UNITS, Row
from benchmarks.sound import voices
from benchmarks.sound.ear import Ear
from benchmarks.sound.memory import Gauge, forget_peak
from hopbox.common.errors import HopboxError
from hopbox.people.groups import MOST_CHILDREN
from hopbox.people.names import LONGEST_NAME
from hopbox.web.server.sign_ins import SignIns

PATIENCE_SECONDS = 300


def measure(folder: Path) -> list[Row]:
    return [
        _measure(folder, "memory_restore_school", "50 classes of 30", 30, 20),
        _measure(folder, "memory_restore", "50 full classes", MOST_CHILDREN, LONGEST_NAME),
    ]


def _measure(folder: Path, key: str, classes: str, children: int, letters: int) -> Row:
    """The box is rendering its phrases when it is asked, as after the move to a new card."""
    voices.give(folder / key)
    with closing(blind_box(folder / key)) as saved:
        start_game(saved, 28)
    full_box.fill(folder / key, children, letters)
    signed_in, port = {"Hopbox-Pin": SignIns(folder / key).add()}, room.free_port()
    address = f"http://127.0.0.1:{port}/api/backup"
    ear = Ear(folder / f"{key}.pipe")
    with launch.hopbox(folder, "", room.pages_on(port), key, ear.path) as box:
        room.connect(port).close()
        with closing(Gauge(box.pid)) as gauge:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while "Piper" not in gauge.running:
                if time.monotonic() > deadline:
                    raise HopboxError("Piper never started.")
                time.sleep(0.1)
        resting = box.resident_bytes()
        with urlopen(Request(address, headers=signed_in)) as answer:
            backup = answer.read()
        forget_peak(box.pid)
        with closing(Gauge(box.pid)) as gauge:
            urlopen(Request(address, backup, signed_in)).close()
    values = {"all at once": gauge.peak, "box": gauge.peaks["box"], "box before": resting}
    label = f"Peak in a restore: a full history, {classes}"
    return Row(key, label, "MiB", values, gauge.peak / UNITS["MiB"], 256, "MiB")
