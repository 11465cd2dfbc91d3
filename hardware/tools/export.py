"""Checks the KiCad files and makes everything that derives from them. The Makefile runs this."""

import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from hardware.tools import bom, checksums, netlist, pictures

# Relative to the top of the repository, as KiCad's sandbox has it mounted elsewhere.
HARDWARE = Path("hardware")
SCHEMATICS = HARDWARE / "schematics"
EXPORTS = HARDWARE / "exports"
BOARD = SCHEMATICS / "box/box.kicad_pcb"
OUT = Path("out")
LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.Silkscreen,B.Silkscreen,Edge.Cuts"


def kicad(command: str, source: Path, output: Path) -> None:
    words = [*command.split(), "--output", str(output), str(source)]
    done = subprocess.run([HARDWARE / "tools/kicad-cli", *words], stdout=subprocess.PIPE, text=True)
    if done.returncode:
        raise SystemExit(f"{done.stdout}kicad-cli failed on {source}. See {output}.")


def check(command: str, source: Path) -> None:
    """Warnings fail too."""
    kicad(f"{command} --severity-all --exit-code-violations", source, OUT / f"{source.name}.rpt")
    print(f"{source}: clean")


def export_schematic(name: str) -> ElementTree.Element:
    source = SCHEMATICS / name / f"{name}.kicad_sch"
    check("sch erc", source)
    pdf = EXPORTS / f"{name}.pdf"
    kicad("sch export pdf --no-background-color --exclude-pdf-property-popups", source, pdf)
    # Blanked, so that an unchanged drawing gives an unchanged file. Offsets must not move.
    pdf.write_bytes(re.sub(rb"/CreationDate \(.*?\)", lambda m: b" " * len(m[0]), pdf.read_bytes()))
    kicad("sch export netlist --format kicadxml", source, OUT / f"{name}.xml")
    export = ElementTree.parse(OUT / f"{name}.xml").getroot()
    (EXPORTS / f"{name}-netlist.json").write_text(netlist.as_json(export))
    return export


def export_gerbers() -> None:
    folder = OUT / "gerbers"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    plain = "--no-x2 --no-netlist"  # Older Gerber readers stumble over the extra attributes.
    kicad(f"pcb export gerbers {plain} --subtract-soldermask --layers {LAYERS}", BOARD, folder)
    kicad("pcb export drill --excellon-separate-th", BOARD, folder)
    with zipfile.ZipFile(EXPORTS / "gerbers.zip", "w") as archive:
        for path in sorted(set(folder.iterdir()) - set(folder.glob("*.gbrjob"))):
            # With no dates in it, an unchanged board gives an unchanged file.
            undated = re.sub(r"(?m)^.*\d{4}-\d\d-\d\d[T ].*\n", "", path.read_text())
            archive.writestr(zipfile.ZipInfo(path.name), undated, zipfile.ZIP_DEFLATED)


def exports() -> None:
    if not shutil.which("dot"):
        raise SystemExit("The cable drawing needs Graphviz: sudo apt install graphviz")
    sheets = {name: export_schematic(name) for name in bom.BUILDS}
    (HARDWARE / "bom.md").write_text(bom.page(sheets), encoding="utf-8")
    (EXPORTS / "parts.csv").write_text(bom.as_csv(sheets), encoding="ascii")
    check("pcb drc --schematic-parity", BOARD)
    export_gerbers()
    # No two renders are quite the same, so an unchanged board keeps its picture.
    if checksums.changed(HARDWARE) & {"schematics/box/box.kicad_pcb", "exports/board.png"}:
        kicad("pcb render --width 1600 --height 1240 --zoom 1.22", BOARD, EXPORTS / "board.png")
    wireviz = Path(sys.executable).with_name("wireviz")
    cable = SCHEMATICS / "floor-cable.yml"
    subprocess.run([wireviz, "-f", "s", "-o", EXPORTS, cable], check=True, stdout=subprocess.PIPE)
    pictures.redraw()
    # Last, so that a current record also says that ERC and DRC passed.
    (HARDWARE / checksums.RECORD).write_text(checksums.listing(HARDWARE))


if __name__ == "__main__":
    OUT.mkdir(exist_ok=True)
    exports()
