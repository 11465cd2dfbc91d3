import csv
import io

import pytest

from hopbox.engine.results import Result, ResultRow
from hopbox.settings import Islands
from hopbox.web.server.spreadsheet import results_csv
from hopbox.words import Words
from tests.people.reading import read_names


def sheet(game, *rows, language="en"):
    result = Result(1, game, game, "2026-05-04", True, 600, rows)
    return results_csv(result, Islands(), Words(language))


def cells(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def test_island_hop_has_a_column_for_each_island_and_the_winner_first():
    data = sheet(
        "island-hop",
        ResultRow("Al", 1, False, (10,)),
        ResultRow("Bo", 2, False, (1, 2)),
        ResultRow("Zoë", 2, True, (1, 3)),
        ResultRow("Cy", 2, False, (1, 2)),
    )
    assert data.startswith(b"\xef\xbb\xbfPlace,Name,Stamps,Winner,Aruba,Bali,Crete,")
    assert cells(data)[1:] == [
        ["1", "Zoë", "2", "yes", *"1010000000"],
        ["2", "Bo", "2", "no", *"1100000000"],
        ["2", "Cy", "2", "no", *"1100000000"],
        ["4", "Al", "1", "no", *"0000000001"],
    ]


def test_hop_to_it_in_spanish_with_teams_and_an_unfinished_round():
    data = sheet(
        "hop-to-it",
        ResultRow("Sol", 9, False, scores=(4, 5), members=("Ana", "李明")),
        ResultRow("Mar", 3, False, scores=(3,)),
        language="es",
    )
    assert cells(data) == [
        ["Puesto", "Nombre", "Miembros del equipo", "Total", "Gana", "Ronda 1", "Ronda 2"],
        ["1", "Sol", "Ana, 李明", "9", "no", "4", "5"],
        ["2", "Mar", "", "3", "no", "3", ""],
    ]


@pytest.mark.parametrize("name", ["=Sum", "+1", "-v", "@Al", " =1", "＝1", "007", "3/4", "TRUE"])
def test_a_name_is_never_a_formula_or_a_number(name):
    row = cells(sheet("hop-to-it", ResultRow(name, 0, False, members=(name,))))[1]
    assert row[1:3] == [f"'{name}"] * 2


def test_no_formula_appears_where_the_separator_is_a_semicolon():
    data = sheet("hop-to-it", ResultRow("Al;=1+1", 0, False))
    assert cells(data, ";")[1] == ["1,Al", "'=1+1,0,no"]


def test_results_can_be_used_as_a_class_list():
    names = ["=Sum", "-v", 'Bo "B" Day', "Zoë", "<b>Al</b>"]
    data = sheet("island-hop", *(ResultRow(name, 0, False) for name in names))
    assert read_names(data, "results.csv") == names


@pytest.mark.parametrize(
    ("name", "guarded"),
    [("1e5", True), ("$ 3.50", True), ("E 2", True), ("1e", False), ("3B", False), ("e.e", False)],
)
def test_only_what_reads_as_a_number_is_guarded(name, guarded):
    assert cells(sheet("hop-to-it", ResultRow(name, 0, False)))[1][1] == "'" * guarded + name


def test_a_team_of_names_that_are_nearly_one_long_number_stays_as_it_is():
    """A pattern that backtracks takes half a minute over this."""
    members = (*["1" * 100] * 999, "Al")
    data = sheet("hop-to-it", ResultRow("Sol", 0, False, members=members))
    assert cells(data)[1][2] == ", ".join(members)
