"""Marks a word or phrase of a line as being in another language, for a voice of that language.

The marks are Unicode's language tags. They are invisible and on no keyboard, so nobody's own text
holds one by accident.
"""

import re

_OPEN, _CLOSE = "\U000e0001", "\U000e007f"
_TAG = 0xE0000  # added to a letter, gives the tag of that letter
# The marks around a foreign word, such as "¡" and "!", are its voice's to say.
_MARKED = re.compile(
    f'([¡¿"“«(]*){_OPEN}([\U000e0061-\U000e007a]{{2,3}})(.*?){_CLOSE}([.,:;!?…"”»)]*)'
)


def mark(text: str, language: str) -> str:
    """With no language, the text stays in the box's own."""
    if not (text and language):
        return text
    return f"{_OPEN}{''.join(chr(_TAG + ord(c)) for c in language)}{unmarked(text)}{_CLOSE}"


def unmarked(text: str) -> str:
    return _MARKED.sub(r"\1\3\4", text)


def parts(text: str, language: str) -> list[tuple[str, str]]:
    """Each stretch that one voice says, with its language. `language` is that of the rest."""
    found, start = [], 0
    for marked in _MARKED.finditer(text):
        other = "".join(chr(ord(tag) - _TAG) for tag in marked[2])
        if other != language:
            found += [(text[start : marked.start()], language), (marked[0], other)]
            start = marked.end()
    found.append((text[start:], language))
    return [(unmarked(part).strip(), its) for part, its in found if any(map(str.isalnum, part))]
