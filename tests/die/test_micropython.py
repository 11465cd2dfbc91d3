"""The unchanged firmware, under real MicroPython, against the real driver."""

import asyncio
import json
from contextlib import closing
from random import Random

import pytest

from hopbox.daemon import Daemon
from hopbox.devices.die import driver
from hopbox.devices.die.settings import Die
from hopbox.games.island_hop.rules import RULES
from hopbox.games.island_hop.rules.steps import IslandHopHeader, Move, Roll
from hopbox.settings import Panel, Settings
from hopbox.store import Store, export
from tests.bench import Bench
from tests.die.micropython_pico import MicroPythonPico
from tests.die.real_time import driving, until

pytestmark = pytest.mark.usefixtures("patient")


def everyone_hops(game):
    for seat, hopper in enumerate(game.hoppers):
        if game.phase == "tie-break":
            island = 2 * seat + 1 if seat in game.unplaced() else None
        elif hopper.island is None or game.phase == "choosing":
            lacking = [island for island in range(1, 11) if island not in hopper.stamps]
            island = None if hopper.airport else lacking[seat % len(lacking)]
        else:
            island = None
        if island and island != hopper.island:
            game = RULES.apply(game, Move(hopper.name, island))
    return game


def test_a_whole_game_by_the_rulebook(tmp_path):
    async def play(pico):
        game = RULES.start(IslandHopHeader(("Rabbit", "Owl", "Cat")))
        shakes = []
        async with driving(pico.port, lambda *shake: shakes.append(shake)) as die:
            await until(lambda: die.connected)
            while game.phase != "over":
                assert game.rolls < 5000
                game = everyone_hops(game)
                die.arm(game.rolls)
                if game.rolls == 3:
                    pico.move("shake")
                    await until(lambda: shakes)
                    token, face = shakes.pop()
                    assert token == 3
                else:
                    face = await die.roll()
                assert face in range(1, 7)
                game = RULES.apply(game, Roll(face))
                die.show(face)
            await until(lambda: pico.lit_faces() == {face})
            die.rest(True)
            await until(lambda: not pico.lit_faces())
        assert shakes == []
        return game

    with MicroPythonPico(tmp_path) as pico:
        game = asyncio.run(play(pico))
    [winner] = game.winners
    assert len(game.hoppers[winner].stamps) == 10
    assert pico.starts == 1


def test_the_matrix_rolls_for_a_shake_and_not_for_a_knock_or_a_carry(tmp_path):
    async def play(pico):
        shakes = []
        async with driving(pico.port, lambda *shake: shakes.append(shake)) as die:
            await until(lambda: die.connected)
            for token, how in enumerate(("knock", "carry", "shake")):
                die.arm(token)
                pico.move(how)
                await until(lambda how=how: not pico.moving(how))
            await until(lambda: shakes)
        return [token for token, _ in shakes]

    with MicroPythonPico(tmp_path, board="matrix") as pico:
        assert asyncio.run(play(pico)) == [2]


class BuiltInDie(Random):
    """Counts its rolls, so that a test knows which were not the Pico's."""

    rolls = 0

    def randint(self, low, high):
        self.rolls += 1
        return 1


class Party:
    def __init__(self, folder, pico):
        loop = asyncio.get_running_loop()
        settings = Settings(panel=Panel(double_tap_seconds=0))
        self.folder = folder
        self.built_in = BuiltInDie()
        self.bench = Bench(loop, settings, real_time=False)
        parts = [*self.bench.devices(folder), driver.Die(self.bench.setup(folder), Die(pico.port))]
        self.box = Daemon(loop, settings, Store(folder), parts, chance=self.built_in)

    def close(self):
        self.box.close()
        self.bench.close()
        self.bench.pins.close()

    @property
    def screen(self):
        return self.box.scene.screen

    async def press(self, *buttons):
        for button in buttons:
            await self.bench.press(button)
            await self.box.settled()

    async def die_is(self, kind):
        await until(lambda: self.box.report()["die"] == kind)

    def faces(self):
        steps = map(json.loads, export(self.folder).splitlines())
        return [step["face"] for step in steps if step.get("do") == "roll"]

    async def rabbit_wins(self):
        for _ in range(400):
            state = self.box.report()
            if state["game"]["phase"] == "over":
                break
            if state["asking"] not in (None, *state["game"]["players"][0]["stamps"]):
                await self.press("1")
            await self.press("go")
        return state["game"]


def test_a_whole_game_on_the_box_with_a_shake_an_undo_and_a_pulled_cable(tmp_path):
    pico = MicroPythonPico(tmp_path, board="matrix")

    async def play():
        with closing(Party(tmp_path / "saves", pico)) as party:
            await party.press("3", "1", "2", "go", "go")  # The die is not plugged in yet.
            assert party.faces() == [1]
            with pico:
                await party.die_is("serial")
                pico.move("shake")
                await until(lambda: len(party.faces()) == 2)
                shaken = party.faces()
                await party.press("undo", "go")
                assert party.faces() == shaken
            await party.die_is("built-in")
            with pico:
                await party.die_is("serial")
                game = await party.rabbit_wins()
                last = party.faces()[-1]
                await until(lambda: pico.lit_faces() == {last})
            assert (game["winners"], party.built_in.rolls) == (["Rabbit"], 1)

    asyncio.run(play())
    assert pico.starts == 2
