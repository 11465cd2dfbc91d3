"""The OLED. Its letters and icons are bitmaps of our own, so any Pillow gives the same pixels."""

from itertools import combinations

import pytest
import segno
from msgspec.structs import replace
from PIL import Image, ImageChops

from hopbox.engine.events import Refused
from hopbox.engine.scene import Countdown, Fault
from hopbox.games.hop_to_it.pictures import TOKENS
from hopbox.panel.scene import Invitation
from hopbox.render import frames, oled, pictures, timing
from hopbox.render.oled import font, icons
from hopbox.themes.theme import ISLAND_PICTURES
from tests.render.gallery import HOME, INVITATION, SHEETS, secret, shots
from tests.render.refresh import REFERENCE_LANGUAGES, REFERENCES, TRACED, reference_box
from tests.render.scenes import (
    AT,
    CLASS,
    LATER,
    RABBIT,
    islands,
    passport,
    rolled,
    row,
    scene,
    table,
    winners,
)


def pixels(shown, now):
    return oled.draw(shown, now, secret(shown)).tobytes()


def difference(one, other):
    return ImageChops.logical_xor(one, other).histogram()[255]


@pytest.mark.parametrize("language", REFERENCE_LANGUAGES)
@pytest.mark.parametrize("sheet", SHEETS)
def test_each_screen_matches_its_reference_picture(sheet, language):
    with Image.open(REFERENCES / f"{sheet}-{language}.png") as reference:
        changed = [
            name
            for place, (name, (shown, now)) in enumerate(shots(language, sheet).items())
            if reference.crop(reference_box(place)).tobytes() != pixels(shown, now)
        ]
    assert changed == [], "If that was meant: python -m tests.render.refresh"


def test_the_picture_is_what_the_driver_takes():
    image = oled.draw(scene(HOME), AT, None)
    assert (image.mode, image.size) == ("1", (128, 64))


@pytest.mark.parametrize("name", shots())
def test_the_picture_changes_only_when_a_frame_is_due(name):
    shown, now = shots()[name][0], AT
    while now < AT + 14:
        due = frames.next_frame(shown, now)
        assert due is None or due > now
        last = LATER if due is None else due - 0.001
        assert pixels(shown, now) == pixels(shown, (now + last) / 2) == pixels(shown, last)
        now = due or LATER


def test_resting_passports_ask_for_no_frames():
    assert frames.next_frame(scene(islands(), event=rolled("airport")), AT + 3.5) is None


def test_asleep_it_is_dark_and_asks_for_no_frames():
    for shown, now in shots().values():
        asleep = replace(shown, mode="asleep")
        assert oled.draw(asleep, now, INVITATION).getbbox() is None
        assert frames.next_frame(asleep, now) is None


def test_the_attract_mode_leaves_no_pixel_always_on():
    always = Image.new("1", (128, 64), 255)
    for step in range(48):
        frame = oled.draw(scene(HOME, mode="attract"), AT + step * frames.ATTRACT_FRAME, None)
        always = ImageChops.logical_and(always, frame)
    assert always.getbbox() is None


def test_the_chase_gives_nothing_away():
    outcomes = [
        scene(table(), "roll", rolled("airport", 1, hit=(RABBIT,))),
        scene(table(phase="frozen"), "stamp-roll", rolled("freeze")),
        scene(winners(), "play-again", rolled("stamp", 4, hit=(RABBIT,), then="over")),
    ]
    for tenth in range(14):
        assert len({pixels(shown, AT + tenth / 10) for shown in outcomes}) == 1
    assert len({pixels(shown, AT + timing.CHASE_SECONDS) for shown in outcomes}) == 3


def test_a_declared_island_hop_shows_at_once():
    frozen = islands(phase="frozen")
    declared = scene(frozen, event=rolled("freeze", declared=True))
    assert pixels(declared, AT) == pixels(scene(frozen, event=rolled("freeze")), AT + 2.2)


