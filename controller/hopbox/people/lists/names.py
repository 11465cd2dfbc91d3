"""Tidies names as they were written."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from hopbox.common.lists import ListError
from hopbox.common.lists.rows import has_figures
from hopbox.people.names import LONGEST_NAME

# A pupil's number, a mail address, and the apostrophe that stops a spreadsheet's formula.
_AROUND = re.compile(r"^#?\d{1,4}\s+|<[^<>@\s]{1,64}@[^<>\s]{1,255}>|^'(?=[=+\-@])")
_IN_QUOTES = re.compile(r'=?["“]+([^"“”]*)["”]+')
_FAILED_FORMULA = re.compile(r"#N/[AD]|#[¡¿]?[A-Z/0]+[!?]")
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_PICTURES = "\u2600-\u27bf\u2b50\ufe0f\U0001f000-\U0001faff"
_REMARK = re.compile(rf" [-–—] |: |, | ?\(| \+| __| ?\?+$| ?[{_PICTURES}]")
_AGE = re.compile(r"(\D+?),? (\(?\d{1,2}\)?)")


class Child(Struct, frozen=True):
    line: int
    name: str
    swapped: str | None = None  # the other way round, where the list does not say which is right


def bare(written: str) -> str:
    """Without what a mail program or a spreadsheet put around it."""
    quoted = _IN_QUOTES.fullmatch(written)
    return _AROUND.sub("", quoted[1] if quoted else written).strip()


def is_suffix(text: str) -> bool:
    return _SUFFIX.fullmatch(text) is not None


def has_letters(text: str) -> bool:
    """False for a number or a ruled line. A picture, such as an emoji, counts as a letter."""
    lettered = any(letter.isalpha() or ord(letter) >= 0x2600 for letter in text)
    return lettered and not _FAILED_FORMULA.fullmatch(text)


def could_be_name(text: str) -> bool:
    return has_letters(text) and not has_figures(text)


def apart_from_remarks(written: Sequence[str]) -> list[tuple[str, str]]:
    """Each name and what follows it, as in "Theo, no nuts". What tells namesakes apart stays."""
    parted = [_remark_apart(text) for text in written]
    aged = [found for name, _ in parted if (found := _AGE.fullmatch(name))]
    if len({found[1] for found in aged}) == len(aged) == len(parted) > 1:  # not "Sam 1", "Sam 2"
        return [(found[1], f"{found[2]} {it[1]}") for found, it in zip(aged, parted, strict=True)]
    count = Counter(name for name, _ in set(parted))
    return [
        (text, "") if count[name] > 1 and remark[:1] == "(" else (name, remark)
        for text, (name, remark) in zip(written, parted, strict=True)
    ]


def _remark_apart(written: str) -> tuple[str, str]:
    text = re.sub(rf"^[{_PICTURES}\u200d ]+(?=\w)", "", written)
    for found in _REMARK.finditer(text):
        name, rest = text[: found.start()], text[found.start() :].strip(" ,:-–—")
        # After a comma or a bracket, capitals and figures belong to the name: "Li, Sam (2)".
        last_word = re.split(r"\)|, | \(", rest)[0].rpartition(" ")[2]
        prose = last_word.islower() and not (name.islower() or is_suffix(last_word))
        if any(map(str.isalpha, name)) and (prose or found[0].strip() not in ",("):
            return name, rest
    return text, ""


def first_name_first(written: str) -> str:
    """Turns "King, Martin, Jr." into "Martin King Jr."."""
    surname, *rest = [part.strip() for part in written.split(",") if part.strip()] or [""]
    given = [part for part in rest if not is_suffix(part)]
    return " ".join([*given, surname, *filter(is_suffix, rest)])


def capitals_last(children: list[Child]) -> list[Child]:
    """French lists write "MARTIN Léa". One "DJ Park" among other names is left as it is."""
    turned = {child: name for child in children if (name := after_capitals(child.name))}
    if len(children) < 2 or sum(child in turned for child in children) * 4 <= len(children) * 3:
        return children
    return [Child(it.line, turned[it], it.name) if it in turned else it for it in children]


def after_capitals(name: str) -> str | None:
    """The name with its surname last, if that is in capitals. It may have a particle, as "de"."""
    words = name.split()
    end = max((at for at, w in enumerate(words, 1) if w.isupper() and w[1:].strip(".")), default=0)
    surname = all("." not in word and not word.istitle() for word in words[:end])
    return " ".join(words[end:] + words[:end]) if surname and 0 < end < len(words) else None


def checked(child: Child) -> Child:
    """With names that the rules accept."""
    name = _checked(child.name, child.line)
    swapped = _checked(child.swapped, child.line) if child.swapped else name
    return Child(child.line, name, None if swapped == name else swapped)


def _checked(written: str, line: int) -> str:
    if written.count("\n") > 1:
        raise ListError("list.open-quote", line)
    name = " ".join(written.split())
    if any(unicodedata.category(letter) in ("Cc", "Cs") or letter == "\ufffd" for letter in name):
        raise ListError("roster.damaged", line)
    if len(name) > LONGEST_NAME:
        raise ListError("roster.long-name", line, start=name[:20], longest=LONGEST_NAME)
    return name
