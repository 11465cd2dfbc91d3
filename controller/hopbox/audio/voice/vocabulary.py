"""All that the box may say in a language, but for the players' names."""

from collections.abc import Iterator

from hopbox import words
from hopbox.render.speech import names
from hopbox.scene import Theme
from hopbox.settings import Islands

MOST_COUNTED = 60  # A higher number is rendered once it has been needed.
_ONLY_WRITTEN = ("action", "hint", "kit", "oled", "page", "roster", "sheet")
_FIRST = ("say", "move", "animal", "preset")


def texts(language: str, islands: Islands) -> Iterator[str]:
    """The most needed first. A `{blank}` stands where a name or a number goes."""
    said = words.Words(language)
    shown = (names.sayable(said.island(name)) for name in islands.names)
    places = [names.pronounced(name, said) if name else "{island}" for name in shown]
    # A voice says a word far better among others than alone, and these matter most.
    for first, last in islands.pairs:
        yield names.both([places[first - 1], places[last - 1]], said) + "!"
    yield from (f"{place}!" for place in places)

    messages = sorted(_messages(language), key=lambda message: message[0] not in _FIRST)
    for _, text in messages:
        if "{island}" in text:
            yield from (text.replace("{island}", place) for place in places)
        yield text
    yield from map(str, range(MOST_COUNTED + 1))


def of_theme(theme: Theme | None, language: str) -> Iterator[str]:
    for thing in (*theme.islands, *theme.tokens) if theme else ():
        if name := names.sayable(thing.say or thing.name):
            yield f"{name}!"
        clue = thing.clue and names.question(thing.clue, words.Words(language))
        yield from filter(None, (clue, names.plain(thing.fact)))


def _messages(language: str) -> Iterator[tuple[str, str]]:
    for entry in words.read(language):
        kind = entry.msgid.partition(".")[0]
        if kind not in _ONLY_WRITTEN:
            for text in (entry.msgstr, *entry.msgstr_plural.values()):
                yield from ((kind, wording) for wording in text.splitlines())
