"""What `make install` and `make uninstall` run."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from hopbox.common.errors import HopboxError
from hopbox.system.install import steps
from hopbox.system.install.target import Target, run_command

CHECKOUT = Path(__file__).resolve().parents[4]


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="make install ARGS=...", description="Install or upgrade Hopbox on a Raspberry Pi."
    )
    parser.add_argument("--dry-run", action="store_true", help="list the changes and make none")
    parser.add_argument("--uninstall", action="store_true", help="keeps settings and saves")
    parser.add_argument("--chroot", action="store_true", help="start nothing: it is not booted")
    parser.add_argument(
        "--root",
        type=Path,
        default=Path("/"),
        metavar="DIR",
        help="write the files under DIR and run no command, to see what they would be",
    )
    args = parser.parse_args(argv)
    root = args.root.resolve()
    live = root == Path("/")
    target = Target(root, run_command if live else None, args.dry_run)
    umask = os.umask(0o022)  # the service's user must be able to read what root writes
    try:
        if live and not args.dry_run and os.geteuid() != 0:
            raise HopboxError("This needs root. Run it again with `sudo` in front.")
        if args.uninstall:
            outcome = steps.uninstall(target)
        else:
            outcome = steps.install(target, CHECKOUT, booted=not args.chroot)
    except HopboxError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        place = error.filename or root
        print(f"{place}: {error.strerror}. Mend that, then try again.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. Run it again to finish.", file=sys.stderr)
        return 130
    finally:
        os.umask(umask)
    if target.changes and args.dry_run:
        outcome = "That was a dry run. Nothing was changed."
    elif target.changes and not live:
        outcome = f"The files under {root} are changed. No command was run."
    print(outcome)
    return 0


if __name__ == "__main__":
    sys.exit(main())
