"""Memory while a full box is backed up and restored"""

import time
from contextlib import closing
from pathlib import Path
from random import Random
from urllib.request import Request, urlopen

from msgspec.structs import replace

from benchmarks import launch, room
from benchmarks.games import blind_box, start_game
from benchmarks.report import UNITS, Row
from benchmarks.sound import voices
from benchmarks.sound.ear import Ear
from benchmarks.sound.memory import Gauge
from hopbox.common.errors import HopboxError
from hopbox.people.groups import MOST_CHILDREN, Child, Group
from hopbox.people.names import LONGEST_NAME
from hopbox.people.register import MOST_CLASSES
from hopbox.store import history, preferences
from hopbox.web.server.sign_ins import SignIns

CHINESE = range(0x4E00, 0x9FA0)  # three bytes each, and they pack badly
PATIENCE_SECONDS = 300


def measure(folder: Path) -> list[Row]:
    return [
        _measure(folder, "memory_restore_school", "50 classes of 30", 30, 20),
        _measure(folder, "memory_restore", "50 full classes", MOST_CHILDREN, LONGEST_NAME),
    ]


def _measure(folder: Path, key: str, classes: str, children: int, letters: int) -> Row:
    """The box is rendering its phrases when it is asked, as after the move to a new card."""
    voices.give(folder / key)
    _fill(folder / key, children, letters)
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
        Path(f"/proc/{box.pid}/clear_refs").write_text(
            "5", "ascii"
        )  # Its peak so far is forgotten.
        with closing(Gauge(box.pid)) as gauge:
            urlopen(Request(address, backup, signed_in)).close()
    values = {"all at once": gauge.peak, "box": gauge.peaks["box"], "box before": resting}
    label = f"Peak in a restore: a full history, {classes}"
    return Row(key, label, "MiB", values, gauge.peak / UNITS["MiB"], 256, "MiB")


def _fill(folder: Path, children: int, letters: int) -> None:
    chance = Random(1)

    def child(child_id: str) -> Child:
        return Child(child_id, "".join(map(chr, chance.choices(CHINESE, k=letters))), "Rabbit")

    with closing(blind_box(folder)) as box:
        start_game(box, 28)
        tables = box.store.copy()
        groups = {}
        for key in map(str, range(MOST_CLASSES)):
            ids = (f"{key:0>5}{n:05}" for n in range(children))
            groups[key] = Group(key, key, {each: child(each) for each in ids})
        preferences.put(tables, {"groups": groups})
        # Bytes that follow a packed game are passed over, so they can stand in for a long one.
        game = history.pack(tables, history.work_out(tables))
        size = history.MOST_BYTES // history.MOST_GAMES
        for n in range(2, int(history.MOST_GAMES * history.WARN_AT)):
            rows = (game.rows + chance.randbytes(size))[: size - len(game.result)]
            about = replace(game.about, id=n, uid=n)
            history.add(tables, replace(game, about=about, over=True, rows=rows))
        box.store.replace(tables, {})
