"""The circuit board, and the files that are sent off to have it made and to buy its parts."""

import csv
import zipfile
from collections import Counter

import pytest

from hardware.tools import bom
from tests.hardware import kicad
from tests.hardware.circuit import HARDWARE, Circuit
from tests.hardware.geometry import distance, inside, sides
from tests.hardware.kicad import every, first, pad_place, place

COPPER = {"F.Cu": "box-F_Cu.gtl", "B.Cu": "box-B_Cu.gbl"}
PI_CORNER = pad_place("H5", "") - (3.5 + 3.5j)
# On a Pi 4 or 3B+ the antenna is a notch in the SD card's edge, 7 to 18 mm from the header's edge.
ANTENNA = [PI_CORNER + complex(x, y) for x in range(-8, 10) for y in range(7, 19)]
U3_PINS = ("EN", "VIN", "GND", "GND", "VOUT")


def same_places(found, expected):
    """Each item is a place and a size. The files round differently, by up to 0.001 mm."""
    left = list(expected)
    for at, size in found:
        matches = [item for item in left if abs(item[0] - at) < 0.002 and item[1] == size]
        assert matches, f"nothing of size {size} at {at}"
        left.remove(matches[0])
    assert left == []


def under_copper(places, name):
    tracks, flashes, pours = kicad.gerber(name)
    strokes = tracks + [(at, at, size) for at, size in flashes]
    near = [stroke for stroke in strokes if distance(places[0], stroke[:2]) < 30]
    return [
        at
        for at in places
        # The places are 1 mm apart, so half of that catches a track between two of them.
        if any(distance(at, (start, end)) < width / 2 + 0.5 for start, end, width in near)
        or any(inside(at, pour) for pour in pours)
    ]


@pytest.mark.parametrize("name", COPPER.values())
def test_no_copper_lies_over_the_pis_antenna(name):
    assert under_copper(ANTENNA, name) == []
    pour, pad = 140 + 60j, pad_place("J2", "1")
    assert under_copper([pour], name) and under_copper([pad], name)


def test_u3_fits_one_way_only():
    holes = {int(number): at for ref, number, at, _ in kicad.pads() if ref == "U3"}
    assert [U3_PINS[number - 1] for number in sorted(holes)] == ["VIN", "GND", "VOUT"]
    steps = [round(abs(holes[number] - holes[2]) / 2.54, 2) for number in sorted(holes)]
    assert steps == [number - 2 for number in sorted(holes)]
    assert sorted(steps[-1] - step for step in steps) != steps


def test_u3_soldered_backwards_onto_its_pins_shorts_nothing():
    """The module's two grounds are one piece of copper, so they must not join two nets."""
    net_of = Circuit.load("box").net_of
    met = [net_of.get(f"U3.{n}") for n, name in enumerate(reversed(U3_PINS), 1) if name == "GND"]
    assert len(set(met) - {None}) == 1


@pytest.mark.parametrize(("layer", "name"), COPPER.items())
def test_the_gerbers_have_the_boards_tracks_pads_and_pours(layer, name):
    tracks, flashes, pours = kicad.gerber(name)
    board = kicad.board()
    segments = [item for item in every(board, "segment") if first(item, "layer") == [layer]]
    for end, kind in enumerate(("start", "end")):
        same_places(
            [(track[end], track[2]) for track in tracks],
            [(place(item, kind), float(*first(item, "width"))) for item in segments],
        )
    plated = [at for _, number, at, _ in kicad.pads() if number]
    plated += map(place, every(board, "via"))
    same_places([(at, 0) for at, _ in flashes], [(at, 0) for at in plated])
    fills = [fill for zone in every(board, "zone") for fill in every(zone, "filled_polygon")]
    outlines = [first(fill, "pts") for fill in fills if first(fill, "layer") == [layer]]
    drawn = [[complex(float(x), float(y)) for _, x, y in outline] for outline in outlines]
    assert sorted(map(area, pours)) == pytest.approx(sorted(map(area, drawn)))


def area(corners):
    return abs(sum((start.conjugate() * end).imag for start, end in sides(corners))) / 2


def test_the_drill_files_have_the_boards_holes():
    vias = [(place(via), float(*first(via, "drill"))) for via in every(kicad.board(), "via")]
    plated = [(at, drill) for _, number, at, drill in kicad.pads() if number]
    bare = [(at, drill) for _, number, at, drill in kicad.pads() if not number]
    same_places(kicad.holes("box-PTH.drl"), vias + plated)
    same_places(kicad.holes("box-NPTH.drl"), bare)


def test_the_archive_has_every_layer_and_the_size_that_the_manual_orders():
    with zipfile.ZipFile(HARDWARE / "exports/gerbers.zip") as archive:
        endings = sorted(name.rpartition(".")[2] for name in archive.namelist())
    assert endings == ["drl", "drl", "gbl", "gbo", "gbs", "gm1", "gtl", "gto", "gts"]
    corners = [start for start, _, _ in kicad.gerber("box-Edge_Cuts.gm1")[0]]
    xs, ys = [at.real for at in corners], [at.imag for at in corners]
    size = f"{max(xs) - min(xs):.0f} × {max(ys) - min(ys):.0f} mm"
    assert size in (HARDWARE / "electronics.md").read_text(encoding="utf-8")


def parts_list():
    with (HARDWARE / "exports/parts.csv").open(encoding="ascii", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("build", bom.BUILDS)
def test_the_parts_list_has_each_part_of_the_schematics_once(build):
    sheets = (HARDWARE / "schematics" / build).glob("*.kicad_sch")
    drawn = {
        kicad.fields(symbol)["Reference"]: kicad.fields(symbol)
        for sheet in sheets
        for symbol in every(kicad.read(f"{build}/{sheet.name}"), "symbol")
        if first(symbol, "in_bom") == ["yes"]
    }
    rows = [row for row in parts_list() if row["Build"] == build]
    assert Counter(ref for row in rows for ref in row["References"].split()) == Counter(set(drawn))
    for row in rows:
        parts = [drawn[ref] for ref in row["References"].split()]
        number = f"{row['Manufacturer']} {row['Part number']}".strip()
        listed = (number, row["Estimated USD each"])
        assert {(part.get("Part", ""), part["Price"]) for part in parts} == {listed}
        each = sum(int(part.get("Qty", 1)) for part in parts)
        assert int(row["Quantity"]) == each * bom.BUILDS[build][1]


def test_the_parts_list_comes_to_the_bills_total():
    total = sum(int(row["Quantity"]) * float(row["Estimated USD each"]) for row in parts_list())
    assert f"**${total:.0f}**" in (HARDWARE / "bom.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("what", ["USB supply", "non-slip tread", "Non-slip rubber"])
def test_what_the_guide_calls_for_is_in_the_parts_list(what):
    assert any(what in row["Description"] for row in parts_list())
