"""Runs the benchmarks, prints their tables and writes out/results.json. A miss exits with 1."""

import argparse
import os
import platform
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from benchmarks import growth, peers, replay, restore, room, soak, sound, stillness
from benchmarks.report import tables
from hopbox.common.errors import HopboxError

OUT = Path(__file__).parent / "out"
PARTS = {
    "stillness": stillness,
    "peers": peers,
    "room": room,
    "growth": growth,
    "replay": replay,
    "sound": sound,
    "restore": restore,
    "soak": soak,
}
USUAL = ["stillness", "peers", "room", "growth", "replay", "sound", "restore"]


def main() -> int:
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all but soak)"
    )
    parts = parser.parse_args().parts or USUAL
    if unknown := set(parts) - PARTS.keys():
        parser.error(f"there is no part {min(unknown)!r}; choose from {', '.join(PARTS)}")
    if sys.platform != "linux":
        parser.error("the benchmarks read /proc, so they run only on Linux")

    OUT.mkdir(exist_ok=True)
    missed = []
    for name in parts:
        print(f"## {str(PARTS[name].__doc__).splitlines()[0]}\n", flush=True)
        began = time.monotonic()
        with TemporaryDirectory(dir=OUT) as folder:  # /tmp may be in memory, where saves are free.
            rows = PARTS[name].measure(Path(folder))
        run = {
            "date": time.strftime("%Y-%m-%d %H:%M"),
            "seconds": round(time.monotonic() - began),
            "load": round(os.getloadavg()[0], 2),
            "machine": f"{os.cpu_count()} × {platform.machine()}",
            "python": platform.python_version(),
        }
        print(f"{tables(rows)}\n{run['seconds']} s, at a load of {run['load']}.\n", flush=True)
        _keep({f"{name}_run": run} | {row.key: row.as_json() for row in rows})
        missed += [row.label for row in rows if not row.met]
    print(f"Missed: {'; '.join(missed)}." if missed else "Every target is met.")
    return 1 if missed else 0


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
