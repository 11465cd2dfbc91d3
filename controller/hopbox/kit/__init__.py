"""Everything that Hopbox prints, as PDF files. Slow to import, so import it where it is used."""

from collections.abc import Sequence

from hopbox.errors import HopboxError
from hopbox.kit import certificate, cover, labels, markers, passports
from hopbox.kit.atlas import Atlas, atlas
from hopbox.kit.printed import Part, printed_by
from hopbox.kit.sheet import PAPERS, Sheet, document
from hopbox.play.game import Games
from hopbox.results import Result
from hopbox.scene import Theme
from hopbox.settings import Islands
from hopbox.words import Words

__all__ = ["PAPERS", "certificate_pdf", "kit_pdf", "passports_pdf"]


def kit_pdf(
    games: Games, islands: Islands, words: Words, paper: str = "a4", theme: Theme | None = None
) -> bytes:
    """The whole kit: rules, markers, passports, each game's pieces and the panel's labels."""
    places = atlas(islands, words, theme)
    with document(words("kit.title"), words, paper, theme) as sheet:
        parts = _parts(games)
        cover.draw(sheet, places, parts)
        for part in parts:
            part.draw(sheet, places)
        return sheet.finish()


def _parts(games: Games) -> list[Part]:
    printed = [printed_by(game) for game in games.values()]
    rules = [each.rules for each in printed if each.rules]

    def draw_rules(sheet: Sheet, places: Atlas) -> None:
        for draw in rules:
            draw(sheet, places)

    return [
        Part("rules", len(rules), draw_rules),
        Part("markers", 13, markers.draw),
        Part("passports", 3, passports.draw_blanks),
        *(part for each in printed for part in each.parts),
        Part("labels", 1, lambda sheet, places: labels.draw(sheet, places, games)),
    ]


def passports_pdf(
    hoppers: Result | Sequence[str],
    islands: Islands,
    words: Words,
    paper: str = "a4",
    theme: Theme | None = None,
) -> bytes:
    """A passport for each child: with the stamps of a result, or blank for a class list."""
    if isinstance(hoppers, Result):
        holders = passports.for_result(hoppers, words)
    else:
        holders = passports.for_names(hoppers, words)
    if not holders:
        raise HopboxError(words("kit.no-names"))
    with document(words("kit.passports"), words, paper) as sheet:
        passports.draw(sheet, atlas(islands, words, theme), holders)
        return sheet.finish()


def certificate_pdf(
    games: Games,
    result: Result,
    islands: Islands,
    words: Words,
    paper: str = "a4",
    theme: Theme | None = None,
) -> bytes:
    if not result.finished:
        raise HopboxError(words("kit.no-winner"))
    border = printed_by(games.get(result.game)).border
    with document(words("kit.certificate"), words, paper) as sheet:
        certificate.draw_all(sheet, result, atlas(islands, words, theme), border)
        return sheet.finish()
