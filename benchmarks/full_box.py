"""A box after years in a school: all the classes and all the past games that it keeps."""

from contextlib import closing
from pathlib import Path
from random import Random

from msgspec.structs import replace

from hopbox.people.animals import ANIMALS
from hopbox.people.groups import Child, Group
from hopbox.people.register import MOST_CLASSES
from hopbox.store import Store, history, preferences

CHINESE = range(0x4E00, 0x9FA0)  # three bytes each, and they pack badly
SPELT = 10  # One child in so many has a spelling for the voice.


def fill(folder: Path, children: int = 30, letters: int = 20) -> None:
    """The past games are copies of the one saved there, so its group has played them all."""
    chance = Random(1)

    def child(group: int, number: int) -> Child:
        name = "".join(map(chr, chance.choices(CHINESE, k=letters)))
        child_id, say_like = f"{group:05}{number:05}", "" if number % SPELT else "Neev"
        return Child(child_id, name, ANIMALS[0], (f"card {child_id}",), say_like)

    groups = {}
    for group in range(MOST_CLASSES):
        members = {each.id: each for each in (child(group, n) for n in range(children))}
        groups[f"{group}"] = Group(f"{group}", f"Class {group}", members)

    with closing(Store(folder)) as store:
        tables = store.copy()
        assert tables
        preferences.put(tables, {"groups": groups | store.load().preferences.groups})
        game = history.pack(tables, history.work_out(tables))
        size = history.MOST_BYTES // history.MOST_GAMES
        first = history.highest_id(tables) + 1
        for n in range(first, int(history.MOST_GAMES * history.WARN_AT) - 10):
            # Bytes that follow a packed game are passed over, so they can stand in for a long one.
            rows = game.rows + chance.randbytes(max(0, size - len(game.result) - len(game.rows)))
            about = replace(game.about, id=n, uid=n)
            history.add(tables, replace(game, about=about, over=True, rows=rows))
            if n % 50 == 0 and history.fullness(tables) > 1.05:
                break
        store.replace(tables, {})
