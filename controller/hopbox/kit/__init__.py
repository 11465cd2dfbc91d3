"""Everything that Hopbox prints, as PDF files. Slow to import, so import it where it is used."""

from collections.abc import Sequence

from hopbox.errors import HopboxError
from hopbox.kit import certificate, cover, die, labels, markers, passports, rules, tokens
from hopbox.kit.atlas import atlas
from hopbox.kit.sheet import PAPERS, document
from hopbox.results import Result
from hopbox.settings import Islands
from hopbox.words import Words

__all__ = ["PAPERS", "certificate_pdf", "kit_pdf", "passports_pdf"]


def kit_pdf(islands: Islands, words: Words, paper: str = "a4") -> bytes:
    """The whole kit: rules, markers, passports, die, tokens and the panel's labels."""
    places = atlas(islands, words)
    with document(words("kit.title"), words, paper) as sheet:
        cover.draw(sheet, places)
        rules.island_hop(sheet, places)
        rules.hop_to_it(sheet)
        markers.draw(sheet, places)
        passports.draw(sheet, places, passports.for_kit(words))
        die.draw(sheet, places)
        tokens.draw(sheet)
        labels.draw(sheet, places)
        return sheet.finish()


def passports_pdf(
    hoppers: Result | Sequence[str], islands: Islands, words: Words, paper: str = "a4"
) -> bytes:
    """A passport for each child: with the stamps of a result, or blank for a class list."""
    if isinstance(hoppers, Result):
        holders = passports.for_result(hoppers, words)
    else:
        holders = passports.for_names(hoppers, words)
    if not holders:
        raise HopboxError(words("kit.no-names"))
    with document(words("kit.passports"), words, paper) as sheet:
        passports.draw(sheet, atlas(islands, words), holders)
        return sheet.finish()


def certificate_pdf(result: Result, words: Words, paper: str = "a4") -> bytes:
    """A page for each winner."""
    if not any(row.won for row in result.rows):
        raise HopboxError(words("kit.no-winner"))
    with document(words("kit.certificate"), words, paper) as sheet:
        for number, row in enumerate(result.rows, 1):
            if row.won:
                certificate.draw(sheet, result.game, row, number)
        return sheet.finish()
