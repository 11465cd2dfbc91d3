"""Reads the settings file on the card image's boot partition.

[wifi] and [ssh] are for root alone. The daemon gets the rest, with every line where it was. No
message repeats a value, since any of them could be the password.
"""

import base64
import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any

from msgspec import Struct

from hopbox.system.settings_file import Problem
from hopbox.system.settings_file.reader import MOST_PROBLEMS
from hopbox.system.settings_file.statements import Statement, statements
from hopbox.system.settings_file.values import TYPES


def _is_name(value: object) -> bool:
    """Of what cannot be seen, only the joiner inside an emoji is likely to be meant."""
    plain = isinstance(value, str) and value.replace("\u200d", "").isprintable()
    return plain and 1 <= len(str(value).encode()) <= 32


def _is_key(value: object) -> bool:
    """A public key's body begins with its kind, and is fields that each state their length."""
    if not isinstance(value, str) or not value.isprintable() or len(value.split()) < 2:
        return False
    kind, body = value.split()[:2]
    try:
        rest = base64.b64decode(body, validate=True)
    except ValueError:
        return False
    fields = []
    while len(rest) >= (end := 4 + int.from_bytes(rest[:4])):
        fields.append(rest[4:end])
        rest = rest[end:]
    return not rest and len(fields) > 1 and fields[0] == kind.encode()


def _matches(pattern: str) -> Callable[[object], bool]:
    return lambda value: isinstance(value, str) and bool(re.fullmatch(pattern, value))


_QUOTES = "in quotes. If it holds a \\ or a \", use 'single quotes'"
# Each setting's test, and what its message asks for.
KINDS: dict[str, tuple[Callable[[object], bool], str]] = {
    "wifi.name": (_is_name, f"its name (up to 32 bytes, with plain spaces) {_QUOTES}"),
    "wifi.password": (
        _matches(r"|[ -~]{8,63}|[0-9a-fA-F]{64}"),
        f"8 to 63 characters with no accents, {_QUOTES}",
    ),
    "wifi.country": (_matches("[A-Za-z]{2}"), 'two letters in quotes, such as "GB" or "MX"'),
    "wifi.hidden": (lambda value: isinstance(value, bool), "true or false, with no quotes"),
    "ssh.key": (_is_key, 'the whole line of your .pub file in quotes: "ssh-ed25519 AAAA…"'),
}
_TABLES = {"wifi": "wifi", "wi_fi": "wifi", "wlan": "wifi", "ssh": "ssh"}
_OTHER_NAMES = {"ssid": "name", "psk": "password", "pass": "password", "contraseña": "password"}
_MEANT = {key.split(".")[1]: key for key in KINDS}


class CardFile(Struct, frozen=True):
    values: dict[str, Any]  # of KINDS
    rest: str  # for the daemon
    problems: tuple[Problem, ...]


def read(text: str, file: str) -> CardFile:
    lines = text.split("\n")
    found = list(statements(text))
    values: dict[str, Any] = {}
    problems: list[Problem] = []
    set_on: dict[str, int] = {}
    private: set[int] = set()
    for statement, after in zip(found, [*(s.line for s in found), len(lines) + 1][1:], strict=True):
        if (key := _key_meant(statement)) is None:
            continue
        private.update(range(statement.line, max(after, statement.line + 1)))
        if statement.header:
            continue
        if fault := _fault(statement, key, set_on):
            problems.append(Problem(file, statement.line, key, fault))
        else:
            values[key], set_on[key] = statement.value, statement.line
    if "wifi.password" in values and "wifi.name" not in values and not problems:
        fault = "this password has no network. Add its name, with no # before it."
        problems.append(Problem(file, set_on["wifi.password"], "wifi.name", fault))
    # Remarks go too, since an old password is often left in one.
    rest = "\n".join(
        "" if number in private or line.lstrip().startswith("#") else line
        for number, line in enumerate(lines, start=1)
    )
    return CardFile(values, rest, tuple(problems[:MOST_PROBLEMS]))


def _key_meant(statement: Statement) -> str | None:
    """One of KINDS, or only its table, or None for a line that is the daemon's."""
    if ".".join(statement.path) in TYPES:
        return None
    table = _TABLES.get(statement.path[0])
    name = _OTHER_NAMES.get(statement.path[-1], statement.path[-1])
    near = get_close_matches(name[:60], _MEANT, n=1, cutoff=0.8)
    if table:
        return next((_MEANT[name] for name in near if _MEANT[name].startswith(table)), table)
    if statement.header:
        return None
    # Under a mistyped or missing heading. "key" and "name" are too like the daemon's own.
    return "wifi.password" if near == ["password"] else None


def _fault(statement: Statement, key: str, set_on: dict[str, int]) -> str | None:
    table, _, name = key.partition(".")
    if not name:
        names = ", ".join(k.split(".")[1] for k in KINDS if k.startswith(table))
        return f"this is not a setting. Under [{table}], use one of {names}."
    written = _OTHER_NAMES.get(statement.path[-1], statement.path[-1])
    if len(statement.path) != 2 or statement.path[0] not in _TABLES or written != name:
        return f"there is no such setting. Did you mean {name}, under [{table}]?"
    if key in set_on:
        return f"{key} is already set on line {set_on[key]}. Remove one of them."
    test, wanted = KINDS[key]
    if statement.broken or not test(statement.value):
        return f"{key} cannot be read. Write `{name} = ` and then {wanted}."
    return None
