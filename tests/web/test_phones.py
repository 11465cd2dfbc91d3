"""`hopbox sim --phones`, on this computer's own address."""

import socket

import httpx
import pytest

from tests.running_sim import PATIENCE, QUICK_PANEL, Sim


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


def settings(port):
    return f'{QUICK_PANEL}[pages]\naddress = "127.0.0.1"\nport = {port}\n'


@pytest.fixture(scope="module")
def sim(tmp_path_factory):
    port = free_port()
    sim = Sim(tmp_path_factory.mktemp("phones") / "sim", 1, settings(port), flags=["--phones"])
    sim.phones_url = f"http://127.0.0.1:{port}"
    yield sim
    sim.stop()


@pytest.fixture
def phone(sim):
    with httpx.Client(base_url=sim.phones_url, timeout=PATIENCE, trust_env=False) as client:
        yield client


def test_the_flag_says_where_phones_join_and_so_does_the_display(sim):
    assert f"{sim.phones_url}/agent, PIN {sim.pin}" in sim.process.stdout.readline()
    assert sim.get("/api/bench/invitation")["url"] == f"{sim.phones_url}/agent"


def test_the_two_pages_load_without_the_pin_and_all_that_they_show_needs_it(sim, phone):
    for path in ("/screen", "/agent", "/static/agent/main.js", "/api/words", "/fonts/text.ttf"):
        assert phone.get(path).status_code == 200, path
    assert not phone.get("/api/access").json()["watch"]
    with phone.stream("GET", "/api/scenes", headers={"Hopbox-Pin": sim.pin}) as stream:
        sound = next(stream.iter_lines()).partition('"url":"')[2].partition('"')[0]
    assert phone.get(f"{sound}/call/0", headers={"Hopbox-Pin": sim.pin}).status_code == 200
    for path in ("/api/scenes", "/api/games", "/api/classes", f"{sound}/call/0"):
        assert phone.get(path).status_code == 401, path
    assert phone.post("/api/keys", json={"page": "a", "changes": []}).status_code == 401


def test_the_bench_is_not_there_even_with_the_pin(sim, phone):
    phone.headers["Hopbox-Pin"] = sim.pin
    for path in ("state", "bench/invitation", "bench/events", "bench/party", "bench/phones"):
        assert phone.get(f"/api/{path}").status_code == 404, path
    assert phone.post("/api/bench/press", json={"button": "1"}).status_code == 404
    assert phone.get("/").headers["Location"] == "/agent"


def test_a_phone_that_is_signed_out_is_sent_no_further_scene(sim, phone):
    signed_in = phone.post("/api/sign-in", headers={"Hopbox-Pin": sim.pin})
    token = {"Hopbox-Pin": signed_in.json()["token"]}
    with phone.stream("GET", "/api/scenes") as stream:  # by its cookie
        lines = filter(None, stream.iter_lines())
        assert next(lines).startswith("data: {")
        assert phone.post("/api/sign-out-all", headers=token, json={}).status_code == 200
        sim.press("1")
        assert list(lines) == []


def test_it_can_be_switched_off_and_gives_way_when_its_port_is_taken(sim, phone):
    assert not sim.post("/api/bench/phones", on=False)["on"]
    with pytest.raises(httpx.ConnectError):
        phone.get("/agent")
    assert sim.get("/api/bench/invitation")["url"] == f"{sim.url}/agent"
    with socket.create_server(("127.0.0.1", phone.base_url.port)):
        status = sim.post("/api/bench/phones", on=True)
        assert not status["reached"] and not status["url"].startswith(sim.phones_url)
        assert httpx.get(status["url"], trust_env=False).status_code == 200
    status = sim.get("/api/bench/phones")
    assert status["reached"] and not status["joined"]
    sim.post("/api/bench/phones", on=False)
    assert sim.post("/api/bench/phones", on=True)["url"] == f"{sim.phones_url}/agent"


def test_the_panel_lets_phones_in_and_a_restart_keeps_them_until_they_are_switched_off(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        sim = Sim(tmp_path / "sim", 1, settings(taken.getsockname()[1]))
        try:
            assert not sim.get("/api/bench/phones")["on"]
            open_the_invitation(sim)
            url = sim.get("/api/bench/phones")["url"].removesuffix("/agent")
            with httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False) as phone:
                phone.post("/api/sign-in", headers={"Hopbox-Pin": sim.pin})
                sim.kill_and_start()
                assert phone.get("/api/games").status_code == 200  # by its cookie, on the same port
            sim.post("/api/bench/phones", on=False)
            sim.kill_and_start()
            assert not sim.get("/api/bench/phones")["on"]
        finally:
            sim.stop()


def open_the_invitation(sim):
    """By the box's menu, whichever page and key "Connect a phone" is on."""
    for _ in range(10):
        sim.press("stop")
        items = sim.scene["screen"].get("items", [])
        if keys := [item["key"] for item in items if item["label"] == "invite"]:
            sim.press(str(keys[0]))
            break
    assert sim.scene["screen"]["kind"] == "Invitation"
