"""Taps, class lists and the files of past games."""

import csv
import io

import msgspec
import pytest
from pypdf import PdfReader

from hopbox.engine.intents import AddChildren, Tap
from hopbox.games.island_hop.intents import Claim
from tests.browser.phone import ask_about_jamaica
from tests.web.names import AWKWARD, names
from tests.web.served import ask

FOUR = AWKWARD[:4]
WON, ON_PAPER = 1, 2


@pytest.fixture
def two_games(served):
    """One that Zoë has won, and then one on paper passports."""

    def play(box):
        ask_about_jamaica(box, FOUR, stamps=3)
        for player in range(4):
            ask(box, "passport", player=player, stamps=list(range(1, player + 1)))
        box.press("go", "go", gap=4)
        ask(box, "open", preset="class-hop")
        box.press("stop")
        box.choose("other-players")
        box.press("go", gap=4)

    served.play(play)


def tap(seen, **intent):
    return {"id": "x", "seen": msgspec.to_builtins(seen), "intent": intent}


def names_in(answer):
    return [child["name"] for child in answer.json()["children"]]


def text_of(answer):
    assert answer.headers["Content-Type"] == "application/pdf"
    return "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(answer.content)).pages)


def test_a_tap_reaches_the_box_as_it_was_sent(served, agent):
    served.play(lambda box: ask_about_jamaica(box, names(28)))
    seen = served.scene.version
    answer = agent.post("/api/tap", json=tap(seen, do="claim", player=27, island=8))
    assert answer.json() == {"done": True}
    assert served.taps == [Tap("x", seen, Claim(27, 8))]


def test_a_refused_tap_says_why(served, agent):
    seen = served.scene.version
    served.box.press("1")
    answer = agent.post("/api/tap", json=tap(seen, do="go"))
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
    assert served.taps == []


def test_an_upload_is_only_read_and_not_yet_used(served, agent):
    register = "Class 2B\r\nLast name;First name\r\nBrontë;Zoë\r\nRuiz;Ana\r\n".encode("utf-16")
    answer = agent.post("/api/class-list", content=register)
    assert names_in(answer) == ["Zoë Brontë", "Ana Ruiz"]
    left_out = [(line["line"], line["reason"]) for line in answer.json()["left_out"]]
    assert left_out == [(1, "a title")]
    assert served.taps == []


def test_columns_are_joined_in_the_order_given_and_a_wrong_one_is_refused(agent):
    def upload(query):
        return agent.post(f"/api/class-list?{query}", content=b"Name,Twin\nAna,Eva\nSam,Max\n")

    assert names_in(upload("column=2&column=1")) == ["Eva Ana", "Max Sam"]
    refused = upload("column=9")
    assert refused.status_code == 422
    assert [column["heading"] for column in refused.json()["columns"]] == ["Name", "Twin"]
    for query in ("column=two", "column=-1", f"column={'9' * 5000}", "column=1&" * 5):
        assert upload(query).status_code == 400


def test_1000_names_are_read_and_1001_are_refused_with_the_file_and_line(agent):
    def upload(count):
        return agent.post("/api/class-list?source=school.csv", content="\n".join(names(count)))

    assert len(names_in(upload(1000))) == 1000
    refused = upload(1001)
    assert refused.status_code == 422
    assert "school.csv" in refused.json()["error"]
    assert "1001" in refused.json()["error"]


def test_a_refusal_is_in_the_language_of_the_box(served, agent):
    english = agent.post("/api/class-list", content=b"").json()["error"]
    served.box.choose("language")
    spanish = agent.post("/api/class-list", content=b"").json()["error"]
    assert english.startswith("Class list")
    assert spanish.startswith("Lista de clase")


def test_past_games_are_listed_without_their_rows(two_games, agent):
    games = agent.get("/api/games").json()["games"]
    assert [(game["id"], game["players"], game["winners"]) for game in games] == [
        (ON_PAPER, 0, []),
        (WON, 4, ["Zoë"]),
    ]
    assert [game["files"] for game in games] == [
        [],
        ["results.csv", "passports.pdf", "certificate.pdf"],
    ]


def test_results_download_with_no_formula_in_them(two_games, agent):
    answer = agent.get(f"/api/games/{WON}/results.csv")
    day = agent.get("/api/games").json()["games"][1]["date"]
    name = f"hopbox-{day}-b-Al-b-Sum-v-Island-Hop-results.csv"
    assert answer.headers["Content-Disposition"] == f'attachment; filename="{name}"'
    table = list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert [cells[1] for cells in table[1:]] == ["Zoë", "'-v", "'=Sum", "<b>Al</b>"]


def test_passports_and_certificates_name_everyone_and_the_winner_first(two_games, agent):
    passports = text_of(agent.get(f"/api/games/{WON}/passports.pdf"))
    assert all(name in passports for name in FOUR)
    certificate = text_of(agent.get(f"/api/games/{WON}/certificate.pdf"))
    assert sorted(FOUR, key=certificate.index)[0] == "Zoë"


def test_after_a_party_on_paper_each_guest_has_a_certificate(served, agent):
    def party(box):
        box.tap(AddChildren("party", ("Ana",)))
        box.press(6, "go")
        box.tap(AddChildren("party", ("Ben",)))  # who comes late
        box.wait(700)
        box.tap(AddChildren("party", ("Cy",)))  # who has missed it

    served.play(party)
    pages = PdfReader(io.BytesIO(agent.get("/api/games/1/certificate.pdf").content)).pages
    assert [("Ana" in p.extract_text(), "Ben" in p.extract_text()) for p in pages] == [
        (True, False),
        (False, True),
    ]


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
        (f"/api/games/{ON_PAPER}/certificate.pdf", 422),
        (f"/api/games/{ON_PAPER}/passports.pdf", 422),
        (f"/api/games/{WON}/certificate.pdf?paper=a0", 400),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_made_is_explained(two_games, agent, path, status):
    answer = agent.get(path)
    assert answer.status_code == status
    assert answer.json()["error"].endswith(".")


def test_more_than_1000_passports_are_refused(agent):
    answer = agent.post("/api/passports.pdf", json={"names": names(1001)})
    assert answer.status_code == 400
    assert "1000" in answer.json()["error"]
