import os
import socket

import pytest

from hopbox.common import supervisor


@pytest.fixture(autouse=True)
def outside_systemd(monkeypatch, tmp_path):
    for name in ("NOTIFY_SOCKET", "WATCHDOG_USEC", "WATCHDOG_PID", "HOPBOX_POWER_OFF"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)  # a socket's path may be only about 100 bytes long


@pytest.fixture(params=["path", "abstract"])
def systemd(request, monkeypatch):
    name = "notify" if request.param == "path" else f"@hopbox-test-{os.getpid()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(name.replace("@", "\0"))
        listener.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", name)
        yield listener


def test_systemd_hears_each_message(systemd):
    supervisor.notify_ready()
    supervisor.feed_watchdog()
    supervisor.notify_stopping()
    assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"STOPPING=1"]


def test_a_systemd_that_does_not_read_never_blocks_the_game(systemd):
    for _ in range(2000):
        supervisor.feed_watchdog()
    assert systemd.recv(99) == b"WATCHDOG=1"


def test_outside_systemd_there_is_no_watchdog_and_no_shutting_down():
    supervisor.notify_ready()
    assert supervisor.watchdog_interval() is None
    assert supervisor.power_off() is False


@pytest.mark.parametrize(
    ("period", "interval"),
    [("30000000", 10), ("12000000", 5), ("0", None), ("", None), ("soon", None), ("-1", None)],
)
def test_the_watchdog_is_fed_three_times_a_period(monkeypatch, period, interval):
    monkeypatch.setenv("WATCHDOG_USEC", period)
    assert supervisor.watchdog_interval() == interval


def test_a_watchdog_meant_for_another_process_is_not_fed(monkeypatch):
    monkeypatch.setenv("WATCHDOG_USEC", "30000000")
    monkeypatch.setenv("WATCHDOG_PID", str(os.getpid() + 1))
    assert supervisor.watchdog_interval() is None


def test_power_off_succeeds_only_while_its_socket_listens(monkeypatch):
    monkeypatch.setenv("HOPBOX_POWER_OFF", "power-off")
    assert supervisor.power_off() is False
    with socket.socket(socket.AF_UNIX, socket.SOCK_STREAM) as listener:
        listener.bind("power-off")
        listener.listen()
        listener.setblocking(False)
        assert supervisor.power_off() is True
        with listener.accept()[0] as request:
            assert request.recv(99) == b""
    assert supervisor.power_off() is False
