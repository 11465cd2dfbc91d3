"""`python -m tests.store.make_save` adds a real save of the present format to `saves/`.

Run it once, when the format changes. A save that has been released is never written again.
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hopbox.engine.intents import Answer, Open
from hopbox.store import database
from tests.box import ISLAND_HOP, Box


def play(box):
    """An unfinished game with a snapshot, a won one, and one in play with a roll owed."""
    box.start(3, "cat", "dog")
    box.press(*["go"] * 110)
    box.store._keeper.replace(box.store._tables)  # an empty log, to keep the fixture small
    for animals, stamps in (["pig"], 1), (["rabbit", "owl"], 10):
        box.tap(Open("island-hop"))
        if box.state["screen"] == "menu":  # It asks before it replaces a running game.
            box.tap(Answer(yes=True))
        box.press(*animals)
        box.set_options(stamps=stamps)
        box.press("go")
        box.roll(ISLAND_HOP, 2)
        box.press(animals[0], "go", "go")
    box.roll(4)
    box.press("undo")


def main():
    target = Path(__file__).parent / "saves" / f"format-{database.VERSION}-three-games"
    if target.exists():
        sys.exit(f"{target} exists already")
    with TemporaryDirectory() as scratch:
        box = Box(Path(scratch, "saves"), oled=False)
        play(box)
        no_lock = shutil.ignore_patterns("*.lock")
        shutil.copytree(box.folder, target, ignore=no_lock)  # as a pulled plug leaves it
        (target / "record.jsonl").write_text(box.record())
        box.close()


if __name__ == "__main__":
    main()
