"""While the service has the pins and the die, the doctor learns about them from its status file."""

import pytest
from gpiozero import OutputDevice

from hopbox.common.places import BOX_SETTINGS, BOX_STATUS
from hopbox.devices.markers.driver import Markers
from hopbox.devices.status import BoxStatus, Status, StatusFile
from hopbox.engine.scene import Fault
from hopbox.settings import Pins


def report(pi, status):
    pi.write(BOX_STATUS, "")
    if status is not None:
        StatusFile(pi.path(BOX_STATUS)).write(status)


@pytest.fixture
def running(pi):
    pi.start_service()
    report(pi, BoxStatus({}, ()))
    yield pi
    assert pi.pins_opened == 0


def test_the_oled_is_still_checked(running):
    assert running.failures() == []
    running.oled.plug(False)
    assert [failure[:4] for failure in running.failures()] == ["OLED"]


def test_a_key_that_the_real_daemon_finds_stuck_is_named_until_it_is_freed(running, box):
    undo = box.bench.pins.pin(14)
    undo.drive_low()
    box.loop.advance(11)
    report(running, box.daemon.status)
    [failure] = running.failures()
    assert "Key UNDO is stuck" in failure
    undo.drive_high()
    box.loop.advance(1)
    report(running, box.daemon.status)
    assert running.failures() == []


@pytest.mark.parametrize("kind", ["settings", "not-saving", "save-damaged", "save-newer", "pages"])
def test_every_fault_of_the_box_itself_has_a_fix(running, kind):
    report(running, BoxStatus({}, (Fault(kind),)))
    [failure] = running.failures()
    assert "It reports a fault" not in failure


def test_a_pin_that_the_daemon_could_not_have(running):
    with OutputDevice(9, pin_factory=running.pins):
        status = Markers(running.pins, Pins()).status
    report(running, BoxStatus({"markers": status}, status.faults))
    [failure] = running.failures()
    assert failure.startswith("Markers: GPIO 9 (header pin 21) cannot be used")


def test_a_speaker_that_has_stopped_playing(running):
    status = Status("missing", "No speaker plays. Plug one in.", (Fault("voice"),))
    report(running, BoxStatus({"voice": status}, status.faults))
    assert running.failures() == ["Voice: No speaker plays. Plug one in."]


@pytest.mark.parametrize(
    ("status", "verdict"),
    [
        (BoxStatus({"die": Status()}, ()), "ok"),
        (BoxStatus({"die": Status("missing", "", (Fault("die"),))}, (Fault("die"),)), "FAIL"),
        (BoxStatus({"die": Status("missing")}, ()), "FAIL"),
        (None, "note"),
    ],
)
def test_a_plugged_in_die_is_judged_by_the_service(running, status, verdict):
    running.write("/dev/die", "")
    running.write(BOX_SETTINGS, f'[die]\nport = "{running.path("/dev/die")}"\n')
    report(running, status)
    assert [finding.verdict for finding in running.report() if finding.part == "Die"] == [verdict]


def test_a_restart_loop_s_complaint_is_shown_once(running):
    running.service.update(ActiveState="activating", SubState="auto-restart", NRestarts="50")
    running.answers["journalctl"] = "No gpiochip has the label\n" * 50
    assert "No gpiochip has the label" in [finding.seen for finding in running.report()]
