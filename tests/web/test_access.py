"""Who may watch, who may change things, and how much they may send."""

import re
import socket
from types import SimpleNamespace

import httpx
import msgspec
import pytest
from starlette.routing import Route

from hopbox import settings
from hopbox.system.commands._pages import pages_of
from hopbox.web.server import guard, pin
from hopbox.web.server.address import best_first, own_addresses, reachable_name
from hopbox.web.server.answers import json
from hopbox.web.server.pages import Pages, network_routes, pages_app
from tests.web.served import PATIENCE, Served, ask

GO = {"id": "a", "seen": {"boot": "boot", "question": 1, "revision": 1}, "intent": {"do": "go"}}
OPEN = {"/", "/screen", "/agent", "/static", "/api/access", "/api/words", "/api/pictures"}
OPEN |= {"/api/views", "/fonts/icons.json"}
OPEN |= {f"/fonts/{name}.ttf" for name in ("icons", "text", "bold", "drawn")}


def other_than(digits):
    return f"{(int(digits) + 1) % 10**6:06}"


@pytest.fixture
def stranger(box):
    """Asks a real box's routes with no PIN, while it plays a game with names."""
    ask(box, "open", preset="dance-hop")
    ask(box, "roster", names=["Zebedee Quill", "Ana"])
    box.press("go")
    pages = pages_of(box.daemon, box.bench.setup(box.folder))

    async def send(method, path):
        transport = httpx.ASGITransport(pages_app(pages))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as link:
            return await link.request(method, path, json=GO)

    return SimpleNamespace(pages=pages, ask=lambda *request: box.run(send(*request)))


def test_every_route_needs_the_pin_or_holds_no_name(box, stranger):
    assert b"Zebedee" in msgspec.json.encode(box.scene)
    routes, taps = network_routes(stranger.pages), []
    box.daemon.tap = taps.append
    paths = {route.path for route in routes}
    assert OPEN | {"/api/scenes", "/api/keys", "/api/tap", "/api/games", "/api/backup"} <= paths
    assert any("/call/" in path for path in paths)
    assert not any(path.startswith(("/api/bench", "/api/state")) for path in paths)  # the OLED too
    sounds = stranger.pages.feed.sounds.cues(box.scene)["url"]
    for route in routes:
        path = re.sub(r"\{.*?\}", "1", route.path.replace("/api/sound/{secret}", sounds))
        if route.path in OPEN:
            answer = stranger.ask("GET", path)
            assert answer.status_code < 400 and b"Zebedee" not in answer.content, path
        else:
            assert {stranger.ask(verb, path).status_code for verb in route.methods} == {401}, path
    assert taps == []


def test_a_new_route_needs_the_pin_without_asking_for_it(stranger):
    stranger.pages.routes.append(Route("/api/new", lambda request: json("Zebedee")))
    assert stranger.ask("GET", "/api/new").status_code == 401


def test_the_open_routes_never_hold_the_pin(served, visitor, agent):
    for path in ("/screen", "/agent", "/api/words", "/api/pictures"):
        answer = visitor.get(path)
        assert answer.status_code == 200
        assert served.pin not in answer.text + str(answer.headers)
    with agent.stream("GET", "/api/scenes") as stream:
        assert f'"{served.pin}"' not in next(stream.iter_lines())


def test_each_start_has_its_own_pin():
    pins = {pin.Lock().pin for _ in range(20)}
    assert len(pins) > 15
    assert all(len(digits) == 6 and digits.isdecimal() for digits in pins)


def test_after_five_wrong_pins_even_the_right_one_waits(served, visitor, agent):
    for n in range(5):
        headers = {"Hopbox-Pin": other_than(served.pin), "X-Forwarded-For": f"127.0.0.{n + 2}"}
        assert visitor.post("/api/tap", json=GO, headers=headers).status_code == 401
    answer = agent.post("/api/tap", json=GO)
    assert (answer.status_code, answer.json()["reason"]) == (429, "wait")
    assert 0 < int(answer.headers["Retry-After"]) <= 60
    assert served.taps == []


def test_the_wait_is_a_minute_and_only_for_the_guesser():
    now = 0.0
    lock = pin.Lock(lambda: now)
    for _ in range(5):
        lock.refuse("guesser", other_than(lock.pin))
    now = 59.5
    assert lock.refuse("guesser", lock.pin).headers["Retry-After"] == "1"
    assert lock.refuse("teacher", lock.pin) is None
    now = 60.0
    assert lock.refuse("guesser", lock.pin) is None


def test_a_whole_class_guessing_gets_thirty_tries_and_cannot_lock_the_teacher_out():
    lock = pin.Lock(lambda: 0.0)
    assert lock.refuse("teacher", lock.pin) is None
    answers = [lock.refuse(f"child {n}", other_than(lock.pin)).status_code for n in range(200)]
    assert answers == [401] * 30 + [429] * 170
    assert lock.refuse("teacher", lock.pin) is None


def test_a_missing_pin_is_no_guess_and_an_odd_one_is_just_wrong(served, visitor, agent):
    for _ in range(10):
        assert visitor.get("/api/games").status_code == 401
    assert visitor.get("/api/games", headers={"Hopbox-Pin": "ñ".encode()}).status_code == 401
    assert agent.get("/api/games").status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "other.example"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "localhost.other.example"},
        {"Host": "[::"},
        {"Host": ""},
    ],
)
def test_another_site_can_neither_tap_nor_watch(served, agent, headers):
    assert agent.post("/api/tap", json=GO, headers=headers).status_code == 403
    assert agent.get("/api/scenes", headers=headers).status_code == 403
    assert served.taps == []


