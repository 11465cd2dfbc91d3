"""The first box's list, leads and lights, the floor plan, and the marker's shape."""

import cmath
import re
from itertools import combinations, pairwise

import pytest

from hardware.tools import first_box, room
from hardware.tools.breadboard import HEADER
from hopbox.printing import cover
from hopbox.settings import I2C_PINS, Pins
from tests.hardware.circuit import HARDWARE
from tests.hardware.geometry import gap, inside

GUIDE, SOLDERED, POWER = (
    (HARDWARE / f"{name}.md").read_text(encoding="utf-8")
    for name in ("README", "soldered", "electronics")
)
LIST = re.findall(r"(?m)^\| (\d+) \| (\d+) \| (.*) \| \$(\d+) \|$", GUIDE)
PLACES = (*room.ISLANDS, *room.AIRPORT, room.DESK)


def figure(pattern, page=GUIDE):
    return float(re.search(pattern, page)[1])


def test_the_shopping_list_is_short_and_adds_up():
    prices = [int(price) for *_, price in LIST]
    assert [int(number) for number, *_ in LIST] == list(range(1, 12))
    assert sum(prices) == figure(r"\*\*Total\*\* \| \*\*\$(\d+)") <= 225
    assert sum(prices) - sum(prices[6:9]) - prices[10] == figure(r"Lines 7 to 9, .* \$(\d+)")


def test_each_marker_gets_a_ring_and_a_lead():
    counts = {what.split()[0].strip(","): int(count) for _, count, what, _ in LIST}
    assert counts["Rings"] == counts["Leads"] == len(Pins().islands + Pins().airport)
    assert figure(r"length to (\d+)") == counts["Rings"] * figure(r"Rings of (\d+)")


def test_the_picture_numbers_the_parts_as_the_list_does():
    labels = re.findall(r'>(\d+)</text><text [^>]*"17"[^>]*>(\w+)', first_box.picture())
    assert dict(labels) == {number: re.match(r"\w+", what)[0] for number, _, what, _ in LIST}


def test_the_push_on_leads_go_to_the_pins_in_the_code():
    wired = {
        module: [(name, int(pin)) for name, pin in re.findall(r"(\S+) → (\d+)", cell)]
        for module, cell in re.findall(r"\| (OLED|Tilt) \| (.*) \|", GUIDE)
    }
    assert wired == first_box.leads()
    leads = wired["OLED"] + wired["Tilt"]
    assert len({pin for _, pin in leads}) == 7
    assert {name: HEADER[pin].name for name, pin in leads} == {
        "GND": "GND", "VCC": "3V3", "SDA": f"GPIO{I2C_PINS[0]}", "SCL": f"GPIO{I2C_PINS[1]}",
        "−": "GND", "+": "3V3", "S": f"GPIO{Pins().hourglass}",
    }  # fmt: skip


def test_the_last_ring_has_its_volts_and_no_plug_is_overloaded():
    leds, limit = figure(r"length to (\d+)"), figure(r"limiter on at (\d+) mA") / 1000
    lead = 2 * figure(r"SM, (\d+) m, 20 AWG") * 0.0175 / 0.5 + 0.07
    light = limit - 0.080 - leds * 0.001
    idle_drop = sum(lead * rings * leds / 13 * 0.001 for rings in range(1, 14))
    last = 4.75 - light * 13 * lead - idle_drop
    assert last > 3.5
    assert limit < figure(r"5 V, (\d+) A supply") < 3
    shares = (f"{light * 1000 / lit:.0f} mA" for lit in (1, 2, 13))
    chain = (f"{13 * lead:.1f} Ω", f"{last:.2f} V", f"{5.25 / 13 / lead:.1f} A")
    for result in (f"{leds * 0.055:.1f} A", *shares, *chain):
        assert f"**{result}**" in POWER


def nearest_cable(places, cables):
    return min(gap(run, cable) for run in combinations(places, 2) for cable in cables)


def test_no_run_between_islands_airport_and_desk_comes_near_the_cable():
    cables = list(pairwise(room.cable_line()))
    assert nearest_cable(PLACES, cables) > 0.35
    assert all(inside(place, room.cable_line()) for place in PLACES)
    assert nearest_cable((*room.ISLANDS, room.AIRPORT[1] + 1), cables) == 0


def test_no_run_crosses_a_soldered_markers_own_cable():
    for marker, light in zip(PLACES, room.lights(), strict=False):
        assert nearest_cable(set(PLACES) - {marker}, [(marker, light)]) > 0.05


def test_the_kits_cover_puts_each_island_where_the_plan_does():
    """Both have the airport on the right. The cover's y runs up the page."""
    printed = [complex(x, -y) for x, y in cover.OVAL]
    middles = [sum(places) / 10 for places in (printed, room.ISLANDS)]
    for on_cover, on_plan in zip(printed, room.ISLANDS, strict=True):
        assert abs(cmath.phase((on_cover - middles[0]) / (on_plan - middles[1]))) < 0.2


def test_the_listed_cables_reach_round_the_plan():
    line = room.cable_line()
    assert max(abs(end - start) for start, end in pairwise(line)) < figure(r"SM, (\d+) m,")
    up_to_the_table = 0.75
    for stop in range(1, 14):
        way = min(room.length(line[: stop + 1]), room.length(line[stop:]))
        assert room.ASIDE + way + up_to_the_table < figure(r"Cables of (\d+) m", SOLDERED)


def test_a_markers_edge_is_no_steeper_than_one_in_two():
    model = (HARDWARE / "models/marker.scad").read_text(encoding="utf-8")
    size = {name: float(mm) for name, mm in re.findall(r"(?m)^(\w+) = ([\d.]+);", model)}
    assert "[rim, edge], [flat, thickness]" in model
    assert (size["rim"] - size["flat"]) / (size["thickness"] - size["edge"]) >= 2
    assert size["edge"] <= 1.5
    assert size["flat"] > size["picture"] / 2
    assert f"{2 * size['rim']:g} × {size['thickness']:g} |" in SOLDERED


def test_the_hours_add_up():
    hours = re.findall(r"(?m)^\| \d[^|]*: [^|]* \| (\d+) \|$", SOLDERED)
    assert sum(map(int, hours)) == figure(r"In all\*\* \| \*\*(\d+)", SOLDERED)
    assert int(hours[2]) == pytest.approx(13 * figure(r"(\d+) minutes each", SOLDERED) / 60, abs=1)
