import sys

import pytest

from hopbox.common import textfile
from hopbox.common.errors import HopboxError

TEXT = "Zoë\nJosé O’Neil\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_each_way_of_saving_reads_the_same(encoding, newline):
    assert textfile.decode(TEXT.replace("\n", newline).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text", ["", "Ana Reed\nBen Park\n", "Александра\nКонстантин\n", "王小明\n李华\n"]
)
def test_other_scripts_need_no_bom(text, encoding):
    assert textfile.decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("missing", "no such file"),
        ("large/inside", "no such file"),
        (".", "a folder"),
        ("large", "larger than 10 bytes"),
        ("binary", "not a text file"),
        ("n" * 300, "too long"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, name, reason):
    (tmp_path / "large").write_bytes(b"x" * 11)
    (tmp_path / "binary").write_bytes(b"PK\3\4\0\0\0\0\1")
    with pytest.raises(HopboxError, match=reason) as raised:
        textfile.read(tmp_path / name, 10)
    assert str(raised.value).startswith(f"{tmp_path / name}: ")


def test_a_file_of_just_the_limit_is_read(tmp_path):
    (tmp_path / "names").write_bytes(b"x" * 10)
    assert textfile.read(tmp_path / "names", 10) == "x" * 10


CLASSES = [
    "Inés Muñoz,Ramón García,José Pérez,Jesús Gil,Ángel Ruiz,Begoña Sanz,Adrián López,3º B",
    "Zoë Roux,Émile Brun,Chloé Petit,François Noël,Anaïs Blanc,Hélène Rémi",
    "Jörg Jäger,Lena Müller,Jan Groß,Mia Özil",
]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("names", CLASSES, ids=["es", "fr", "de"])
def test_a_class_from_windows_is_told_from_one_from_an_old_mac(names, encoding):
    text = names.replace(",", "\n")
    assert textfile.decode(text.encode(encoding)) == text


def test_one_accent_from_windows_is_read_right():
    names = "Inés Muñoz García Ramón José Ángel MUÑOZ Zoë Émile Chloé François Anaïs Hélène Jörg"
    more = "Jäger Müller Groß Søren João O’Neil 3º • Begoña Rémi Özil Jesús Adrián"
    lines = [f"Ava\n{name}\n" for name in f"{names} {more}".split()]
    assert [textfile.decode(line.encode("cp1252")) for line in lines] == lines


def test_plain_text_does_not_load_the_detector(monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert textfile.decode(b"[pins]\r\ngo = 9") == "[pins]\ngo = 9"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1252", "mac_roman"])
def test_lines_are_the_same_wherever_a_chunk_ends(tmp_path, monkeypatch, encoding, newline):
    monkeypatch.setattr(textfile, "_CHUNK", 96)
    for pad in range(1, 17):
        text = f"{CLASSES[1]}\n{'a' * pad}\n\nMuñoz\nJosé"
        (tmp_path / "f").write_bytes(text.replace("\n", newline).encode(encoding))
        assert list(textfile.lines(tmp_path / "f", 400, 100)) == [
            (1, CLASSES[1]), (2, "a" * pad), (4, "Muñoz"), (5, "José"),
        ]  # fmt: skip
