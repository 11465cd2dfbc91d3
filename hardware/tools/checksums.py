"""Ties the exports to the drawings that they were made from, by content."""

import hashlib
from pathlib import Path

RECORD = "exports/checksums.txt"
COVERED = (
    "schematics/*.kicad_sym",
    "schematics/*/*.kicad_sch",
    "schematics/*/*.kicad_pcb",
    "schematics/*/*.kicad_dru",
    "schematics/*/*.kicad_mod",
    "schematics/*.yml",
    "exports/*.json",
    "exports/*.pdf",
    "exports/*.png",
    "exports/floor-cable.svg",
    "exports/*.csv",
    "exports/*.zip",
    "bom.md",
)


def listing(hardware: Path) -> str:
    """One line for each drawing and each export, as they are now."""
    lines = []
    for pattern in COVERED:
        for path in sorted(hardware.glob(pattern)):
            # Git on Windows may check text out with CRLF, which is no change to the design.
            digest = hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
            lines.append(f"{digest}  {path.relative_to(hardware).as_posix()}\n")
    return "".join(lines)


def changed(hardware: Path) -> set[str]:
    """The files that were edited, added or removed since the last export."""
    then = set((hardware / RECORD).read_text().splitlines())
    now = set(listing(hardware).splitlines())
    return {line.split(maxsplit=1)[1] for line in then ^ now}
