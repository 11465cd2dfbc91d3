"""Setting up a die from the box's menu, on a board made of real MicroPython."""

import asyncio
from contextlib import closing

import pytest

from hopbox.common.errors import HopboxError
from hopbox.devices.die import flash, settings
from hopbox.panel.die_set_up import DieSetUp
from hopbox.panel.scene import Home
from tests.die.micropython_pico import MicroPythonPico
from tests.die.real_time import until, usb
from tests.die.test_command import FIRMWARE, files_on
from tests.die.test_micropython import Party

pytestmark = pytest.mark.usefixtures("patient")


@pytest.fixture
def board(tmp_path, monkeypatch):
    monkeypatch.setattr(flash, "LEAVE_SECONDS", 0.1)
    return MicroPythonPico(tmp_path, flashed=False, board="matrix")


async def choose_set_up(party):
    while isinstance(party.screen, Home):
        await party.press("stop")
    while not (keys := [item.key for item in party.screen.items if item.label == "set-up-die"]):
        await party.press("stop")
    await party.press(str(keys[0]))
    return await result(party)


async def result(party):
    await until(lambda: party.screen != DieSetUp("working"))
    return party.screen


def test_a_bare_board_becomes_the_die_that_rolls(tmp_path, board):
    async def play():
        with closing(Party(tmp_path / "saves", board)) as party:
            await party.press("stop")
            assert await choose_set_up(party) == DieSetUp("no-board")
            with board:
                await party.press("go", "go")  # The second is impatient, and changes nothing.
                assert await result(party) == DieSetUp("ready")
                await party.die_is("serial")
                await party.press("go", "3", "1", "2", "go", "go")
                assert (len(party.faces()), party.built_in.rolls) == (1, 0)
                assert party.box.scene.faults == ()

    asyncio.run(play())
    assert files_on(board) == FIRMWARE


def test_another_program_is_replaced_only_after_a_yes_and_is_kept(tmp_path, board):
    theirs = {"main.py": b"print('blink')", "boot.py": b"import network"}
    for name, code in theirs.items():
        (board.files / name).write_bytes(code)

    async def play():
        with board, closing(Party(tmp_path / "saves", board)) as party:
            await party.press("stop")
            assert (await choose_set_up(party)).title == "die-occupied"
            await party.press("1")
            assert (party.screen.title, files_on(board)) == ("box", theirs)
            await choose_set_up(party)
            await party.press("2")
            assert await result(party) == DieSetUp("ready")

    asyncio.run(play())
    assert files_on(board) == FIRMWARE | {f"{name}.old": code for name, code in theirs.items()}


def test_two_boards_and_a_broken_copy_each_have_their_own_screen(board, monkeypatch):
    def broken(*_):
        raise HopboxError("The cable was pulled.")

    usb(monkeypatch, (board.port, 0x2E8A, 5), (board.port + "2", 0x2E8A, 5))
    assert flash.flash_for_menu(settings.Die(), replace=True) == "several"
    monkeypatch.setattr(flash, "_copy", broken)
    with board:
        assert flash.flash_for_menu(settings.Die(board.port), replace=True) == "failed"
