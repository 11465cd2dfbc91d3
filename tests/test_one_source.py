"""Values that must stand in two places, because one may not import the other."""

import re

import pytest

from hopbox.games.island_hop.rules.steps import IslandHopHeader
from hopbox.kit import colours
from hopbox.settings import Islands
from hopbox.web import assets


def test_the_settings_default_pairs_are_the_rules():
    assert Islands().pairs == IslandHopHeader(()).pairs


@pytest.mark.parametrize("printed", [colours.ISLANDS, colours.ANIMALS])
def test_paper_and_pages_have_the_same_colours(printed):
    shared = "".join(path.read_text() for path in (assets.STATIC / "shared").iterdir())
    assert " ".join(printed) in " ".join(re.findall("#[0-9a-f]{6}", shared))
