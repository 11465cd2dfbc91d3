"""Teaching an arcade encoder or an odd clicker on the panel."""

import pytest
from msgspec.structs import replace

from hopbox.engine.messages import Press
from hopbox.panel.teaching import MOST_CONTROLS, TO_TEACH, Learnt, Teach
from hopbox.render import oled, speech

A, B, C, *OTHERS, SPARE = range(0x120, 0x12B)
TEN = (A, B, C, *OTHERS)
MODEL = "1111:0001"


@pytest.fixture
def pad(plug):
    return plug(gamepad=True)


def from_the_menu(box):
    box.press("stop")
    box.choose("teach")


def test_a_new_control_is_taught_and_remembered_over_a_power_cut(box, pad, plug):
    pad.press(SPARE)
    for key, button in zip(TEN, TO_TEACH, strict=True):
        assert box.screen.asked == button
        pad.press(key)
    assert (box.event, box.state["screen"]) == (Learnt(10), "home")
    box.pull_the_plug()
    plug(gamepad=True).press(OTHERS[0], OTHERS[1], OTHERS[2], A)
    assert [player["name"] for player in box.game["players"]] == ["Owl", "Cat"]


def test_the_taught_keys_finish_go_back_and_skip(box, pad):
    pad.press(SPARE, A, B, C, OTHERS[0], B, OTHERS[1], C, OTHERS[2], OTHERS[1])
    assert (box.screen.asked, box.event.reason) == ("4", "taken")
    pad.press(A)
    taught = {A: "go", B: "undo", C: "stop", OTHERS[1]: "1", OTHERS[2]: "3"}
    assert box.scene.controls == {MODEL: taught}


def test_a_double_tap_neither_finishes_nor_acts_at_home(box, pad):
    pad.press(SPARE)
    pad.press(A, A, gap=0.25)
    box.wait(1)
    assert box.screen.asked == "undo"
    pad.press(A, A, gap=0.25)
    assert (box.state["screen"], box.scene.controls) == ("home", {MODEL: {A: "go"}})


def test_a_wrong_teaching_is_redone_with_that_control_alone(box, pad, emitted):
    pad.press(SPARE, A, A)  # Finished far too soon, so the menu is out of reach.
    pad.press(SPARE, C, B, A, *OTHERS)  # GO and STOP are swapped.
    pad.press(SPARE)
    assert box.state["screen"] == "home"
    pad.press(A, A)
    while not (line := [item for item in box.screen.items if item.label == "teach"]):
        pad.press(A)
    pad.press(OTHERS[line[0].key - 1], *TEN)
    assert box.scene.controls == {MODEL: dict(zip(TEN, TO_TEACH, strict=True))}


def test_a_teaching_that_is_left_or_cut_off_changes_nothing(box, pad):
    pad.press(SPARE, *TEN)
    taught = box.scene.controls
    from_the_menu(box)
    pad.press(B, A)
    box.wait(30)
    assert (box.event.reason, box.screen.title) == ("not-taught", "box")
    box.choose("teach")
    pad.press(B, A)
    box.pull_the_plug()
    assert box.scene.controls == taught


def test_an_unknown_button_waits_for_a_pause_and_first_only_wakes(box, pad):
    box.start(1, 1, 2)
    moment = box.scene.moment
    pad.press(A)
    assert box.scene.moment == moment
    box.press("stop")
    box.wait(4000)
    pad.press(A)
    assert (box.scene.mode, box.screen.title) == ("awake", "paused")
    pad.press(A, A, A)
    assert (box.screen.title, box.scene.controls) == ("paused", {MODEL: {A: "go"}})


def test_an_odd_clicker_is_taught_from_the_menu_and_its_letters_are_no_typing(box, plug, emitted):
    clicker, keypad = plug(), plug("1111:0002")
    from_the_menu(box)
    clicker.press("N", "P")
    assert clicker.port.grabbed
    keypad.press("KPENTER", "KPENTER")
    emitted.clear()
    clicker.press("N", "P", "N", "PAGEUP")
    assert emitted == [Press("go"), Press("undo"), Press("go"), Press("undo")]


def test_a_keypad_can_leave_the_teaching_and_cannot_lose_its_stop(box, plug):
    keypad = plug()
    from_the_menu(box)
    keypad.press("BACKSPACE")
    assert (box.screen.title, box.scene.controls) == ("box", {})
    box.choose("teach")
    keypad.press("KP7", "KP0")
    assert (box.screen.asked, box.event.reason) == ("undo", "taken")


def test_only_the_latest_models_are_kept(box, plug):
    for number in range(MOST_CONTROLS + 1):
        plug(f"2222:{number:04}", gamepad=True).press(A, A, A)
    assert list(box.scene.controls) == [f"2222:{n:04}" for n in range(1, MOST_CONTROLS + 1)]


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_step_has_its_own_picture_and_call_and_fits(box, pad, language):
    scenes = []
    for key in (SPARE, *TEN):
        pad.press(key)
        scenes.append(replace(box.scene, language=language))
    assert [isinstance(scene.screen, Teach) for scene in scenes] == [True] * 10 + [False]
    frames = [oled.paint(scene, scene.moment.at) for scene in scenes]
    assert [frame.cut for frame in frames if frame.cut] == []
    assert len({frame.image.tobytes() for frame in frames}) == 11
    assert len({speech.calls(scene)[0].text for scene in scenes}) == 11
