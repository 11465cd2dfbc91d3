"""Every name prints as it is written."""

import json

import pytest
from starlette.datastructures import QueryParams

from hopbox.engine.scene import Player
from hopbox.printing import lettering, passports_pdf, shaping
from hopbox.printing.lettering import printable
from hopbox.render import oled
from hopbox.render.speech import calls
from hopbox.settings import Islands
from hopbox.web.server.class_list import read_upload
from hopbox.words import Words
from tests.printing import proof
from tests.render.scenes import AT, scene, winners

NAMES = ("Nguyễn Thảo", "Σοφία", "Саша Li", "محمد علي", "שרה", "प्रिया", "李明", "さくら", "김민준")


def test_each_script_is_printed_whole():
    assert [printable(name, "?") for name in NAMES] == list(NAMES)
    printed = " ".join(proof.texts(passports_pdf(NAMES, Islands(), Words())))
    assert "Hopper" not in printed
    assert all(word in printed for word in ("Nguyễn", "Σοφία", "李明", "김민준"))
    assert all(len(shaping.shape(name).strokes) > 20 for name in NAMES)


def test_arabic_is_joined():
    apart = sum(shaping.shape(letter).width for letter in "سلمى")
    assert shaping.shape("سلمى").width < 0.9 * apart


def test_a_devanagari_short_i_comes_before_its_consonant():
    ka, ki = shaping.shape("क"), shaping.shape("कि")
    assert ki.strokes[-1][-1][0] == pytest.approx(ka.strokes[-1][-1][0] + ki.width - ka.width)


def test_words_that_run_leftward_begin_on_the_right():
    first, whole = shaping.shape("שרה"), shaping.shape("שרה לוי")
    assert whole.strokes[-1][-1][0] == pytest.approx(
        first.strokes[-1][-1][0] + whole.width - first.width
    )


def checked():
    answer = read_upload("\n".join(["Zoë", *NAMES]).encode(), QueryParams(), Words())
    return json.loads(answer.body)["no_font"]


def test_the_check_is_silent_when_every_font_is_there():
    assert checked() == []


def test_the_check_names_each_child_whose_font_is_missing(no_other_fonts):
    assert checked() == list(NAMES)


def test_on_the_oled_and_in_the_voice_such_a_child_is_their_animal():
    def won(name):
        return scene(winners((Player(6, name, None, animal="Koala"),)))

    assert oled.draw(won("李明"), AT).tobytes() == oled.draw(won("Koala"), AT).tobytes()
    assert "Koala" in calls(won("李明"))[0].text


@pytest.mark.parametrize("room", [(8, 7), (26, 6), (38, 20), (122, 27)])
@pytest.mark.parametrize("text", ["people", "Wednesday", "ice cream", "Wolfeschlegelsteinhausen"])
def test_a_word_is_never_broken(text, room):
    lettering.load()
    lines, size = lettering.fit(text, lettering.BOLD, 21, *room)
    assert " ".join(lines) == text
    assert max(lettering.width(line, lettering.BOLD, size) for line in lines) <= room[0]


def test_a_long_name_breaks_at_its_hyphen():
    lettering.load()
    lines, _ = lettering.fit("Fotheringham-Montgomery", lettering.BOLD, 10, 40, 30)
    assert lines == ["Fotheringham-", "Montgomery"]
