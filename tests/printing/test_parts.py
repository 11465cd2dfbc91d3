"""Printing some parts only, the large markers, and the ready kit."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from hopbox.common.errors import HopboxError
from hopbox.engine.results import Result
from hopbox.games import installed
from hopbox.printing import certificate_pdf, kit_parts, kit_pdf
from hopbox.printing.markers import DIAMETER
from hopbox.settings import Islands
from hopbox.words import Words
from tests.printing import proof

NAMES = ["Ana", "Ben", "Caro", "Dev", "Zoë"]
READY = Path(__file__).parents[2] / "docs/kit.pdf"


def kit(**choices):
    return kit_pdf(installed(), Islands(), Words(), **choices)


def pictures(pdf, folder):
    folder.mkdir()
    return proof.images(pdf, folder)


def difference(one, other):
    """The mean, out of 255."""
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def middle(page):
    left, top = (page.width - DIAMETER) // 2, (page.height - DIAMETER) // 2
    return page.crop((left, top, left + DIAMETER, top + DIAMETER))


def test_only_the_chosen_parts_are_printed_and_the_cover_lists_those():
    cover, *pages = proof.texts(kit(only=["cover", "passports", "die"], names=NAMES))
    assert "2–3 Passports" in cover and "Labels" not in cover
    assert kit_parts(installed(), Words(), NAMES)["passports"] == len(pages) - 1 == 2
    assert "Ana" in pages[0] and "Zoë" in pages[1] and "glue" in pages[2]


def test_choosing_nothing_is_refused():
    with pytest.raises(HopboxError, match="Choose something"):
        kit(only=[])


def test_an_island_shows_no_number_beside_its_die_face():
    islands = proof.texts(kit(only=["markers"]))[:10]
    assert not any(letter.isdigit() for page in islands for letter in page)


def test_four_sheets_join_into_the_small_marker_at_twice_the_size(tmp_path):
    small = pictures(kit(only=["markers"]), tmp_path / "small")
    large = pictures(kit(only=["large-markers"]), tmp_path / "large")
    assert len(large) == 4 * len(small) == kit_parts(installed(), Words())["large-markers"]
    assert min(map(proof.margin, large)) >= 9
    for number in range(len(small)):
        joined = Image.new("RGB", (2 * DIAMETER, 2 * DIAMETER))
        for index, page in enumerate(large[4 * number : 4 * number + 4]):
            joined.paste(middle(page), (index % 2 * DIAMETER, index // 2 * DIAMETER))
        unlike = [difference(joined.reduce(12), middle(page).reduce(6)) for page in small]
        assert unlike.index(min(unlike)) == number and min(unlike) < 8


def test_a_game_on_paper_has_a_certificate_for_each_name():
    result = Result(
        1, "island-hop", "dance-hop", "2026-05-04", True, 600, (), on_paper=tuple(NAMES)
    )
    pages = proof.texts(certificate_pdf(installed(), result, Islands(), Words()))
    assert all(
        name in page and "Dance Hop" in page for name, page in zip(NAMES, pages, strict=True)
    )


def test_the_ready_kit_is_what_the_code_draws(tmp_path):
    """By its words and its pixels, since another reportlab writes other bytes."""
    ready, drawn, fix = READY.read_bytes(), kit(), "run `make kit`"
    assert proof.texts(ready) == proof.texts(drawn), fix
    pairs = zip(pictures(ready, tmp_path / "a"), pictures(drawn, tmp_path / "b"), strict=True)
    assert max(difference(*pair) for pair in pairs) < 0.05, fix
