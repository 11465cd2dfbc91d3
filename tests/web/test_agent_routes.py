"""Taps, class lists and the files of past games."""

import csv
import io

import pytest
from pypdf import PdfReader

from hopbox.games.island_hop.intents import Claim
from hopbox.play.intents import Tap
from hopbox.results import Result, ResultRow
from hopbox.scene import Version
from tests.web.stand_in import AWKWARD, HOME, names

SEEN = {"boot": "boot", "question": 3, "revision": 4}
ROWS = tuple(
    ResultRow(name, n, n == 3, tuple(range(1, n + 1))) for n, name in enumerate(AWKWARD[:4])
)
WON = Result(7, "island-hop", "class-hop", "2025-06-01", True, 840, ROWS)
ON_PAPER = Result(8, "island-hop", "class-hop", "", False, 60, ())


def text_of(answer):
    assert answer.headers["Content-Type"] == "application/pdf"
    return "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(answer.content)).pages)


def test_a_tap_reaches_the_box_as_it_was_sent(served, agent):
    tap = {"id": "x", "seen": SEEN, "intent": {"do": "claim", "player": 27, "island": 8}}
    assert agent.post("/api/tap", json=tap).json() == {"done": True}
    assert served.box.taps == [Tap("x", Version("boot", 3, 4), Claim(27, 8))]


def test_a_refused_tap_says_why(served, agent):
    served.box.refusal = "stale"
    answer = agent.post("/api/tap", json={"id": "x", "seen": SEEN, "intent": {"do": "go"}})
    assert answer.status_code == 409
    assert answer.json() == {"reason": "stale", "error": "The game has moved on."}


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[]",
        b'{"id":"\xff"}',
        b'{"x":' + b"[" * 100_000,
        b'{"id":"x","intent":{"do":"go"}}',
        b'{"id":"x","seen":{"boot":"b","question":1,"revision":1},"intent":{"do":"fly"}}',
        b'{"id":"x","seen":{"boot":"b","question":1,"revision":1},"intent":{"do":"number","key":7}}',
    ],
    ids=range(7),
)
def test_a_malformed_tap_is_refused_with_the_reason(served, agent, body):
    answer = agent.post("/api/tap", content=body)
    assert (answer.status_code, answer.json()["reason"]) == (400, "malformed")
    assert served.box.taps == []


def test_an_upload_is_only_read_and_not_yet_used(served, agent):
    register = "Class 2B\r\nLast name;First name\r\nBrontë;Zoë\r\nRuiz;Ana\r\n".encode("utf-16")
    answer = agent.post("/api/class-list", content=register)
    assert answer.json() == {"names": ["Zoë Brontë", "Ana Ruiz"]}
    assert served.box.taps == []


def test_1000_names_are_read_and_1001_are_refused_with_the_file_and_line(agent):
    def upload(count):
        return agent.post("/api/class-list?source=school.csv", content="\n".join(names(count)))

    assert len(upload(1000).json()["names"]) == 1000
    refused = upload(1001)
    assert refused.status_code == 422
    assert "school.csv" in refused.json()["error"]
    assert "1001" in refused.json()["error"]


def test_a_refusal_is_in_the_language_of_the_box(served, agent):
    english = agent.post("/api/class-list", content=b"").json()["error"]
    served.show(HOME, language="es")
    spanish = agent.post("/api/class-list", content=b"").json()["error"]
    assert english.startswith("Class list")
    assert spanish.startswith("Lista de clase")


def test_past_games_are_listed_without_their_rows(served, agent):
    served.box.results = [ON_PAPER, WON]
    games = agent.get("/api/games").json()["games"]
    assert [(game["id"], game["players"], game["winners"]) for game in games] == [
        (8, 0, []),
        (7, 4, ["Zoë"]),
    ]


def test_results_download_with_no_formula_in_them(served, agent):
    served.box.results = [WON]
    answer = agent.get("/api/games/7/results.csv")
    assert answer.headers["Content-Disposition"] == 'attachment; filename="hopbox-7-results.csv"'
    table = list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert [cells[1] for cells in table[1:]] == ["Zoë", "'-v", "'=Sum", "<b>Al</b>"]


def test_passports_name_everyone_and_the_certificate_only_the_winner(served, agent):
    served.box.results = [WON]
    passports = text_of(agent.get("/api/games/7/passports.pdf"))
    assert all(row.name in passports for row in ROWS)
    certificate = text_of(agent.get("/api/games/7/certificate.pdf"))
    assert "Zoë" in certificate
    assert "=Sum" not in certificate


def test_blank_passports_number_namesakes_as_the_game_will(agent):
    answer = agent.post("/api/passports.pdf?paper=letter", json={"names": ["Ana", "Ana"]})
    assert "Ana (2)" in text_of(answer)
    assert sorted(PdfReader(io.BytesIO(answer.content)).pages[0].mediabox[2:]) == [612, 792]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/api/games/9/results.csv", 404),
        ("/api/games/seven/results.csv", 404),
        (f"/api/games/{'9' * 5000}/results.csv", 404),
        ("/api/games/8/certificate.pdf", 422),
        ("/api/games/8/passports.pdf", 422),
        ("/api/games/7/certificate.pdf?paper=a0", 400),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_made_is_explained(served, agent, path, status):
    served.box.results = [ON_PAPER, WON]
    answer = agent.get(path)
    assert answer.status_code == status
    assert answer.json()["error"].endswith(".")


def test_more_than_1000_passports_are_refused(agent):
    answer = agent.post("/api/passports.pdf", json={"names": names(1001)})
    assert answer.status_code == 400
    assert "1000" in answer.json()["error"]
