"""The build guide's checklist, from the panel to the report on the phone."""

import pytest

from hopbox.panel.self_test import SelfTest
from hopbox.render.speech import calls


def report(phone):
    return [" ".join(line.split()) for line in phone.ask("GET", "/api/report.txt").text.split("\n")]


def self_test(box, hourglass="hourglass", sound="go"):
    box.press("stop")
    box.choose("self-test")
    box.wait(20)
    box.press("go", "stop", "undo", *range(1, 7), hourglass, "go", sound)


def test_the_answers_reach_the_report_through_a_slip_and_a_power_cut(phone):
    box = phone.box
    assert "The self-test has not been run." in report(phone)
    self_test(box, hourglass="go", sound=2)
    box.press(1, 1, 2, "undo", 1, 3, 3, 2, 1)
    assert isinstance(box.screen, SelfTest)
    box.pull_the_plug()
    phone.connect()
    phone.key = phone.pages.lock.pin
    lines = report(phone)
    assert lines[lines.index("The person says:") :][:15] == [
        "The person says:",
        "yes No marker was called wrong",
        "not tried The die showed the face that it rolled",
        "NO The tune and the voice were heard",
        "yes The home screen came within 30 seconds",
        "yes The picture is whole and upright",
        "not tried A shake rolls the die",
        "not tried A knock does not roll the die",
        "NO The voice does not crackle",
        "yes The game came back after the plug was pulled",
        "The self-test found:",
        "yes Every key was pressed",
        "not tried The hourglass was turned",
        "NO A die answered",
        "not tried A card was read",
    ]


def test_a_second_self_test_replaces_the_first_and_keeps_the_answers(phone):
    box = phone.box
    self_test(box, sound=2)
    box.press(1, 2, "go")
    self_test(box, hourglass="go")
    assert {
        "yes The tune and the voice were heard",
        "not tried The hourglass was turned",
        "NO The home screen came within 30 seconds",
    } <= set(report(phone))


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_question_is_asked_aloud(phone, language):
    box = phone.box
    if language == "es":
        box.press("stop")
        box.choose("language")
        box.press("go")
    self_test(box)
    questions = set()
    for _ in range(6):
        box.press(1)
        questions.add(calls(box.scene)[0].text)
    assert len(questions) == 6
    assert all(
        text.endswith("?") and text.startswith("¿") == (language == "es") for text in questions
    )
