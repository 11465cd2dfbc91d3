"""What `hopbox run` adds to the daemon, on mock pins and a real loop."""

import asyncio
import socket
from contextlib import closing, suppress

import pytest

from hopbox.devices import status
from hopbox.engine.scene import Fault
from hopbox.panel.scene import Invitation
from hopbox.store import Store
from hopbox.system import settings_file
from hopbox.system.commands import run
from hopbox.system.commands._serving import until
from tests.bench import Bench
from tests.running_sim import PATIENCE, QUICK_PANEL


@pytest.fixture
def running(tmp_path, monkeypatch):
    """Runs `story(daemon, bench)` beside `serve`, with those lines in the settings."""

    async def tell(lines, story):
        path = tmp_path / "hopbox.toml"
        path.write_text(QUICK_PANEL + lines)
        settings, problems = settings_file.load(path)
        loop, made = asyncio.get_running_loop(), run.Daemon
        daemon = loop.create_future()
        monkeypatch.setattr(
            run, "Daemon", lambda *a, **k: daemon.set_result(made(*a, **k)) or daemon.result()
        )
        with closing(Bench(loop, settings)) as bench:
            saves = tmp_path / "saves"
            box = loop.create_task(
                run.serve(bench.setup(saves), Store(saves), bench.devices(saves), problems)
            )
            async with asyncio.timeout(PATIENCE):
                await story(await daemon, bench)
            box.cancel()
            with suppress(asyncio.CancelledError):
                await box
            assert not any(bench.markers()["islands"]), "the markers must go out on any exit"

    return lambda lines, story: asyncio.run(tell(lines, story))


async def press(daemon, bench, *buttons):
    for button in buttons:
        await bench.press(button)
        await daemon.settled()


async def becomes_reachable(port, wanted):
    while True:
        try:
            (await asyncio.open_connection("127.0.0.1", port))[1].close()
            reachable = True
        except OSError:
            reachable = False
        if reachable == wanted:
            return
        await asyncio.sleep(0)


def test_a_bad_setting_is_shown_and_play_goes_on(running):
    async def story(daemon, bench):
        await press(daemon, bench, "1", "go")
        assert [(f.kind, f.detail) for f in daemon.scene.faults] == [("settings", "display.bus")]
        assert all(bench.markers()["islands"]) or daemon._stage.lights.settles_at

    running('[display]\nbus = "one"\n', story)


def test_the_pages_are_off_until_the_menu_switches_them_on(running):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    async def story(daemon, bench):
        await press(daemon, bench, "stop", "stop", "stop")
        with pytest.raises(ConnectionRefusedError):
            await asyncio.open_connection("127.0.0.1", port)
        await press(daemon, bench, "1")
        await becomes_reachable(port, True)
        await press(daemon, bench, "2")
        assert isinstance(daemon.scene.screen, Invitation)
        await press(daemon, bench, "undo", "1")
        await becomes_reachable(port, False)

    running(f'[pages]\naddress = "127.0.0.1"\nport = {port}\n', story)


def test_a_taken_port_costs_only_the_pages(running):
    async def story(daemon, bench):
        await until(daemon, lambda: bool(daemon.scene.faults))
        await press(daemon, bench, "1")
        assert (daemon.scene.faults[0].kind, daemon.report()["screen"]) == ("pages", "lobby")

    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        running(f'[pages]\non = true\naddress = "127.0.0.1"\nport = {port}\n', story)


def test_the_status_file_follows_the_devices(running, tmp_path, monkeypatch):
    async def story(daemon, bench):
        await daemon.device("display").settled()
        bench.plug("oled", False)
        await press(daemon, bench, "1")
        await until(daemon, lambda: bool(daemon.scene.faults))
        written = status.read((tmp_path / "status.json").read_bytes())
        assert written.devices["display"].state == "missing"
        assert written.faults == (Fault("display"),)

    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    running("", story)
