"""Packs the colour pictures that `table.toml` lists: `make colour-pictures`, which needs npm.

Every shape becomes a filled path of lines and cubic curves, in whole numbers. That makes the
archive small, and lets the kit draw it with no SVG library.
"""

import io
import json
import subprocess
import tarfile
import tempfile
import tomllib
import zipfile
from pathlib import Path

from svgelements import SVG, Close, CubicBezier, Line, Move, Shape
from svgelements import Path as Outline

from hopbox.common import colour_pictures
from hopbox.common.icons import every_code

HERE = Path(__file__).parent
PACKAGE = "@iconify-json/fluent-emoji-flat@1.2.6"
GRID = colour_pictures.GRID
SCALE = GRID / 32  # the set's own grid


def fetch_emoji():
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).iterdir())) as package:
            return json.load(package.extractfile("package/icons.json"))["icons"]


def strokes(outline):
    for part in outline:
        if isinstance(part, Close):
            yield "Z", ()
        elif isinstance(part, Move | Line):
            yield "M" if isinstance(part, Move) else "L", (part.end,)
        elif isinstance(part, CubicBezier):
            yield "C", (part.control1, part.control2, part.end)
        elif hasattr(part, "as_cubic_curves"):  # an arc
            yield from strokes(part.as_cubic_curves())
        else:  # a quadratic curve
            pulled = (end + (part.control - end) * (2 / 3) for end in (part.start, part.end))
            yield "C", (*pulled, part.end)


def flatten(name, source):
    if "url(#" in source or " stroke=" in source:
        raise SystemExit(f"{name}: the kit draws only plain fills. Choose another picture.")
    paths = []
    for shape in SVG.parse(io.StringIO(source), width=32, height=32).elements():
        if isinstance(shape, Shape) and shape.fill.value is not None:
            steps = "".join(
                letter + " ".join(str(round(value * SCALE)) for point in points for value in point)
                for letter, points in strokes(abs(Outline(shape)))
            )
            alpha = round(shape.fill.alpha * float(shape.values.get("opacity", 1)))
            rule = shape.values.get("fill-rule", "nonzero")
            paths.append(
                f'<path fill="{shape.fill.hexrgb}{alpha:02x}" fill-rule="{rule}" d="{steps}"/>'
            )
    body = "".join(paths)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {GRID} {GRID}">{body}</svg>'


def main():
    table, emoji = tomllib.loads((HERE / "table.toml").read_text()), fetch_emoji()
    if unknown := sorted(table.keys() - every_code().keys()):
        raise SystemExit(f"table.toml: these are not icons: {', '.join(unknown)}")
    with zipfile.ZipFile(colour_pictures.ARCHIVE, "w") as archive:
        for name, picture in sorted(table.items()):
            if picture == "ours":
                source = (HERE / f"{name}.svg").read_text()
            else:
                source = f'<svg viewBox="0 0 32 32">{emoji[picture]["body"]}</svg>'
            # A ZipInfo has a fixed date, so the same table gives the same archive.
            entry = zipfile.ZipInfo(f"{name}.svg")
            archive.writestr(entry, flatten(name, source), zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
