import atexit
import errno
import gc
import os
import random
import subprocess
import sys
import threading
import tracemalloc

import pytest
import smbus2
from PIL import Image

from hopbox.devices.display import painter as display_module
from hopbox.devices.display import settings
from hopbox.devices.display.painter import Painter
from hopbox.devices.display.virtual_oled import VirtualOled

DARK = Image.new("1", (128, 64))
DRIVERS = ["ssd1306", "ssd1309", "sh1106"]


def picture(seed):
    return Image.frombytes("1", (128, 64), random.Random(seed).randbytes(1024))


def rig(threaded=False, on_change=lambda: None, **options):
    chosen = settings.Display(**options)
    glass = VirtualOled(chosen, on_change)
    return Painter(chosen, glass.open_bus, threaded), glass


def tap(glass):
    """The list that every message on the bus is added to."""
    messages, write = [], glass.write
    glass.write = lambda address, message: (messages.append(message), write(address, message))
    return messages


@pytest.mark.parametrize("driver", DRIVERS)
@pytest.mark.parametrize("rotation", [0, 180])
def test_the_picture_reaches_the_glass(driver, rotation):
    display, glass = rig(driver=driver, rotation=rotation)
    for seed in range(2):
        display.show(lambda seed=seed: picture(seed))
        assert glass.image() == picture(seed).rotate(rotation)
    assert display.present


def test_a_repeated_picture_is_not_sent():
    display, glass = rig()
    display.show(lambda: picture(1))
    messages = tap(glass)
    display.show(lambda: picture(1))
    assert messages == []


def test_it_dims_blanks_wakes_and_closes():
    display, glass = rig()
    display.show(lambda: picture(1))
    bright = glass.contrast
    display.show(lambda: picture(1), dim=True)
    assert glass.contrast < bright / 10
    display.blank()
    assert glass.image() == DARK
    display.show(lambda: picture(1))
    assert (glass.image(), glass.contrast) == (picture(1), bright)
    display.close()
    assert (glass.image(), glass.open_buses) == (DARK, 0)


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_still_picture_returns_after_an_unplug_that_nobody_saw(driver):
    display, glass = rig(driver=driver)
    display.show(lambda: picture(1), dim=True)
    glass.plug(False)
    glass.plug(True)
    assert glass.image() == DARK
    display.refresh()
    assert (glass.image(), glass.contrast) == (picture(1), 1)


@pytest.mark.parametrize("driver", DRIVERS)
def test_setting_it_up_again_does_not_make_it_blink(driver):
    changes = []
    display, _ = rig(driver=driver, on_change=lambda: changes.append(1))
    display.show(lambda: picture(1))
    display.refresh()
    assert changes == [1]


def test_missing_at_boot_it_says_so_once_and_later_shows_the_newest(caplog):
    display, glass = rig()
    glass.plug(False)
    for seed in range(3):
        display.show(lambda seed=seed: picture(seed))
        display.refresh()
    assert not display.present
    assert caplog.messages == [display.fault]
    assert "No OLED answers at 0x3c" in display.fault
    glass.plug(True)
    display.refresh()
    assert (glass.image(), display.present, display.fault) == (picture(2), True, None)


@pytest.mark.parametrize(("wanted", "found"), [(None, True), (0x3D, True), (0x3C, False)])
def test_the_guides_ssd1306_at_0x3d_is_found_unless_another_address_is_set(wanted, found):
    glass = VirtualOled(settings.Display(driver="ssd1306", address=0x3D), lambda: None)
    messages = tap(glass)
    display = Painter(settings.Display(address=wanted), glass.open_bus, threaded=False)
    display.show(lambda: picture(1))
    charge_pump_on = any(b"\x8d\x14" in message for message in messages if message[0] == 0)
    assert (display.present, glass.image() == picture(1), charge_pump_on) == (found,) * 3


