"""Every page, rendered: no text lies on other text, and nothing is cut off."""

import pytest
from PIL import ImageChops, ImageStat

from hopbox.engine.results import Result, ResultRow
from hopbox.games import installed
from hopbox.printing import certificate_pdf, kit_pdf, passports_pdf
from hopbox.printing.sheet import document
from hopbox.settings import Islands
from hopbox.words import Words, languages
from tests.printing import proof

PRINTER_MARGIN = 8  # mm
SIZES = {"a4": (210, 297), "letter": (216, 280)}
LONG_ISLANDS = Islands(("W" * 24, "I", *(f"Isla de la Juventud Sur{n}" for n in range(8))))
LONG_NAMES = ("W" * 100, "María de los Ángeles Fernández de Córdoba " * 2, "李明 " + "Wu " * 30)
CROWDED = Result(
    1, "island-hop", "class-hop", "", True, 60,
    (
        *(ResultRow(name, 10, True, tuple(range(1, 11))) for name in LONG_NAMES),
        ResultRow("W" * 100, 1, True, (4,), members=LONG_NAMES),
    ),
)  # fmt: skip


def assert_clean(pdf, paper, folder):
    for words, image in zip(proof.pages(pdf), proof.images(pdf, folder), strict=True):
        assert words
        assert proof.overlaps(words) == []
        # A message that the catalogue lacks would print as its key.
        assert not [word for word in words if word.text.startswith(("kit.", "token.", "preset."))]
        assert image.size == pytest.approx(SIZES[paper], abs=1)
        assert proof.margin(image) >= PRINTER_MARGIN


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("paper", "islands"), [("a4", Islands()), ("letter", LONG_ISLANDS)])
def test_the_kit(language, paper, islands, tmp_path):
    assert_clean(kit_pdf(installed(), islands, Words(language), paper), paper, tmp_path)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("paper", SIZES)
def test_passports_and_certificates_with_long_names(language, paper, tmp_path_factory):
    words = Words(language)
    passports = passports_pdf(CROWDED, LONG_ISLANDS, words, paper)
    for pdf in (passports, certificate_pdf(installed(), CROWDED, LONG_ISLANDS, words, paper)):
        assert_clean(pdf, paper, tmp_path_factory.mktemp("pages"))


def test_no_page_takes_more_than_a_fifth_of_full_ink(tmp_path):
    for image in proof.images(kit_pdf(installed(), Islands(), Words()), tmp_path):
        inks = ImageStat.Stat(ImageChops.invert(image)).mean
        assert sum(inks) / len(inks) / 255 < 0.2


def test_the_proofing_sees_a_bad_page(tmp_path):
    with document("Bad", Words(), "a4") as sheet:
        with sheet.page():
            sheet.text(0, 0, "Aruba", 10, 100)
            sheet.text(4, 4, "Bali", 10, 100)
            sheet.circle(100, 50, 10, "#000000")
        pdf = sheet.finish()
    assert len(proof.overlaps(proof.pages(pdf)[0])) == 1
    assert proof.margin(proof.images(pdf, tmp_path)[0]) == 0
