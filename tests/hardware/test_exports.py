"""What is committed beside the drawings still matches them."""

import shutil
from xml.etree import ElementTree

import pytest

from hardware.tools import bom, breadboard, checksums, pictures
from tests.hardware.circuit import HARDWARE, Circuit
from tests.hardware.kicad import pad_place


def test_the_exports_were_made_from_these_drawings():
    assert checksums.changed(HARDWARE) == set(), "run `make hardware` and commit the result"


@pytest.mark.parametrize(
    "name",
    [
        "schematics/box/keys.kicad_sch",
        "schematics/box/box.kicad_pcb",
        "schematics/die/die.kicad_sch",
        "schematics/die/new-sheet.kicad_sch",
        "schematics/floor-cable.yml",
        "exports/box-netlist.json",
        "schematics/hopbox.pretty/D24V50F5_Keyed.kicad_mod",
        "exports/gerbers.zip",
        "exports/parts.csv",
        "bom.md",
    ],
)
def test_an_edit_without_a_new_export_is_caught(name, tmp_path):
    copy = shutil.copytree(HARDWARE, tmp_path / "hardware")
    with (copy / name).open("a") as file:
        file.write(" ")
    assert checksums.changed(copy) == {name}


def test_a_checkout_with_windows_line_ends_is_no_edit(tmp_path):
    copy = shutil.copytree(HARDWARE, tmp_path / "hardware")
    sheet = copy / "schematics/box/box.kicad_sch"
    sheet.write_bytes(sheet.read_bytes().replace(b"\n", b"\r\n"))
    assert checksums.changed(copy) == set()


@pytest.mark.parametrize("name", pictures.DRAWINGS)
def test_the_pictures_follow_the_code(name):
    committed = (HARDWARE / f"exports/{name}.svg").read_text(encoding="utf-8")
    assert committed == pictures.DRAWINGS[name].picture(), "run `make generated`"


def test_the_breadboard_uses_the_same_header_pins_as_the_board():
    box = Circuit.load("box")
    lights, keys, display = breadboard.wires()
    nets = {"Piezo": "BUZZER", "VCC": "+3V3"}
    for name, pin in lights + keys + display:
        assert box.net_of[f"J2.{pin}"] == nets.get(name, name.upper().replace(" ", ""))


def test_the_socket_and_holes_fit_a_pi_and_are_not_mirrored():
    """DRC would pass a mirrored header, which puts 5 V on the Pi's 3.3 V pin."""
    hole = pad_place("H5", "")  # the Pi's hole beside pin 1
    places = [pad_place("J2", str(pad)) - hole for pad in (1, 2, 39)]
    assert places == pytest.approx([4.87 + 1.27j, 4.87 - 1.27j, 53.13 + 1.27j])
    assert [pad_place(f"H{n}", "") - hole for n in (6, 7, 8)] == pytest.approx([58, 49j, 58 + 49j])


def resistors(price, *refs):
    fields = f'<field name="Description">Resistor</field><field name="Price">{price}</field>'
    body = f'<value>47</value><libsource part="R"/><fields>{fields}</fields>'
    parts = "".join(f'<comp ref="{ref}">{body}</comp>' for ref in refs)
    return dict.fromkeys(bom.BUILDS, ElementTree.fromstring(f"<export>{parts}</export>"))


def test_the_bill_groups_like_parts_and_counts_thirteen_markers():
    page = bom.page(resistors("0.50", "R10", "R2", "R9", "R11"))
    assert "| 4 | R2, R9–R11 | Resistor: 47Ω | any | 0.50 |" in page
    assert "| 52 | R2, R9–R11 |" in page
    assert "**$30**" in page


def test_a_part_without_a_price_is_named():
    with pytest.raises(SystemExit, match="R7 needs a Price"):
        bom.page(resistors("", "R7"))
