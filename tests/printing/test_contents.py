"""What the printed pages say."""

import io
import re
import subprocess

import pytest
import zxingcpp
from msgspec.structs import replace
from PIL import Image
from pypdf import PdfReader

from hopbox.cli import main
from hopbox.common.errors import HopboxError
from hopbox.engine.results import Award, Result, ResultRow
from hopbox.games import installed
from hopbox.games.island_hop.print import die
from hopbox.people import codes
from hopbox.printing import certificate_pdf, kit_pdf, passports_pdf
from hopbox.printing.lettering import printable
from hopbox.settings import Islands
from hopbox.words import Words
from tests.printing import proof


def result(*rows, game="island-hop"):
    return Result(1, game, game, "2026-05-04", True, 600, rows)


def test_the_kit_has_every_piece_on_the_page_that_the_cover_gives():
    words = Words()
    pages = proof.texts(kit_pdf(installed(), Islands(), words))

    def part(name):
        listed = re.search(rf"([\d–]+)\s+{words(f'kit.{name}')}", pages[0])[1]
        numbers = [int(number) for number in listed.split("–")]
        return pages[numbers[0] - 1 : numbers[-1]]

    contents = ("rules", "markers", "passports", "die", "tokens")
    contents += ("lesson", "party", "journey", "labels")
    assert [page for name in contents for page in part(name)] == pages[1:]
    assert "Island Hop" in part("rules")[0] and "Hop to It" in part("rules")[1]
    (shared,) = part("rules")[2:]
    assert all(f"{game} Hop" in shared for game in ("Quiz", "Memory", "Captain"))
    assert "Mind the parrot" in shared and "kit." not in shared
    markers = [*Islands().names, "Skip 3", "Skip 2", "Skip 1"]
    assert all(name in page for name, page in zip(markers, part("markers"), strict=True))
    assert " ".join(part("passports")).count("PASSPORT") == 12
    assert part("die")[0].count("glue") == 7 + 1  # the tabs, and the note
    assert all(words(f"token.{number}") in part("tokens")[0] for number in range(1, 22))
    assert all(key in part("labels")[0] for key in ("Rabbit", "Panda", "GO", "STOP", "UNDO"))


def test_opposite_faces_of_the_paper_die_add_up_to_seven():
    at = {place: face for face, place in die.NET.items()}
    assert [at[0, 0] + at[0, 2], at[0, 1] + at[0, 3], at[-1, 1] + at[1, 1]] == [7, 7, 7]


def test_the_command_follows_the_settings_names_and_pairs(tmp_path):
    names = ["Mull", "Skye", "Iona", "Jura", "Islay", "Arran", "Bute", "Coll", "Eigg", "Crete"]
    pairs = [[1, 10], [2, 9], [3, 8], [4, 7], [5, 6]]
    settings, output = tmp_path / "hopbox.toml", tmp_path / "kit.pdf"
    settings.write_text(f"[islands]\nnames = {names}\npairs = {pairs}\n")
    options = ["--config", str(settings), "--paper", "Letter", "--language", "es"]
    assert main(["print", "--output", str(output), *options]) == 0

    assert PdfReader(output).pages[0].mediabox[2:] == [612, 792]
    pages = proof.pages(output.read_bytes())
    assert "Aruba" not in {word.text for page in pages for word in page}
    on_die = {word.text: word for word in pages[20]}
    for one, other in (("Mull", "Creta"), ("Skye", "Eigg"), ("Islay", "Arran")):
        assert on_die[one].top == on_die[other].top
        assert 0 < on_die[other].left - on_die[one].right < 60


def test_faulty_settings_print_nothing(tmp_path, capsys):
    settings, output = tmp_path / "hopbox.toml", tmp_path / "kit.pdf"
    settings.write_text('[islands]\nnames = ["Mull"]\n')
    assert main(["print", "--output", str(output), "--config", str(settings)]) == 1
    assert "hopbox.toml: line 2" in capsys.readouterr().err
    assert not output.exists()


