"""The shapes that the guide's pictures are drawn with."""

from collections.abc import Iterable

INK = "#222"


def picture(width: int, height: int, shapes: Iterable[str]) -> str:
    size = f'viewBox="0 0 {width} {height}"'
    start = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">'
    return "\n".join([start, box(0, 0, width, height, "#fff"), *shapes, "</svg>"]) + "\n"


def tag(x: int, y: int, number: int, colour: str) -> str:
    return disc(x, y, 15, colour) + text(x, y + 5, str(number), 15, "#fff")


def text(x: int, y: int, words: str, size: int, colour: str = INK, anchor: str = "middle") -> str:
    style = f'font-size="{size}" fill="{colour}" text-anchor="{anchor}"'
    return f'<text x="{x}" y="{y}" {style}>{words}</text>'


def line(points: str, colour: str, width: int) -> str:
    return path(f"M{points}", stroke=colour, width=width)


def path(steps: str, fill: str = "none", stroke: str = "none", width: int = 1) -> str:
    style = f'stroke="{stroke}" stroke-width="{width}" stroke-linecap="round"'
    return f'<path d="{steps}" fill="{fill}" {style} stroke-linejoin="round"/>'


def box(x: int, y: int, width: int, height: int, fill: str, corner: int = 2) -> str:
    size = f'width="{width}" height="{height}" rx="{corner}"'
    return f'<rect x="{x}" y="{y}" {size} fill="{fill}"/>'


def disc(x: int, y: int, radius: int, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def placed(x: int, y: int, shapes: Iterable[str], transform: str = "") -> str:
    return f'<g transform="translate({x} {y}){transform}">' + "\n".join(shapes) + "</g>"
