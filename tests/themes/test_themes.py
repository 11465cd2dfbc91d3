"""Themes: the four that are shipped, an owner's own, and their file."""

import json
import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

from hopbox import cli, words
from hopbox.common.errors import HopboxError
from hopbox.engine import themes
from hopbox.engine.intents import DeleteTheme, Erase, Roster, SaveTheme, UseTheme
from hopbox.render import oled
from hopbox.render.speech import calls
from hopbox.settings import Islands, Settings
from hopbox.themes import file
from hopbox.themes.shipped import Shipped
from hopbox.themes.theme import ISLAND_PICTURES
from tests.box import ISLAND_HOP
from tests.printing import proof

WORDS = ["because", "friend", "said", "could", "where", "there", "laugh", "eight", "people"]
WORDS += ["<b>{x}</b>"]


def theme_file(**changes):
    return json.dumps(
        {"format": 1, "name": "Week 3", "islands": WORDS} | changes, indent=1
    ).encode()


def said(box):
    return " ".join(line.text for line in calls(box.scene))


@pytest.mark.parametrize("language", words.languages())
def test_four_are_shipped_and_each_is_written_back_as_it_was_read(language):
    shipped = Shipped(language)
    assert list(shipped) == ["islands", "planets", "sums", "words"]
    assert all(file.read(file.write(theme), "") == theme for theme in shipped.values())
    usual = shipped["islands"].islands
    assert [one.name for one in usual] == list(map(words.Words(language).island, Islands().names))
    assert tuple(one.icon for one in usual) == ISLAND_PICTURES


def test_each_sum_comes_to_its_island():
    numbers = [
        "zero",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
    ]
    for island in Shipped("en")["sums"].islands:
        first, how, second = re.fullmatch(r"(\w+) (.+) (\w+)", island.clue.lower()).groups()
        a, b = numbers.index(first), numbers.index(second)
        assert int(island.name) == {"plus": a + b, "take away": a - b, "times": a * b}[how]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n\r\n"),
        lambda text: text.decode().encode("utf-16"),
        lambda text: text.replace(b'"islands"', b'"Islands"'),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert file.read(saved(theme_file()), "") == file.read(theme_file(), "")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b" " * 70_000, "larger than 64 KB"),
        (b"[" * 60_000, "not JSON"),
        (theme_file().replace(b'"said",', b'"said"'), "line 8: this is not JSON"),
        (b"[1]", "not a theme"),
        (theme_file(format=2), "newer Hopbox"),
        (theme_file(islands=WORDS[:9]), "list of 10"),
        (theme_file(tokens=WORDS), "list of 21"),
        (theme_file(islands=[*WORDS[:9], "SAID"]), 'word 10: "SAID" is there twice'),
        (theme_file(islands=[*WORDS[:9], {"name": "x", "picture": "../a"}]), "no picture called"),
        (theme_file(islands=[*WORDS[:9], "a\x07"]), "word 10: the name is not plain text"),
        (theme_file(islands=[*WORDS[:9], " "]), "word 10: the name is empty"),
        (
            theme_file(islands=[{"name": "x", "clue": "y" * 81}, *WORDS[:9]]),
            "word 1: the clue is too long",
        ),
        (
            theme_file(islands=[*({"name": n, "picture": "cat"} for n in "xy"), *WORDS[:8]]),
            '"y" has the same picture as "x"',
        ),
        (theme_file(name=["x"]), "the theme: the name is not plain text"),
    ],
)
def test_a_wrong_file_is_refused_with_the_reason(data, reason):
    with pytest.raises(HopboxError, match=f"^week.json: .*{reason}"):
        file.read(data, "week.json")


def test_the_clues_are_called_and_worked_out_before_anything_lights(box):
    box.tap(UseTheme("sums"))
    box.start_island_hop("rabbit")
    box.die.faces = [5]
    box.press("go", gap=2)
    lines = {line.text: line.at for line in calls(box.scene)}
    answer = next(at for text, at in lines.items() if text.startswith("12 and 15"))
    assert lines["Three times four?"] + 2 < lines["Three times five?"] < answer - 2
    while box.loop.time() < box.scene.moment.at + answer - 0.3:
        assert box.lit_islands() == set() and not box.state["moving"]
        box.wait(0.25)
    box.wait(0.5)
    assert box.lit_islands() == {9, 10}


