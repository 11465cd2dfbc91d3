"""Pictures for a word. The icons' own names are English, and often not a child's word."""

import unicodedata
from functools import cache
from pathlib import Path

from hopbox.common import colour_pictures
from hopbox.common.icons import Icon, every_code
from hopbox.themes.theme import find_picture

MOST_FOUND = 60


def suggest(word: str, language: str) -> Icon | None:
    """Only a picture of that very thing: for a spelling word, none is better than a wrong one."""
    for form in _forms(word):
        name = _everyday(language).get(form, form.replace(" ", "-"))
        if icon := find_picture(name):
            return icon
    return None


def search(query: str, language: str) -> list[Icon]:
    """The best first, then those in colour. With no query, the everyday things."""
    forms, codes = _forms(query), every_code()
    best = suggest(query, language)
    names = [best.name] if best else []
    names += [name for word, name in _everyday(language).items() if word.startswith(forms[0])]
    starts = [f"-{form.replace(' ', '-')}" for form in (*forms, *names[:1]) if form]
    found = (name for name in codes if any(start in f"-{name}" for start in starts))
    names += sorted(found, key=lambda name: (name.count("-"), len(name)))
    # The sort keeps the order otherwise, and the very thing stays first even in one colour.
    in_colour = colour_pictures.names() | ({best.name} if best else set())
    names.sort(key=lambda name: name not in in_colour)
    return [Icon(name, codes[name]) for name in dict.fromkeys(names)][:MOST_FOUND]


def _forms(word: str) -> list[str]:
    """The word, and what its singular may be."""
    plain = _plain(word)
    endings = (("s", ""), ("es", ""), ("ies", "y"))
    singulars = (plain.removesuffix(end) + new for end, new in endings if plain.endswith(end))
    return [plain, *(form for form in singulars if len(form) > 2)]


def _plain(word: str) -> str:
    letters = unicodedata.normalize("NFD", " ".join(word.casefold().split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _everyday(language: str) -> dict[str, str]:
    """Each word's picture. Where two languages share a word, this one counts."""
    table = (Path(__file__).parent / "picture-words.csv").read_text(encoding="utf-8")
    heading, *rows = (line.split(",") for line in table.splitlines())
    columns = sorted(range(1, len(heading)), key=lambda column: heading[column] == language)
    return {_plain(word): row[0] for at in columns for row in rows for word in row[at].split("/")}
