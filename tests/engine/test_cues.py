"""A child who cannot read the bottom line hears which press comes next."""

import pytest

from hopbox.engine.events import Reminded
from hopbox.engine.intents import Undo
from hopbox.games.island_hop.intents import Call
from hopbox.render.speech import calls
from tests.box import CRETE, ISLAND_HOP, face_of

pytestmark = pytest.mark.usefixtures("class_hop_without_the_dance")


def said(box):
    return " ".join(line.text for line in calls(box.scene))


def test_the_first_turns_name_each_press_and_later_ones_do_not(box):
    box.press(1, "rabbit")
    assert said(box).endswith("Press Go when everyone is in.")
    box.press("owl", "go")
    assert said(box).endswith("press Go to roll.")
    for first in (True, False):
        box.roll(ISLAND_HOP)
        assert ("Press Go to roll." in said(box)) == first
        box.roll(face_of(CRETE))
        assert ("press your animal" in said(box)) == first
        box.press("go", "go")
        assert "Go" not in said(box)


@pytest.mark.parametrize(
    ("presses", "cue"),
    [
        ([1], "Press your animal to join, or Go for paper passports."),
        ([2, "owl"], "Press Go when everyone is in."),
        ([2, "owl", "go"], "When you are ready, turn the hourglass."),
        ([3, "owl", "go"], "When everyone is ready, press Go to roll."),
        ([5, "owl", "go"], "Press your animal to hop. Then press Go."),
    ],
)
def test_a_box_that_waits_says_so_once(box, presses, cue):
    box.press(*presses)
    before = box.scene
    box.wait(19)
    assert box.scene.moment == before.moment
    box.wait(25)
    assert (box.event, said(box)) == (Reminded(), cue)
    assert (box.scene.screen, box.scene.version) == (before.screen, before.version)
    reminded = box.scene.moment
    box.wait(100)
    assert box.scene.moment == reminded


def test_a_page_that_missed_the_reminder_can_still_undo(box):
    box.start_island_hop("rabbit", "owl")
    box.roll(1)
    seen = box.scene.version
    box.wait(40)
    assert box.event == Reminded()
    assert box.tap(Undo(), seen) is None


@pytest.mark.parametrize("presses", [[], [4, "go"], [6, "go"], [3, "owl", "go", "stop"]])
def test_no_reminder_at_home_in_a_pause_or_in_a_game_that_runs_itself(box, presses):
    box.press(*presses)
    for _ in range(90):
        assert "Go to roll" not in said(box)
        box.wait(1)
        assert box.event != Reminded()


def test_a_wrong_key_and_a_menu_say_the_way_on(box):
    box.press("stop", "stop")
    assert said(box).endswith("Press Go to go back.")
    box.press("go", 3, "owl", "go")
    box.wait(2)
    box.press("owl")
    assert said(box).endswith("press Go to roll.")


def test_a_game_on_paper_counts_hands_from_what_could_be_won_and_ends_with_a_cheer(box):
    box.start(4)
    for last in (False, True):
        if last:
            box.tap(Call("time"))
        box.roll(ISLAND_HOP, face_of(CRETE))
    assert "Hands up if you have 2 stamps! Who has 1? Three cheers" in said(box)
    assert said(box).endswith("Press Go to play again.")
