import asyncio

import httpx
import ifaddr
import pytest
from starlette.responses import PlainTextResponse

from hopbox.common.computer import Computer
from hopbox.web.server import guard
from hopbox.web.server.open_wifi import OpenWifi

RADIO, CABLE = "192.0.2.7", "198.51.100.7"


class Room:
    """A box with a cable, and a radio that joins one Wi-Fi after another."""

    def __init__(self, root, monkeypatch):
        self._radio, self._joins, self.questions = root / "sys/class/net/wlan0", 0, 0
        (self._radio / "phy80211").mkdir(parents=True)
        own = {"wlan0": RADIO, "eth0": CABLE}
        adapters = [ifaddr.Adapter(x, x, [ifaddr.IP(ip, 24, x)]) for x, ip in own.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(guard, "OpenWifi", lambda: OpenWifi(Computer(root), self._nmcli))
        self._app = guard.Guard(PlainTextResponse("the page"), ())

    def join(self, lock):
        self._lock, self._joins = lock, self._joins + 1
        (self._radio / "carrier_changes").write_text(f"{self._joins}\n")

    def get(self, sender, box):
        transport = httpx.ASGITransport(self._app, client=(sender, 1))
        return asyncio.run(httpx.AsyncClient(transport=transport).get(f"http://{box}/"))

    def _nmcli(self, *words):
        if words[-1] != "connection":
            return f"{self._lock}\n"
        self.questions += 1
        return "a:802-11-wireless:activated:wlan0:Hall\n"


@pytest.fixture
def room(tmp_path, monkeypatch):
    return Room(tmp_path, monkeypatch)


def test_no_page_crosses_a_wifi_with_no_password(room):
    room.join("")
    for box in (RADIO, CABLE):
        answer = room.get("192.0.2.50", box)
        assert (answer.status_code, "has no password" in answer.text) == (403, True)
    assert room.get("203.0.113.9", RADIO).status_code == 403
    assert room.get("198.51.100.50", CABLE).text == "the page"
    assert room.get("127.0.0.1", "127.0.0.1").text == "the page"


def test_each_wifi_that_it_joins_is_looked_at_once(room):
    for lock, status in (("wpa-psk", 200), ("", 403), ("sae", 200)):
        room.join(lock)
        assert [room.get("192.0.2.50", RADIO).status_code for _ in range(2)] == [status] * 2
    assert room.questions == 3