def test_our_own_page_and_a_program_with_no_origin_can_tap(served, agent):
    go = GO | {"seen": msgspec.to_builtins(served.scene.version)}
    assert agent.post("/api/tap", json=go, headers={"Origin": served.url}).status_code == 200
    assert agent.post("/api/tap", json=go).status_code == 200
    assert len(served.taps) == 2


def test_the_box_answers_to_its_own_name_and_those_in_the_settings(tmp_path):
    own = socket.gethostname().partition(".")[0]
    named = settings.Settings(pages=settings.Pages(hosts=("Gym.School.example",)))
    with (
        Served(tmp_path, named) as served,
        httpx.Client(base_url=served.url, trust_env=False) as client,
    ):
        for host in ("localhost:8080", f"{own}.local:8080", "gym.school.example.:8080"):
            assert client.get("/screen", headers={"Host": host}).status_code == 200, host


def test_pages_cannot_be_framed_or_load_from_elsewhere_and_names_are_not_cached(agent):
    for path in ("/agent", "/static/agent/main.js", "/nowhere"):
        policy = agent.get(path).headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
    assert agent.get("/api/games").headers["Cache-Control"] == "no-store"


def raw_answer(served, request):
    with socket.create_connection(("127.0.0.1", served.port), PATIENCE) as connection:
        connection.sendall(request.encode())
        return connection.recv(4096).decode()


def upload_head(served, length):
    return (
        "POST /api/class-list HTTP/1.1\r\nHost: localhost\r\n"
        f"Hopbox-Pin: {served.pin}\r\nContent-Length: {length}\r\n\r\n"
    )


def test_an_upload_over_1_mb_is_refused_before_any_of_it_is_sent(served):
    assert raw_answer(served, upload_head(served, 1024 * 1024 + 1)).startswith("HTTP/1.1 413")


def test_an_upload_of_no_stated_length_is_cut_off_at_1_mb(agent):
    answer = agent.post("/api/class-list", content=(b"\n" * 65536 for _ in range(17)))
    assert (answer.status_code, answer.json()["error"]) == (413, "The request is over 1 MB.")


def test_an_upload_of_exactly_1_mb_is_read(agent):
    answer = agent.post(
        "/api/class-list", content=(b"Ana\n" + b" " * 4092) + (b" " * 4095 + b"\n") * 255
    )
    assert [child["name"] for child in answer.json()["children"]] == ["Ana"]


def test_a_body_that_never_comes_is_given_up_on(served, monkeypatch):
    monkeypatch.setattr(guard, "BODY_SECONDS", 0)
    assert raw_answer(served, upload_head(served, 10)).startswith("HTTP/1.1 408")


def test_files_outside_the_static_folder_are_not_served(served):
    request = "GET /static/shared/../server/pin.py HTTP/1.1\r\nHost: localhost\r\n\r\n"
    assert raw_answer(served, request).startswith("HTTP/1.1 404")


@pytest.mark.parametrize(
    ("addresses", "best"),
    [
        ({"lo": "127.0.0.1", "eth0": "192.0.2.7", "wlan0": "10.42.0.1"}, "10.42.0.1"),
        ({"docker0": "172.17.0.1", "end0": "192.0.2.7"}, "192.0.2.7"),
        ({"wlan0": "169.254.3.4", "eth0": "192.0.2.7"}, "192.0.2.7"),
        ({"utun3": "10.8.0.2", "en0": "192.0.2.7"}, "192.0.2.7"),
        ({"Wi-Fi Direct Virtual Adapter": "10.0.0.1", "Intel Wi-Fi 6": "192.0.2.7"}, "192.0.2.7"),
        ({"Hyper-V Virtual Ethernet": "172.20.0.1", "Realtek GbE": "192.0.2.7"}, "192.0.2.7"),
        ({"lo": "127.0.0.1"}, None),
    ],
)
def test_the_invitation_prefers_the_address_that_a_phone_can_reach(addresses, best):
    assert next(iter(best_first(addresses)), None) == best


def test_the_box_reads_its_addresses_off_its_interfaces():
    assert own_addresses()["lo"] == "127.0.0.1"
    assert reachable_name("::1") == "[::1]"


def test_the_invitation_follows_a_network_that_comes_up_late(box, monkeypatch):
    found = {}
    monkeypatch.setattr("hopbox.web.server.address.own_addresses", lambda: found)
    pages = Pages(box.daemon)
    assert pages.invitation.url.endswith(".local:8080/agent")
    found["wlan0"] = "192.168.100.100"
    assert pages.invitation.url == "http://192.168.100.100:8080/agent"


def test_the_longest_invitation_fits_the_oled_at_two_pixels_a_module(box):
    import segno

    pages = Pages(box.daemon)
    pages.address, pages.port = "192.168.100.100", 65535
    code = segno.make_qr(f"{pages.invitation.url}#{pages.invitation.pin}")
    assert code.symbol_size(scale=2, border=1)[1] <= 64


@pytest.mark.parametrize("address", ["127.0.0.1", "::1", "localhost"])
def test_the_display_gets_no_code_that_leads_a_phone_to_itself(box, address):
    pages = Pages(box.daemon)
    pages.address = address
    assert pages.for_display() == ("", pages.lock.pin)
    pages.address = "192.0.2.7"
    assert pages.for_display() == ("http://192.0.2.7:8080/agent", pages.lock.pin)
