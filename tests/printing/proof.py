"""Reads a PDF back with poppler, which shares no code with what wrote it."""

import subprocess
from itertools import combinations
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import Image, ImageChops

XHTML = "{http://www.w3.org/1999/xhtml}"


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


def pages(pdf):
    """Each page's words and where they stand."""
    found = subprocess.run(
        ["pdftotext", "-bbox", "-", "-"], input=pdf, capture_output=True, check=True
    )
    return [
        [
            Word(word.text, *(float(word.get(edge)) for edge in ("xMin", "yMin", "xMax", "yMax")))
            for word in page
            if word.text
        ]
        for page in ElementTree.fromstring(found.stdout).iter(f"{XHTML}page")
    ]


def texts(pdf):
    return [" ".join(word.text for word in page) for page in pages(pdf)]


def overlaps(words):
    return [
        (one.text, other.text)
        for one, other in combinations(words, 2)
        if min(one.right, other.right) - max(one.left, other.left) > 0.1
        and min(one.bottom, other.bottom) - max(one.top, other.top) > 0.1
    ]


def images(pdf, folder):
    """Each page at one pixel a millimetre."""
    subprocess.run(["pdftoppm", "-r", "25.4", "-", folder / "page"], input=pdf, check=True)
    return [Image.open(path).convert("RGB") for path in sorted(folder.glob("page-*.ppm"))]


def margin(image):
    """The millimetres of clean paper at the narrowest edge."""
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    return min(left, top, image.width - right, image.height - bottom)
