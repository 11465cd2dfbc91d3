"""Island Hop's columns in the results."""

from hopbox.gamekit import USUAL_THEME, Column, Islands, Result, Words

SCORE = "sheet.stamps"


def columns(result: Result, islands: Islands, words: Words) -> list[Column]:
    usual = result.theme == USUAL_THEME
    return [
        Column(
            words.island(name) if usual else name,
            tuple(int(island in row.stamps) for row in result.rows),
        )
        for island, name in enumerate(islands.names, 1)
    ]
