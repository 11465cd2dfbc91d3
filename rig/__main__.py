"""Runs every scenario, or the install and those named, and prints a table of results."""

import argparse
import shutil
import signal
import sys
from contextlib import suppress

from rig import faults, lifecycle, pins, playing, supplies, usb
from rig.box import Box
from rig.machine import Failure, Machine, report

SCENARIOS = {
    scenario.__name__.replace("_", "-"): scenario
    for scenario in (
        lifecycle.install,
        lifecycle.boot,
        lifecycle.gpiochip,
        pins.pins,
        playing.island_hop,
        playing.hop_to_it,
        usb.usb_game,
        usb.usb_keyboard,
        usb.usb_teaching,
        faults.power_cuts,
        faults.watchdog,
        faults.die,
        faults.loose_oled,
        faults.full_card,
        playing.pages,
        lifecycle.doctor,
        lifecycle.shut_down,
        lifecycle.upgrade,
        lifecycle.uninstall,
    )
}
WORK = supplies.CHECKOUT / "out/rig"


def main():
    parser = argparse.ArgumentParser(prog="rig/run", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    names = parser.parse_args().names or SCENARIOS
    if unknown := set(names) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that QEMU is never left running

    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    supplies.checkout_disk(WORK)
    box = Box(Machine(supplies.guest(), WORK))
    try:
        # Each of the others needs a box that is installed and has been rebooted.
        passed = all(attempt(name, box) for name in ("install", "boot"))
        rest = [name for name in list(SCENARIOS)[2:] if name in names]
        outcomes = [attempt(name, box) for name in rest] if passed else [False]
    finally:
        box.machine.pull_plug()
    print(f"Results, logs and pictures are in {WORK}")
    return 0 if all(outcomes) else 1


def attempt(name, box):
    passed = report(name, lambda: SCENARIOS[name](box), WORK)
    with suppress(Failure, OSError):
        box.photograph(f"after-{name}")
        (WORK / f"after-{name}.log").write_text(box.log() + "\n")
    if not passed:
        box.machine.pull_plug()
    return passed


if __name__ == "__main__":
    sys.exit(main())
