"""A table whose headings say what its columns hold, such as Kahoot's template."""

import re
from functools import lru_cache
from unicodedata import normalize

from msgspec import Struct

from hopbox.gamekit.lists import lists

MOST_COLUMNS = 60  # that are looked at
_LIMIT = r"(( ?[-–(:]| m[aá]x| choose).*)?"  # as in "Question - max 120 characters"
_HEADINGS = {
    "choice": rf"((answer|option|choice|respuesta|opci[oó]n) ?[1-6a-f]{_LIMIT})",
    "letter": "[a-d]",
    "wrong": r"((answer|respuesta)s? )?(wrong|incorrect|distractor|falsa|err[oó]nea).{0,20}",
    "correct": rf"(correct|right)( answers?)?{_LIMIT}|(respuestas?(\(s\))? )?correctas?{_LIMIT}",
    "question": rf"(questions?|question text|preguntas?){_LIMIT}",
    "answer": "answers?|respuestas?",
    "term": "terms?|words?|front|t[eé]rmino|palabras?",
    "meaning": "definitions?|meaning|translation|back|definici[oó]n|significado|traducci[oó]n",
    "en": "english|ingl[eé]s",
    "es": "spanish|español",
    "other": r"(time limit|l[ií]mite de tiempo|tiempo).*|#|no\.?|number|n[uú]mero|notes?|notas?",
}


class Entry(Struct, frozen=True):
    row: lists.Row
    question: str
    right: str = ""
    wrong: tuple[str, ...] = ()


def known(cell: str) -> lists.Known:
    """Most headings may also be a word to spell, or an answer."""
    if (holds := _holds(cell)) in ("other", "letter"):
        return lists.Known.OTHER
    if holds == "choice":
        return lists.Known.SURE
    return lists.Known.MAYBE if holds else lists.Known.NO


def entries(table: lists.Table) -> list[Entry] | None:
    """None if the headings do not show both a question and an answer."""
    asks, answers = _sides(table)
    if not table.header or (asks is None and not _find(table, "choice")):
        return None
    if asks is None:
        raise lists.ListError("list.quiz-which-asks", table.header.line)
    header, wrong = table.header, _find(table, "wrong")
    choices = sorted(_find(table, "choice", "letter"), key=lambda at: _plain(header.cell(at)))
    rows = [row for row in table.rows if any(row.cell(at) for at in (asks, *choices, *answers))]
    if not answers and choices:
        raise lists.ListError("list.quiz-which-is-right", header.line)
    if not answers:
        return None
    given = [row.cell(answers[0]) for row in rows]
    places = [_places(cell, len(choices)) for cell in given]
    # In a column of the answers themselves, "2" is an answer and not the second choice.
    by_place = 2 * sum(map(bool, places)) > sum(map(bool, given)) and any(
        cell not in map(row.cell, choices) or _is_numbered(header.cell(answers[0]))
        for row, cell in zip(rows, given, strict=True)
    )
    found = []
    for row, cell, marked in zip(rows, given, places, strict=True):
        right = [row.cell(choices[place]) for place in marked] if by_place else [cell]
        others = (row.cell(at) for at in (*choices, *wrong) if row.cell(at) not in right)
        found.append(Entry(row, row.cell(asks), next(filter(None, right), ""), tuple(others)))
    return found


def says_which_asks(table: lists.Table) -> bool:
    return bool(_find(table, "question"))


def languages_named(table: lists.Table) -> tuple[str, str]:
    """Of the questions and of the answers, where they are headed "English" and "Spanish"."""
    named = [_holds(table.header.cell(at)) for at in _find(table, "en", "es") if table.header]
    return (named[0], named[1]) if len(named) == 2 else ("", "")


def _sides(table: lists.Table) -> tuple[int | None, list[int]]:
    """The column of the questions, and those that may hold the answer, the likeliest first."""
    asks = next(iter(_find(table, "question") or _find(table, "term", "en", "es")), None)
    answers = _find(table, "correct") + _find(table, "answer") + _find(table, "meaning", "en", "es")
    return asks, [at for at in answers if at != asks]


def _is_numbered(heading: str) -> bool:
    """Kahoot's "Correct answer(s)" always holds the choices' numbers."""
    return "(s)" in _plain(heading)


def _places(cell: str, choices: int) -> list[int]:
    """Both "1,3" and "A, C" mean the first and the third choice."""
    marks = re.split(r"[\s,.;]+", cell.casefold().strip(" .)"))
    places = [max("123456".find(mark), "abcdef".find(mark)) for mark in marks if len(mark) == 1]
    return places if len(places) == len(marks) and all(0 <= n < choices for n in places) else []


def _find(table: lists.Table, *wanted: str) -> list[int]:
    headings = enumerate(table.header.cells[:MOST_COLUMNS] if table.header else ())
    return [at for at, cell in headings if _holds(cell) in wanted]


@lru_cache(maxsize=256)  # The reader asks about the same few cells for each separator.
def _holds(cell: str) -> str:
    heading = _plain(cell)
    return next((name for name, said in _HEADINGS.items() if re.fullmatch(said, heading)), "")


def _plain(cell: str) -> str:
    return " ".join(normalize("NFKC", cell).casefold().replace("_", " ").split()).rstrip(":")
