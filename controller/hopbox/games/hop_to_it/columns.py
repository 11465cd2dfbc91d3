"""Hop to It's columns in the results."""

from hopbox.gamekit import Column, Islands, Result, Words

SCORE = "sheet.total"


def columns(result: Result, islands: Islands, words: Words) -> list[Column]:
    turns = max((len(row.scores) for row in result.rows), default=0)
    return [
        Column(
            words("sheet.round", number=turn + 1),
            tuple(row.scores[turn] if turn < len(row.scores) else "" for row in result.rows),
        )
        for turn in range(turns)
    ]
