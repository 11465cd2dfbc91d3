"""No changed byte may change a record, a result, an undo mark or a preference unnoticed."""

import logging
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from hopbox.store.files import Files, Newer
from hopbox.store.tables import NAMES
from tests.store.saving import LOG, SAVE, Player, contents, everything, restore, three_games

FORMAT_1 = Path(__file__).parent / "saves" / "format-1-island-hop"


class InMemory(Files):
    def __init__(self, folder, files):
        super().__init__(folder)
        self.read = lambda: files


def flipped(files, name, at, bit):
    data = bytearray(files[name])
    data[at] ^= 1 << bit
    return files | {name: bytes(data)}


@pytest.fixture(autouse=True)
def quiet(caplog):
    caplog.set_level(logging.ERROR)


def test_each_byte_in_use_is_checked(folder):
    three_games(folder).close()
    files, chance = contents(folder), Random(1)
    sound = Files(folder).find().tables
    data, noticed = files[SAVE], 0
    in_use = [at for at in range(len(data)) if any(data[max(0, at - 2) : at + 3])]
    for at in in_use:
        try:
            found = InMemory(folder, flipped(files, SAVE, at, chance.randrange(8))).find()
        except Newer:
            assert at in range(60, 64)
            continue
        noticed += bool(found.damage)
        assert found.damage or all(found.tables[name] == sound[name] for name in NAMES), at
        assert found.tables["past"].items() <= sound["past"].items()
        assert found.tables["steps"].items() <= sound["steps"].items()
    assert noticed > 1500


@pytest.mark.parametrize("name", [SAVE, LOG, "hopbox.count"])
def test_a_box_starts_after_any_flip_and_says_if_anything_differs(folder, name):
    three_games(folder).close()
    player = Player(folder)
    player.roll(4)
    player.roll(5)
    player.cut_power()
    files, chance = contents(folder), Random(2)
    with closing(Player(folder)) as player:
        sound = everything(player)
    in_use = [at for at, byte in enumerate(files[name]) if byte]
    for at in chance.sample(in_use, min(25, len(in_use))):
        restore(folder, flipped(files, name, at, chance.randrange(8)))
        with closing(Player(folder)) as player:
            faults = player.faults
            assert faults <= ({"save-damaged"} if name in (SAVE, LOG) else set())
            assert everything(player) == sound or faults, at


def test_one_ruined_page_costs_only_the_games_on_it(folder, start):
    player = start()
    for n in range(60):
        player.begin(f"Child {n}", rolls=1)
    player.close()
    data = bytearray((folder / SAVE).read_bytes())
    for page in 12, 18:
        data[page * 2048 : (page + 1) * 2048] = bytes(2048)
    (folder / SAVE).write_bytes(data)
    player = start()
    assert player.faults == {"save-damaged"} and 50 <= len(player.names) < 60


@pytest.mark.parametrize("name", [SAVE, LOG])
def test_a_damaged_save_of_format_1_never_stops_the_box(folder, name):
    files, chance = contents(FORMAT_1), Random(3)
    for at in chance.sample([at for at, byte in enumerate(files[name]) if byte], 25):
        harmed = flipped(files, name, at, chance.randrange(8))
        restore(folder, harmed)
        with closing(Player(folder)) as player:
            if "save-damaged" in player.faults:
                assert contents(folder)[f"damaged-1/{name}"] == harmed[name]
            player.begin("Di", rolls=1)
            assert player.names[-1] == "Di" and not player.faults
