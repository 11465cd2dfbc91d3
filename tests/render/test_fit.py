"""Every message that the OLED shows fits it whole, in every language."""

import pytest

from hopbox import words
from hopbox.engine.events import Item, Lesson, MenuPage, Refused
from hopbox.engine.scene import Fault, Player
from hopbox.floor.moves import PICTURES
from hopbox.games.hop_to_it import scene as hop_to_it
from hopbox.panel.scene import Invitation
from hopbox.people.animals import LOOKS
from hopbox.render import oled
from hopbox.render.oled import font
from hopbox.themes.shipped import Shipped
from tests.render.gallery import HOME, PRESETS, lobby, secret, shots
from tests.render.scenes import (
    AT,
    CLASS,
    PLAYERS,
    in_language,
    islands,
    rolled,
    row,
    scene,
    winners,
)
from tests.words.catalogue import messages

ON_THE_OLED = {"hint", "title", "menu", "value", "refused", "fault", "oled", "test", "preset"}
ON_THE_OLED |= {"animal", "token", "language", "lesson", "move"}
SPOKEN_ONLY = {"value.playing", "value.not-playing"}  # a tick shows them
DAYS = [f"2026-{month:02}-28" for month in range(1, 13)]
VALUES = {
    **dict.fromkeys(
        ("sound", "pages", "express", "auto", "music", "moves", "together"), (True, False)
    ),
    **dict.fromkeys(("volume", "stamps", "discs", "rounds", "seconds"), (99,)),
    **dict.fromkeys(("calm", "lucky", "overlap", "catch-up"), (True, False)),
    "pace": ("quick", "normal", "gentle"),
    "airport": (3,),
    "own-list": ("",),
    "theme": [Shipped("en")[name].name for name in Shipped("en")],
    "minutes": (0, 60),
    "extra-time": (0, 15, 30, 60),
    "language": words.languages(),
    "where": ("floor", "table"),
    "ties": ("tie-break", "shared"),
    "die": ("box", "keyed"),
    "way": ("screen", "tokens", "alone"),
}


def named(kind):
    return [key.partition(".")[2] for key in messages("en") if key.startswith(f"{kind}.")]


def every_message():
    yield from shots().values()
    scenes = [
        *(scene(islands(), hint) for hint in named("hint")),
        *(scene(HOME, event=Refused(reason)) for reason in named("refused")),
        *(scene(HOME, faults=(Fault(kind, "undo"),)) for kind in named("fault")),
        *(lobby(preset, CLASS * 35) for preset in PRESETS),
        *(scene(winners((player,))) for player in PLAYERS),
        *(scene(winners((Player(0, name, None, animal=name),))) for name in LOOKS),
        *(scene(MenuPage("unfinished", (Item(1, "hop-to-it", value=day),))) for day in DAYS),
        *(scene(row("studying", current=player, round=98, rounds=99)) for player in PLAYERS),
        *(scene(hop_to_it.Picture(token)) for token in range(1, 22)),
        *(scene(row("verdict", lifted, right=True)) for lifted in range(1, 22)),
        *(scene(islands(move=move, move_icon=icon)) for move, icon in PICTURES.items()),
        *(scene(islands(asking=island)) for island in range(1, 11)),
        *(scene(islands(), event=rolled("airport", face, declared=True)) for face in range(1, 6)),
        *(scene(islands(), event=rolled("airport"), die=die) for die in ("serial", "keyed")),
    ]
    for title in named("title"):
        paged = title not in ("erase", "shut-down")
        scenes.append(scene(MenuPage(title, (), 9, 9 if paged else 1)))
    for label in named("menu"):
        for value in VALUES.get(label, (None,)):
            scenes.append(scene(MenuPage("options", (Item(1, label, value=value),))))
    yield from ((shown, AT) for shown in scenes)
    for topic in named("lesson"):
        yield from ((scene(HOME, event=Lesson(topic)), AT + at) for at in range(60))
    yield from ((scene(HOME), AT + 3 * page) for page in range(6))


@pytest.mark.parametrize("language", words.languages())
def test_every_message_fits(language, monkeypatch):
    asked, look_up = set(), words.Words.__call__

    def spy(self, key, /, **values):
        asked.add(key)
        text = look_up(self, key, **values)
        assert font.can_draw(text), f"font.txt lacks a letter of {text!r}"
        return text

    monkeypatch.setattr(words.Words, "__call__", spy)
    cut = oled.paint(scene(Invitation(), language=language), AT, None).cut
    for shown, now in every_message():
        cut += oled.paint(in_language(shown, language), now, secret(shown)).cut
    assert cut == []
    wanted = {key for key in messages("en") if key.partition(".")[0] in ON_THE_OLED}
    assert asked == wanted - SPOKEN_ONLY


def test_a_message_that_does_not_fit_is_noticed():
    label = "far too long a label to fit on one line of a menu"
    assert oled.paint(scene(MenuPage("box", (Item(1, label),))), AT).cut == [label.capitalize()]
