"""Questions as a worksheet has them: each on a line, with its answer or its choices below it."""

import re
from collections.abc import Mapping

from hopbox.gamekit.lists import lists, most

from .columns import Entry

_LABEL = r"(?:q|question|pregunta) ?\d{0,3} ?[:.)]|p\d{0,3}:"
_QUESTION = re.compile(rf"(?:#+ )?(?:(?P<label>{_LABEL})|\d{{1,4}}[.)](?!\d))? ?(?P<text>.*)", re.I)
_TELLS = r"(?:a|r|ans|(?:correct |right )?answer|respuesta(?: correcta)?|soluci[oó]n) ?\d{0,3} ?:"
_ANSWER = re.compile(rf"\W{{0,3}}{_TELLS} ?(.+)", re.I)
_ANSWER_BESIDE = re.compile(rf"(?<=\?) (?={_TELLS} )", re.I)
_CHOICE = re.compile(r"(?:[-•] )?\(?(?P<letter>[a-f])[.):] ?(?P<text>.+)", re.I)
_NEXT_CHOICE = re.compile(r"\s+(?=\(?[a-fA-F]\) )")
_BOTH_SIDES = re.compile(r"\?.*\w|[^\W\d]{2}\t.*\w")  # of a card, on one line
_TICK = re.compile(r"^\* ?|\s*(?:\*$|[✓✔✅]\ufe0f?|\((?:correct|correcta|right)\))\s*", re.I)
MOST_CHOICES = 6

Line = tuple[int, str]


def read(lines: Mapping[int, str]) -> tuple[lists.Table, list[Entry]] | None:
    """None unless most of the list is questions with an answer, or lettered choices, below."""
    parts = [(at, part) for at, line in lines.items() for part in _parts(line)]
    above, *blocks = _blocks([(at, " ".join(part.split())) for at, part in parts])
    entries, left_out = [], {lists.make_row(at, [text]): lists.TITLE for at, text in above}
    for (at, asked), *below in blocks:
        right, wrong, rest = _answers([text for _, text in below])
        question = _question(asked)["text"]
        entries.append(Entry(lists.make_row(at, [question]), question, right, wrong))
        left_out |= {lists.make_row(n, [text]): lists.NOTE for n, text in below if text in rest}
    cards = sum(bool(_BOTH_SIDES.search(part)) for _, part in parts)
    answered = most(each.right for each in entries) and 2 * cards < len(entries)
    if 2 * len(left_out) >= len(parts) or not (answered or most(each.wrong for each in entries)):
        return None
    if not any(entry.right for entry in entries):
        raise lists.ListError("list.quiz-unmarked", entries[0].row.line)
    return lists.Table(None, [entry.row for entry in entries], left_out, "\t"), entries


def _parts(line: str) -> list[str]:
    """A line may hold several choices, or a question and "Answer: …"."""
    line = line[: lists.LONGEST_CELL].replace("**", "")
    several = re.search(r"\ba\) .*\bb\) ", line, re.I)
    return (_NEXT_CHOICE if several else _ANSWER_BESIDE).split(line, MOST_CHOICES)


def _blocks(lines: list[Line]) -> list[list[Line]]:
    """What stands above the first question, and then each question with the lines below it."""
    blocks: list[list[Line]] = [[]]
    letters = [_choice(text)[0] for _, text in lines]
    for place, (at, text) in enumerate(lines):
        over_choices = letters[place : place + 3] == ["", "a", "b"]
        if text.endswith("?") or _question(text)["label"] or over_choices:
            blocks.append([])
        blocks[-1].append((at, text))
    return blocks


def _answers(below: list[str]) -> tuple[str, tuple[str, ...], set[str]]:
    """The right answer, the wrong ones, and the lines that are neither."""
    lettered = [text for text in below if _choice(text)[0]][:MOST_CHOICES]
    choices = {text: _choice(text) for text in lettered} if lettered[1:] else {}
    others = {text: _ANSWER.fullmatch(text) for text in below if text not in choices}
    told = [found[1] for found in others.values() if found]
    rest = {text for text, found in others.items() if not found}
    answer = told[0] if len(told) == 1 else ""  # Several are a key to the whole sheet.
    if not choices:
        alone = not told and len(rest) == 1
        return rest.pop().removeprefix("- ") if alone else answer, (), rest
    if named := re.fullmatch(r"\(?([a-f])(?:[.)].*)?", answer.lower()):
        right = [said for letter, said in choices.values() if letter == named[1]]
    elif answer:
        right = [said for _, said in choices.values() if said.casefold() == answer.casefold()]
    else:
        right = [said for text, (_, said) in choices.items() if _TICK.search(text)]
    right = right if len(right) < len(choices) else []  # A star before each is a bullet.
    wrong = tuple(said for _, said in choices.values() if said not in right)
    return "".join(right[:1]), wrong, rest


def _question(text: str) -> re.Match[str]:
    found = _QUESTION.fullmatch(text)
    assert found
    return found


def _choice(text: str) -> tuple[str, str]:
    """Its letter and its words. Both are empty if the line is no choice."""
    found = _CHOICE.fullmatch(_TICK.sub("", text))
    return (found["letter"].lower(), found["text"]) if found else ("", "")
