"""The firmware on the ready-made board: what it feels, and what it shows."""

from itertools import pairwise

import pytest

from hopbox.devices.die import lines
from hopbox.devices.die.virtual_pico import Pico
from hopbox.devices.die.virtual_qmi8658 import shake
from tests.die.pico.traces import carry, knock
from tests.die.soldered_pico import SolderedPico


class Table:
    """A die on a charger, so that each shake rolls."""

    def __init__(self, board=Pico, face=3, address=0x6B):
        self.now, self.rolls, self.face, self.sent = 0.0, 0, face, []
        self.die = board(self.sent.append, self._urandom, lambda: self.now)
        self.die.chip.address = address
        self.die.power(True)

    def tumble(self):
        """Each picture until the die lies still, with its time."""
        pictures = [(self.now, self.die.leds)]
        while wait := self.die.seconds_to_next_step():
            self.now += wait
            self.die.step()
            pictures.append((self.now, self.die.leds))
        return pictures

    def _urandom(self, size):
        self.rolls += size == 1
        return bytes([self.face - 1]) * size


def lit(leds):
    return [any(leds[at : at + 3]) for at in range(0, 192, 3)]


@pytest.mark.parametrize(
    ("trace", "rolls"),
    [
        pytest.param(shake(), 1, id="a shake"),
        pytest.param(shake(2, 1.2, 1500), 1, id="a slow and gentle shake"),
        pytest.param(shake(7, 3), 1, id="a quick rattle"),
        pytest.param(shake(5, 12), 1, id="a shake beyond the chip's range"),
        pytest.param([(0, 0, 1 + x) for x, _, _ in shake()], 1, id="up and down"),
        pytest.param(shake(ms=8000), 1, id="a long shake"),
        pytest.param([*shake(), *shake()], 2, id="two shakes"),
        pytest.param(shake(ms=250), 0, id="pushed across the table"),
        pytest.param(knock(times=1), 0, id="a knock"),
        pytest.param(knock(times=30, gap_ms=120), 0, id="drumming on the table"),
        pytest.param(carry(ms=10_000), 0, id="a carry"),
        pytest.param(([(0, 0, 1)] * 400 + [(0, 0, -1)] * 400) * 4, 0, id="flipped over and back"),
    ],
)
def test_what_counts_as_a_shake(trace, rolls):
    table = Table()
    table.die.move(trace)
    assert table.rolls == rolls


FACES = """
........ ......## ......## ##....## ##....## ##....##
........ ......## ......## ##....## ##....## ##....##
........ ........ ........ ........ ........ ........
...##... ........ ...##... ........ ...##... ##....##
...##... ........ ...##... ........ ...##... ##....##
........ ........ ........ ........ ........ ........
........ ##...... ##...... ##....## ##....## ##....##
........ ##...... ##...... ##....## ##....## ##....##
"""


@pytest.mark.parametrize("face", range(1, 7))
def test_it_tumbles_dimly_with_no_quick_flashes_and_shows_its_pips(face):
    table = Table(face=face)
    pictures = []
    for _ in range(3):  # Each tumble starts from another place in the round.
        table.die.shake()
        pictures += table.tumble()
    assert lit(table.die.leds) == [dot == "#" for dot in "".join(FACES.split()[face - 1 :: 6])]
    assert len({leds for _, leds in pictures}) == 6
    assert max(sum(leds) for _, leds in pictures) / 255 * 20 < 70  # mA, at 20 for a full colour
    for led in range(64):
        ons = [at for (_, a), (at, b) in pairwise(pictures) if lit(b)[led] > lit(a)[led]]
        assert all(fourth - first > 1 for first, fourth in zip(ons, ons[3:], strict=False))


def test_it_finds_the_chip_at_its_other_address():
    table = Table(address=0x6A)
    table.die.shake()
    assert table.rolls == 1


def test_a_soldered_die_on_a_pico_2_is_not_taken_for_a_matrix():
    class Pico2(SolderedPico):
        name = Pico.name

    table = Table(Pico2, address=None)
    table.die.shake()
    table.tumble()
    assert table.die.lit_face == 3


def test_a_chip_that_has_lost_its_settings_is_set_up_again():
    table = Table()
    table.die.chip.reset()
    table.die.shake()
    assert table.rolls == 0
    table.now += 1
    table.die.step()
    table.die.shake()
    assert table.rolls == 1


def test_with_a_dead_chip_it_still_rolls_for_the_box():
    table = Table()
    table.die.chip.address = None
    table.die.step(lines.seal(">1 5f3a09c2 3 ROLL 0 0"))
    assert lines.Reader().feed(table.sent[-1])[0].face == 3
