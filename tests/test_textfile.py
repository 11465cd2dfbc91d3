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
@pytest.mark.parametrize("text", ["", "A", "Александра\nКонстантин\n", "王小明\n李华\n"])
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


NAMES = [
    "Inés", "Muñoz", "García", "Ramón", "José", "Jesús", "Ángel", "MUÑOZ", "JOSÉ", "Zoë", "Émile",
    "Chloé", "François", "Anaïs", "Hélène", "Jörg", "Jäger", "Müller", "Groß", "Søren", "João",
    "O’Neil", "Ana’s class", "3º B", "• Ava", "Anne–Marie", "Begoña", "Adrián", "Rémi", "Özil",
]  # fmt: skip


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
def test_one_accent_is_enough_to_tell_windows_from_an_old_mac(encoding):
    lines = [f"Ava\n{name}\n" for name in NAMES]
    assert [textfile.decode(line.encode(encoding)) for line in lines] == lines


def test_one_bad_byte_does_not_garble_the_rest_of_a_utf8_file():
    assert textfile.decode("Zoë\nInés\n".encode() + b"Mu\xf1oz") == "Zoë\nInés\nMu\ufffdoz"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1252", "mac_roman"])
def test_lines_are_the_same_wherever_a_chunk_ends(tmp_path, monkeypatch, encoding, newline):
    monkeypatch.setattr(textfile, "_CHUNK", 8)
    for pad in range(1, 17):
        text = f"{'a' * pad}\n\nMuñoz\nJosé"
        (tmp_path / "f").write_bytes(text.replace("\n", newline).encode(encoding))
        assert list(textfile.lines(tmp_path / "f", 200, 16)) == [
            (1, "a" * pad), (3, "Muñoz"), (4, "José"),
        ]  # fmt: skip
