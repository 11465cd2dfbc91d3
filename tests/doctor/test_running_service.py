"""While the service has the pins and the die, the doctor learns about them from its log."""

import logging
from typing import get_args

import pytest

from hopbox.doctor import service
from hopbox.places import BOX_SETTINGS
from hopbox.scene import Fault


@pytest.fixture
def running(pi):
    pi.start_service()
    pi.answers["journalctl"] = "screen: home\n"
    yield pi
    assert pi.pins_opened == 0


def test_the_oled_is_still_checked(running):
    assert running.failures() == []
    running.oled.plug(False)
    assert [failure[:4] for failure in running.failures()] == ["OLED"]


def test_a_key_that_the_real_daemon_finds_stuck_is_named_until_it_is_freed(running, box, caplog):
    caplog.set_level(logging.INFO)
    undo = box.bench.pins.pin(14)
    undo.drive_low()
    box.loop.advance(11)
    running.answers["journalctl"] = "\n".join(caplog.messages)
    [failure] = running.failures()
    assert "Key UNDO is stuck" in failure
    undo.drive_high()
    box.loop.advance(1)
    running.answers["journalctl"] = "\n".join(caplog.messages)
    assert running.failures() == []


def test_every_fault_that_the_box_can_have_has_a_fix():
    assert set(service.FAULTS) | {"pin"} == set(get_args(Fault.__annotations__["kind"]))


def test_a_pin_that_the_daemon_could_not_have(running):
    running.answers["journalctl"] = "Pin 9 cannot be used ('GPIO busy'). Stop it.\nfault: pin\n"
    [failure] = running.failures()
    assert "Pin 9 cannot be used ('GPIO busy')." in failure


@pytest.mark.parametrize(
    ("log", "verdict"),
    [
        ("die: built-in\ndie: serial\nscreen: game\n", "ok"),
        ("die: serial\ndie: built-in\n", "FAIL"),
        ("screen: home\n", "FAIL"),
        ("", "note"),
    ],
)
def test_a_plugged_in_die_is_judged_by_its_last_link(running, log, verdict):
    running.write("/dev/die", "")
    running.write(BOX_SETTINGS, f'[die]\nport = "{running.path("/dev/die")}"\n')
    running.answers["journalctl"] = log
    assert [finding.verdict for finding in running.report() if finding.part == "Die"] == [verdict]


def test_a_restart_loop_s_complaint_is_shown_once(running):
    running.service.update(ActiveState="activating", SubState="auto-restart", NRestarts="50")
    running.answers["journalctl"] = "No gpiochip has the label\n" * 50
    assert "No gpiochip has the label" in [finding.seen for finding in running.report()]
