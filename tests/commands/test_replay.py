import json
import sys
import tracemalloc

import pytest

from hopbox.cli import main
from tests.rules.referee import do, island_hop, move, rolls, text

RECORD = text(island_hop(["Zoë", "Al"], stamps_to_win=1), move("Zoë", 3), *rolls(6, 2))
RECORD = RECORD.replace("\\u00eb", "ë")
HEADER = text(island_hop())


@pytest.fixture
def replay(tmp_path, capsys):
    def run(data, *flags):
        path = tmp_path / "game.jsonl"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        status = main(["replay", str(path), *flags])
        out, err = capsys.readouterr()
        return status, out, err.removeprefix(f"{path}: ")

    return run


def test_json_is_the_state_after_the_last_step(replay):
    assert json.loads(replay(RECORD, "--json")[1]) == {
        "game": "island-hop",
        "phase": "over",
        "tied": [],
        "winners": ["Zoë"],
        "players": [
            {"name": "Zoë", "island": 3, "airport": 0, "stamps": [3]},
            {"name": "Al", "island": None, "airport": 0, "stamps": []},
        ],
    }


def test_plain_output_names_the_winner(replay):
    assert replay(RECORD) == (0, "island-hop: over\nZoë    1  winner\nAl     0\n", "")


@pytest.mark.parametrize(
    "saved",
    [
        RECORD.encode("utf-8-sig"),
        RECORD.encode("utf-16"),
        RECORD.encode("cp1252"),
        RECORD.replace("\n", "\r\n"),
        RECORD.replace("\n", "\r"),
        "\n  \n" + RECORD.replace("\n", " \n\n\t"),
        RECORD.rstrip(),
        RECORD.replace(": 1", ": 1.0").replace(": 3", ": 3.0"),
        RECORD.replace("stamps_to_win", "Stamps_To_Win").replace('"roll"', '"ROLL"'),
        RECORD.replace("}", ', "note": [1]}'),
    ],
)
def test_records_as_people_save_them_read_the_same(replay, saved):
    assert replay(saved, "--json") == replay(RECORD, "--json")


def test_a_line_separator_in_a_name_does_not_split_the_line(replay):
    assert replay(RECORD.replace("Al", "A\u2028l"))[0] == 0


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "line 1: the record is empty"),
        (text(do("roll", face=1)), "line 1: the first line must be a header"),
        (text(island_hop(format=2)), "line 1: format 2 is newer"),
        (text(island_hop(format=True)), 'line 1: "format" is true'),
        (text(island_hop(game="chess")), "line 1: unknown game 'chess'"),
        (text(island_hop(game=[])), "line 1: unknown game []"),
        (text(island_hop("AA")), "line 1: the name 'A' is given twice"),
        (text(island_hop([" "])), "line 1: a name needs"),
        (text(island_hop([1])), 'line 1: "players[0]": expected text'),
        (text(island_hop(stamps_to_win=11)), 'line 1: "stamps_to_win": expected a whole number <='),
        (text(island_hop(tracking="gps")), "line 1: \"tracking\": unknown value 'gps'"),
        (HEADER + "\r\n\n" + text(do("fly")), "line 4: unknown step 'fly'"),
        (HEADER + text(do("deal")), "line 2: unknown step 'deal'"),
        (HEADER + text(do("roll")), "line 2: add the missing key `face`"),
        (HEADER + text(*rolls(True)), 'line 2: "face": expected a whole number, got true or false'),
        (HEADER + text(*rolls(2.5)), 'line 2: "face": expected a whole number, got a decimal'),
        (HEADER + text(*rolls(7)), 'line 2: "face": expected a whole number <= 6'),
        (HEADER + text(move("A", 0)), 'line 2: "island": expected a whole number >= 1'),
        (HEADER + '{"do": "roll", "fa', "line 2: Input data was truncated"),
        (HEADER + '{"face": 1}', "line 2: no step is named"),
        (HEADER + '{"do": "roll", "face": 1e999}', "line 2: 1e999 is too large"),
        (HEADER + "[1]", "line 2: this is not a JSON object"),
        (HEADER + "[" * 100_000, "line 2: "),
    ],
    ids=lambda value: value[:30],
)
def test_a_malformed_line_is_named(replay, data, message):
    status, out, err = replay(data, "--json")
    assert (status, out, err[: len(message)]) == (1, "", message)


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "none.jsonl")]) == 1
    assert "none.jsonl" in capsys.readouterr().err


def test_names_that_differ_by_a_byte_order_mark_replay_as_the_first_release_exported_them(replay):
    exported = (
        '{"format":1,"game":"island-hop","players":["Ann","\ufeffAnn","\ufeff"]}\n'
        '{"do":"move","player":"\ufeffAnn","island":3}\n'
        '{"do":"join","player":"Ann\ufeff"}\n'
    )
    players = json.loads(replay(exported.encode("utf-8-sig"), "--json")[1])["players"]
    assert [(player["name"], player["island"]) for player in players] == [
        ("Ann", None), ("\ufeffAnn", 3), ("\ufeff", None), ("Ann\ufeff", None),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("piece", "message"),
    [
        (b"a,b\n", "line 1: "),
        (b"[[],", "line 1: this line has over 4,194,304 characters"),
        (b"\xe9\0\0\1", "this is not a text file"),
    ],
)
def test_a_large_wrong_file_is_refused_in_little_memory(tmp_path, capsys, piece, message):
    path = tmp_path / "wrong"
    with path.open("wb") as file:
        file.write(piece * 1_500_000)
        file.truncate(60_000_000)
    tracemalloc.start()
    try:
        assert main(["replay", str(path)]) == 1
        assert tracemalloc.get_traced_memory()[1] < 12_000_000
    finally:
        tracemalloc.stop()
    assert capsys.readouterr().err.startswith(f"{path}: {message}")


def test_a_name_prints_in_a_terminal_that_claims_ascii(replay):
    sys.stdout.reconfigure(encoding="ascii")
    assert "Zoë" in replay(RECORD)[1]
