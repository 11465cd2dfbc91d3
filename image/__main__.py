"""Builds out/hopbox.img.xz. Finished stages are kept in .tools/image, for the next time."""

import argparse
import os
import sys

from hopbox.common.errors import HopboxError
from hopbox.system.install.program import ON_DEBIAN
from image import appliance, boot, card, kernel, program, sounds
from image.shell import CACHE, CHECKOUT, HERE, remove, run, stage, step

CARD = CHECKOUT / "out/hopbox.img"
BASE, TREE = CACHE / "base-tree", CACHE / "tree"
VOICES, RENDERED = CACHE / "voices", CACHE / "rendered"


def main() -> int:
    parser = argparse.ArgumentParser(prog="make image ARGS=...", description=__doc__)
    parser.add_argument("--xz", type=int, choices=range(10), default=6, help="xz's preset")
    parser.add_argument("--plain", action="store_true", help=f"stop at {CARD.name}, for the rig")
    parser.add_argument("--url", help="where the image will be published, for Imager's list")
    args = parser.parse_args()
    os.umask(0o022)
    try:
        build()
        if not args.plain:
            step("compress", lambda: card.publish(CARD, args.xz, args.url))
    except (HopboxError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. Run it again to go on from the last finished stage.", file=sys.stderr)
        return 130
    print(f"Wrote {CARD}{'' if args.plain else '.xz, its checksum and os_list.json'}.")
    return 0


def build() -> None:
    for folder in (CACHE, CARD.parent):
        folder.mkdir(parents=True, exist_ok=True)
    remove(*CARD.parent.glob(f"{CARD.name}*"), CARD.with_name("os_list.json"))
    made = stage("base", [HERE / "debian", *ON_DEBIAN], _debian)
    made = stage("tree", [made, HERE / "kernel.py"], _copy)
    stage("libraries", [made, repr(program.requirements())], lambda: program.add_libraries(TREE))
    step("boot", lambda: boot.fill(TREE))
    step("voices", lambda: sounds.fetch_voices(VOICES))
    step("installer", lambda: program.install(TREE, VOICES))
    step("sounds", lambda: sounds.render(VOICES, RENDERED))
    step("card", pack)


def pack() -> None:
    appliance.seal(TREE)
    appliance.fill_data(TREE, RENDERED, CACHE / "data")
    # The same files again by hard links, less those of the boot partition.
    remove(system := CACHE / "system")
    run("cp", "--archive", "--link", TREE, system)
    remove(*(system / "boot/firmware").iterdir())
    card.pack(TREE / "boot/firmware", system, CACHE / "data", CARD)


def _debian() -> None:
    remove(BASE)
    run(HERE / "as-arm64", HERE / "debian", BASE, ",".join(ON_DEBIAN))


def _copy() -> None:
    remove(TREE)
    run("cp", "--archive", BASE, TREE)
    kernel.add_missing_driver(TREE)
    appliance.use_the_managed_name_servers(TREE)


if __name__ == "__main__":
    sys.exit(main())
