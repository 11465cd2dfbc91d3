"""Names come from class lists and settings files, so they can hold anything."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hopbox.common.icons import Icon
from hopbox.engine.events import Item, Joined, MenuPage
from hopbox.engine.scene import Player
from hopbox.games.hop_to_it import scene as hop_to_it
from hopbox.games.island_hop import scene as island_hop
from hopbox.games.island_hop.scene import Claimed, Hopped, Settled
from hopbox.render import oled
from hopbox.render.oled.canvas import Canvas
from hopbox.render.speech import calls
from tests.render.gallery import question, tie
from tests.render.scenes import AT, islands, rolled, row, scene, table, winners


def scenes_with(name):
    player = Player(6, name, None)
    named = {"islands": (name,) * 10}
    return [
        scene(islands((player,))),
        scene(question((player,), (player,)), event=Claimed(player, 8, "stamp"), **named),
        scene(table(), event=Hopped(player, 1), **named),
        scene(table(), event=rolled("airport", hit=(player,), declared=True), **named),
        tie((player, player)),
        scene(winners((player, player)), event=Settled("over")),
        scene(winners((player, player), count=2)),
        scene(row("studying", current=player)),
        scene(MenuPage("remove", (Item(1, player=player, value=3),))),
        scene(island_hop.PassportFix(player, (), 1), **named),
        scene(hop_to_it.ScoreFix(player, (3,), 0)),
    ]


@pytest.mark.parametrize(
    ("name", "shown", "spoken"),
    [
        ("Zoë", "Zoë", "Zoë"),
        ("Zoe\u0308", "Zoe\u0308", "Zoë"),
        ("Nguyễn", "Nguyễn", "Nguyễn"),
        ("D'Arcy-Lee (2)", "D'Arcy-Lee (2)", "D'Arcy-Lee (2)"),
        ("Maximiliana Smith", "Maximiliana S…", "Maximiliana Smith"),
        ("<b>Al</b>", "<b>Al</b>", "Number 7"),
        ("=Sum", "=Sum", "Number 7"),
        ("-v", "-v", "Number 7"),
        ("{x}", "{x}", "Number 7"),
        ("[[h@l'oU]]", "[[h@l'oU]]", "Number 7"),
        ("李明", "#7", "Number 7"),
        ("Иван", "#7", "Number 7"),
        ("Al\nBo", "#7", "Number 7"),
        ("🙂", "#7", "Number 7"),
    ],
)
def test_a_name_is_kept_as_text_or_else_becomes_the_hoppers_number(name, shown, spoken, written):
    player = Player(6, name, None)
    assert shown in written(scene(islands((player,))), AT)
    joined = scene(islands(), event=Joined(player), moment=0)
    assert calls(joined)[0].text == f"{spoken} is in!"


def test_an_island_that_cannot_be_drawn_or_spoken_goes_by_its_number(written):
    asking = scene(islands(asking=3), islands=("火山",) * 10, moment=0)
    assert "3" in written(asking, AT)
    assert calls(asking)[0].text == "Who is on Island 3?"


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(st.text(max_size=100) | st.text("Wi ñß\u0301{}%<&", max_size=100))
def test_no_name_breaks_the_oled_or_the_voice(name):
    for shown in scenes_with(name):
        for seconds in 0, 10:
            assert oled.draw(shown, AT + seconds, None).getbbox() is not None
        for line in calls(shown):
            assert line.text.isprintable()
            assert line.text[0] != "-" and not set(line.text) & set("<>[]{}")


@pytest.mark.parametrize(("word", "stand_in"), [("thoughtful", "T"), ("14400000", "…")])
def test_a_word_too_wide_for_its_picture_is_not_cut_to_another_word(word, stand_in):
    cut, whole = Canvas(), Canvas()
    cut.icon(Icon(word, 0), 0, 0, 32)
    whole.icon(Icon(stand_in, 0), 0, 0, 32)
    assert cut.image.getbbox() and cut.image == whole.image