def test_a_class_is_paged_with_the_leaders_first(written):
    players = [replace(player, name=f"Child {player.id}") for player in CLASS]
    passports = tuple(passport(p, stamps=tuple(range(1, p.id // 3 + 1))) for p in players)
    shown = scene(islands(passports=passports))
    pages = [written(shown, AT + page * frames.PAGE_SECONDS) for page in range(5)]
    names = [text for page in pages for text in page if text.startswith("Child")]
    assert names[:4] == ["Child 27", "Child 24", "Child 25", "Child 26"]
    assert sorted(names) == sorted(player.name for player in players)


def test_the_die_in_use_and_the_minutes_left_are_shown(written):
    dice = [scene(islands(), die=die) for die in ("serial", "built-in", "keyed")]
    assert len({pixels(shown, AT) for shown in dice}) == 3
    timed = scene(islands(), time_limit=Countdown(AT + 610, 900))
    assert "11'" in written(timed, AT)
    assert "10'" in written(timed, AT + 10)


def test_a_fault_is_named_and_then_gives_the_screen_back(written):
    faulty = scene(islands(), faults=(Fault("settings", "pins.buzzer"), Fault("not-saving")))
    times = [AT + turn * frames.NOTICE_SECONDS for turn in range(6)]
    seen = {text for now in times for text in written(faulty, now)}
    assert {"A setting is wrong", "pins.buzzer", "Game is not being saved"} <= seen
    body = 128 // 8 * 53
    assert pixels(scene(islands()), AT)[:body] in [pixels(faulty, now)[:body] for now in times]


def test_nothing_covers_a_running_turn():
    running = scene(row("running", 3), "lift", countdown=Countdown(AT + 20, 30))
    troubled = scene(running.screen, "lift", Refused("no-undo"), countdown=running.countdown)
    troubled = replace(troubled, faults=(Fault("not-saving"),))
    body = 128 // 8 * 53
    for second in range(12):
        assert pixels(troubled, AT + second)[:body] == pixels(running, AT + second)[:body]


def test_the_qr_code_holds_the_address_and_the_pin(written):
    url, pin = INVITATION
    shown = scene(Invitation(), "menu-done")
    code = oled.draw(shown, AT, INVITATION).crop((0, 0, 64, 64))
    modules = [[code.getpixel((3 + 2 * x, 3 + 2 * y)) == 0 for x in range(29)] for y in range(29)]
    assert modules == [list(line) for line in segno.make_qr(f"{url}#{pin}", error="l").matrix]
    assert ImageChops.invert(code.convert("L")).getbbox() == (3, 3, 61, 61)
    assert "482 790" in written(shown, AT)


def test_a_long_address_still_gives_a_whole_qr_code():
    invitation = (f"http://{'gym-' * 15}.local:8080/agent", "123456")
    code = oled.draw(scene(Invitation()), AT, invitation).crop((0, 0, 64, 64))
    left, top, right, bottom = ImageChops.invert(code.convert("L")).getbbox()
    assert min(left, top, 64 - right, 64 - bottom) >= 2


def test_the_tokens_differ_clearly_and_none_is_a_player_or_an_island():
    assert len(set(TOKENS)) == 21
    assert not set(TOKENS) & {*pictures.ANIMALS.values(), *ISLAND_PICTURES}
    for one, other in combinations(TOKENS, 2):
        assert difference(icons.picture(one, 24), icons.picture(other, 24)) > 60, (one, other)


def test_no_screen_needs_the_icon_font(monkeypatch):
    monkeypatch.setattr(icons, "trace", lambda icon, size: pytest.fail(f"{icon} at {size}"))
    icons.picture.cache_clear()
    for shown, now in shots().values():
        oled.draw(shown, now, INVITATION)


def test_each_traced_icon_looks_most_like_the_one_in_the_font():
    kept = {icon: icons.picture(icon, 24) for icon, size in TRACED if size == 24}
    for icon in kept:
        fresh = icons.trace(icon, 24)
        assert min(kept, key=lambda other: difference(kept[other], fresh)) == icon


def test_an_icon_that_was_not_traced_comes_from_the_font():
    assert icons.picture(pictures.PASSPORT, 30).histogram()[255] > 200


@pytest.mark.parametrize("letters", ["aáàâãäåą", "nñń", "cçč", "iíï", "AÁÀÄ", "OØÖŐ", "068B"])
def test_accents_and_look_alikes_can_be_told_apart(letters):
    drawn = {(font.width(letter), font.picture(letter).tobytes()) for letter in letters}
    assert len(drawn) == len(letters)
