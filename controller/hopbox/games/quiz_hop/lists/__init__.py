"""Reads a teacher's list. A row is a word to spell, or a question, its answer and wrong ones."""

import re
from collections.abc import Mapping, Sequence

from hopbox.gamekit import Option
from hopbox.gamekit.lists import Reading, languages, lists, most, read_words

from ..questions.own import gaps
from . import columns, lines, worksheet, wrong
from .columns import Entry

MOST_QUESTIONS = 1000
LONGEST_QUESTION, LONGEST_ANSWER, LONGEST_WORD = 200, 75, 30
SHAPES = ("question-first", "answer-first", "spelling")
_FATAL = ("no-wrong", "too-long", "no-answer")  # why a list may have no question left

# What gives a word's language away. A capital marks a name, whose ending says nothing.
_SIGNS = {
    "en": r"(?i:\b(the|an|is|are|of|to|and|what|which|who|how)\b|th|sh|ee|oo|ck|gh|[wk]|[bgptm]\b)",
    "es": r"(?i:\b(el|la|los|las|un|una|de|que|es)\b|[ñ¿¡áéíóú])|\b[a-z]{2,}[ao]s?\b",
}


def read(data: bytes, chosen: Mapping[str, str], language: str) -> Reading:
    """`chosen` holds the options that the teacher has set. Raises a ListError."""
    if sheet := worksheet.read(lists.lines(data)):
        (table, entries), shape = sheet, "question-first"
    else:
        data = lines.one_card_a_line(data)
        table = lists.read(data, columns.known, chosen.get("sheet"))
        headed = columns.entries(table)
        entries = lines.entries(table) if headed is None else headed
        shape = _likely_shape(table, entries)
    shape = chosen["shape"] if chosen.get("shape") in SHAPES else shape
    if shape == "spelling":
        title, rows, left_out = _spelling(data, table)
    else:
        title, rows, left_out = _questions(table, entries, turned=shape == "answer-first")
    if not rows:
        reasons = {why for _, why in left_out}
        found = (why for why in _FATAL if f"list.left.quiz-{why}" in reasons)
        raise lists.ListError(next((f"list.none.quiz-{why}" for why in found), "list.quiz-empty"))

    options = [Option("shape", shape, SHAPES)]
    named = columns.languages_named(table)[:: -1 if shape == "answer-first" else 1]
    for column, name in enumerate(("questions-in", "answers-in")[: len(rows[0])]):
        likely = named[column] or _likely_language([row[column] for row in rows], language)
        picked = chosen.get(name, "")
        options.append(Option(name, picked if picked in languages() else likely, languages()))
    if table.sheet and len(table.sheets) > 1:
        options.append(Option("sheet", table.sheet, table.sheets))
    return Reading(_tidy(title), tuple(rows), tuple(options), tuple(left_out))


Read = tuple[str, list[tuple[str, ...]], list[tuple[str, str]]]


def _likely_shape(table: lists.Table, entries: Sequence[Entry]) -> str:
    """The shorter side is the answer, since answers are read out one after another."""
    paired = [entry for entry in entries if entry.right]
    if not entries or most(re.search(r"[?=]", entry.question) for entry in entries):
        return "question-first"
    if most(entry.wrong for entry in paired):
        return "spelling" if not table.header and _are_words(table, paired) else "question-first"
    unanswered = [entry for entry in entries if not entry.right]
    if not paired or (len(unanswered) > len(paired) and not table.header):
        return "spelling"
    asks_second = most("?" in entry.right for entry in paired)
    explains = most(len(e.right.split()) > max(2, len(e.question.split())) for e in paired)
    turned = asks_second or (explains and not columns.says_which_asks(table))
    return "answer-first" if turned else "question-first"


def _are_words(table: lists.Table, entries: Sequence[Entry]) -> bool:
    """As in "rain, train, paint", on one line or typed on several."""
    typed = len(entries) == 1 or most(row.typed for row in table.rows)
    return typed and not any(re.search(r"[?=\d]", entry.question) for entry in entries)


def _spelling(data: bytes, table: lists.Table) -> Read:
    found = read_words(data, table.sheet)
    words = [_tidy(entry.name) for entry in found.entries]
    _check_count(len(words))
    left_out = [(line, lists.NOTE) for line in found.left_out]
    rows: list[tuple[str, ...]] = []
    for word in words:
        if len(word) <= LONGEST_WORD and "?" not in word and gaps(word):
            rows.append((word,))
        else:
            left_out.append((lists.shortened(word), "list.left.quiz-no-answer"))
    return found.title, rows, left_out


def _questions(table: lists.Table, entries: Sequence[Entry], *, turned: bool) -> Read:
    used, title = {entry.row for entry in entries}, table.title
    aside = [(row, why) for row, why in table.left_out.items() if row not in used]
    if any(row in used and ", ".join(row.filled) == title for row in table.left_out):
        title = ""
    if not title and entries[1:] and not entries[0].right and "?" not in entries[0].question:
        title, entries = entries[0].question, entries[1:]
    left_out = [(_line(row), why) for row, why in aside if row is not table.header]
    left_out = [(line, why) for line, why in left_out if line.rstrip(": ") != title]
    kept: dict[str, Entry] = {}
    also_right: dict[str, set[str]] = {}
    for entry in entries:
        sides = (_tidy(entry.question), _tidy(entry.right))
        question, right = sides[::-1] if turned else sides
        also_right.setdefault(question.casefold(), set()).add(right.casefold())
        if not (question and right):
            why = "no-answer"
        elif len(question) > LONGEST_QUESTION or len(right) > LONGEST_ANSWER:
            why = "too-long"
        elif question.casefold() in kept:
            why = "repeat"
        else:
            given = () if turned else tuple(map(_tidy, entry.wrong))
            fitting = tuple(each for each in given if 0 < len(each) <= LONGEST_ANSWER)
            kept[question.casefold()] = Entry(entry.row, question, right, fitting)
            continue
        left_out.append((_line(entry.row), f"list.left.quiz-{why}"))
    _check_count(len(kept))
    rows: list[tuple[str, ...]] = []
    for entry, others in wrong.for_each([*kept.values()], also_right):
        if others:
            rows.append((entry.question, entry.right, *others))
        else:
            left_out.append((_line(entry.row), "list.left.quiz-no-wrong"))
    return title, rows, left_out


def _check_count(count: int) -> None:
    if count > MOST_QUESTIONS:
        raise lists.ListError("list.quiz-too-many", most=MOST_QUESTIONS)


def _likely_language(cells: Sequence[str], usual: str) -> str:
    found = {
        code: sum(bool(re.search(sign, cell)) for cell in cells) for code, sign in _SIGNS.items()
    }
    best = max(found, key=lambda code: found[code])
    is_clear = 2 * found[best] >= len(cells) and found[best] > 2 * found.get(usual, 0)
    return best if is_clear else usual


def _line(row: lists.Row) -> str:
    return lists.shortened(", ".join(row.filled))


def _tidy(cell: str) -> str:
    return " ".join("".join(c for c in cell if c.isprintable() or c.isspace()).split())
