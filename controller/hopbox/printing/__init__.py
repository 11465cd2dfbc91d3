"""Everything that Hopbox prints, as PDF files. Slow to import, so import it where it is used."""

from collections.abc import Collection, Sequence
from functools import partial

from hopbox.common.errors import HopboxError
from hopbox.engine.game import Games
from hopbox.engine.results import Result
from hopbox.people.groups import Child
from hopbox.printing import certificate, cover, labels, markers, passports, rules
from hopbox.printing.atlas import Atlas, atlas
from hopbox.printing.printed import Part, Party, printed_by
from hopbox.printing.sheet import PAPERS, Sheet, document
from hopbox.settings import Islands
from hopbox.themes.theme import Theme
from hopbox.words import Words

__all__ = [
    "PAPERS",
    "Party",
    "certificate_pdf",
    "kit_parts",
    "kit_pdf",
    "party_parts",
    "party_pdf",
    "passports_pdf",
]

COVER = "cover"


def kit_pdf(
    games: Games,
    islands: Islands,
    words: Words,
    paper: str = "a4",
    theme: Theme | None = None,
    *,
    only: Collection[str] | None = None,
    names: Sequence[str | Child] = (),
) -> bytes:
    """The usual kit, or `only` some of `kit_parts`. With `names`, the passports are theirs."""
    places, every = atlas(islands, words, theme), _parts(games, names)
    wanted = {COVER, *(part.name for part in every if part.usual)} if only is None else only
    parts = [part for part in every if part.name in wanted]
    if not parts and COVER not in wanted:
        raise HopboxError(words("kit.no-parts"))
    with document(words("kit.title"), words, paper, theme) as sheet:
        if COVER in wanted:
            cover.draw(sheet, places, parts)
        for part in parts:
            part.draw(sheet, places)
        return sheet.finish()


def kit_parts(games: Games, words: Words, names: Sequence[str | Child] = ()) -> dict[str, int]:
    """Each part's number of pages, in the order of printing."""
    return {COVER: 1} | {part.name: part.pages for part in _parts(games, names)}


def party_parts(games: Games, party: Party) -> Sequence[Part]:
    own = printed_by(games.find_preset(party.entry)[1]).for_a_party
    return own(party) if own else _parts(games, party.guests)


def party_pdf(
    parts: Sequence[Part], islands: Islands, words: Words, paper: str, theme: Theme | None
) -> bytes:
    """Some of `party_parts`."""
    if not parts:
        raise HopboxError(words("kit.no-parts"))
    with document(words("kit.title"), words, paper, theme) as sheet:
        for part in parts:
            part.draw(sheet, atlas(islands, words, theme))
        return sheet.finish()


def _parts(games: Games, names: Sequence[str | Child]) -> list[Part]:
    printed = [printed_by(game) for game in games.values()]
    pages = [each.rules for each in printed if each.rules]
    sections = [(game, each.section) for game, each in zip(games.values(), printed, strict=True)]
    pages += rules.shared_pages([(game, steps) for game, steps in sections if steps])

    def draw_rules(sheet: Sheet, places: Atlas) -> None:
        for draw in pages:
            draw(sheet, places)

    return [
        Part("rules", len(pages), draw_rules),
        Part("markers", markers.COUNT, markers.draw),
        Part("large-markers", markers.COUNT * len(markers.QUARTERS), markers.draw_large, False),
        passports.part(names),
        *(
            Part(game.presets[0].name, len(own), partial(markers.draw_own, game))
            for game in games.values()
            if (own := markers.own_places(game))
        ),
        *(part for each in printed for part in each.parts),
        Part("labels", 1, lambda sheet, places: labels.draw(sheet, places, games)),
    ]


def passports_pdf(
    hoppers: Result | Sequence[str | Child],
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
