"""Quiz Hop's columns in the results. The spreadsheet adds one for each question by itself."""

from hopbox.gamekit import Column, Islands, Result, Words

SCORE = "sheet.quiz-right"


def columns(result: Result, islands: Islands, words: Words) -> list[Column]:
    rows = range(len(result.rows))
    asked = (sum(tally.right[row] is not None for tally in result.tallies) for row in rows)
    return [Column(words("sheet.quiz-asked"), tuple(asked))]
