"""Boots out/hopbox.img through every scenario, or those named, and prints a table of results."""

import argparse
import shutil
import signal
import sys
from pathlib import Path

from image.shell import CACHE, CHECKOUT, remove, run, stage
from rig import faults, playing
from rig.card import network, phone, starting
from rig.card.boards import Pi3, Virt
from rig.card.box import CardBox
from rig.machine import report

SCENARIOS = {
    scenario.__name__.replace("_", "-"): scenario
    for scenario in (
        starting.pi3,
        starting.pi3_usb,
        starting.first_boot,
        network.settings_file,
        phone.hotspot,
        playing.hop_to_it,
        playing.island_hop,
        faults.matrix_die,
        faults.power_cuts,
        starting.read_only,
        phone.backup,  # last, as it flashes the card afresh
    )
}
# What the guest runs: the hand, and the die's firmware on its model of a board.
SUPPLIED = ("rig", "firmware", "tests/die/pico", "controller/hopbox/devices/die")
MICROPYTHON = """#!/bin/sh
export LD_LIBRARY_PATH=/mnt/micropython/usr/lib/aarch64-linux-gnu
exec /mnt/micropython/usr/bin/micropython "$@"
"""


def main():
    parser = argparse.ArgumentParser(prog="make test-image ARGS=...", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument("--image", type=Path, default=CHECKOUT / "out/hopbox.img")
    parser.add_argument("--work", type=Path, default=CHECKOUT / "out/rig-image", metavar="DIR")
    args = parser.parse_args()
    if unknown := set(args.names) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    if not args.image.is_file():
        parser.error(f"{args.image}: there is no such file. Run `sudo make image` first.")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that QEMU is never left running

    args.work.mkdir(parents=True, exist_ok=True)
    remove(*args.work.glob("*.log"), args.work / "results.txt")
    pi, box = Pi3(args.image, args.work, "pi3"), CardBox(Virt(args.image, args.work, "virt"))
    names = [name for name in SCENARIOS if name in (args.names or SCENARIOS)]
    try:
        if not all(name.startswith("pi3") for name in names):
            box.machine.flash()
            supply(args.work)
            network.fill_in(box.machine)
        passed = [
            attempt(name, *((pi, pi) if name.startswith("pi3") else (box, box.machine)))
            for name in names
        ]
    finally:
        pi.pull_plug()
        box.machine.pull_plug()
    print(f"Results and logs are in {args.work}")
    return 0 if all(passed) else 1


def supply(work):
    """The second disk: the hand, the die and an SSH key."""
    remove(folder := work / "supplied", *work.glob("ssh-key*"), work / "supplies")
    for name in SUPPLIED:
        shutil.copytree(CHECKOUT / name, folder / "hopbox" / name)
    stage("micropython", [MICROPYTHON], lambda: fetch_micropython(CACHE / "micropython"))
    shutil.copytree(CACHE / "micropython", folder / "micropython", symlinks=True)
    run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "rig", "-f", work / "ssh-key")
    shutil.copy(work / "ssh-key", folder)
    run("mke2fs", "-qF", "-t", "ext4", "-L", "rig", "-d", folder, work / "supplies", "256M")


def fetch_micropython(prefix):
    remove(prefix)
    only = ["--variant=extract", "--architectures=arm64", "--include=micropython"]
    run("mmdebstrap", *only, "trixie", prefix)
    remove(prefix / "dev", prefix / "bin")
    (prefix / "bin").mkdir()
    (prefix / "bin/micropython").write_text(MICROPYTHON)
    (prefix / "bin/micropython").chmod(0o755)


def attempt(name, subject, board):
    passed = report(name, lambda: SCENARIOS[name](subject), board.work)
    if subject is board or not passed:
        board.pull_plug()
    return passed


if __name__ == "__main__":
    sys.exit(main())
