"""The die's netlist against its firmware's pin table, and the floor marker's."""

import runpy
from itertools import combinations

import pytest

from tests.hardware.circuit import HARDWARE, Circuit, far_end, is_anode, part

DIE = Circuit.load("die")
FIRMWARE = runpy.run_path(str(HARDWARE.parent / "firmware/die_pins.py"))
GROUND, V3, VBUS = "A1.3", "A1.36", "A1.40"
# The Pico's legs for GP0 to GP22: every fifth leg, from the third, is a ground.
LEGS = [leg for leg in range(1, 30) if leg % 5 != 3]


def gp(n):
    return f"A1.{LEGS[n]}"


def check_die(die):
    for face, pin in enumerate(FIRMWARE["FACES"], 1):
        pips = die.neighbours(die.driver_output(gp(pin)))
        assert [die.kind(pip) for pip in pips] == ["LED"] * face
        for pip in pips:
            assert not is_anode(pip)
            assert die.joined(far_end(die.only(far_end(pip), "R")), VBUS)
    assert die.joined(far_end(die.only(gp(FIRMWARE["SHAKE"]), "SW_SPST")), GROUND)
    assert die.joined("U1.7", "U1.8", "U1.9", GROUND)
    assert die.joined("U1.10", VBUS)
    assert not die.joined(VBUS, GROUND)
    for n in range(len(LEGS)):
        assert VBUS not in die.reach(gp(n), (GROUND, V3), "A1")


def test_each_face_lights_its_own_number_of_pips_and_no_gpio_sees_5v():
    check_die(DIE)


def test_any_two_swapped_signals_in_the_die_are_caught():
    signals = [gp(n) for n in (*FIRMWARE["FACES"], FIRMWARE["SHAKE"], 0)]
    for pins in (signals, [f"U1.{n}" for n in range(13, 19)]):
        for pair in combinations(pins, 2):
            with pytest.raises(AssertionError):
                check_die(DIE.swapped(*pair))


def test_a_marker_is_three_strings_of_three_behind_a_bridge():
    marker = Circuit.load("marker")
    plus, minus, either_way = "BR1.1", "BR1.2", {"BR1.3", "BR1.4"}
    assert {marker.only(pin, "DF04M") for pin in ("P1.1", "P1.2")} == either_way
    lit = set()
    for resistor in marker.neighbours(plus):
        assert marker.kind(resistor) == "R"
        pin = far_end(resistor)
        for _ in range(3):
            led = marker.only(pin, "LED")
            assert is_anode(led)
            lit.add(part(led))
            pin = far_end(led)
        assert marker.joined(pin, minus)
    assert len(lit) == 9
