"""Finding and reading the kernel's input devices."""

import os

import pytest

from hopbox.devices.usb import events, kernel, keys
from tests.devices.usb.pipes import HOST, Inputs

PRESS = events.key_report(keys.ENTER, events.DOWN, 5.25)


@pytest.fixture
def inputs(tmp_path, monkeypatch):
    inputs = Inputs(tmp_path)
    monkeypatch.setattr(kernel, "fcntl", inputs)
    yield inputs
    inputs.close()


def test_the_requests_have_the_kernels_numbers():
    assert (kernel.EVIOCGID, kernel.EVIOCGRAB) == (0x80084502, 0x40044590)
    assert (kernel.EVIOCSMASK, kernel.EVIOCSCLOCKID) == (0x40104593, 0x400445A0)


def test_a_control_is_found_at_the_start_or_when_the_kernel_announces_it(inputs):
    inputs.add("event0", "Pad\x1b  one ")
    inputs.start()
    second = inputs.add("event1", "Encoder", range(0x120, 0x12C))
    inputs.loop.advance(3600)
    inputs.announce("tty")
    assert [port.about[:2] for port in inputs.found] == [("0079:0006", "Pad one")]
    inputs.announce()
    inputs.announce()
    assert [port.about.name for port in inputs.found] == ["Pad one", "Encoder"]

    os.write(second.pipe, PRESS)
    inputs.loop.advance()
    assert next(events.decode(inputs.seen[0])) == (5.25, events.EV_KEY, keys.ENTER, events.DOWN)
    inputs.found[1].grab(True)
    assert second.told[kernel.EVIOCGRAB] == 1


def test_what_is_no_control_is_not_kept_open(inputs):
    inputs.add("event0", "HDMI remote", bus=HOST)
    inputs.add("event1", "A reader's mouse half", (0x110, 0x111, 0x112))
    inputs.add("event2", "Speaker", (113, 114, 115))
    before = len(os.listdir("/dev/fd"))  # noqa: PTH208
    inputs.start()
    assert inputs.found == []
    assert len(os.listdir("/dev/fd")) == before  # noqa: PTH208


def test_a_device_that_udev_has_not_yet_handed_over_is_tried_again(inputs, monkeypatch):
    def refuse(*_):
        raise PermissionError

    inputs.add("event0", "Pad")
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        inputs.start()
    assert inputs.found == []
    inputs.announce()
    assert len(inputs.found) == 1


def test_a_new_device_may_take_the_name_of_one_that_has_just_gone(inputs):
    inputs.add("event0", "Pad")
    inputs.start()
    inputs.udev.send(b"SUBSYSTEM=input")
    inputs.remove("event0")
    inputs.add("event0", "Reader")
    inputs.loop.advance()
    assert inputs.seen == ["Pad gone"]
    assert [port.about.name for port in inputs.found] == ["Pad", "Reader"]
