"""The edits to config.txt and cmdline.txt, as pure functions of their text."""

import re

CONFIG = "/boot/firmware/config.txt"
CMDLINE = "/boot/firmware/cmdline.txt"

BEGIN = "# Hopbox begins. `sudo make install` rewrites these lines."
END = "# Hopbox ends."
OFF = "#off for Hopbox# "
WANTED = (
    "[all]",
    "dtparam=i2c_arm=on",
    "dtparam=i2c_arm_baudrate=400000",
    "dtparam=spi=off",
    "dtparam=i2s=off",
    "enable_uart=0",
)

# A later line overrides a setting but cannot unload an overlay, so these are commented out.
# gpio-shutdown takes the I2C clock's pin unless it is given another. The Bluetooth overlays put the
# main UART on pins 14 and 15, and sound boards take 18 to 21. The box leaves only 0 and 1 free.
_CLASH = re.compile(
    r"""\s*(
        enable_uart\s*=\s*1
      | dtparam\s*=\s*(spi|i2s|uart0|uart0_console)(=(on|true|yes|1))?
      | dtoverlay\s*=\s*(w1-gpio|spi\d|uart\d|pwm)([-,:].*)?
      | dtoverlay\s*=\s*(pi3-)?(disable|miniuart)-bt([-,:].*)?
      | dtoverlay\s*=\s*(audremap|max98357a|hifiberry|iqaudio|googlevoicehat|i2s)([-,:].*)?
      | dtoverlay\s*=\s*gpio-(fan|ir|ir-tx)(?![^\#]*gpio_?pin=[01]\b)([,:].*)?
      | dtoverlay\s*=\s*gpio-shutdown(?!.*gpio_pin)([,:].*)?
    )\s*(\#.*)?""",
    re.VERBOSE | re.IGNORECASE,
)
# A block never spans a second BEGIN, or one that had lost its END would swallow the owner's lines.
_BLOCK = re.compile(
    rf"^{re.escape(BEGIN)}((?!{re.escape(BEGIN)}).)*?^{re.escape(END)}[^\n]*\n?",
    re.DOTALL | re.MULTILINE,
)
_SERIAL_CONSOLE = re.compile(r"console=(serial0|ttyAMA0|ttyS[01])(,\S*)?")


def with_box(config: str) -> str:
    """config.txt with fast I2C on, and every interface that shares the box's pins off."""
    newline = "\r\n" if "\r\n" in config else "\n"
    rest = "".join(
        OFF + line if _CLASH.fullmatch(line.rstrip("\r\n")) else line
        for line in _BLOCK.sub("", config).splitlines(keepends=True)
    )
    if rest and not rest.endswith("\n"):
        rest += newline
    return rest + newline.join((BEGIN, *WANTED, END, ""))


def without_box(config: str) -> str:
    """Takes back what `with_box` did, and keeps whatever the owner has changed since."""
    lines = _BLOCK.sub("", config).splitlines(keepends=True)
    return "".join(line.removeprefix(OFF) for line in lines)


def clashes(config: str) -> list[str]:
    """The lines of config.txt that take one of the box's pins."""
    return [line.strip() for line in config.splitlines() if _CLASH.fullmatch(line)]


def serial_consoles(cmdline: str) -> list[str]:
    return [word for word in cmdline.split() if _SERIAL_CONSOLE.fullmatch(word)]


def without_console(cmdline: str) -> str:
    """The serial console uses pins 14 and 15, which are UNDO and the hourglass."""
    consoles = serial_consoles(cmdline)
    if not consoles:
        return cmdline
    kept = " ".join(word for word in cmdline.split() if word not in consoles)
    return kept + cmdline[len(cmdline.rstrip()) :]


def with_console(cmdline: str, original: str) -> str:
    """Puts back the serial console that the `original` line had."""
    if serial_consoles(cmdline):
        return cmdline
    if cmdline == without_console(original):
        return original
    return " ".join([*serial_consoles(original), cmdline])
