"""A script's press waits until the box would heed it. A click on the page does not."""

import asyncio

import httpx
import pytest

from hopbox.web.server.bench import sim_app
from hopbox.web.server.pages import Pages
from hopbox.web.server.phones import Phones


@pytest.fixture
def post(box):
    pages = Pages(box.daemon)
    app = sim_app(box.daemon, pages, box.bench, Phones(box.daemon, pages, box.folder))

    async def post(*bodies):
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as http:
            answers = await asyncio.gather(*(http.post("/api/bench/press", json=b) for b in bodies))
        assert {answer.status_code for answer in answers} == {200}

    box.start_island_hop("rabbit", "owl")
    box.die.faces += [1, 2, 3]
    return lambda *bodies: box.run(post(*bodies))


def test_three_scripts_that_press_go_at_once_each_roll(box, post):
    post(*[{"button": "go"}] * 3)
    assert box.screen.rolls == 3


def test_a_click_within_the_guard_does_nothing_and_undo_does_not_wait(box, post):
    post({"button": "go"})
    guard_until = box.scene.guard_until
    box.wait(0.7)
    post({"button": "go", "wait": False})
    assert box.screen.rolls == 1
    post({"button": "undo"})
    assert (box.screen.rolls, box.loop.time() < guard_until) == (0, True)
