"""Damaged saves, and disks that are full or read-only."""

import errno
import sqlite3
from contextlib import closing
from random import Random

import pytest

from hopbox.common.errors import HopboxError
from hopbox.engine.intents import Add, Erase
from hopbox.store import Store, database, export
from hopbox.store.files import Files
from tests.box import ISLAND_HOP
from tests.store.failing_disk import ALWAYS
from tests.store.saving import SAVE


@pytest.fixture
def box(new_box):
    """In mid-game, with steps both in the file and in its log."""
    box = new_box(oled=False)
    box.start(3, "rabbit", "owl")
    box.press(*["go"] * 110)
    return box


def checkpoint(folder):
    with closing(sqlite3.connect(folder / SAVE)) as save:
        save.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def kept(box, name):
    return [path.read_bytes() for path in box.folder.glob(f"damaged-*/{name}")]


def plays_on(box):
    box.tap(Erase()) if box.state["screen"] == "home" else box.press("go")
    if not box.game:
        box.start(3, "cat")
    box.press("go", "undo", "go")
    before = box.game
    box.pull_the_plug()
    assert box.game == before == box.replayed() and not box.faults()


DAMAGE = {
    "emptied": lambda data: b"",
    "cut to a few bytes": lambda data: data[:50],
    "cut in half": lambda data: data[: len(data) // 2 + 100],
    "zeroed": lambda data: bytes(len(data)),
    "garbage": lambda data: Random(1).randbytes(len(data)),
    "garbage after the header": lambda data: data[:100] + Random(1).randbytes(len(data) - 100),
}


@pytest.mark.parametrize("harm", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_kept_aside_and_the_box_starts(box, harm):
    harmed = []

    def damage(folder):
        checkpoint(folder)
        harmed.append(harm((folder / SAVE).read_bytes()))
        (folder / SAVE).write_bytes(harmed[0])

    box.pull_the_plug(damage)
    assert box.faults() == {"save-damaged"} and kept(box, SAVE) == harmed
    plays_on(box)


@pytest.mark.parametrize("name", [SAVE, f"{SAVE}-wal"])
@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_recovered_is_an_earlier_step_of_the_same_game(box, name, seed):
    chance, whole = Random(seed), box.record()

    def damage(folder):
        if name == SAVE and seed % 2:
            checkpoint(folder)
        data = (folder / name).read_bytes()
        at = chance.randrange(len(data))
        patch = chance.choice([bytes(3000), chance.randbytes(3000), None])
        (folder / name).write_bytes(data[:at] + (patch + data[at + 3000 :] if patch else b""))

    box.pull_the_plug(damage)
    if box.game:
        assert whole.startswith(box.record()) and box.replayed() == box.game
        assert box.screen.resumes_from == box.record().count('"roll"')
    plays_on(box)


def test_a_lost_first_page_loses_nothing(box):
    before = box.game, box.record()

    def damage(folder):
        checkpoint(folder)
        (folder / SAVE).write_bytes(bytes(1024) + (folder / SAVE).read_bytes()[1024:])

    box.pull_the_plug(damage)
    assert (box.game, box.record()) == before


def test_a_cut_log_is_noticed_and_kept(new_box):
    box = new_box()
    box.start_island_hop("rabbit")
    box.roll(1, 2, 3)
    log = (box.folder / f"{SAVE}-wal").read_bytes()[:-100]
    box.pull_the_plug(lambda folder: (folder / f"{SAVE}-wal").write_bytes(log))
    assert (box.faults(), box.screen.resumes_from) == ({"save-damaged"}, 2)
    assert kept(box, f"{SAVE}-wal") == [log]


def test_a_rotten_step_resumes_from_the_last_good_one(box):
    box.press(*["go"] * 60)
    lines = box.record().splitlines()

    def rot(folder):
        with closing(sqlite3.connect(folder / SAVE)) as save, save:
            save.execute("UPDATE steps SET value = 'rot' WHERE n = (SELECT max(n) - 2 FROM steps)")

    box.pull_the_plug(rot)
    assert (box.state["screen"], box.faults()) == ("menu", {"save-damaged"})
    assert box.replayed() == box.game and box.record().splitlines() == lines[:-3]
    plays_on(box)


@pytest.mark.parametrize("trouble", ["full", "denied"])
def test_play_and_undo_go_on_without_a_disk_and_saving_catches_up(disk, box, trouble):
    disk.fail(ALWAYS, trouble)
    box.press(*["go"] * 120)
    before = box.state | {"moving": False}  # After UNDO, all wait where they stood.
    box.press("go", "undo")
    assert box.faults() == {"not-saving"} and box.state == before
    disk.lift()
    assert box.record().count('"roll"') < box.screen.rolls
    box.wait(6)
    assert not box.faults() and box.state == before
    box.pull_the_plug()
    assert box.game == before["game"] == box.replayed()


def test_a_save_that_cannot_be_opened_for_writing_still_resumes(box, monkeypatch):
    before = box.game

    def read_only(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    with monkeypatch.context() as patch:
        patch.setattr(database, "connect", read_only)
        patch.setattr(Files, "replace", read_only)
        box.pull_the_plug()
        assert (box.faults(), box.game) == ({"not-saving"}, before)
    box.wait(6)
    assert not box.faults() and not kept(box, SAVE)
    plays_on(box)


def test_a_newer_save_is_left_untouched(box):
    newer = []

    def upgrade(folder):
        with closing(sqlite3.connect(folder / SAVE)) as save:
            save.execute(f"PRAGMA user_version = {database.VERSION + 1}")
        newer.append({path.name: path.read_bytes() for path in folder.iterdir()})

    box.pull_the_plug(upgrade)
    box.start_island_hop("rabbit")
    box.roll(ISLAND_HOP)
    box.pull_the_plug()
    assert box.faults() == {"save-newer"}
    assert {path.name: path.read_bytes() for path in box.folder.iterdir()} == newer[0]
    with pytest.raises(HopboxError, match="newer Hopbox"):
        export(box.folder)


def test_erasing_leaves_no_name_in_any_file(box):
    def files():
        return b"".join(path.read_bytes() for path in box.folder.rglob("*") if path.is_file())

    box.tap(Add("Wilhelmina"))
    box.pull_the_plug(lambda folder: (folder / SAVE).write_bytes(b"Wilhelmina"))
    assert b"Wilhelmina" in files()
    box.tap(Erase())
    assert b"Wilhelmina" not in files() and not box.run(box.daemon.past_games())


def test_a_folder_serves_one_box_at_a_time(box):
    with pytest.raises(HopboxError, match="in use by another Hopbox"):
        Store(box.folder)
