"""The stream of scenes, and the server under it."""

import asyncio
import json
import socket
import tracemalloc
from contextlib import ExitStack

import pytest

from hopbox.common.errors import HopboxError
from hopbox.floor.places import EVERY_PLACE
from hopbox.render import lights
from hopbox.web.server import feed, listener
from hopbox.web.server.pages import pages_app
from tests.web import looks
from tests.web.served import PATIENCE


def watch(served):
    return (
        f"GET /api/scenes HTTP/1.1\r\nHost: localhost\r\nHopbox-Pin: {served.pin}\r\n\r\n".encode()
    )


def messages(stream):
    return (json.loads(line[6:]) for line in stream.iter_lines() if line.startswith("data: {"))


def five_rolls(served, who):
    """The scenes after rolls 1 to 5, to be shown again faster than the box could play them."""
    served.play(lambda box: looks.islands(box, who, stamps=lambda n: 0))
    return [served.play(lambda box: box.roll(1) or box.scene) for _ in range(5)]


def connect(served, request=b""):
    connection = socket.socket()
    connection.settimeout(PATIENCE)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.connect(("127.0.0.1", served.port))
    connection.sendall(request)
    return connection


def until(served, condition):
    async def spin():
        async with asyncio.timeout(PATIENCE - 1):
            while not condition():
                await asyncio.sleep(0)

    served.run(spin())


def test_a_page_gets_the_scene_at_once_and_then_each_new_one(served, agent):
    with agent.stream("GET", "/api/scenes") as stream:
        scenes = messages(stream)
        assert next(scenes)["scene"]["screen"]["kind"] == "Home"
        served.play(lambda box: looks.airport(box, 0.01))
        message = next(scenes)
    assert message["scene"]["moment"]["event"]["pair"] == [3, 4]
    assert message["now"] >= message["scene"]["moment"]["at"]
    assert any("Crete" in line["text"] for line in message["calls"])
    assert message["tones"]
    at = message["scene"]["moment"]["at"]
    assert (message["reveal_at"], message["shown_until"]) == pytest.approx((at + 1.4, at + 3.4))


def test_only_a_page_that_asks_gets_the_floors_frames(served, agent, monkeypatch):
    served.play(lambda box: looks.airport(box, 0.5))
    with agent.stream("GET", "/api/scenes?lights") as stream:
        frames = (line for line in stream.iter_lines() if line.startswith("data: ["))
        for _ in range(3):
            [island] = served.box.lit_islands()
            assert json.loads(next(frames)[6:]) == list(
                lights.paint(frozenset((island,)), EVERY_PLACE)
            )
            served.box.wait(0.25)
    until(served, lambda: not served.light_watchers)

    monkeypatch.setattr(feed, "BEAT_SECONDS", 0.001)
    with agent.stream("GET", "/api/scenes") as stream:
        events = (line for line in stream.iter_lines() if line.startswith("event:"))
        assert next(events) == "event: beat"


def test_a_press_encodes_nothing_and_ten_screens_then_share_one_encoding(
    served, agent, monkeypatch
):
    encoded = []
    scenes = five_rolls(served, 500)
    served.do("erase")
    monkeypatch.setattr(feed, "calls", lambda scene: encoded.append(scene) or ())

    async def press_five_times():
        for scene in scenes:
            served.announce(scene)
        return len(encoded)

    with ExitStack() as stack:
        streams = [stack.enter_context(agent.stream("GET", "/api/scenes")) for _ in range(10)]
        screens = [messages(stream) for stream in streams]
        assert [next(screen)["scene"]["screen"]["kind"] for screen in screens] == ["Home"] * 10
        encoded.clear()
        assert served.run(press_five_times()) == 0
        assert [next(screen)["scene"]["screen"]["rolls"] for screen in screens] == [5] * 10
    assert len(encoded) == 1


