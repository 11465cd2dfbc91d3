"""Tidies one name as it was written."""

import re
import unicodedata
from itertools import takewhile

from hopbox.people.lists.reading import Child, ListError
from hopbox.rules.base import LONGEST_NAME

# A bullet needs its space, so that a name such as "-v" keeps its dash.
_NUMBER_OR_BULLET = re.compile(r"^(?:[#(]?\d{1,4}(?:[.):]-?\s*|\s+(?:-\s+)?)|[-*–—]\s+|[•·▪◦☐]\s*)")
_ADDRESS = re.compile(r"<[^<>@\s]{1,64}@[^<>\s]{1,255}>")
_IN_QUOTES = re.compile(r'=?["“]+([^"“”]*)["”]+')
_SPREADSHEET_GUARD = re.compile(r"^'(?=[=+\-@])")
_FAILED_FORMULA = re.compile(r"#N/[AD]|#[¡¿]?[A-Z/0]+[!?]")
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?", re.IGNORECASE)


def bare(written: str) -> str:
    """Without the list's numbering, and what a mail program or a spreadsheet put around it."""
    if quoted := _IN_QUOTES.fullmatch(written):
        written = quoted[1]
    text = _NUMBER_OR_BULLET.sub("", _ADDRESS.sub("", written))
    return _SPREADSHEET_GUARD.sub("", text).strip()


def is_suffix(text: str) -> bool:
    return _SUFFIX.fullmatch(text) is not None


def has_letters(text: str) -> bool:
    """False for a number or a ruled line. A picture, such as an emoji, counts as a letter."""
    if _FAILED_FORMULA.fullmatch(text):
        return False
    return any(letter.isalpha() or ord(letter) >= 0x2600 for letter in text)


def has_figures(text: str) -> bool:
    """True of a number, a date, an id or a mail address, and of hardly any name."""
    return re.search(r"\d|\w@\w|://", text) is not None


def could_be_name(text: str) -> bool:
    return has_letters(text) and not has_figures(text)


def first_name_first(written: str) -> str:
    """Turns "King, Martin, Jr." into "Martin King Jr."."""
    parts = [part.strip() for part in written.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if is_suffix(part)]
    rest = parts[:1] + [part for part in parts[1:] if not is_suffix(part)]
    return " ".join([*rest[1:], *rest[:1], *suffixes])


def capitals_last(children: list[Child]) -> list[Child]:
    """French lists write "MARTIN Léa". One "DJ Park" among other names is left as it is."""
    turned = {child: name for child in children if (name := _turned(child.name))}
    if len(children) < 2 or sum(child in turned for child in children) * 4 <= len(children) * 3:
        return children
    return [Child(it.line, turned[it], it.name) if it in turned else it for it in children]


def _turned(name: str) -> str | None:
    words = name.split()
    surname = list(takewhile(lambda word: word.isupper() and "." not in word, words))
    given = words[len(surname) :]
    return " ".join(given + surname) if given and len("".join(surname)) > 1 else None


def checked(child: Child) -> Child:
    """With names that the rules accept."""
    name = _checked(child.name, child.line)
    swapped = _checked(child.swapped, child.line) if child.swapped else name
    return Child(child.line, name, None if swapped == name else swapped)


def _checked(written: str, line: int) -> str:
    if written.count("\n") > 1:
        raise ListError("roster.open-quote", line)
    name = " ".join(written.split())
    if any(unicodedata.category(letter) in ("Cc", "Cs") or letter == "\ufffd" for letter in name):
        raise ListError("roster.damaged", line)
    if len(name) > LONGEST_NAME:
        raise ListError("roster.long-name", line, start=name[:20], longest=LONGEST_NAME)
    return name
