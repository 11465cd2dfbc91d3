"""The stand-in controller, against luma's own I2C class and against bytes written out by hand."""

import types

import pytest
from luma.core.interface.serial import i2c
from luma.oled import device
from PIL import Image

from hopbox.devices.display.settings import Display
from hopbox.devices.display.virtual_oled import VirtualOled

PICTURE = Image.radial_gradient("L").crop((0, 0, 128, 64)).convert("1")


def luma(driver, glass):
    bus = types.SimpleNamespace(
        write_i2c_block_data=lambda address, mode, data: glass.write(address, bytes([mode, *data]))
    )
    return getattr(device, driver)(i2c(bus))


def lit(glass):
    image = glass.image()
    return {(x, y) for x in range(128) for y in range(64) if image.getpixel((x, y))}


@pytest.mark.parametrize("sent", ["ssd1309", "ssd1306", "sh1106"])
@pytest.mark.parametrize("fitted", ["ssd1309", "ssd1306", "sh1106"])
def test_only_the_right_family_of_driver_gives_the_picture(sent, fitted):
    glass = VirtualOled(Display(driver=fitted), lambda: None)
    luma(sent, glass).display(PICTURE)
    assert (glass.image() == PICTURE) == (sent[:2] == fitted[:2])


def test_a_byte_is_a_column_of_eight_with_its_lowest_bit_on_top():
    glass = VirtualOled(Display(), lambda: None)
    luma("ssd1309", glass)
    glass.write(0x3C, b"\x00\x21\x05\x06\x22\x01\x02")
    glass.write(0x3C, b"\x40\x01\x80\x02")
    assert lit(glass) == {(5, 8), (6, 15), (5, 17)}
    glass.write(0x3C, b"\x00\xa7")
    assert len(lit(glass)) == 128 * 64 - 3


def test_unplugged_it_does_not_answer_and_forgets_its_set_up():
    glass = VirtualOled(Display(), lambda: None)
    driver = luma("ssd1309", glass)
    glass.plug(False)
    with pytest.raises(OSError, match="No answer"):
        glass.write(0x3C, b"\x00\xaf")
    glass.plug(True)
    driver.display(PICTURE)
    assert lit(glass) == set()
    driver.show()
    assert lit(glass)
    assert glass.image() != PICTURE
