"""12,000 rolls over a wire on which everything goes wrong."""

import asyncio
import random
from collections import Counter

import pytest

from tests.die.wire import LATENCY, Wire, sound

ROLLS = 3000
FAULTS = ("drop", "double", "cut", "split", "flip", "digit", "noise", "late", "replay")
MISHAPS = ("reset", "unplug", "echo")


class Storm:
    def __init__(self, wire, seed):
        self.wire = wire
        self.random = random.Random(seed)
        self.tally = Counter()
        self.old_lines = []

    def spoil(self, line):
        chance = self.random
        self.old_lines = [*self.old_lines[-40:], line]
        if chance.random() > 0.3:
            return sound(line)
        fault = chance.choice(FAULTS)
        self.tally[fault] += 1
        at = chance.randrange(len(line))
        last = line.index(b"*") - 1
        match fault:
            case "double":
                return [(LATENCY, line), (chance.uniform(0, 3), line)]
            case "cut":
                return sound(chance.choice((line[:at], line[at:])))
            case "split":
                return [(LATENCY, line[:at]), (0.05, line[at:])]
            case "flip":
                flipped = line[at] ^ 1 << chance.randrange(8)
                return sound(line[:at] + bytes([flipped]) + line[at + 1 :])
            case "digit":  # The worst corruption: a well-formed line with another face.
                return sound(line[:last] + b"%d" % chance.randint(1, 6) + line[last + 1 :])
            case "noise":
                return sound(chance.randbytes(chance.randrange(200)) + line)
            case "late":
                return [(chance.uniform(0.5, 3), line)]
            case "replay":
                return sound(chance.choice(self.old_lines) + line)
        return []

    def mishap(self):
        mishap = self.random.choice(MISHAPS)
        self.tally[mishap] += 1
        if mishap == "reset":
            self.wire.reset()
        elif mishap == "echo":
            self.wire.echo = not self.wire.echo
        else:
            self.wire.plug(False)
            self.wire.loop.call_later(self.random.uniform(0, 1), self.wire.plug, True)


async def one_roll(wire, storm, token):
    """Waits for a roll as the game does, and checks it against what the die really drew."""
    loop, chance = wire.loop, storm.random
    for record in (wire.sent, wire.draws):
        record.clear()
    if chance.random() < 0.15:
        loop.call_later(chance.choice((0.001, 0.003, chance.random())), storm.mishap)
    if chance.random() < 0.4:
        wire.die.arm(token)
        for _ in range(chance.randint(1, 2)):
            loop.call_later(chance.uniform(0, 0.4), wire.shake)
        await asyncio.sleep(chance.uniform(0.1, 0.5))
    if wire.shakes:
        [(reported, face)] = wire.shakes
        wire.shakes.clear()
        assert reported == token
        verb = "ARM"
    else:
        asked = loop.time()
        face, verb = await wire.die.roll(), "ROLL"
        assert loop.time() - asked <= 0.8
    if face is None:
        return "built-in", chance.randint(1, 6)
    orders = {int(line.split()[2]) for line in wire.sent if verb.encode() in line}
    assert face in [drawn for order, drawn in wire.draws if order and order.seq in orders]
    return verb, face


async def game(wire, storm):
    for token in range(ROLLS):
        source, face = await one_roll(wire, storm, token)
        storm.tally[source] += 1
        wire.die.show(face)
        wire.die.arm(None)
        await asyncio.sleep(storm.random.uniform(0, 0.3))
        assert wire.shakes == []
    return face


@pytest.mark.parametrize("seed", range(4))
def test_no_roll_counts_twice_none_is_invented_and_the_game_never_stalls(seed):
    wire = Wire(seed)
    storm = Storm(wire, seed)
    wire.up = wire.down = storm.spoil
    wire.plug(True)
    wire.die.start()
    task = wire.loop.create_task(game(wire, storm))
    task.add_done_callback(lambda _: wire.loop.stop())
    wire.loop.advance(ROLLS * 1.6)
    last_face = task.result()

    tally = storm.tally
    assert min(tally[kind] for kind in (*FAULTS, *MISHAPS, "ARM", "built-in")) > 100, tally
    assert tally["ARM"] + tally["ROLL"] > 0.75 * ROLLS, tally

    wire.up = wire.down = sound
    wire.loop.advance(30)
    assert wire.pico.lit_face == last_face
    assert wire.roll() == wire.draws[-1][1]
    assert wire.links == [True, False] * (len(wire.links) // 2) + [True]
    assert wire.opens == wire.closes + 1
    wire.loop.close()
