"""The real RPi.GPIO, which drives the chip's registers, on a Pi 4 that is made of plain files."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from hopbox.settings import Pins
from tests.leaving_out import leave_out, need

PI_4 = 0xC03114
# Only this process sees these folders. With /sys empty, edge detection fails as on kernel 6.6.
AS_A_PI = 'for name in dev proc sys; do mount --bind "$0/$name" /$name || exit; done; exec "$@"'


def test_the_keys_markers_and_buzzer_work_through_the_real_library(tmp_path):
    if find_spec("RPi") is None:
        leave_out("RPi.GPIO is not installed")
    for folder in ("dev", "proc/device-tree/system", "sys"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "dev/gpiomem").write_bytes(bytes(4096))
    (tmp_path / "proc/device-tree/system/linux,revision").write_bytes(PI_4.to_bytes(4, "big"))
    apart = [need("unshare"), "--map-root-user", "--mount", "sh", "-c", AS_A_PI, tmp_path]
    board = [sys.executable, "-P", Path(__file__).with_name("rpi_gpio_board.py")]
    ran = subprocess.run([*apart, *board], capture_output=True, text=True, timeout=120)
    assert ran.returncode == 0, ran.stderr
    assert ran.stdout.split() == list(Pins().buttons())
