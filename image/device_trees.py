"""The kernel's device trees, with the header's pins set up for the box.

They take no `dtparam` from config.txt, so what the installer asks for there is written in.
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from hopbox.common.errors import HopboxError
from image.shell import run

PI_5, PI_5_D0 = "bcm2712-rpi-5-b.dtb", "bcm2712-d-rpi-5-b.dtb"
D0_OVERLAY = "overlays/bcm2712d0.dtbo"

Nodes = dict[str, set[str]]  # each node's properties, as lines of source


def copy(kernel_s: Path, boot: Path) -> None:
    for pattern in ("bcm2837-rpi-*.dtb", "bcm2711-rpi-*.dtb"):
        for board in kernel_s.glob(pattern):
            _set_up_pi_3_or_4(Path(shutil.copy(board, boot)))
    _set_up_pi_5(Path(shutil.copy(kernel_s / PI_5, boot)))
    write_d0_overlay(kernel_s / PI_5, kernel_s / PI_5_D0, boot / D0_OVERLAY)


def _set_up_pi_3_or_4(board: Path) -> None:
    _switch_i2c_on(board, _only(board, "i2c@7e804000"))
    run("fdtput", "--type=s", board, _only(board, "serial@7e215040"), "status", "disabled")


def _set_up_pi_5(board: Path) -> None:
    """Its tree gives the header's I2C no pins. Its serial console has a socket of its own."""
    i2c, pins = _only(board, "i2c@40074000"), _only(board, "pinctrl@400d0000") + "/header-i2c-state"
    handle = str(0x10000)  # far above those that the tree's compiler hands out
    run("fdtput", "--create", board, pins)
    run("fdtput", "--type=s", board, pins, "function", "i2c1")
    run("fdtput", "--type=s", board, pins, "groups", "i2c1_0")  # pins 2 and 3
    run("fdtput", board, pins, "bias-pull-up")
    run("fdtput", "--type=u", board, pins, "drive-strength", "12")
    run("fdtput", "--type=u", board, pins, "phandle", handle)
    run("fdtput", "--type=u", board, i2c, "pinctrl-0", handle)
    run("fdtput", "--type=s", board, i2c, "pinctrl-names", "default")
    _switch_i2c_on(board, i2c)


def _switch_i2c_on(board: Path, i2c: str) -> None:
    run("fdtput", "--type=u", board, i2c, "clock-frequency", "400000")
    run("fdtput", "--type=s", board, i2c, "status", "okay")
    run("fdtput", "--type=s", board, "/aliases", "i2c1", i2c)


def write_d0_overlay(first: Path, d0: Path, overlay: Path) -> None:
    """Newer Pi 5s have the D0 stepping of the chip, on which the first stepping's tree crashes.

    The kernel has a whole tree for it, but the firmware loads the first and this overlay. So the
    overlay is the difference between the two. The root node stays, as the Wi-Fi chip's
    calibration file is found by the board's name there.
    """
    before, wanted = nodes(first), nodes(d0)
    wanted["/"] = before["/"]
    changes = {path: lines - before.get(path, set()) for path, lines in wanted.items()}
    fragments = "".join(
        f'fragment@{number} {{ target-path = "{path}"; __overlay__ {{ {" ".join(lines)} }}; }};\n'
        for number, (path, lines) in enumerate((p, sorted(c)) for p, c in changes.items() if c)
    )
    overlay.parent.mkdir(exist_ok=True)
    run("dtc", "-q", "-O", "dtb", "-o", overlay, given=f"/dts-v1/; /plugin/; / {{ {fragments} }};")
    with TemporaryDirectory() as scratch:
        run("fdtoverlay", "-i", first, "-o", merged := Path(scratch, "merged.dtb"), overlay)
        if nodes(merged) != wanted:
            raise HopboxError(f"No overlay can turn {first.name} into {d0.name} any more.")


def nodes(board: Path) -> Nodes:
    found: Nodes = {}
    names: list[str] = []
    for line in map(str.strip, run("dtc", "-q", "-I", "dtb", "-O", "dts", board).splitlines()):
        if line.endswith("{"):
            names.append(line.split()[0])
            found["/" + "/".join(names[1:])] = set()
        elif line == "};":
            names.pop()
        elif line and names:
            # dtc 1.6 parts strings with \0, and would read that and a digit back as one character.
            found["/" + "/".join(names[1:])].add(line.replace("\\0", '", "'))
    return found


def _only(board: Path, name: str) -> str:
    paths = [path for path in nodes(board) if path.endswith(f"/{name}")]
    if len(paths) != 1:
        raise HopboxError(f"{board.name} has {len(paths)} nodes named {name}, and should have one.")
    return paths[0]
