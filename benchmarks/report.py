"""Figures, their targets, and the tables that show them."""

from collections.abc import Sequence
from itertools import groupby
from math import isfinite

from msgspec import Struct

UNITS = {"µs": 1e-6, "ms": 1e-3, "KiB": 2**10, "MiB": 2**20}


class Row(Struct, frozen=True):
    key: str  # in results.json
    label: str
    unit: str
    values: dict[str, float]  # by column; in seconds or bytes, where the unit is one of those
    judged: float | None = None  # the ratio, or other figure, that is held against `most`
    most: float | None = None
    judged_as: str = "×"

    @property
    def met(self) -> bool:
        return self.most is None or (self.judged is not None and self.judged <= self.most)

    def in_units(self) -> dict[str, float]:
        return {name: value / UNITS.get(self.unit, 1) for name, value in self.values.items()}

    def as_json(self) -> dict[str, object]:
        verdict = {"judged": self.judged, "at_most": self.most, "met": self.met}
        return {**self.in_units(), "unit": self.unit, **({} if self.judged is None else verdict)}


def compare(
    key: str, label: str, unit: str, values: dict[str, float], most: float | None = None
) -> Row:
    """A row that is judged by the ratio of its first value to its second."""
    first, second, *_ = values.values()
    return Row(key, label, unit, values, first / second, most)


def tables(rows: Sequence[Row]) -> str:
    """Markdown. Neighbours with the same columns share a table."""
    return "\n".join(_table(list(alike)) for _, alike in groupby(rows, lambda row: [*row.values]))


def _table(rows: list[Row]) -> str:
    lines = [["", *rows[0].values, "result", "target"], *map(_cells, rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "".join(f"| {' | '.join(map(str.ljust, line, widths))} |\n" for line in lines)


def _cells(row: Row) -> list[str]:
    values = [f"{_number(value)} {row.unit}".strip() for value in row.in_units().values()]
    judged = "" if row.judged is None else f"{row.judged:.2f} {row.judged_as}"
    target = "" if row.most is None else f"≤ {row.most:g}: {'met' if row.met else 'MISSED'}"
    return [row.label, *values, judged, target]


def _number(value: float) -> str:
    whole = isfinite(value) and (value >= 100 or value == int(value))
    return f"{value:,.0f}" if whole else f"{value:.3g}"
