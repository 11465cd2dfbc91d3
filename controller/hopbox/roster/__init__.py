"""Reads the children's names out of a class list, in whatever shape the teacher has it."""

import re

from hopbox import textfile
from hopbox.errors import HopboxError
from hopbox.roster.columns import written_names
from hopbox.roster.names import Child, checked
from hopbox.roster.rows import ListError
from hopbox.words import Words

LIMIT_BYTES = 1024 * 1024
LIMIT_NAMES = 1000

_ENGLISH = Words()
# What gets picked by mistake, by how it starts: workbooks, then documents and photos.
_WORKBOOK = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0")
_DOCUMENT = re.compile(
    rb"%PDF|\{\\rtf|\x89PNG|\xff\xd8\xff|GIF8[79]a|....ftyp"
    rb"|(?:\xef\xbb\xbf)?\s*<(?i:\?xml|!doctype|html|table)",
    re.DOTALL,
)


def read_class(data: bytes, source: str, words: Words = _ENGLISH) -> list[Child]:
    """Each child, first name first, in the list's order. Namesakes are all kept.

    `source` is what an error calls the list, such as its file's name.
    """
    try:
        return _read(data, source)
    except ListError as error:
        reason = words(error.key, variant=0, **error.values)
        place = "roster.in-file" if error.line is None else "roster.at-line"
        raise HopboxError(words(place, source=source, line=error.line, reason=reason)) from None


def _read(data: bytes, source: str) -> list[Child]:
    if len(data) > LIMIT_BYTES:
        raise ListError("roster.too-big")
    if _WORKBOOK.match(data):
        raise ListError("roster.workbook")
    if _DOCUMENT.match(data):
        raise ListError("roster.not-text")
    text = textfile.decode(data).rstrip("\0")
    if "\0" in text:
        raise ListError("roster.not-text")
    found: list[Child] = []
    for child in written_names(text):
        if len(found) == LIMIT_NAMES:
            raise ListError("roster.too-many", child.line)
        found.append(checked(child))
    if not found:
        raise ListError("roster.empty")
    return found
