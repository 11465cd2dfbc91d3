"""Island Hop's columns in the results."""

from hopbox.results import USUAL_THEME, Column, Result
from hopbox.settings import Islands
from hopbox.words import Words

SCORE = "sheet.stamps"


def columns(result: Result, islands: Islands, words: Words) -> list[Column]:
    usual = result.theme == USUAL_THEME
    return [
        Column(words.island(name, usual), tuple(int(island in row.stamps) for row in result.rows))
        for island, name in enumerate(islands.names, 1)
    ]
