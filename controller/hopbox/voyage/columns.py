"""A voyage's columns in the results: the score in each game that was played."""

from hopbox.gamekit import Column, Islands, Result, Words
from hopbox.render.labels import known

SCORE = "sheet.stamps"


def columns(result: Result, islands: Islands, words: Words) -> list[Column]:
    return [
        Column(
            f"{turn + 1}. {known(words, 'preset', entry)}",
            tuple(row.scores[turn] for row in result.rows),
        )
        for turn, entry in enumerate(result.entries)
    ]
