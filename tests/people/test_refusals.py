"""A list that cannot be used says where and why, and the command prints what it read."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hopbox.cli import main
from hopbox.common.errors import HopboxError
from hopbox.people.lists import LIMIT_BYTES
from hopbox.words import Words
from tests.people.reading import read_names

REFUSED = {
    "empty": (b"", "3b.csv: no names"),
    "only a header": (b"First,Last\n", "3b.csv: no names"),
    "xlsx": (b"PK\x03\x04\x14\x00", "3b.csv: this is a spreadsheet.*Save it as CSV"),
    "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1", "3b.csv: this is a spreadsheet"),
    "pdf": (b"%PDF-1.4\nAna", "3b.csv: this is not a plain text"),
    "web page": (b"<HTML><td>Ana</td>", "3b.csv: this is not a plain text"),
    "too big": (b"a" * (LIMIT_BYTES + 1), "3b.csv: the list is over 1 MB"),
    "too many": (b"Ana\n" * 1001, "3b.csv: line 1001: .*more than 1,000"),
    "far too many": (b"Ana\n" * 200_000, "3b.csv: .*more than 1,000"),
    "too many on a line": (b"Ana," * 3000, "3b.csv: line 1: .*more than 1,000"),
    "open quote": (b'Ana\n\n"Ben\nCy\n', "3b.csv: line 3: a quotation mark"),
    "stray quotes": (b'Ana\n"Ben\nCy\nDee"\nEve', "3b.csv: line 2: a quotation mark"),
    "long name": (b"Ana\n" + b"b" * 101, 'line 2: the name "b+…" has more than 100'),
    "long line": (b"Ana\n" + b"b" * 500_000, "line 2: this line is far too long"),
    "damaged": ("Ana\nZo\ufffd".encode(), "line 2: this name has a damaged"),
    "no name column": (b"Teacher,Age\nMs Li,7", "line 1: it is not clear which column"),
    "unclear": (b"Ana,Ben,Cy\nDee,Eve,Flo", "line 1: it is not clear which column"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusal_names_the_place_and_the_fix(case):
    data, message = REFUSED[case]
    with pytest.raises(HopboxError, match=message):
        read_names(data, "3b.csv")


def test_the_limits_themselves_are_accepted():
    assert read_names((b"a" * 100 + b"\n") * 1000, "list") == ["a" * 100] * 1000


def test_refusal_in_spanish():
    with pytest.raises(HopboxError, match=r"^\{lista\}: línea 2: aquí se abren unas comillas"):
        read_names(b'Ana\n"Ben', "{lista}", Words("es"))


PIECES = [*'\n\n,;\t|" 1.-\x07\uffff', "Name", "Last", "Ana", "Jr", "sep=", "Total", "Class", "é"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda all: "".join(all).encode()))
def test_anything_gives_names_that_the_rules_accept_or_a_refusal(data):
    try:
        names = read_names(data, "list")
    except HopboxError as error:
        assert str(error).startswith("list: ")
    else:
        assert names
        for name in names:
            assert 1 <= len(name) <= 100 and name == name.strip()
            assert "Cc" not in map(unicodedata.category, name)


def test_command_prints_one_name_a_line(tmp_path, capsys):
    file = tmp_path / "3b.csv"
    file.write_text("First;Last\nSam;Li\nSam;Li\n明;李\n", "utf-16")
    assert main(["roster", str(file)]) == 0
    assert capsys.readouterr() == ("Sam Li\nSam Li\n明 李\n", "")


def test_command_names_its_guess_at_the_order(tmp_path, capsys):
    file = tmp_path / "3b.csv"
    file.write_text("\nLi,Sam\nDay,Bo\n")
    assert main(["roster", str(file)]) == 0
    out, err = capsys.readouterr()
    assert out == "Li Sam\nDay Bo\n"
    assert err.startswith(f"{file}: line 2: ")
    assert 'read as "Li Sam". If it is "Sam Li", add a first row' in err


def test_command_reports_a_missing_file(tmp_path, capsys):
    assert main(["roster", str(tmp_path / "gone.csv")]) == 1
    assert "gone.csv: No such file" in capsys.readouterr().err
