"""The driver on real ptys, through pyserial."""

import asyncio
import gc
import os
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from serial.tools import list_ports

from hopbox.devices.die import link, search, settings
from hopbox.devices.die.ports import SerialPort
from hopbox.devices.die.probe import find_die
from hopbox.devices.die.virtual_die import VirtualDie
from tests.die.real_time import driving, stranger, until, usb

pytestmark = pytest.mark.usefixtures("patient")


def test_the_die_is_found_among_other_devices(virtual, monkeypatch):
    async def play(other_pico):
        loop = asyncio.get_running_loop()
        loop.add_reader(other_pico, os.write, other_pico, b"Traceback\r\n" * 10)
        async with driving(None) as die:
            await until(lambda: die.connected)
            assert await die.roll() in range(1, 7)

    with stranger() as (modem, modem_wire), stranger() as (pico, pico_wire):
        usb(monkeypatch, (modem, 0x2E8A, 0x000A), (pico, 0x2E8A, 5), (virtual.port, 0x2E8A, 5))
        monkeypatch.setattr(link, "SILENCE", 0.5)
        asyncio.run(play(pico_wire))
        assert os.read(pico_wire, 3) == b">1 "
        with pytest.raises(BlockingIOError):
            os.read(modem_wire, 1)


def test_find_die(virtual, tmp_path):
    assert find_die(settings.Die(virtual.port)) == virtual.port
    (tmp_path / "notes").write_text("not a port")
    for port in (tmp_path, tmp_path / "notes", tmp_path / "missing"):
        assert find_die(settings.Die(str(port))) is None
    assert (tmp_path / "notes").read_text() == "not a port"


def test_a_device_that_leaves_during_the_search_is_no_error(monkeypatch):
    monkeypatch.setattr(list_ports, "comports", lambda: int(None, 16))
    assert find_die(settings.Die()) is None


@pytest.mark.parametrize("noise", [b"x" * 1024, b"$GPGGA,1,2*47\r\n" * 70, bytes(range(256)) * 4])
def test_a_flood_is_ignored_in_bounded_memory(noise, monkeypatch, caplog):
    monkeypatch.setattr(search, "FIRST_PAUSE", 0)  # Go back to it again and again.
    poured = 0

    def pour(wire):
        nonlocal poured
        with suppress(BlockingIOError):
            poured += os.write(wire, noise)
            os.read(wire, 4096)

    async def play(port, wire):
        asyncio.get_running_loop().add_writer(wire, pour, wire)
        async with driving(port) as die:
            await until(lambda: caplog.messages)
            tracemalloc.start()
            await until(lambda: poured > 2_000_000 or die.connected)
            _, peak = tracemalloc.get_traced_memory()
            assert await die.roll() is None
        return peak

    with stranger() as (port, wire):
        try:
            assert asyncio.run(play(port, wire)) < 200_000
        finally:
            tracemalloc.stop()
    assert caplog.messages == [
        f"No die on {port}: it floods the port. The built-in die rolls instead."
    ]


def test_writing_to_a_device_that_never_reads_does_not_block():
    with stranger() as (name, wire):
        port = SerialPort(None, name)
        for _ in range(1000):
            port.write(b"x" * 1000)
        assert os.read(wire, 1) == b"x"
        port.close()


@pytest.mark.slow
def test_1000_unplugs_leak_nothing(virtual):
    async def unplug(die, times):
        for count in range(times):
            rolling = asyncio.create_task(die.roll())
            if count % 2:
                assert await rolling
            await asyncio.sleep(0)
            virtual.plug(False)
            await rolling
            await until(lambda: not die.connected)
            virtual.plug(True)
            await until(lambda: die.connected)
        # CPython's attribute cache keeps up to 4,096 names, which would look like a slow leak.
        (getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache)()
        gc.collect()
        descriptors = len(list(Path("/dev/fd").iterdir()))
        return descriptors, threading.active_count(), tracemalloc.get_traced_memory()[0]

    async def play():
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(1))
        async with driving(virtual.port) as die:
            await until(lambda: die.connected)
            return await unplug(die, 50), await unplug(die, 1000)

    tracemalloc.start()
    try:
        before, after = asyncio.run(play())
    finally:
        tracemalloc.stop()
    assert after[0] <= before[0]
    assert after[1] <= before[1]
    assert after[2] - before[2] < 24_000  # Less than one small object an unplug.


def test_the_virtual_die_lights_the_face_and_is_dark_unplugged(virtual):
    async def play():
        async with driving(virtual.port) as die:
            await until(lambda: die.connected)
            face = await die.roll()
            await until(lambda: virtual.lit_face == face)
            virtual.plug(False)
            virtual.shake()
            assert (virtual.plugged, virtual.lit_face) == (False, None)

    asyncio.run(play())


def test_without_ptys_the_same_driver_reaches_the_virtual_die(monkeypatch):
    monkeypatch.delattr(os, "openpty")
    virtual, shakes = VirtualDie(), []

    async def play():
        ports = virtual.cable.ports(asyncio.get_running_loop())
        async with driving(None, lambda *shake: shakes.append(shake), ports) as die:
            for token in 7, 8:
                virtual.plug(True)
                await until(lambda: die.connected)
                assert await die.roll() in range(1, 7)
                die.arm(token)
                await until(lambda token=token: virtual.shake() or token in dict(shakes))
                virtual.plug(False)
                await until(lambda: not die.connected)
                assert await die.roll() is None

    asyncio.run(play())
    virtual.shake()
    assert (virtual.plugged, find_die(settings.Die(virtual.port))) == (False, None)
    virtual.close()
