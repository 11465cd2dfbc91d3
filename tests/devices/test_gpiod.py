"""The gpiod back end over a stand-in for the kernel's chip. The rig's `pins` uses a real one."""

import asyncio
import os
import sys
import time
from unittest import mock

import gpiod
import gpiozero.pins.local
import pytest
from gpiod.line import Bias, Direction, Edge, Value

from hopbox.common.errors import HopboxError
from hopbox.devices.markers.driver import Markers
from hopbox.devices.pins import backend, pulse_program, pulses
from hopbox.devices.pins.wires import Wire
from hopbox.devices.sound.buzzer import Buzzer
from hopbox.floor.places import EVERY_PLACE
from hopbox.render.lights import paint
from hopbox.render.sound import Tone
from hopbox.settings import Pins


class Line:
    def __init__(self, config):
        self.fd, self.writer = os.pipe()
        self.events, self.released = [], False
        self.reconfigure_lines(config)

    def reconfigure_lines(self, config):
        ((self.number, self.settings),) = config.items()
        self.value = self.settings.output_value
        if self.settings.direction is Direction.INPUT:
            self.value = Value(self.settings.bias is Bias.PULL_UP)

    def get_value(self, number):
        return self.value

    def set_value(self, number, value):
        self.value = value

    def fall(self, at):
        assert self.settings.edge_detection is Edge.BOTH
        self.value, kind = Value.INACTIVE, gpiod.EdgeEvent.Type.FALLING_EDGE
        self.events.append(gpiod.EdgeEvent(kind.value, int(at * 1e9), self.number, 1, 1))
        os.write(self.writer, b"!")

    def read_edge_events(self):
        return [self.events.pop(0) for _ in os.read(self.fd, 99)]

    def release(self):
        self.released = True
        os.close(self.fd)
        os.close(self.writer)


@pytest.fixture
def lines(monkeypatch):
    held = {}

    def request(config, consumer):
        (number,) = config
        if number == 7:
            raise OSError(16, "Device or resource busy")
        held[number] = Line(config)
        return held[number]

    monkeypatch.setattr(gpiod, "Chip", lambda path: mock.Mock(request_lines=request))
    monkeypatch.setattr(gpiod, "request_lines", lambda path, *rest: request(*rest))
    return held


@pytest.fixture
def factory(lines, monkeypatch):
    monkeypatch.setattr(gpiozero.pins.local, "get_pi_revision", mock.Mock(side_effect=OSError))
    with backend.open_pins(Pins(chip=0)) as opened:
        yield opened


def test_with_no_board_revision_a_marker_lights_and_is_left_pulled_down(factory, lines):
    markers = Markers(factory, Pins())
    markers.light(paint(frozenset((1,)), EVERY_PLACE))
    assert [number for number, line in lines.items() if line.value] == [9]
    markers.close()
    assert {(line.settings.bias, line.released) for line in lines.values()} == {
        (Bias.PULL_DOWN, True)
    }


def test_an_edge_has_the_kernels_time_and_a_failing_callback_stops_no_other(factory, lines):
    async def listen():
        heard, loop = asyncio.Queue(), asyncio.get_running_loop()
        wire = Wire(loop, factory, 20, lambda *edge: heard.put_nowait(edge))
        broken = factory.pin(21)
        broken.when_changed = raising = lambda *_: 1 / 0  # noqa: F841  # It is held weakly.
        lines[21].fall(0)
        lines[20].fall(at := loop.time() - 0.5)
        assert await asyncio.wait_for(heard.get(), 30) == (True, pytest.approx(at, abs=1e-6))
        assert (wire.closed, wire.needs_polling) == (True, False)
        wire.close()  # Or the listener's thread may finalise it, while the factory closes.

    asyncio.run(listen())


def test_a_pin_that_another_program_holds_is_named(factory, loop):
    with pytest.raises(HopboxError, match=r"header pin 26\) cannot be used .*busy"):
        Wire(loop, factory, 7, print)
    assert "GPIO 7 (header pin 26) cannot be used" in Buzzer(loop, factory, 7).faults[0]


def test_if_the_pulses_process_dies_the_pin_goes_low(factory, lines, monkeypatch, tmp_path):
    dies = f"import os; open({str(tmp_path / 'cue')!r}, 'wb').write(os.read(0, 999))"
    monkeypatch.setattr(pulses, "PROGRAM", (sys.executable, "-IS", "-c", dies))

    async def click():
        faults = asyncio.Queue()
        buzzer = Buzzer(asyncio.get_running_loop(), factory, 18, faults.put_nowait)
        lines[18].value = Value.ACTIVE
        buzzer.play([Tone(0, 1000, 0.025)], 5)
        assert "process has ended" in await asyncio.wait_for(faults.get(), 30)
        assert lines[18].value is Value.INACTIVE
        buzzer.close()

    asyncio.run(click())
    assert (tmp_path / "cue").read_text() == "0.5 0.0000 1000 0.0250 0"


@pytest.mark.parametrize(("new_cue_at", "rises"), [(99, 25), (0.0102, 11)])
def test_a_click_is_as_long_as_asked_and_ends_low(monkeypatch, new_cue_at, rises):
    now, levels = [0.0], []

    def wait(moment):
        now[0] = max(now[0], min(moment, new_cue_at))
        return now[0] >= new_cue_at

    monkeypatch.setattr(pulse_program, "time", mock.Mock(time, monotonic=lambda: now[0]))
    monkeypatch.setattr(pulse_program, "interrupted_before", wait)
    monkeypatch.setattr(pulse_program, "fcntl", mock.Mock(ioctl=lambda *call: levels.append(call)))
    pulse_program.play(3, 0.5, [(0, 1000), (0.0249, 0)])
    assert [call[2] for call in levels] == [pulse_program.HIGH, pulse_program.LOW] * rises
    assert now[0] == pytest.approx(min(new_cue_at, 0.0245))


def test_without_gpiod_lgpios_pulses_are_followed_by_a_low_level(loop, monkeypatch):
    lgpio = mock.Mock(gpio_get_mode=lambda *_: 2)
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    monkeypatch.setitem(sys.modules, "gpiod.line", None)
    monkeypatch.setattr(gpiozero.pins.local, "get_pi_revision", lambda: 0xC03114)
    monkeypatch.setattr(gpiozero.pins.local.LocalPiFactory, "pins", {})
    buzzer = Buzzer(loop, backend.open_pins(Pins(backend="lgpio", chip=0)), 18)
    del sys.modules["gpiozero.pins.lgpio"]
    buzzer.play([Tone(0, 1000, 0.025)], 5)
    loop.advance(1)
    assert [(call[0], *call[1][1:]) for call in lgpio.mock_calls[-2:]] == [
        ("tx_pwm", 18, 0, 0),
        ("gpio_write", 18, False),
    ]
    buzzer.close()
