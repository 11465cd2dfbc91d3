"""A child who cannot read can tell the lines of any menu apart."""

import pytest
from msgspec.structs import replace

from hopbox.common.icons import every_code
from hopbox.games import installed
from hopbox.render import labels, oled
from tests.render.refresh import IN_MENUS
from tests.web.served import ask


def pages_of(box):
    for _ in range(box.screen.pages):
        yield box.screen
        if box.screen.pages > 1:
            box.press("stop")


def check_pictures(box):
    for page in pages_of(box):
        pictures = [labels.picture(item) for item in page.items]
        assert None not in pictures, page
        assert len(set(pictures)) == len(pictures), page


@pytest.mark.parametrize("preset", [preset.name for preset, _ in installed().presets])
def test_each_line_over_a_lobby_and_a_game_has_a_picture_of_its_own(box, preset):
    ask(box, "open", preset=preset)
    box.press("1", "2", "stop")
    check_pictures(box)
    box.press("go", "go", "stop", gap=2)
    check_pictures(box)
    box.choose("box")
    check_pictures(box)


def test_each_picture_is_the_one_that_the_pages_find_by_its_name():
    assert [icon for icon in IN_MENUS if every_code()[icon.name] != icon.code] == []


def test_the_oled_draws_the_picture_that_a_game_brings(box):
    box.start_island_hop("rabbit", "owl")
    box.press("stop")
    plain = replace(box.screen, items=tuple(replace(i, icon=None) for i in box.screen.items))
    assert oled.draw(box.scene, 1e9) != oled.draw(replace(box.scene, screen=plain), 1e9)
