"""An Erase lasts or says that it failed. Like a restore, it is all or nothing."""

import io
import itertools
import logging
from contextlib import closing, suppress
from pathlib import Path

import pytest

from hopbox.devices.device import Device
from hopbox.engine.intents import Erase, Roster, SaveTheme, SayLike
from hopbox.engine.saved import Preferences
from hopbox.store import backup
from hopbox.themes import file
from tests.store.failing_disk import ALWAYS
from tests.store.saving import Player, contents, restore, three_games
from tests.themes.test_themes import theme_file

SCHOOL = (Path(__file__).parent / "saves" / "format-2-school-year.zip").read_bytes()
LEFT_BEHIND = ".before-restore-2.zip.part", ".say-like.json.part", "before-restore-1.zip"


class Diary(Device):
    name, pages, stuck = "diary", ("Wilhelmina",), False

    async def erase(self):
        if self.stuck:
            raise PermissionError
        self.pages = ()


@pytest.fixture
def diary():
    return Diary()


@pytest.fixture
def box(new_box, diary):
    box = new_box(oled=False, devices=[diary])
    box.tap(Roster(("Wilhelmina", "Al")))
    box.tap(SayLike("Wilhelmina", "Vilhelmeena"))
    box.press("go")
    for name in LEFT_BEHIND:
        (box.folder / name).write_text("Wilhelmina")
    return box


def holds_a_name(box):
    return any(b"ilhelm" in data for data in contents(box.folder).values())


@pytest.mark.parametrize("trouble", ["full", "denied"])
def test_on_a_disk_that_refuses_it_says_so_and_changes_nothing(disk, box, diary, trouble):
    game = box.game
    disk.fail(ALWAYS, trouble)
    assert box.tap(Erase()) == box.event.reason == "not-erased"
    assert box.game == game and diary.pages
    disk.lift()
    assert box.tap(Erase()) is None
    assert not (holds_a_name(box) or diary.pages or box.faults() or box.scene.say_like)


def test_one_that_is_cut_short_finishes_at_the_next_start(box, diary):
    box.store.erase(Preferences())
    box.pull_the_plug()
    box.wait(1)
    assert not box.store.erasing
    assert not (holds_a_name(box) or diary.pages or box.faults() or box.game)


def test_a_device_that_cannot_erase_is_owned_up_to_and_tried_again(box, diary):
    diary.stuck = True
    assert box.tap(Erase()) == "not-erased"
    box.wait(1)
    assert box.faults() == {"not-erased"} and not box.store.can_restore
    diary.stuck = False
    box.pull_the_plug()
    box.wait(1)
    assert not (holds_a_name(box) or diary.pages or box.faults())


@pytest.mark.parametrize(("answer", "themes"), [("yes", 5), ("erase-themes", 4)])
def test_the_panel_offers_to_take_own_themes_too(new_box, answer, themes):
    box = new_box(oled=False)
    box.tap(SaveTheme(file.read(theme_file(), "")))
    box.press("stop")
    box.choose("erase")
    box.choose(answer)
    box.pull_the_plug()
    assert len(box.daemon.themes) == themes and any(box.daemon.themes.values())


def erase(store):
    store.erase(Preferences())
    store.finish_erasing()


def put_back(store):
    backup.put_back(store, backup.unpack(io.BytesIO(SCHOOL)))


@pytest.mark.parametrize("act", [erase, put_back])
def test_a_stop_at_any_operation_leaves_all_or_nothing(disk, folder, caplog, act):
    def held():
        with closing(Player(folder)) as player:
            if player.store.erasing:
                player.store.finish_erasing()
            files = contents(folder)
            kept = files.get("lights.json"), files.get("before-restore-1.zip")
            return player.names, player.saved.preferences, kept, player.faults

    caplog.set_level(logging.ERROR)
    three_games(folder).close()
    (folder / "lights.json").write_text("mine")
    (folder / "before-restore-1.zip").write_text("Zoë", "utf-8")
    files, before, after = contents(folder), held(), []
    for n in itertools.count():
        restore(folder, files)
        with closing(Player(folder)) as player:
            disk.fail(range(n, 10**9))
            done = False
            with suppress(OSError, backup.Refused):
                act(player.store)
                done = True
            ran_out = len(disk.operations) <= n
        disk.lift()
        after.append((done, held()))
        if ran_out:
            break
    finished = after[-1][1]
    assert n > 30 and finished[0] != before[0] and finished[2] != before[2]
    assert all(now == finished or (now == before and not done) for done, now in after)
