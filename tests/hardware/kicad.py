"""Reads KiCad's files and the Gerbers without KiCad. A place is x + yj in mm, y down the page."""

import cmath
import math
import re
import zipfile
from functools import cache

from tests.hardware.circuit import HARDWARE


@cache
def read(name):
    """A KiCad file, as nested lists of strings."""
    stack = [[]]
    text = (HARDWARE / "schematics" / name).read_text(encoding="utf-8")
    for word in re.findall(r'"(?:[^"\\]|\\.)*"|[()]|[^\s()]+', text):
        if word == "(":
            stack.append([])
        elif word == ")":
            stack[-2].append(stack.pop())
        else:
            stack[-1].append(word.strip('"'))
    return stack[0][0]


def every(node, kind):
    return [child for child in node if isinstance(child, list) and child[0] == kind]


def first(node, kind):
    return every(node, kind)[0][1:]


def fields(node):
    return {field[1]: field[2] for field in every(node, "property")}


def place(node, kind="at"):
    return complex(*map(float, first(node, kind)[:2]))


def board():
    return read("box/box.kicad_pcb")


def pads():
    """(reference, number, place, drill) for each pad and mounting hole."""
    for footprint in every(board(), "footprint"):
        degrees = float([*first(footprint, "at"), 0][2])
        turn = cmath.rect(1, -math.radians(degrees))
        for pad in every(footprint, "pad"):
            drill = min(float(size) for size in first(pad, "drill") if size != "oval")
            yield (
                fields(footprint)["Reference"],
                pad[1],
                place(footprint) + place(pad) * turn,
                drill,
            )


def pad_place(ref, number):
    return next(at for *name, at, _ in pads() if name == [ref, number])


def fabrication_file(name):
    with zipfile.ZipFile(HARDWARE / "exports/gerbers.zip") as archive:
        return archive.read(name).decode()


@cache
def gerber(name):
    """Tracks as (start, end, width), pads as (place, size), and pours as lists of corners."""
    text = fabrication_file(name)
    sizes = {}
    for code, shape, numbers in re.findall(r"%ADD(\d+)(\w+),(.*?)\*", text):
        values = [abs(float(number)) for number in numbers.split("X")]
        sizes[code] = 2 * (values[0] + max(values[1:])) if shape == "RoundRect" else max(values)
    tracks, flashes, pours = [], [], []
    pouring, size, last = False, None, None
    for line in text.splitlines():
        if line in ("G36*", "G37*"):
            pouring = line == "G36*"
        elif match := re.fullmatch(r"D(\d+)\*", line):
            size = sizes[match[1]]
        elif match := re.fullmatch(r"X(-?\d+)Y(-?\d+).*D0(\d)\*", line):
            at = complex(int(match[1]), -int(match[2])) / 1e6
            if match[3] == "3":
                flashes.append((at, size))
            elif pouring and match[3] == "2":
                pours.append([at])
            elif pouring:
                pours[-1].append(at)
            elif match[3] == "1":
                tracks.append((last, at, size))
            last = at
    return tracks, flashes, pours


def holes(name):
    """(place, drill) for each hole of a drill file. A slot counts at its middle."""
    text = fabrication_file(name)
    drills = dict(re.findall(r"(?m)^(T\d+)C(.*)$", text))
    for line in text.splitlines():
        if line in drills:
            drill = float(drills[line])
        elif ends := re.findall(r"X([-\d.]+)Y([-\d.]+)", line):
            yield sum(complex(float(x), -float(y)) for x, y in ends) / len(ends), drill
