"""The bill of materials, from the Description, Part, Price and Qty fields of the symbols."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Mapping
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

BUILDS = {"box": ("Box", 1), "marker": ("Floor markers", 13), "die": ("Die", 1)}
SHOWS_VALUE = {"R", "C", "C_Polarized", "LED", "Fuse", "Polyfuse", "OLED_I2C", "Part"}
COLUMNS = (
    "Build", "Quantity", "References", "Description", "Manufacturer", "Part number",
    "Estimated USD each",
)  # fmt: skip
INTRO = """\
# Bill of materials

These are the parts of the [soldered box](soldered.md).
`make hardware` writes this page from the schematics. Prices are rough estimates in US dollars,
not quotes, and leave out shipping, tax and the printed parts. Where the part number says "any",
any maker's will do. [parts.csv](exports/parts.csv) has the same list, for a shop's order form.
"""


class Item(NamedTuple):
    what: str
    number: str
    price: Decimal


def page(exports: Mapping[str, Element]) -> str:
    sections = []
    total = Decimal()
    for name, (title, copies) in BUILDS.items():
        rows = ["| Qty | References | What | Part number | Each |", "|--:|---|---|---|--:|"]
        cost = Decimal()
        for item, refs in _items(exports[name]).items():
            count = sum(refs.values()) * copies
            cost += count * item.price
            cells = (count, _ranges(list(refs)), item.what, item.number, item.price)
            rows.append("| " + " | ".join(map(str, cells)) + " |")
        total += cost
        each = f" for all {copies}" if copies > 1 else ""
        sections.append(f"## {title}: about ${cost:.0f}{each}\n\n" + "\n".join(rows) + "\n")
    return "\n".join([INTRO, f"Everything comes to about **${total:.0f}**.\n", *sections])


def as_csv(exports: Mapping[str, Element]) -> str:
    """In plain ASCII, which every spreadsheet and order form reads alike."""
    file = io.StringIO()
    table = csv.writer(file, lineterminator="\n")
    table.writerow(COLUMNS)
    for name, (_, copies) in BUILDS.items():
        for item, refs in _items(exports[name]).items():
            maker, _, number = item.number.rpartition(" ")
            what = item.what.replace("Ω", " ohm")
            count = sum(refs.values()) * copies
            number = "" if number == "any" else number
            table.writerow((name, count, " ".join(refs), what, maker, number, item.price))
    return file.getvalue()


def _items(export: Element) -> dict[Item, dict[str, int]]:
    items: dict[Item, dict[str, int]] = defaultdict(dict)
    for part in sorted(export.iter("comp"), key=lambda part: _split(part.attrib["ref"])):
        if part.find("property[@name='exclude_from_bom']") is not None:
            continue
        ref = part.attrib["ref"]
        fields = {field.get("name"): field.text or "" for field in part.iter("field")}
        if not re.fullmatch(r"\d+(\.\d+)?", fields.get("Price", "")):
            raise SystemExit(f"{ref} needs a Price field such as 0.50, or 'Exclude from BOM'.")
        words = [fields.get("Description")]
        kind = part.findall("libsource")[0].get("part")
        if kind in SHOWS_VALUE:
            words.append(part.findtext("value"))
        what = ": ".join(filter(None, words)) + ("Ω" if kind == "R" else "")
        item = Item(what, fields.get("Part") or "any", Decimal(fields["Price"]))
        items[item][ref] = int(fields.get("Qty", 1))
    return items


def _split(ref: str) -> tuple[str, int]:
    letters = ref.rstrip("0123456789")
    return letters, int(ref[len(letters) :])


def _ranges(refs: list[str]) -> str:
    """R1, R2, R3, R7 becomes R1 to R3, and R7."""
    runs = []
    for _, pairs in groupby(enumerate(refs), key=lambda pair: _split(pair[1])[1] - pair[0]):
        run = [ref for _, ref in pairs]
        runs.append(run[0] if len(run) == 1 else f"{run[0]}–{run[-1]}")
    return ", ".join(runs)
