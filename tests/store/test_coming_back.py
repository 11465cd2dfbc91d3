"""A save that cannot be read for a while, and files that change under a running box."""

import os
import shutil
from contextlib import closing

import pytest

from hopbox.engine.intents import Open
from hopbox.engine.messages import DropGame
from hopbox.engine.saved import Preferences
from hopbox.store import Restored
from tests.store.failing_disk import ALWAYS
from tests.store.saving import LOG, SAVE, Player, contents, everything, guests, restore, three_games


@pytest.fixture
def blind(disk, folder, start):
    """A box that has started on a save that it may not read."""
    three_games(folder).close()
    disk.fail(ALWAYS, "denied")
    player = start()
    assert (player.faults, player.names) == ({"not-saving"}, [])
    return player


def test_games_played_meanwhile_come_after_the_saved_ones(disk, blind, start):
    blind.begin("Di", rolls=1)
    blind.begin("Ed", rolls=2)
    blind.prefer(volume=1, groups=guests("Kim"), best={"quick": 3, "slow": 9})
    playing = blind.saved.session
    disk.lift()
    blind.store.catch_up()
    assert blind.store.stale and not blind.faults
    blind.cut_power()

    player = start()
    assert player.names == ["Ann", "Bo", "Cy", "Di", "Ed"] and not player.faults
    assert [game.id for game in player.store.results(9)] == [5, 4, 3, 2, 1]
    assert player.saved.session == playing and player.store.session(3).undoable == 3
    assert player.saved.preferences == Preferences(
        language="es", volume=1, groups=guests("Kim", "Al"), best={"quick": 7, "slow": 9}
    )


def test_a_commit_from_before_the_save_came_back_is_refused(disk, blind):
    disk.lift()
    blind.store.catch_up()
    with pytest.raises(Restored) as restored:
        blind.store.commit([DropGame()], blind.saved)
    assert restored.value.saved.in_play and blind.names == ["Ann", "Bo", "Cy"]


def test_erasing_does_not_reach_games_that_were_not_on_show(disk, blind):
    blind.begin("Di")
    for _ in "while it is unreadable", "as it comes back":
        with pytest.raises(OSError, match=r"denied|changed"):
            blind.store.erase(Preferences())
        disk.lift()
    assert blind.names == ["Ann", "Bo", "Cy", "Di"]


def test_games_erased_after_the_disk_has_failed_do_not_come_back(disk, folder, start):
    three_games(folder).close()
    player = start()
    disk.fail(ALWAYS, "full")
    player.roll(1)
    disk.lift()
    player.store.erase(Preferences())
    player.store.catch_up()
    assert player.names == [] and not player.faults
    assert not any("Zoë".encode() in data for data in contents(folder).values())


@pytest.mark.parametrize("played", [False, True])
def test_the_box_shows_a_save_as_soon_as_it_is_back(disk, new_box, played):
    box = new_box(oled=False)
    box.start_island_hop("rabbit")
    box.roll(1, 2)
    saved = box.game
    box.tap(Open("island-hop"))
    box.press("undo")
    box.pull_the_plug(lambda _: disk.fail(ALWAYS, "denied"))
    assert (box.faults(), box.game) == ({"not-saving"}, None)
    if played:
        box.start_island_hop("owl")
        box.roll(3)
    expected = box.game if played else saved
    disk.lift()
    box.wait(6)
    assert not box.faults() and box.game == expected == box.replayed()
    assert len(box.run(box.daemon.past_games())) == 1 + played


def each_file(act):
    return lambda folder: [act(path) for path in list(folder.iterdir())]


HARM = {
    "folder deleted": shutil.rmtree,
    "files deleted": each_file(os.unlink),
    "files emptied": each_file(lambda path: os.truncate(path, 0)),
    "save deleted": lambda folder: (folder / SAVE).unlink(),
    "save cut": lambda folder: os.truncate(folder / SAVE, 3000),
    "log deleted": lambda folder: (folder / LOG).unlink(),
    "log emptied": lambda folder: os.truncate(folder / LOG, 0),
    "log cut": lambda folder: os.truncate(folder / LOG, 5000),
}


@pytest.mark.parametrize("harm", HARM.values(), ids=HARM)
def test_files_harmed_in_play_are_written_again_at_the_next_press(folder, start, harm):
    three_games(folder).close()
    player = start()
    player.roll(1)
    harm(folder)
    player.roll(2)
    assert player.faults == {"save-damaged"} and not player.store.stale
    saved = player.saved
    player.cut_power()
    player = start()
    assert player.names == ["Ann", "Bo", "Cy"] and not player.faults
    assert (player.saved.session, player.saved.preferences) == (saved.session, saved.preferences)


@pytest.mark.parametrize("harm", HARM.values(), ids=HARM)
def test_files_harmed_after_the_last_press_are_written_again_at_a_clean_stop(folder, start, harm):
    player = three_games(folder)
    harm(folder)
    player.close()
    assert start().names == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("harm", [name for name in HARM if name.startswith(("save", "log"))])
def test_files_harmed_while_the_box_is_off_are_noticed_once(folder, start, harm):
    three_games(folder).close()
    player = start()
    player.roll(1)
    player.roll(2)
    player.cut_power()
    HARM[harm](folder)
    assert start().faults == {"save-damaged"}
    assert not start().faults


def test_a_folder_that_is_swapped_for_another_box_s_is_merged(folder, start, tmp_path):
    three_games(tmp_path / "other").close()
    player = start()
    player.begin("Di", rolls=2)
    restore(folder, contents(tmp_path / "other"))
    player.roll(1)
    assert player.names == ["Ann", "Bo", "Cy", "Di"] and not player.faults
    assert player.store.load().preferences.language == "es"


def test_another_copy_of_the_game_in_play_is_not_written_over(folder, start, tmp_path):
    three_games(folder).close()
    restore(tmp_path / "other", contents(folder))
    with closing(Player(tmp_path / "other")) as other:
        for _ in range(9):
            other.roll(1)
    player = start()
    restore(folder, contents(tmp_path / "other"))
    player.roll(2)
    assert player.faults == {"save-damaged"} and player.names == ["Ann", "Bo", "Cy"]
    assert contents(folder)[f"damaged-1/{SAVE}"] == contents(tmp_path / "other")[SAVE]


def test_a_file_that_is_only_touched_is_no_fault(folder, tmp_path):
    with closing(three_games(folder)) as player:
        os.utime(folder / SAVE, (1, 1))
        player.roll(1)
        assert not player.faults and not player.store.stale
        restore(tmp_path / "copy", contents(folder))
        player.saved = player.store.load()
        with closing(Player(tmp_path / "copy")) as copy:
            assert everything(copy) == everything(player)