def test_a_fact_is_told_now_and_then_of_an_island_that_was_stamped(box):
    box.tap(UseTheme("planets"))
    box.start_island_hop("rabbit")
    told = []
    for face in 1, 4, 2:
        box.roll(ISLAND_HOP, face)
        box.press("go", "rabbit", "go")
        told.append(said(box))
    assert ["rings" in text for text in told] == [False, True, False]
    assert "planet" not in told[0] + told[2]


def test_a_game_keeps_its_theme_whatever_becomes_of_that(box):
    first = file.read(theme_file(), "")
    box.tap(SaveTheme(first))
    box.start_island_hop("rabbit")
    second = replace(first, islands=first.islands[::-1])
    box.tap(SaveTheme(second, replaces=themes.id_of(first)))
    assert list(box.daemon.themes)[4:] == [themes.id_of(second)]
    box.tap(DeleteTheme(themes.id_of(second)))
    box.pull_the_plug()
    box.press("go")
    box.roll(5)
    assert [one.name for one in box.scene.theme.islands] == list(
        WORDS
    ) and "people and Island 10" in said(box)
    assert box.daemon.theme(box.run(box.daemon.past_game(1)).theme) == first
    box.tap(UseTheme(themes.id_of(second)))  # which undoes the deletion
    box.tap(Erase())
    assert box.scene.theme == second and box.daemon.theme(themes.id_of(first)) != first


def test_the_limit_spares_the_theme_of_a_game_that_was_put_aside(box, monkeypatch):
    monkeypatch.setattr(themes, "MOST_KEPT", 2)
    weeks = [file.read(theme_file(name=f"Week {n}"), "") for n in range(4)]
    box.tap(SaveTheme(weeks[0]))
    box.start_island_hop("rabbit")
    box.roll(1)
    for old, new in pairwise(weeks):
        box.tap(SaveTheme(new, replaces=themes.id_of(old)))
        if new is weeks[1]:
            box.tap(Roster(("Al",), puts_aside=True))
            box.press("go")
    assert [box.daemon.theme(themes.id_of(week)) == week for week in weeks] == [1, 1, 0, 1]


def test_the_panel_picks_a_theme_and_undoes_that(box):
    box.press(2, "cat", "stop")
    box.choose("theme")
    assert box.scene.theme.islands[7].name == "Saturn"
    box.press("undo")
    assert tuple(one.name for one in box.scene.theme.islands) == Islands().names
    box.tap(UseTheme("words"))
    box.press("go", "go", "go", "go", "stop")
    token = box.scene.theme.tokens[box.screen.tokens[0] - 1]
    assert token.say in said(box)


def test_the_settings_still_name_the_usual_islands(new_box):
    box = new_box(Settings(islands=Islands(names=("Skye", *Islands().names[1:]))))
    skye, bali, *_ = box.scene.theme.islands
    assert (skye.name, skye.icon, skye.fact) == ("Skye", ISLAND_PICTURES[0], "") and bali.fact


def test_each_planet_has_a_picture_of_its_own():
    drawn = [oled.icons.picture(one.icon, 16) for one in Shipped("en")["planets"].islands]
    assert len({picture.tobytes() for picture in drawn if picture.getbbox()}) == 10


def test_the_kit_is_printed_for_a_theme_or_a_file(tmp_path, capsys):
    def printed(theme):
        assert (
            cli.main(["print", "--theme", str(theme), "--output", str(tmp_path / "kit.pdf")]) == 0
        )
        return " ".join(proof.texts((tmp_path / "kit.pdf").read_bytes()))

    planets = printed("Planets")
    assert "Saturn" in planets and "Iceland" not in planets
    (tmp_path / "week.json").write_bytes(theme_file())
    assert "<b>{x}</b>" in printed(tmp_path / "week.json")
    assert cli.main(["print", "--theme", "moon", "--output", str(tmp_path / "no.pdf")]) == 1
    assert "planets" in capsys.readouterr().err


def test_on_a_spanish_box_a_themes_words_stay_as_written_and_a_clue_is_a_question(box):
    box.press("stop")
    box.choose("language")
    box.press("go")
    usual = Shipped("en")["islands"]
    own = (replace(one, clue="Dónde hace frío") for one in usual.islands)
    box.tap(SaveTheme(replace(usual, name="Countries", islands=tuple(own))))
    box.start_island_hop()
    box.roll(3)
    assert "¿Dónde hace frío?" in said(box)
    assert "Iceland" in said(box) and "Islandia" not in said(box)
