"""The font of the pages and the printed kit."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from hopbox.render import pictures


@pytest.mark.parametrize("bold", [False, True])
def test_a_zero_is_one_ring_with_no_slash(bold):
    picture = Image.new("1", (120, 120))
    font = ImageFont.truetype(pictures.text_font(bold=bold), 100)
    ImageDraw.Draw(picture).text((20, 0), "0", fill=1, font=font)
    left, top, right, bottom = picture.getbbox()
    down_the_middle = "".join(
        "#" if picture.getpixel(((left + right) // 2, y)) else " " for y in range(top, bottom)
    )
    assert len(down_the_middle.split()) == 2


def test_the_font_ships_with_its_licence():
    licence = (pictures.text_font().parent / "OFL.txt").read_text()
    assert "Braille Institute" in licence
    assert "SIL OPEN FONT LICENSE" in licence
