"""The box's netlist against the pin table in the code.

Signals are followed by their copper, never by a net's name, and the header's layout comes from
gpiozero, so a wrong label or a wrong symbol cannot vouch for itself.
"""

from itertools import combinations

import pytest
from msgspec.structs import replace

from hardware.tools.breadboard import HEADER, header_pin
from hopbox.settings import I2C_PINS, Pins
from tests.hardware.circuit import HARDWARE, Circuit, far_end, is_anode, part

BOX = Circuit.load("box")
PINS = Pins()
GROUND, V3, V5, V12, FLOOR = "J2.6", "J2.1", "J2.2", "D1.1", "F2.2"


def gpio(bcm):
    return f"J2.{header_pin(bcm)}"


def markers(pins):
    names = [f"Island {n}" for n in range(1, 11)] + ["Skip 3", "Skip 2", "Skip 1"]
    return dict(zip(names, pins.islands + pins.airport, strict=True))


def keys(pins):
    numbered = {f"Key {n}": bcm for n, bcm in enumerate(pins.keys, 1)}
    return numbered | {
        "GO": pins.go,
        "STOP": pins.stop,
        "UNDO": pins.undo,
        "Hourglass": pins.hourglass,
    }


def each_marker_has_its_driver_resistor_and_socket(box, pins=PINS):
    for name, bcm in markers(pins).items():
        resistor = box.only(box.driver_output(gpio(bcm)), "R")
        socket = box.only(far_end(resistor), "Conn_01x02")
        assert box.value(socket) == name
        assert box.ohms(resistor) == 100
        assert box.joined(far_end(socket), FLOOR)


def each_key_is_protected_and_closes_to_ground(box, pins=PINS):
    for name, bcm in keys(pins).items():
        series = box.only(gpio(bcm), "R")
        assert box.ohms(series) == 1000
        wire = {part(pin).rstrip("0123456789"): pin for pin in box.neighbours(far_end(series))}
        assert sorted(wire) == ["C", "J", "R", "SW"]
        assert box.value(wire["J"]) == name
        assert box.value(wire["SW"]).startswith(name)
        assert box.joined(far_end(wire["R"]), V3)
        assert box.joined(far_end(wire["C"]), far_end(wire["SW"]), GROUND)
        if name == "Hourglass":
            assert wire["J"] == "J40.T"
            assert box.joined("J40.R", "J40.S", GROUND)
        else:
            assert box.joined(far_end(wire["J"]), GROUND)


def the_buzzer_has_a_driver_and_a_resistor_across_it(box, pins=PINS):
    output = box.driver_output(gpio(pins.buzzer))
    load = box.neighbours(output)
    assert sorted(map(box.kind, load)) == ["Buzzer", "R"]
    assert box.joined(*map(far_end, load), V12)


def the_display_is_on_i2c(box):
    sda, scl = map(gpio, I2C_PINS)
    for place, pin in enumerate((GROUND, V3, scl, sda), 1):
        assert box.joined(pin, f"J3.{place}", f"DS1.{place}")


def power_comes_through_the_fuse_and_the_diode(box):
    diode = box.only(far_end(box.only("J1.1", "Fuse")), "D_Schottky")
    assert is_anode(diode)
    assert box.joined(far_end(diode), V12, "D2.1", "C1.1", "U3.2", "F2.1", "U1.10", "U2.10")
    assert box.joined("U3.5", V5, "C2.1", "TP1.1")
    assert not {"U3.1", "U3.3"} & set(box.net_of)  # left out, as the key
    lamp = box.only("D3.2", "R")
    assert box.joined(far_end(lamp), V5)
    assert len({box.net_of[rail] for rail in (GROUND, V3, V5, V12, FLOOR)}) == 5


def everything_is_powered_and_grounded(box):
    rails = {"GND": GROUND, "3V3": V3, "5V": V5}
    for place, pin in HEADER.items():
        if pin.name in rails:
            assert box.joined(f"J2.{place}", rails[pin.name])
    assert box.joined(GROUND, "J1.2", "J1.3", "D2.2", "C1.2", "C2.2", "D3.1", "TP2.1")
    assert box.joined(GROUND, "U1.8", "U1.9", "U2.8", "U2.9", "U3.4")
    for spare in (gpio(0), gpio(1), "U1.11", "U2.11"):
        assert box.neighbours(spare) == []


def no_gpio_can_see_more_than_3v3(box):
    sockets = [ref for ref, (_, value) in box.parts.items() if value in markers(PINS)]
    high = {"J1.1", V5, V12, FLOOR} | {f"{ref}.{place}" for ref in sockets for place in (1, 2)}
    assert not any(box.joined(rail, pin) for rail in (V3, GROUND) for pin in high)
    for bcm in range(28):
        assert not box.reach(gpio(bcm), (GROUND, V3), "J2") & high, f"GPIO{bcm}"


BY_THE_PIN_TABLE = (
    each_marker_has_its_driver_resistor_and_socket,
    each_key_is_protected_and_closes_to_ground,
    the_buzzer_has_a_driver_and_a_resistor_across_it,
)
RULES = (
    power_comes_through_the_fuse_and_the_diode,
    everything_is_powered_and_grounded,
    the_display_is_on_i2c,
    *BY_THE_PIN_TABLE,
    no_gpio_can_see_more_than_3v3,
)


def passes(box):
    try:
        for rule in RULES:
            rule(box)
    except AssertionError:
        return False
    return True


@pytest.mark.parametrize("rule", RULES)
def test_the_box(rule):
    rule(BOX)


@pytest.mark.parametrize("ref", ["J1", "J2", "J3", "U1", "U2", "U3", "D1", "D2", "D3", "C1", "C2"])
def test_any_two_swapped_pins_are_caught(ref):
    wired = [pin for pin in BOX.net_of if part(pin) == ref and BOX.neighbours(pin)]
    swaps = [pair for pair in combinations(wired, 2) if not BOX.joined(*pair)]
    assert swaps
    assert [pair for pair in swaps if passes(BOX.swapped(*pair))] == []


def test_any_loose_pin_is_caught():
    wired = [pin for pin in BOX.net_of if BOX.neighbours(pin)]
    assert [pin for pin in wired if passes(BOX.moved(pin, "loose"))] == []


def test_a_swap_in_the_code_is_caught():
    pins = replace(PINS, airport=(PINS.go, *PINS.airport[1:]), go=PINS.buzzer, buzzer=25)
    for rule in BY_THE_PIN_TABLE:
        with pytest.raises(AssertionError):
            rule(BOX, pins)


@pytest.mark.parametrize(
    ("pin", "rail"),
    [("R41.1", V5), ("DS1.2", V5), ("J31.2", FLOOR), ("U1.18", gpio(9)), (V5, V3)],
)
def test_too_many_volts_at_a_gpio_are_caught(pin, rail):
    with pytest.raises(AssertionError):
        no_gpio_can_see_more_than_3v3(BOX.moved(pin, BOX.net_of[rail]))


def test_the_manual_gives_each_signal_its_pins_and_socket():
    page = (HARDWARE / "electronics.md").read_text(encoding="utf-8")
    sockets = {value: ref for ref, (_, value) in BOX.parts.items() if ref.startswith("J")}
    sockets |= {"Buzzer": "BZ1", "OLED SDA": "J3", "OLED SCL": "J3"}
    others = {"Buzzer": PINS.buzzer, "OLED SDA": I2C_PINS[0], "OLED SCL": I2C_PINS[1]}
    for name, bcm in (markers(PINS) | keys(PINS) | others).items():
        assert f"| {name} | {bcm} | {header_pin(bcm)} | {sockets[name]} |" in page
