import subprocess
import sys
from collections import Counter
from itertools import product
from unittest.mock import MagicMock

import pytest

from hopbox.common.resources import shipped
from hopbox.devices.die import lines
from hopbox.devices.die.virtual_pico import Pico, load_firmware

fair_face = load_firmware("die_logic", {}).fair_face


def test_every_face_has_the_same_share_of_all_bytes():
    faces, dropped = Counter(), 0
    for first, second in product(range(256), repeat=2):
        try:
            faces[fair_face(iter((first, second)).__next__)] += 1
        except StopIteration:
            dropped += 1
    assert faces == dict.fromkeys(range(1, 7), 42 * 256 + 4 * 42)
    assert dropped == 4 * 4


@pytest.mark.parametrize(
    ("gaps", "rolls"),
    [
        pytest.param([1000] + [3] * 40, 0, id="a knock that rings"),
        pytest.param([500] * 20, 0, id="footsteps"),
        pytest.param([1000, 150, 150], 0, id="picked up and put down"),
        pytest.param([1000] + [2, 2, 120] * 3, 1, id="a shake"),
        pytest.param([1000] + [100] * 100, 1, id="a long shake"),
        pytest.param(([450] + [100] * 4) * 2, 2, id="two shakes"),
        pytest.param([1000] + [100] * 4 + [7 * 86_400_000] + [100] * 4, 2, id="a week apart"),
    ],
)
def test_what_counts_as_a_shake(wire, gaps, rolls):
    wire.die.close()
    wire.loop.advance(5)
    for gap in gaps:
        wire.shake((gap,))
    assert len(wire.draws) == rolls


def test_the_tumble_survives_the_wrap_of_the_clock():
    now = [((1 << 30) - 500) / 1000]
    pico = Pico(lambda _: None, lambda size: b"\x02" * size, lambda: now[0])
    pico.power(True)
    pico.shake()
    waits = []
    while wait := pico.seconds_to_next_step():
        waits.append(wait)
        now[0] += wait
        pico.step()
    assert (sum(waits), pico.lit_face) == (pytest.approx(1.4), 3)


def test_a_die_tells_a_box_of_another_version_its_own():
    sent = []
    pico = Pico(sent.append, bytes)
    pico.power(True)
    pico.step(lines.seal(">2 something new"))
    assert lines.Reader().feed(b"".join(sent)) == [lines.Answer("0" * 8, "0" * 8, 0, 0)] * 2


def test_under_a_flood_the_watchdog_is_fed_and_ctrl_c_is_off_until_an_update():
    parts = {name: MagicMock() for name in ("machine", "micropython", "select", "sys", "time")}
    parts["os"] = MagicMock(urandom=bytes)
    parts["time"].ticks_diff.return_value = 0
    flood = iter(b"\x03" * 2560 + lines.UPDATE)
    ctrl_c = set()

    def read(_):
        ctrl_c.add(parts["micropython"].kbd_intr.call_args.args)
        return bytes([next(flood, 0)])

    parts["sys"].stdin.buffer.read = read
    load_firmware("die_board", parts).Board().run()
    assert parts["machine"].WDT().feed.call_count == 10
    assert ctrl_c == {(-1,)}
    parts["micropython"].kbd_intr.assert_called_with(3)


@pytest.mark.parametrize("name", sorted(file.name for file in shipped("firmware").glob("*.py")))
def test_it_compiles_for_the_pico(name, tmp_path):
    compiler = [sys.executable, "-m", "mpy_cross", "-march=armv6m", "-X", "emit=native"]
    subprocess.run([*compiler, "-o", tmp_path / "out.mpy", shipped("firmware") / name], check=True)
    assert (tmp_path / "out.mpy").read_bytes()[2] >> 2 == 4  # The header's code for armv6m.
