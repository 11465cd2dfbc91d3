"""A TOML file, one statement at a time.

tomllib gives no line numbers and stops at the first fault. Given each statement alone, it lets us
name every faulty line and keep the rest.
"""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

MOST_CHARACTERS = 2000  # of one statement, as a long dotted key is slow to parse

_STARTS = re.compile(r"""\s*(\[+\s*["']?[A-Za-z]|["']?[\w.-]+["']?\s*=)""")  # a table or a setting
_NO_BRACKETS = re.compile(r"""'[^']*'|"(\\.|[^"\\])*"|#.*""")  # strings and comments
# What a word processor or a web page puts in place of quotes and spaces.
_PLAIN = str.maketrans("“”„‘’\u00a0", '"""\'\' ')


class Statement(Struct, frozen=True):
    line: int
    path: tuple[str, ...]  # table and key, in lower case
    value: Any = None  # a broken statement's text, without comments
    header: bool = False
    broken: bool = False


def statements(text: str) -> Iterator[Statement]:
    table: tuple[str, ...] = ()
    for line, source in _sources(text).items():
        header = source.lstrip().startswith("[")
        if (parsed := _parse(source)) is None:
            name = re.split(r"[^\w.-]", source.lstrip(" \t\u00a0["))[0]
            found = [(tuple(map(_tidy, name.split(".")[:3])), re.sub("#.*", "", source))]
        else:
            found = list(_leaves(parsed))
        for path, value in found:
            if header:
                table = path
            yield Statement(line, path if header else table + path, value, header, not parsed)


def _sources(text: str) -> dict[int, str]:
    """By their first lines. A statement is one line, or runs on while a list or a text is open."""
    sources: dict[int, str] = {}
    first = depth = quotes = 0
    for number, line in enumerate(text.split("\n"), 1):
        if (depth > 0 or quotes % 2) and not _STARTS.match(line):
            sources[first] += f"\n{line}"
        else:
            first, depth, quotes, sources[number] = number, 0, 0, line
        quotes += len(re.findall("'{3}|\"{3}", "" if line.lstrip()[:1] == "#" else line))
        code = _NO_BRACKETS.sub("", line)
        depth += code.count("[") - code.count("]") if "=" in code or number > first else 0
    return sources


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
