"""A TOML file, one statement at a time.

Each value then has its line number, and one that is mistyped does not take the rest with it.
"""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

# Of one statement. A list is parsed again with each line, and a long dotted key is slow.
MOST_LINES = 100
MOST_CHARACTERS = 2000

_NAME = re.compile(r"[\s\[]*([\w.-]*)")
_STARTS = re.compile(r"\s*(\[+\s*[A-Za-z]|[\w.-]+\s*=)")
_OPENS = re.compile(r"""[^#]*=\s*(\[|\{|"{3}|'{3})""")
_MAY_CLOSE = re.compile(r"""[]}]|"{3}|'{3}""")
# What a word processor or a web page puts in place of quotes and spaces.
_PLAIN = str.maketrans("“”„‘’\u00a0", '"""\'\' ')


class Statement(Struct, frozen=True):
    line: int
    path: tuple[str, ...]  # table and key, in lower case
    value: Any = None  # a broken statement's text, without comments
    header: bool = False
    broken: bool = False


def statements(text: str) -> Iterator[Statement]:
    lines = text.split("\n")
    table: tuple[str, ...] = ()
    start = 0
    while start < len(lines):
        header = lines[start].lstrip().startswith("[")
        parsed, end = _parse_from(lines, start)
        if parsed is None:
            name = _NAME.match(lines[start])
            path = tuple(_tidy(part) for part in (name[1] if name else "").split(".")[:3])
            source = " ".join(line.partition("#")[0].strip() for line in lines[start:end])
            found = [(path, source)]
        else:
            found = list(_leaves(parsed))
        for path, value in found:
            if header:
                table = path
            yield Statement(start + 1, path if header else table + path, value, header, not parsed)
        start = end


def _parse_from(lines: list[str], start: int) -> tuple[dict[str, Any] | None, int]:
    """The statement that begins there, or None if it is broken, and where the next begins."""
    end = start + 1
    parsed = _parse(lines[start])
    if parsed is None and _OPENS.match(lines[start]):
        while parsed is None and end < len(lines) and not _STARTS.match(lines[end]):
            end += 1
            if end - start <= MOST_LINES and _MAY_CLOSE.search(lines[end - 1]):
                parsed = _parse("\n".join(lines[start:end]))
    return parsed, end


def _parse(source: str) -> dict[str, Any] | None:
    if len(source) > MOST_CHARACTERS:
        return {} if source.lstrip().startswith("#") else None
    for attempt in dict.fromkeys((source, source.translate(_PLAIN))):
        try:
            return tomllib.loads(attempt)
        except (ValueError, RecursionError):
            continue
    return None


def _leaves(table: dict[str, Any], depth: int = 1) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and value and depth < 3:
            for path, leaf in _leaves(value, depth + 1):
                yield (_tidy(key), *path), leaf
        else:
            yield (_tidy(key),), value


def _tidy(key: str) -> str:
    return key.lower().replace("-", "_")
