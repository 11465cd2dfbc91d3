"""What the box may say in a language, and how a line is shared out among the voices."""

from collections.abc import Iterator
from itertools import islice

from hopbox import words
from hopbox.engine.scene import Scene
from hopbox.render.loading import load_views
from hopbox.render.speech import foreign, names, sums
from hopbox.render.speech.script import Script, soon
from hopbox.settings import Islands
from hopbox.themes.theme import Theme

MOST_SOON = 60  # Those further down a list are prepared as they move up.
LONGEST_WITH_ISLAND = 32  # letters of a call that is rendered whole for each island
MOST_COUNTED = 100  # A higher number is rendered once it has been needed.
_ONLY_WRITTEN = ("action", "hint", "kit", "list", "oled", "page", "roster", "sheet", "theme")
_FIRST = ("say", "tell", "move", "animal", "sum", "preset")


def parts(text: str, language: str) -> list[tuple[str, str]]:
    """A line as the voices are given it: each part's text, and the language of its voice."""
    found = foreign.parts(text, language)
    return [(sums.in_words(part, words.Words(its)), its) for part, its in found]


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
    for kind, text in messages:
        if kind == "say" and "{island}" in text and len(text) <= LONGEST_WITH_ISLAND:
            yield from (text.replace("{island}", place) for place in places)
        yield text
    yield from map(str, range(MOST_COUNTED + 1))


def of_theme(theme: Theme | None, language: str) -> Iterator[str]:
    for thing in (*theme.islands, *theme.tokens) if theme else ():
        if name := names.thing(thing):
            yield f"{name}!"
        clue = thing.clue and names.question(thing.clue, words.Words(language))
        yield from filter(None, (clue, names.fact(thing)))


def coming(scene: Scene) -> list[str]:
    """What the game on show expects to say soon."""
    load_views(scene, "speech")
    return list(islice(soon(scene.behind or scene.screen, Script(scene)), MOST_SOON))


def _messages(language: str) -> Iterator[tuple[str, str]]:
    for entry in words.read(language):
        kind = entry.msgid.partition(".")[0]
        if kind not in _ONLY_WRITTEN:
            for text in (entry.msgstr, *entry.msgstr_plural.values()):
                yield from ((kind, wording) for wording in text.splitlines())
