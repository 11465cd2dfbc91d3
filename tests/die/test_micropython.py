"""The unchanged firmware, under real MicroPython, against the real driver."""

import asyncio

import pytest

from hopbox.rules.island_hop import RULES
from hopbox.rules.island_hop.steps import IslandHopHeader, Move, Roll
from hopbox.virtual.die_pico import load_firmware
from tests.die.micropython_pico import MicroPythonPico
from tests.die.real_time import driving, until

pytestmark = pytest.mark.usefixtures("patient")
FACES = load_firmware("die_pins", {}).FACES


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
                    pico.shake()
                    await until(lambda: shakes)
                    token, face = shakes.pop()
                    assert token == 3
                else:
                    face = await die.roll()
                assert face in range(1, 7)
                game = RULES.apply(game, Roll(face))
                die.show(face)
            await until(lambda: pico.high_pins() == {FACES[face - 1]})
            die.rest(True)
            await until(lambda: not pico.high_pins())
        assert shakes == []
        return game

    with MicroPythonPico(tmp_path) as pico:
        game = asyncio.run(play(pico))
    [winner] = game.winners
    assert len(game.hoppers[winner].stamps) == 10
    assert pico.starts == 1
