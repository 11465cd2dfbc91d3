"""Runs the benchmarks, prints their tables and writes out/results.json. A miss exits with 1."""

import argparse
import os
import platform
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from benchmarks import parts
from benchmarks.parts import PARTS
from benchmarks.report import tables
from hopbox.common.errors import HopboxError

OUT = Path(__file__).parent / "out"


def main() -> int:
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all but soak)"
    )
    names = set(parser.parse_args().parts or PARTS.keys() - {"soak"})
    if unknown := names - PARTS.keys():
        parser.error(f"there is no part {min(unknown)!r}; choose from {', '.join(PARTS)}")
    if sys.platform != "linux":
        parser.error("the benchmarks read /proc, so they run only on Linux")

    OUT.mkdir(exist_ok=True)
    missed = []
    for name, rows, seconds, failure in _run(names):
        run = {
            "date": time.strftime("%Y-%m-%d %H:%M"),
            "seconds": seconds,
            "load": round(os.getloadavg()[0], 2),
            "machine": f"{os.cpu_count()} × {platform.machine()}",
            "python": platform.python_version(),
        }
        print(f"## {str(PARTS[name].__doc__).splitlines()[0]}\n\n{failure or tables(rows)}")
        print(f"{name}: {seconds} s, at a load of {run['load']}.\n", flush=True)
        if failure:
            missed.append(f"all of {name}, which failed")
        else:
            _keep({f"{name}_run": run} | {row.key: row.as_json() for row in rows})
            missed += [row.key for row in rows if not row.met]
    print(f"Missed: {'; '.join(missed)}." if missed else "Every target is met.")
    return 1 if missed else 0


def _run(names: set[str]) -> Iterator[parts.Part]:
    with TemporaryDirectory(dir=OUT) as folder:  # /tmp may be in memory, where saves are free.
        yield from parts.run(names, Path(folder))


def _keep(figures: dict[str, object]) -> None:
    """Beside those of the parts that were not run this time."""
    path = OUT / "results.json"
    earlier = msgspec.json.decode(path.read_bytes()) if path.exists() else {}
    path.write_bytes(msgspec.json.format(msgspec.json.encode(earlier | figures)) + b"\n")


if __name__ == "__main__":
    try:
        sys.exit(main())
    except HopboxError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