def test_the_command_says_when_it_cannot_write(tmp_path, capsys):
    assert main(["print", "--output", str(tmp_path / "gone" / "kit.pdf")]) == 1
    assert "kit.pdf: No such file or directory" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("Zoë Łukasz", "Zoë Łukasz"),
        ("Zoe\u0308", "Zoë"),
        ("Nguyễn Thị", "Nguyen Thi"),
        ("Kaʻiulani 🦊", "Ka‘iulani"),
        ("李明", "Hopper 7"),
        ("Саша Li", "Li (Hopper 7)"),
        ("🦊", "Hopper 7"),
    ],
)
def test_with_no_other_font_a_name_is_recognisable_or_a_number(name, printed, no_other_fonts):
    assert printable(name, "Hopper 7") == printed


def test_a_class_list_gets_a_passport_each_and_names_stay_text(no_other_fonts):
    names = ["<b>Al</b>", "=Sum", "(-v\\", "{name}", "李明", "Sam", "Sam"]
    first, second = proof.texts(passports_pdf(names, Islands(), Words()))
    assert all(name in first for name in names[:4])
    assert "Hopper 5" in second and second.count("Sam") == 2


def test_a_result_stamps_the_islands_that_were_won():
    game = result(ResultRow("Owl", 2, True, (1, 8), members=("Ana", "Bo")))
    pdf = passports_pdf(game, Islands(), Words("es"))
    [text] = proof.texts(pdf)
    assert text.count("Búho") == 2 and "Ana" in text and "Bo" in text
    drawn = PdfReader(io.BytesIO(pdf)).pages[0]["/Resources"]["/XObject"]
    assert {name for name in drawn if name.endswith("True")} == {
        "/FormXob.stamp1True",
        "/FormXob.stamp8True",
    }


def certificates(game, language="en"):
    return proof.texts(certificate_pdf(installed(), game, Islands(), Words(language)))


def test_each_child_gets_a_certificate_and_the_winners_come_first(no_other_fonts):
    al = ResultRow("Al", 3, False, award=Award("memory", 3))
    rows = al, ResultRow("Cat", 9, True), ResultRow("李明", 9, True)
    first, second, third = certificates(result(*rows, game="hop-to-it"))
    assert "Cat won Hop to It with 9 right answers" in first
    assert "Hopper 3 won" in second
    assert "Al remembered 3 pictures in a row" in third and "won" not in third


def test_a_certificate_names_the_preset_and_each_child_of_a_team():
    team = ResultRow("Owl", 2, True, members=("Ana", "Bo"))
    alone = ResultRow("Cat", 1, False, own_name=True, award=Award("only-one", place=3))
    ana, bo, cat = certificates(replace(result(team, alone), preset="class-hop"), "es")
    assert "Ana" in ana and "Bo" in bo and "Salta Clase" in bo and "Búho" in bo
    assert "Cat" in cat and "Creta" in cat


def test_a_game_on_paper_gets_a_blank_certificate():
    [page] = certificates(result())
    assert "Well done! in Island Hop" in page


def test_a_scanner_reads_each_printed_passport(tmp_path):
    def scanned(pdf, *pages):
        command = ["pdftoppm", "-r", "200", "-gray", "-singlefile", *pages, "-", tmp_path / "page"]
        subprocess.run(command, input=pdf, check=True)
        found = zxingcpp.read_barcodes(Image.open(tmp_path / "page.pgm"))
        return [code.text for code in sorted(found, key=lambda code: code.position.top_left.y)]

    names = ["Zoë", "李明", "Sam", "Sam (2)"]
    assert scanned(passports_pdf(names, Islands(), Words())) == list(map(codes.of_name, names))
    blanks = scanned(kit_pdf(installed(), Islands(), Words()), "-f", "19")
    assert list(map(codes.animal_in, blanks)) == ["Pig", "Panda", "Penguin", "Koala"]


def test_nothing_to_print_is_refused_in_words():
    with pytest.raises(HopboxError, match="not over"):
        certificates(replace(result(ResultRow("Al", 3, False)), finished=False))
    with pytest.raises(HopboxError, match="no names"):
        passports_pdf([], Islands(), Words())
    with pytest.raises(HopboxError, match="a4 or letter"):
        passports_pdf(["Al"], Islands(), Words(), "a3")
