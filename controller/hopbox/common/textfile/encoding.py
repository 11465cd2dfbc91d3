"""Tells which encoding a text file was saved in."""

import codecs
import re
from itertools import islice

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark begins the same way
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE = 2000  # characters beyond ASCII that are weighed


def evident(start: bytes) -> str | None:
    """The encoding that a file's first bytes give away, by a mark or by their zeros."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # Text never holds a zero byte, but half of each UTF-16 space, digit and newline is one.
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if len(start) % 2 == 0 and max(even, odd) > max(4 * min(even, odd), len(start) // 32):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def likeliest(data: bytes) -> str:
    """UTF-8, Windows-1252 or Mac Roman. A wider guess would turn Muñoz into Muńoz."""
    sound = data.decode("utf-8", "ignore")
    slips = len(data) - len(sound.encode())
    if not slips or len(sound) - len(sound.encode("ascii", "ignore")) > slips:
        return "utf-8"  # a slip in it is then reported on its own line
    windows, mac = data.decode("cp1252", "replace"), data.decode("mac_roman")
    # Only an old Mac ends its lines with a bare carriage return, so that settles a tie.
    old_mac = b"\r" in data and b"\n" not in data
    return "mac_roman" if _oddities(mac) < _oddities(windows) + old_mac else "cp1252"


def _oddities(text: str) -> int:
    """How often a character beyond ASCII stands where no writer would put it."""
    count = 0
    for found in islice(re.finditer(r"[^\x00-\x7f]", text), _SAMPLE):
        at = found.start()
        before, letter, after = text[max(at - 3, 0) : at], found[0], text[at + 1 : at + 3]
        count += _is_odd(before.rjust(3), letter, after.ljust(2))
    return count


def _is_odd(before: str, letter: str, after: str) -> bool:
    left, right = before[-1], after[0]
    if letter == "’":  # sound in O'Neil and Ana's, but not in Garc'a
        return before.isalpha() and right.islower() and not re.match(r"[st]\b", after)
    if letter in "–—":
        return left.isalpha() and not (left.islower() and right.isupper()) and right != " "
    if letter in "‘“„«¿¡":
        return left.isalpha() or (letter == "¡" and right.islower())
    if letter in "ºª°”»•·\xa0":
        return left.isalpha() and right.isalpha()
    if not letter.isalpha() or letter in "ƒˆﬁﬂµ":
        return letter in "\ufffd¼¥" or left.isalpha() or right.isalpha()
    if letter.isupper():
        return left.islower() or (left.isupper() and after[-1 if right.isupper() else 0].islower())
    if letter in "œš":  # as Mac Roman's ú and ö are misread
        return right not in "ui" if letter == "œ" else not set(left + right) & set("aeiou")
    return right.isupper() or (not left.isalpha() and right.islower())
