"""Values that must stand in two places, because one may not import the other."""

import re

from hopbox.games.island_hop.rules.steps import IslandHopHeader
from hopbox.printing import colours
from hopbox.settings import Islands
from hopbox.web.server import assets


def test_the_settings_default_pairs_are_the_rules():
    assert Islands().pairs == IslandHopHeader(()).pairs


def test_the_pages_paint_the_six_keys_as_their_animals_are_printed():
    style = (assets.STATIC["shared"] / "base.css").read_text()
    assert tuple(re.findall(r"--animal-\d: (#\w{6})", style)) == colours.ANIMALS[:6]
