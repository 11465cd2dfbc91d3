"""A million presses"""

import logging
import sys
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.games import blind_box, in_memory
from benchmarks.program import private_bytes
from benchmarks.report import Row, compare
from hopbox.engine.events import Begun
from hopbox.engine.intents import Open
from hopbox.games import installed
from hopbox.store import history

PRESSES = 1_000_000
SITTING = 500  # presses before another game is opened
WATCHED = 10  # of those, with the OLED plugged in: drawing all of them would take hours
KEYS = ["go"] * 22 + [*"123456"] * 2 + ["undo"] * 3 + ["hourglass"] * 2 + ["stop"]
FLAT = 1.02
# The history is held in memory. At its real limit it would fill for the whole run, and hide a leak.
KEPT_GAMES = 100


def measure(folder: Path) -> list[Row]:
    sizes, games, saves = _soak(PRESSES)
    memory = {"at the end": sizes[-1], "after a tenth": sizes[0], "highest": max(sizes)}
    return [
        compare("soak", "Private memory", "MiB", memory, most=FLAT),
        Row("soak_games", "Games begun", "", {"hopbox": games}),
        Row("soak_saves", "Size of the saves", "MiB", {"hopbox": saves}),
    ]


def _soak(presses: int) -> tuple[list[int], int, int]:
    """Seeded presses through the mock pins, in every game and menu."""
    history.MOST_GAMES = KEPT_GAMES
    logging.disable(logging.WARNING)  # The OLED comes and goes.
    chance, sizes, games = Random(1), [], 0
    with in_memory() as folder, closing(blind_box(Path(folder))) as box:
        for done in range(1, presses + 1):
            if done % SITTING == 1:
                box.tap(Open(chance.choice([preset.name for preset, _ in installed().presets])))
                box.press(1, 2, 3)
            watched = done % SITTING < WATCHED
            box.bench.plug("oled", watched)
            if watched:
                box.daemon.device("display").painter.refresh()
            moment = box.scene.moment.id
            box.press(chance.choice(KEYS))
            games += box.scene.moment.id != moment and isinstance(box.event, Begun)
            if done % (presses // 10) == 0:
                sizes.append(private_bytes())
                print(f"{done:,} presses: {sizes[-1] / 2**20:.2f} MiB", file=sys.stderr)
        return sizes, games, sum(path.stat().st_size for path in Path(folder).iterdir())