def test_a_picture_that_fails_leaves_the_last_one_up(caplog):
    display, glass = rig()
    for draw in (lambda: picture(1), lambda: 1 / 0, lambda: 1 / 0):
        display.show(draw)
    assert (glass.image(), len(caplog.records)) == (picture(1), 1)
    display.show(lambda: picture(2))
    assert glass.image() == picture(2)


def test_only_the_newest_picture_is_drawn_and_never_by_the_caller():
    display, glass = rig(threaded=True)
    began, go_on, drawn = threading.Event(), threading.Event(), []

    def draw(seed):
        drawn.append((seed, threading.current_thread().name))
        began.set()
        assert go_on.wait(30)
        return picture(seed)

    display.show(lambda: draw(0))
    assert began.wait(30)
    for seed in range(1, 50):
        display.show(lambda seed=seed: draw(seed))
    go_on.set()
    assert display.wait(30)
    assert (drawn, glass.image()) == ([(0, "display"), (49, "display")], picture(49))
    display.close()


def test_the_thread_brings_the_picture_back_and_rests_when_blank(monkeypatch):
    monkeypatch.setattr(display_module, "REFRESH_SECONDS", 0.001)
    changed, timeouts = threading.Event(), []
    display, glass = rig(threaded=True, on_change=changed.set)
    display.show(lambda: picture(1))
    assert display.wait(30)
    glass.plug(False)
    changed.clear()
    glass.plug(True)
    while glass.image() != picture(1):  # It may have come back in the middle of a frame.
        assert changed.wait(30)
        changed.clear()

    waiting, wait = threading.Event(), display._changed.wait

    def spy(timeout):
        timeouts.append(timeout)
        if timeout is None:
            waiting.set()
        return wait(timeout)

    display._changed.wait = spy
    display.blank()
    assert waiting.wait(30)
    assert (glass.image(), timeouts[-1]) == (DARK, None)
    display.close()


def test_a_thousand_unplugs_leak_nothing(monkeypatch, tmp_path, caplog):
    """Through the real bus class, which opens a real descriptor."""
    caplog.set_level("ERROR")
    glass = VirtualOled(settings.Display(), lambda: None)
    (tmp_path / "i2c").touch()

    class SMBus(smbus2.SMBus):
        def open(self, number):
            self.fd = os.open(tmp_path / "i2c", os.O_RDWR)

        def i2c_rdwr(self, message):
            glass.write(message.addr, bytes(message))

    def unplug(times):
        for _ in range(times):
            for plugged in (False, True):
                glass.plug(plugged)
                display.refresh()
                assert display.wait(30)
                assert display.present == plugged
        gc.collect()
        descriptors = len(os.listdir("/dev/fd"))  # noqa: PTH208
        return descriptors, threading.active_count(), atexit._ncallbacks()

    monkeypatch.setattr(smbus2, "SMBus", SMBus)
    display, still = Painter(settings.Display()), picture(1)
    display.show(lambda: still)
    before = unplug(5)
    tracemalloc.start()
    try:
        after = unplug(1000)
        grown = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert glass.image() == still
    assert all(now <= then for now, then in zip(after, before, strict=True))
    assert grown < 30_000
    display.close()


@pytest.mark.parametrize(("code", "fix"), [(errno.ENOENT, "do_i2c"), (errno.EACCES, "adduser")])
def test_a_bus_that_will_not_open_comes_with_its_fix(code, fix):
    def open_bus(number):
        raise OSError(code, "no")

    display = Painter(settings.Display(), open_bus, threaded=False)
    display.show(lambda: DARK)
    assert fix in display.fault


def test_the_drivers_start_without_pillow_or_luma():
    code = (
        "import sys, hopbox.system.settings_file, hopbox.devices.virtual.bench\n"
        "list(hopbox.devices.modules('driver'))\n"
        "print(*{'PIL', 'luma', 'smbus2', 'tomllib', 'gpiozero'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "gpiozero\n"
