"""Cuts lines into the phrases that are rendered, and finds the phrases that make up a line.

A call holds names and numbers, so it cannot be rendered whole ahead of time. The words around them
can, and so can each name.
"""

import re
from collections.abc import Callable, Iterator, Sequence

LONGEST = 80  # letters; it bounds Piper's memory, and the time for which a name waits its turn
_DIGIT_LETTERS = 5
_MARKS = ".,:;!?…"
_AROUND_A_WORD = _MARKS + '¡¿"“”«»()'
_PAUSES = {".": 0.28, "!": 0.28, "?": 0.28, "…": 0.28, ":": 0.18, ";": 0.18, ",": 0.12}
_GAP = 0.03
_BLANK = re.compile(r"\{[^}]*\}")


def key(words: Sequence[str]) -> str:
    """The same for two phrases that sound the same: the words, and how the voice ends them."""
    ending = {"?": "?", ".": ".", "!": ".", "…": "."}.get(words[-1][-1], ",")
    return " ".join(word.strip(_AROUND_A_WORD).casefold() for word in words) + ending


def cut(text: str) -> Iterator[str]:
    """The phrases of a line. A `{blank}` in it is left out, and parts the words around it."""
    for between in _BLANK.split(text):
        sentence: list[str] = []
        for word in _words(between):
            sentence.append(word)
            if word[-1] in ".!?":
                yield from _short(sentence)
                sentence = []
        yield from _short(sentence)


def cover(text: str, find: Callable[[str], str | None]) -> list[tuple[str, float]] | None:
    """The fewest phrases that say the line, each as `find` gives it and with the pause after it."""
    words = _words(text)
    best: dict[int, list[tuple[str, float]]] = {0: []}
    for end in range(1, len(words) + 1):
        for start in range(end - 1, -1, -1):
            if end - start > 1 and _letters(words[start:end]) > LONGEST:
                break
            if start not in best or (end in best and len(best[start]) + 1 > len(best[end])):
                continue
            wanted = key(words[start:end])
            endings = (wanted, *(wanted[:-1] + ending for ending in ".,?"))
            if found := next(filter(None, map(find, endings)), None):
                best[end] = [*best[start], (found, pause_after(words[end - 1]))]
    return best.get(len(words))


def pause_after(phrase: str) -> float:
    return _PAUSES.get(phrase[-1], _GAP)


def _words(text: str) -> list[str]:
    return [word[:LONGEST] for word in text.split() if any(map(str.isalnum, word))]


def _letters(words: Sequence[str]) -> int:
    text = " ".join(word.strip(_AROUND_A_WORD) for word in words)
    return len(text) + sum(map(str.isdigit, text)) * (_DIGIT_LETTERS - 1)


def _short(words: list[str]) -> Iterator[str]:
    if len(words) > 1 and _letters(words) > LONGEST:
        gap = min(range(1, len(words)), key=lambda gap: _harm(words, gap))
        yield from _short(words[:gap])
        yield from _short(words[gap:])
    elif words:
        # The comma keeps Piper's voice up, as it is in the middle of a sentence.
        yield " ".join(words) + ("" if words[-1][-1] in _MARKS else ",")


def _harm(words: list[str], gap: int) -> float:
    """Least at a mark. Else between a long word and a short one, such as "to", near the middle."""
    lopsided = abs(_letters(words[:gap]) - _letters(words[gap:])) / _letters(words)
    if words[gap - 1][-1] in _MARKS:
        return lopsided - 2
    return lopsided + (len(words[gap - 1]) <= 3) + 0.4 * (len(words[gap]) > 3)
