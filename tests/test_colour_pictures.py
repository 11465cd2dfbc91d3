"""The colour pictures: what has one, and what keeps its icon."""

import csv
import io
import tomllib
from pathlib import Path

import pytest
from pypdf import PdfReader

from hopbox.common import colour_pictures
from hopbox.common.icons import Icon
from hopbox.floor import moves
from hopbox.games.captain_hop import orders
from hopbox.games.hop_to_it.pictures import TOKENS
from hopbox.games.quiz_hop.host import FUNNY
from hopbox.games.quiz_hop.questions import built_in
from hopbox.people.animals import LOOKS
from hopbox.printing.sheet import document
from hopbox.themes.search import search
from hopbox.themes.shipped import Shipped
from hopbox.themes.theme import find_picture
from hopbox.voyage.acts import STORIES
from hopbox.words import Words

TABLE = Path(__file__).parents[1] / "tools/colour_pictures/table.toml"


def test_every_animal_move_token_and_shipped_theme_is_in_colour():
    icons = [*TOKENS, *(look.icon for look in LOOKS.values())]
    for named in moves.PICTURES, orders.PICTURES, FUNNY, STORIES:
        icons += named.values()
    for theme in (*Shipped("en").values(), *Shipped("es").values()):
        icons += [thing.icon for thing in (*theme.islands, *theme.tokens)]
    assert [icon.name for icon in icons if icon.code and not colour_pictures.has(icon)] == []


def test_no_move_shows_an_islands_picture_which_would_send_the_children_there():
    islands = {island.icon for island in Shipped("en")["islands"].islands}
    for named in moves.PICTURES, orders.PICTURES, FUNNY:
        assert islands.isdisjoint(named.values())


def test_a_quiz_answer_is_in_colour_unless_it_is_a_colour_which_a_picture_would_belie():
    for row in csv.DictReader((built_in.FOLDER / "things.csv").read_text("utf-8").splitlines()):
        assert (row["picture"] in colour_pictures.names()) != bool(row["colour"]), row


def test_the_archive_follows_the_table_and_no_two_icons_look_alike():
    names = colour_pictures.names()
    assert names == tomllib.loads(TABLE.read_text()).keys()
    assert len({colour_pictures.svg(name) for name in names}) == len(names)
    for name in names:
        assert len(list(colour_pictures.shapes(name))) == colour_pictures.svg(name).count(b"<path")


@pytest.mark.parametrize(
    ("icon", "coloured"),
    [(find_picture("dog-side"), True), (find_picture("printer"), False), (Icon("cat", 0), False)],
)
def test_the_kit_prints_the_colour_picture_or_else_the_icon_or_the_word(icon, coloured):
    with document("", Words(), "a4") as sheet:
        with sheet.page():
            sheet.picture(0, 0, icon, 50)
        page = PdfReader(io.BytesIO(sheet.finish())).pages[0]
    assert ("/XObject" in page["/Resources"]) == coloured
    assert bool(page.extract_text().strip()) != coloured


def test_a_search_offers_the_very_thing_and_then_those_in_colour():
    first, *rest = search("car", "en")
    in_colour = [colour_pictures.has(icon) for icon in rest]
    assert first.name == "car-side" and set(in_colour) == {True, False}
    assert in_colour == sorted(in_colour, reverse=True)
