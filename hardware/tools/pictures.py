"""Redraws the pictures that follow the code's pins and colours. This needs no KiCad."""

from pathlib import Path

from hardware.tools import breadboard, first_box, room

DRAWINGS = {"breadboard": breadboard, "first-box": first_box, "room": room}
EXPORTS = Path(__file__).parents[1] / "exports"


def redraw() -> None:
    for name, drawing in DRAWINGS.items():
        (EXPORTS / f"{name}.svg").write_text(drawing.picture(), encoding="utf-8")


if __name__ == "__main__":
    redraw()
