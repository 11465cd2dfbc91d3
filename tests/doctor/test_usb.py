"""The doctor's look at the USB controls, on named pipes."""

import os

import pytest

from hopbox.devices import checkup
from hopbox.devices.usb import check, events, kernel, keys, virtual
from hopbox.settings import Settings
from tests.devices.usb.pipes import Inputs


@pytest.fixture
def inputs(pi, monkeypatch):
    pi.path("/dev/input").mkdir()
    inputs = Inputs(pi.path("/dev/input"))
    monkeypatch.setattr(kernel, "fcntl", inputs)
    yield inputs
    inputs.close()


def said(pi):
    return [(one.verdict, one.seen) for one in pi.report() if one.part == "USB controls"]


def test_a_box_with_no_control_has_no_fault(pi):
    assert [verdict for verdict, _ in said(pi)] == ["note"]


def test_each_control_is_named_once_and_so_is_a_stuck_key_or_a_wrong_group(pi, inputs):
    inputs.add("event0", "Reader")
    inputs.add("event1", "Reader")
    inputs.add("event2", "Mouse", (0x110,))
    inputs.add("event3", "Keypad").down = [keys.KP_ENTER]
    inputs.add("event4", "Clicker")
    (inputs.folder / "event4").chmod(0o600)
    assert said(pi) == [
        ("ok", "Reader (0079:0006)"),
        ("FAIL", "A key of Keypad is down."),
        ("FAIL", "The group input may not read Clicker."),
    ]


def test_hands_on_names_each_key_and_card(pi, inputs):
    node, told = inputs.add("event0", "Reader"), []
    visit = checkup.Visit(Settings(), pi)
    visit.loop = inputs.loop

    def wait(heard):
        inputs.loop.advance(1)
        return None if heard.empty() else heard.get_nowait()

    class Person:
        def tell(self, what):
            if not told:
                changes = [(keys.PAGE_UP, events.DOWN), *virtual.typed("1234")]
                now = inputs.loop.time()
                os.write(node.pipe, b"".join(events.key_report(*one, now) for one in changes))
            told.append(what)

    visit.wait_for = wait
    assert [one.seen for one in check.hands_on(visit, Person())] == ["Reader was heard"]
    assert told[1:] == ["Reader: UNDO", "Reader: the card 1234"]
