import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hopbox.system.install import boot

CLASHING = [
    "dtparam=spi=on",
    "dtparam=spi",
    "  enable_uart = 1",
    "dtparam=uart0=on # for a debug cable",
    "dtoverlay=w1-gpio",
    "dtoverlay=w1-gpio-pullup,gpiopin=4",
    "dtoverlay=spi1-3cs",
    "dtoverlay=uart2-pi5",
    "dtoverlay=pwm-2chan",
    "dtoverlay=gpio-shutdown",
    "dtoverlay=gpio-fan",
    "dtoverlay=gpio-fan,gpiopin=14,temp=80000",
    "dtoverlay=disable-bt",
    "dtoverlay=disable-bt-pi5",
    "dtoverlay=miniuart-bt",
    "dtoverlay=pi3-miniuart-bt",
    "dtoverlay=max98357a,sdmode-pin=4",
    "dtoverlay=hifiberry-dac",
    "dtoverlay=hifiberry-dacplus",
    "dtoverlay=audremap,pins_18_19",
    "dtoverlay=gpio-ir",
    "dtoverlay=gpio-ir-tx,gpio_pin=17",
]
HARMLESS = [
    "",
    "[pi5]",
    "#dtparam=spi=on",
    "dtparam=spi=off",
    "dtparam=audio=on,spi=on",  # the installer's own later line overrides the half that clashes
    "dtoverlay=vc4-kms-v3d",
    "dtoverlay=gpio-fan,gpiopin=0",
    "dtoverlay=gpio-ir,gpio_pin=1",
    "dtoverlay=disable-wifi",
    "dtoverlay=gpio-shutdown,gpio_pin=0",
]


@pytest.mark.parametrize("line", CLASHING)
def test_a_line_that_takes_a_pin_is_commented_out(line):
    assert boot.with_box(line + "\n").splitlines()[0] == boot.OFF + line


@pytest.mark.parametrize("line", HARMLESS)
def test_other_lines_stay(line):
    assert boot.with_box(line + "\n").splitlines()[0] == line


def test_the_settings_apply_to_every_model_even_after_an_unfinished_last_line():
    lines = boot.with_box("[cm4]\notg_mode=1").splitlines()
    assert lines[1:5] == ["otg_mode=1", boot.BEGIN, "[all]", "dtparam=i2c_arm=on"]


def test_a_block_that_has_lost_its_end_takes_no_line_of_the_owner_s():
    damaged = f"{boot.BEGIN}\ngpu_mem=16\n"
    assert "gpu_mem=16" in boot.with_box(boot.with_box(damaged))


@settings(derandomize=True)
@given(st.lists(st.sampled_from(CLASHING + HARMLESS), min_size=1), st.sampled_from(["\n", "\r\n"]))
def test_the_edit_settles_and_can_be_taken_back(lines, newline):
    original = "".join(line + newline for line in lines)
    edited = boot.with_box(original)
    assert boot.clashes(edited) == []
    assert edited.count("\n") == edited.count(newline)
    assert boot.with_box(edited) == edited
    assert boot.without_box(edited) == original


@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
@pytest.mark.parametrize("console", ["serial0,115200", "ttyAMA0,9600", "ttyS0", "ttyS1,115200"])
def test_the_kernel_line_stays_one_line(console, ending):
    original = f"console=tty1 console={console} rootwait{ending}"
    edited = boot.without_console(original)
    assert edited == f"console=tty1 rootwait{ending}"
    assert boot.with_console(edited, original) == original
