"""From the text of a settings file to settings and problems."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec import structs

from hopbox.settings import Settings
from hopbox.system.settings_file import wiring
from hopbox.system.settings_file.problem import Problem
from hopbox.system.settings_file.statements import Statement, statements
from hopbox.system.settings_file.values import (
    OWN_TABLES,
    TABLES,
    TYPES,
    BadValue,
    check,
    show,
    wanted,
)

MOST_PROBLEMS = 20
SPARED = "Until then, no output drives a pin that may have a key on it."


def read(text: str, file: str) -> tuple[Settings, tuple[Problem, ...]]:
    reader = _Reader(file)
    for statement in statements(text):
        if not reader.take(statement):
            break
    reader.settle_pins()
    reader.keep_pages_private()
    tables = {
        table: kind(
            **{key.split(".")[1]: v for key, v in reader.values.items() if _table(key) == table},
        )
        for table, kind in TABLES.items()
    }
    own = {name: tables.pop(name) for name in OWN_TABLES}
    changed = tuple(table for table in tables.values() if table != type(table)())
    settings = Settings(**own, of_devices=changed)
    return settings, tuple(sorted(reader.problems, key=lambda p: p.line or 0))


class _Reader:
    def __init__(self, file: str) -> None:
        self.values: dict[str, Any] = {}
        self.problems: list[Problem] = []
        self._file = file
        self._lines: dict[str, int] = {}
        self._key_pins: dict[int, int] = {}  # Each pin that may have a key on it, and its line.
        self._bad_table: tuple[str, ...] | None = None
        self._meant: dict[str, int] = {}  # What a faulty line was probably meant to set.

    def take(self, statement: Statement) -> bool:
        """False when the file is too wrong to read on."""
        if len(self.problems) >= MOST_PROBLEMS:
            self._note(statement.line, "", "too many faults. Start again from the example file.")
            self._key_pins |= dict.fromkeys(range(28), statement.line)
            return False
        if statement.header:
            self._take_header(statement)
            return True
        key = ".".join(statement.path)
        meant = key if key in TYPES else _nearest_key(statement.path)
        if meant is None or meant in wiring.INPUTS or statement.path[-1] == "hourglass":
            self._mark_key_pins(statement, sure=meant is not None)
        try:
            self._take_value(statement, key, meant)
        except BadValue as error:
            self._meant[meant or key] = statement.line
            if statement.path[:-1] != self._bad_table:  # Its header has been reported.
                self._note(statement.line, key, str(error))
        return True

    def settle_pins(self) -> None:
        for key, text in wiring.part_shared_pins(self.values, self._lines):
            self._note(self._lines[key], key, text)
        for pin in wiring.spare_key_pins(self.values, self._key_pins):
            self._add_to_fault(self._key_pins[pin], SPARED, safe=False)

    def keep_pages_private(self) -> None:
        """The default address is every network, which is more than a mistyped one asked for."""
        line = self._meant.get("pages.address")
        if line and "pages.address" not in self.values and self.values.pop("pages.on", False):
            self._add_to_fault(line, "Until then, the pages are off.")

    def _take_header(self, statement: Statement) -> None:
        name = ".".join(statement.path)
        self._bad_table = None
        if name not in TABLES:
            self._bad_table = statement.path
            near = _nearest(name, TABLES)
            fix = f"Did you mean [{near}]?" if near else f"Use one of {', '.join(TABLES)}."
            self._note(statement.line, name, f"there is no table {show(name)}. {fix}")
        elif statement.broken or statement.value != {}:
            self._note(statement.line, name, f"this is not a table's heading. Write [{name}].")

    def _take_value(self, statement: Statement, key: str, meant: str | None) -> None:
        if key in TYPES and statement.broken:
            raise BadValue(
                f"{key} cannot be read. Write `{statement.path[-1]} = ` and then {wanted(key)}."
            )
        if statement.broken and meant is None:
            raise BadValue("this is not a setting. Write `name = value`, or # before a remark.")
        if key in TABLES and statement.value == {}:
            return
        if key not in TYPES:
            raise BadValue(f"there is no setting {show(key)}. {_advice(statement.path, meant)}")
        if key in self._lines:
            raise BadValue(f"{key} is already set on line {self._lines[key]}. Remove one of them.")
        self._lines[key] = statement.line
        self.values[key] = check(key, statement.value)

    def _mark_key_pins(self, statement: Statement, sure: bool) -> None:
        table = statement.path[0] if len(statement.path) > 1 else ""
        if sure or table == "pins" or table not in TABLES:
            for number in re.findall(r"(?<![\d.])\d\d?(?!\d)", _text(statement.value)):
                self._key_pins.setdefault(int(number), statement.line)

    def _add_to_fault(self, line: int, text: str, safe: bool = True) -> None:
        """Say what follows from the fault that is on that line, or in its table's heading."""
        earlier = [problem for problem in self.problems if (problem.line or 0) <= line]
        fault = max(earlier or self.problems, key=lambda problem: problem.line or 0)
        if text not in fault.text:
            self.problems[self.problems.index(fault)] = structs.replace(
                fault, text=f"{fault.text} {text}", safe=fault.safe and safe
            )

    def _note(self, line: int, key: str, text: str) -> None:
        self.problems.append(Problem(self._file, line, key, text))


def _table(key: str) -> str:
    return key.partition(".")[0]


def _text(value: object) -> str:
    try:
        return repr(value)
    except (ValueError, RecursionError):  # A number or a nest too large to be a pin.
        return ""


def _nearest(word: str, words: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:60], words, n=1)), None)


def _nearest_key(path: tuple[str, ...]) -> str | None:
    """The same name in a table like this one, else in any table, else a name like it."""
    table = _nearest(path[0], TABLES) if len(path) > 1 else None
    here = {key.split(".")[1]: key for key in TYPES if _table(key) == table}
    anywhere = {key.split(".")[1]: key for key in reversed(TYPES)}
    name = path[-1]
    if name in here or name in anywhere:
        return here.get(name) or anywhere[name]
    near = _nearest(name, here or anywhere)
    return near and (here or anywhere)[near]


def _advice(path: tuple[str, ...], meant: str | None) -> str:
    if meant is not None:
        table, name = meant.split(".")
        return f"Did you mean {name}" + ("?" if path[:-1] == (table,) else f", under [{table}]?")
    names = [key.split(".")[1] for key in TYPES if _table(key) == path[0]]
    if names:
        return f"Under [{path[0]}], use one of {', '.join(names)}."
    return f"Settings go under one of {', '.join(f'[{table}]' for table in TABLES)}."