def test_a_stalled_screen_holds_nobody_up_and_no_memory(served, agent, monkeypatch):
    monkeypatch.setattr(feed, "AFTER_PRESS_SECONDS", 0)
    crowds = five_rolls(served, 500)
    served.do("erase")

    async def show(scene):
        served.announce(scene)

    def play(scenes):
        for turn in range(scenes):
            served.run(show(crowds[turn % 2]))
            assert f'"rolls":{turn % 2 + 1},' in next(lines)

    with connect(served, watch(served)) as stalled, agent.stream("GET", "/api/scenes") as stream:
        lines = filter(None, stream.iter_lines())
        next(lines)
        until(served, lambda: served.pages.feed.screens == 2)
        play(20)  # fills the buffers on the way to the stalled one
        tracemalloc.start()
        try:
            play(100)  # over 6 MB
            held, _ = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        assert held < 1_000_000

        served.box.wait(1)  # at home
        backlog = b""
        while b'"Home"' not in backlog[2000:]:
            backlog += stalled.recv(65536)
        assert backlog.count(b"data: {") < 12


def test_a_closed_page_gives_its_place_back_and_the_last_stops_the_watching(served, monkeypatch):
    monkeypatch.setattr(feed, "MOST_SCREENS", 1)
    with connect(served, watch(served)) as first:
        assert first.recv(12) == b"HTTP/1.1 200"
        with connect(served, watch(served)) as second:
            assert second.recv(12) == b"HTTP/1.1 503"
    until(served, lambda: not served.watchers)
    with connect(served, watch(served)) as third:
        assert third.recv(12) == b"HTTP/1.1 200"


def test_a_quiet_game_sends_beats_so_that_silence_means_trouble(agent, monkeypatch):
    monkeypatch.setattr(feed, "BEAT_SECONDS", 0.001)
    with agent.stream("GET", "/api/scenes") as stream:
        lines = filter(None, stream.iter_lines())
        assert next(lines).startswith("data: {")
        assert next(lines) == "event: beat"


@pytest.mark.parametrize("limit", ["MOST_CONNECTIONS", "MOST_FROM_ONE_ADDRESS"])
def test_connections_past_the_limit_are_dropped_and_the_others_served(served, monkeypatch, limit):
    monkeypatch.setattr(listener, limit, 2)
    with connect(served) as first, connect(served), connect(served) as third:
        third.settimeout(listener.HEAD_SECONDS / 2)
        assert third.recv(1) == b""
        first.sendall(watch(served))
        assert first.recv(12) == b"HTTP/1.1 200"


def test_a_request_that_is_never_finished_loses_its_connection_and_a_stream_does_not(
    served, agent, monkeypatch
):
    with agent.stream("GET", "/api/scenes") as stream:
        scenes = messages(stream)
        next(scenes)
        monkeypatch.setattr(listener, "HEAD_SECONDS", 0)
        with connect(served) as idle:
            assert idle.recv(1) == b""

        async def time_is_up():
            for connection in served.server.connections:
                connection.count_requests(0)

        served.run(time_is_up())
        served.play(looks.islands)
        assert next(scenes)["scene"]["screen"]["kind"] == "Islands"


def test_stopping_ends_the_streams_and_frees_the_port(served, agent):
    with connect(served, watch(served)) as screen:
        assert screen.recv(12) == b"HTTP/1.1 200"
        served.run(served.server.stop())
        assert served.watchers == []
    served.run(served.server.start())
    assert agent.get("/").headers["Location"] == "/agent"


def test_a_taken_port_is_explained_with_the_fix(served):
    second = listener.Server(pages_app(served.pages), "127.0.0.1", served.port)
    with pytest.raises(HopboxError, match=rf"port {served.port} is taken.*pages\.port"):
        served.run(second.start())


def test_a_server_that_nobody_uses_never_wakes(served):
    async def timers():
        return len(asyncio.get_running_loop()._scheduled), len(asyncio.all_tasks())

    assert served.run(timers()) == (0, 2)  # this task, and the one that waits for the stop


def test_the_time_for_a_request_starts_again_after_each_answer(served, monkeypatch):
    monkeypatch.setattr(served.server._config, "timeout_keep_alive", 3600)  # uvicorn's own timer

    async def answer_and_shorten_the_time(scope, receive, send):
        monkeypatch.setattr(listener, "HEAD_SECONDS", 0)
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    monkeypatch.setattr(served.server, "_app", answer_and_shorten_the_time)
    with connect(served) as kept:
        kept.settimeout(listener.HEAD_SECONDS / 2)
        kept.sendall(watch(served) + b"GET /never-fini")
        assert b"".join(iter(lambda: kept.recv(4096), b"")).startswith(b"HTTP/1.1 204")
