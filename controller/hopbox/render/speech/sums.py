"""Writes the signs of a sum as words, since a voice skips them or takes them for punctuation."""

import re

from hopbox.words import Words

_SIGNS = {
    "plus": "+",
    "minus": "−-–",
    "times": "×xX*·",
    "divided-by": "÷/:",
    "equals": "=",
    "less-than": "<",
    "more-than": ">",
}
_NAMES = {sign: name for name, signs in _SIGNS.items() for sign in signs}
_SURE = "+−×÷="  # These mean nothing else, wherever they stand.
_UNSURE = "-–/:"  # With no spaces, these also make ranges, dates and times of day.
_BLANK = r"\?|_+|[□☐]"
_TERM = rf"\(?(?:-?\d+(?:[.,]\d+)*|{_BLANK})\)?"
_SIGN = f"[{re.escape(''.join(_NAMES))}]"
_SUM = re.compile(rf"(?<![\w-]){_TERM}(?: ?{_SIGN} ?{_TERM})+(?![\w-])")


def in_words(text: str, words: Words) -> str:
    def sign(found: re.Match[str]) -> str:
        return f" {words(f'sum.{_NAMES[found[0]]}')} "

    def whole(found: re.Match[str]) -> str:
        if not _is_a_sum(found[0]):
            return found[0]
        said = re.sub(_BLANK, words("sum.what"), re.sub(_SIGN, sign, found[0]))
        return said + "?" * found[0].endswith("?")

    said = re.sub(f"[{_SURE}]|(?<![^ (¿])-(?=\\d)", sign, _SUM.sub(whole, text))
    return text if said == text else re.sub(r" (?=[?!.,](?!\d))", "", " ".join(said.split()))


def _is_a_sum(text: str) -> bool:
    """True of "12-5" and "20/4", but not of "4-6", "10:30", "1/2/2020" or "Number 1: 5"."""
    if set(text) & (set(_NAMES) - set(_UNSURE)) or re.search(f" [{_UNSURE}] ", text):
        return True
    pair = re.fullmatch(r"([1-9]\d{0,5})([-–/])([1-9]\d{0,5}|0)", text)
    return pair is not None and (pair[2] == "/" or int(pair[1]) >= int(pair[3]))
