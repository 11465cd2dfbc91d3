"""`hopbox die flash` and `hopbox die test`."""

import argparse

from hopbox.common.errors import HopboxError
from hopbox.devices.die import settings
from hopbox.devices.die.fairness import chi_squared, p_value
from hopbox.devices.die.flash import flash, only_port
from hopbox.devices.die.probe import NoDie, Probe, opened

FEWEST_ROLLS, MOST_ROLLS = 60, 1_000_000  # Under ten a face, chi-squared says little.
MOST_LATE = 10
SUSPECT = 0.001
BAR = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    flashing = actions.add_parser("flash", help="put the firmware on a board")
    testing = actions.add_parser("test", help="roll the die many times and judge the counts")
    for action in (flashing, testing):
        action.add_argument("--port", help="the serial port (default: the one Pico plugged in)")
    testing.add_argument(
        "--rolls", type=_rolls, default=1200, metavar="N", help="how many (default: 1200)"
    )


def main(args: argparse.Namespace) -> int:
    die = settings.Die(port=args.port or None)
    if args.action == "flash":
        name = flash(die, lambda line: print(line, flush=True))
        print(f"The die answers on {name}. Shake it, or run `hopbox die test`.")
        return 0
    return _report(*_roll(only_port(die), args.rolls))


def _rolls(text: str) -> int:
    if text.isdecimal() and len(text) < 10 and FEWEST_ROLLS <= int(text) <= MOST_ROLLS:
        return int(text)
    raise argparse.ArgumentTypeError(f"give a whole number from {FEWEST_ROLLS} to {MOST_ROLLS}")


def _roll(name: str, rolls: int) -> tuple[list[int], int]:
    counts, late = [0] * 6, 0
    with opened(name) as serial:
        try:
            probe = Probe(name, serial)
        except NoDie as error:
            raise HopboxError(f"{error}.\nTo make a Pico a die, run `hopbox die flash`.") from error
        print(f"Rolling the die on {name} {rolls} times.\n", flush=True)
        while sum(counts) < rolls:
            if face := probe.roll():
                counts[face - 1] += 1
            elif (late := late + 1) == MOST_LATE:
                raise HopboxError(f"{name}: {late} rolls came too late. Try another cable.")
    return counts, late


def _report(counts: list[int], late: int) -> int:
    print("Face   Count   Share")
    for face, count in enumerate(counts, start=1):
        bar = "#" * round(BAR * count / max(counts))
        print(f"{face:4} {count:7} {count / sum(counts):7.1%}  {bar}".rstrip())
    chi = chi_squared(counts)
    p = p_value(chi)
    print(f"\nChi-squared {chi:.2f} with 5 degrees of freedom, p = {p:.3g}.")
    if late:
        print(f"Rolls that came too late and were repeated: {late}. Check the cable.")
    if p >= SUSPECT:
        print("No sign of bias.")
        return 0
    print("The die looks biased: a fair one is this uneven less than once in 1000 tests.")
    print("Test it again, and if it fails twice, try another Pico.")
    return 1
