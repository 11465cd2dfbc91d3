"""Works the power budget again from the netlists' values, against the ratings and the page."""

import re

from hardware.tools import breadboard
from tests.hardware.circuit import HARDWARE, Circuit

BOX, MARKER, DIE = map(Circuit.load, ("box", "marker", "die"))
PAGE = (HARDWARE / "electronics.md").read_text(encoding="utf-8")
LIMIT = BOX.ohms("R11.1")
SHARE = MARKER.ohms("R1.1") / 3
CABLE = 2 * 10 * 0.0175 / 0.5  # there and back, 10 m, 0.5 mm2 of copper

DIMMEST = (11.4 - 0.85 - 1.1 - 1.6 - 6.6) / (LIMIT * 1.05 + SHARE + CABLE)
TYPICAL = (12.0 - 0.65 - 0.8 - 1.4 - 6.0) / (LIMIT + SHARE + CABLE)
BRIGHTEST = (12.6 - 0.4 - 0.6 - 1.2 - 5.4) / (LIMIT * 0.95 + SHARE)
SHORTED = (12.6 - 0.4 - 0.6) / (LIMIT * 0.95)


def row(*cells):
    return "| " + " | ".join(cells) + " |"


def test_a_marker_always_lights_and_is_never_overdriven():
    cases = (DIMMEST, TYPICAL, BRIGHTEST)
    assert 0.003 < DIMMEST / 3 < BRIGHTEST / 3 < 0.020
    assert float(BOX.value("F2.1").removesuffix("A")) > 13 * BRIGHTEST
    assert row(*(f"{amps * 1000:.0f} mA" for amps in cases)) in PAGE
    assert row(*(f"{amps * 1000 / 3:.1f} mA" for amps in cases)) in PAGE
    assert row(*(f"{amps * 13:.2f} A" for amps in cases)) in PAGE


def test_ten_metres_of_cable_cost_almost_nothing():
    assert f"{CABLE:.1f} Ω" in PAGE
    assert f"{CABLE * BRIGHTEST * 1000:.0f} mV" in PAGE
    assert CABLE / (LIMIT + SHARE) < 0.01


def test_shorted_cables_stay_within_the_resistors_and_drivers_ratings():
    resistor_watts = SHORTED**2 * LIMIT * 0.95
    chip_watts = 7 * SHORTED * 1.3
    junction = 40 + 55 * chip_watts
    assert SHORTED < 0.5
    assert resistor_watts < 3 / 2
    assert junction < 125
    for figure in (f"{SHORTED * 1000:.0f} mA", f"{resistor_watts:.2f} W", f"{junction:.0f} °C"):
        assert f"**{figure}**" in PAGE


def test_everything_at_once_stays_within_the_fuse():
    die = 0.03 + 21 * (5.2 - 0.6 - 1.7) / (DIE.ohms("R1.1") * 0.95)
    five_volts = 1.25 + 0.30 + die + 0.80
    piezo = 12.6 / BOX.ohms("R2.1")
    total = five_volts * 5 / 0.85 / (11.4 - 0.55) + 13 * BRIGHTEST + piezo
    assert die < 0.5  # what a USB port must give
    assert total + SHORTED < float(BOX.value("F1.1").strip("TA"))
    assert row(f"{die:.2f} A") in PAGE
    for amps in (five_volts, total):
        assert f"**{amps:.2f} A**" in PAGE


def test_the_breadboard_stays_within_what_the_pins_can_give():
    led = (3.3 - 1.8) / breadboard.LED_OHMS
    total = 13 * led + 3.3 / breadboard.SERIES_OHMS
    assert led < 0.008
    assert total < 0.050
    assert f"**{total * 1000:.0f} mA**" in (HARDWARE / "soldered.md").read_text(encoding="utf-8")


def test_ready_made_rings_stay_within_f2_whatever_their_resistors():
    ring = (12.6 - 0.4 - 0.6 - 1.2 - 5.4) / (LIMIT * 0.95)
    assert 13 * ring < float(BOX.value("F2.1").removesuffix("A"))
    assert f"**{ring * 1000:.0f} mA**, or **{13 * ring:.2f} A**" in PAGE


def test_the_supply_cuts_out_before_f1_is_sure_to_open_and_the_page_says_so():
    supply = float(re.search(r"(\d+) A", BOX.parts["X3"][1])[1])
    cuts_out, opens = 1.5 * supply, 2.1 * float(BOX.value("F1.1").strip("TA"))
    assert cuts_out < opens
    assert f"**{cuts_out:g} A**" in PAGE and f"**{opens:g} A**" in PAGE
