import asyncio
import io
import re

import pytest

from hopbox import cli
from hopbox.devices.sound import aloud
from hopbox.settings import Islands, Pins
from tests.fake_clock import FakeLoop

NAMES = [*Islands().names, "Skip 3", "Skip 2", "Skip 1"]


class Maker:
    """Does as told at a box that is wired as `markers` and `keys` say."""

    def __init__(self, pins, loop):
        self._pins, self._loop = pins, loop
        self.markers = dict(zip(NAMES, Pins().islands + Pins().airport, strict=True))
        self.keys = {**Pins().buttons(), "hourglass": Pins().hourglass}
        self.hears = True

    def tell(self, what):
        if (number := self.keys[re.search(r"(\w+)\.", what)[1].lower()]) is not None:
            pin = self._pins.pin(number)
            self._loop.call_later(1, pin.drive_low)
            if "Press" in what:
                self._loop.call_later(1.2, pin.drive_high)

    def confirms(self, question):
        if " lit" not in question:
            return self.hears
        lit = [name for name, pin in self.markers.items() if self._pins.pin(pin).state]
        return len(lit) == 1 and lit[0] in question


@pytest.fixture
def maker(pi, monkeypatch):
    loop = FakeLoop()
    loop._until = float("inf")  # The walk runs the loop itself, from timer to timer.
    monkeypatch.setattr(asyncio, "new_event_loop", lambda: loop)
    monkeypatch.setattr(aloud, "play", lambda *_: None)
    yield Maker(pi.pins, loop)
    loop.close()


def test_a_well_wired_box_passes_every_stage(pi, maker):
    stages = [(finding.verdict, finding.part) for finding in pi.report(maker)[-5:]]
    assert stages == [("ok", x) for x in ("Markers", "Keys", "Hourglass", "Buzzer", "Speaker")]


def test_each_slip_of_the_soldering_iron_is_named(pi, maker):
    maker.markers.update(Bali=11, Crete=10)
    maker.keys.update({"undo": None, "1": 5, "2": 4, "hourglass": None})
    maker.hears = False
    failures = pi.failures(maker)
    expected = ["Bali", "Crete", "UNDO was not heard", "from header pin 29 to header pin 7"]
    expected += ["2 acts as 1", "header pin 10", "passive piezo", "alsamixer"]
    for failure, words in zip(failures, expected, strict=True):
        assert words in failure


def test_it_does_not_fight_the_service_for_the_pins(pi, maker):
    pi.start_service()
    [failure] = pi.failures(maker)
    assert "systemctl stop hopbox" in failure
    assert pi.pins_opened == 0


def test_with_nobody_at_the_keyboard_it_stops_and_leaves_the_markers_dark(pi, maker, monkeypatch):
    monkeypatch.setattr("hopbox.system.commands.doctor.Computer", lambda: pi)
    monkeypatch.setattr("sys.stdin", io.StringIO("what?\ny\n"))
    with pytest.raises(SystemExit, match="keyboard"):
        cli.main(["doctor", "--hands-on"])
    assert any(state for _, state in pi.pins.pin(10).states)
    assert not any(pi.pins.pin(pin).state for pin in maker.markers.values())
