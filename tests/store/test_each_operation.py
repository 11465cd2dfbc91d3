"""Fails each file operation in turn, as SQLite's own tests do. No earlier game may be lost."""

import itertools
import logging
from contextlib import closing
from pathlib import Path

import pytest

from hopbox.store import export
from tests.store.failing_disk import failing_disk
from tests.store.saving import LOG, SAVE, Player, contents, restore, three_games

FOR_EVER = 10**9


def after_a_power_cut(folder):
    three_games(folder).cut_power()


def with_a_damaged_page(folder):
    three_games(folder).close()
    (folder / SAVE).write_bytes(bytes(500) + (folder / SAVE).read_bytes()[500:])


def of_format_1(folder):
    restore(folder, contents(Path(__file__).parent / "saves" / "format-1-hop-to-it"))


def play(folder):
    player = Player(folder)
    player.begin("Di", rolls=1)
    return player


def trials(*troubles):
    """Between them, the three tests give each kind of start each kind of trouble."""
    starts = after_a_power_cut, with_a_damaged_page, of_format_1
    return pytest.mark.parametrize(("prepare", "trouble"), list(zip(starts, troubles, strict=True)))


@pytest.fixture
def trial(prepare, tmp_path, caplog):
    """The disk, a folder, a way to put its files back, and a check of what it holds."""
    caplog.set_level(logging.ERROR)
    folder = tmp_path / "saves"
    prepare(folder)
    files, damaged = contents(folder), prepare is with_a_damaged_page
    with closing(Player(folder)) as player:
        names, preferences = player.names, player.saved.preferences
        sessions = [player.store.session(result.id) for result in player.store.results(9)]

    def check(*allowed):
        with closing(Player(folder)) as player:
            assert player.names in [names + later for later in allowed]
            results = player.store.results(9)[-len(names) :]
            assert [player.store.session(result.id) for result in results] == sessions
            assert player.saved.preferences == preferences
            assert player.faults <= ({"save-damaged"} if damaged else set())
        kept = {data for name, data in contents(folder).items() if name.startswith("damaged")}
        assert (files[SAVE] in kept) if damaged else not kept

    with failing_disk() as disk:
        yield disk, folder, lambda: restore(folder, files), check


def each_operation(disk, reset, trouble, how_many):
    """Until the scenario ends before the operation that is to fail."""
    for n in itertools.count():
        disk.lift()
        reset()
        disk.fail(range(n, n + how_many), trouble)
        reached = disk.operations
        yield
        if len(reached) <= n:
            assert n > 30
            return


@trials("full", "denied", "i/o")
def test_a_fault_that_is_lifted_loses_nothing(trial, trouble):
    disk, folder, reset, check = trial
    for _ in each_operation(disk, reset, trouble, FOR_EVER):
        player = play(folder)
        disk.lift()
        player.store.catch_up()
        assert "not-saving" not in player.faults
        player.cut_power()
        assert export(folder).count('"roll"') == 1
        check(["Di"])


@trials("i/o", "full", "denied")
def test_one_failed_operation_is_either_harmless_or_shown(trial, trouble):
    disk, folder, reset, check = trial
    for _ in each_operation(disk, reset, trouble, 1):
        player = play(folder)
        disk.lift()
        saving = "not-saving" not in player.faults
        player.cut_power()
        assert not saving or export(folder).count('"roll"') == 1
        check(["Di"]) if saving else check([], ["Di"])


@trials("denied", "i/o", "full")
def test_a_stop_at_any_operation_is_not_taken_for_damage(trial, trouble):
    disk, folder, reset, check = trial
    for _ in each_operation(disk, reset, trouble, FOR_EVER):
        play(folder).close()
        disk.lift()
        check([], ["Di"])


def test_the_faults_reach_sqlite_and_a_press_syncs_once(tmp_path):
    after_a_power_cut(tmp_path)
    with failing_disk() as disk:
        player = play(tmp_path)
        reached = disk.operations
        disk.lift()
        player.roll(1)
        press = list(disk.operations)
        player.close()
        reached = {*reached, *disk.operations}
    assert {f"sqlite {name}" for name in ("open", "read", "write", "sync", "delete")} <= reached
    assert [name for name in press if "sync" in name] == ["sqlite sync"]
    assert not (tmp_path / LOG).exists()
