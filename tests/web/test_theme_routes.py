"""A theme's way into the box and out of it."""

import json

import pytest

THEME = {"format": 1, "name": 'Año "3"/…', "islands": [f"word {n}" for n in range(10)]}


def own(agent):
    return [theme["name"] for theme in agent.get("/api/themes").json()["themes"] if theme["own"]]


def test_a_downloaded_theme_opens_as_the_same_theme(served, agent):
    saved = agent.post("/api/themes", json=THEME).json()["id"]
    answer = agent.get(f"/api/themes/{saved}/theme.json")
    assert answer.headers["Content-Disposition"] == 'attachment; filename="hopbox-ano-3.json"'
    served.do("deletetheme", theme=saved)
    assert agent.get(f"/api/themes/{saved}/theme.json").status_code == 404
    assert agent.post("/api/themes", content=answer.text.encode("utf-16")).json() == {"id": saved}
    assert own(agent) == [served.scene.theme.name] == [THEME["name"]]


@pytest.mark.parametrize(
    ("path", "content", "reason"),
    [
        ("?source=a.json", json.dumps(THEME) + " " * 65536, "a.json: this is larger than 64 KB"),
        ("?source=a.json", "{\n\n,", "a.json: line 3"),
        ("", json.dumps(THEME | {"islands": ["a"] * 10}), "word 2"),
        ("/words", " ,\n", "no words"),
        ("/words", "\n".join(map(str, range(101))), "100 words"),
        ("/words", "a" * 65537, "100 words"),
    ],
    ids=range(6),
)
def test_what_is_unusable_is_refused_with_the_reason(served, agent, path, content, reason):
    answer = agent.post(f"/api/themes{path}", content=content)
    assert answer.status_code == 422
    assert reason in answer.json()["error"]
    assert served.taps == own(agent) == []
