"""Builds out/hopbox.img.xz. Finished stages are kept in .tools/image, for the next time."""

import argparse
import os
import re
import sys
from pathlib import Path

from hopbox.common.errors import HopboxError
from image import appliance, base, card, program, sounds
from image.shell import CACHE, CHECKOUT, HERE, remove, run, stage, step

CARD = CHECKOUT / "out/hopbox.img"
TREE, VOICES, RENDERED = CACHE / "tree", CACHE / "voices", CACHE / "rendered"


def main() -> int:
    parser = argparse.ArgumentParser(prog="make image ARGS=...", description=__doc__)
    parser.add_argument("--base", type=Path, metavar="FILE", help="Raspberry Pi OS Lite, 64-bit")
    parser.add_argument("--xz", type=int, choices=range(10), default=6, help="xz's preset")
    parser.add_argument("--plain", action="store_true", help=f"stop at {CARD.name}, for the rig")
    parser.add_argument("--url", help="where the image will be published, for Imager's list")
    args = parser.parse_args()
    os.umask(0o022)
    try:
        if args.base and not args.base.is_file():
            raise HopboxError(f"{args.base}: there is no such file. {base.WANTED}")
        build(args.base)
        if not args.plain:
            about = re.findall(r'PRETTY_NAME="(.*)"', (TREE / "usr/lib/os-release").read_text())
            boards = ["pi3-64bit", "pi4-64bit", *(["pi5-64bit"] if args.base else [])]
            step("compress", lambda: card.publish(CARD, args.xz, about[0], boards, args.url))
    except (HopboxError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. Run it again to go on from the last finished stage.", file=sys.stderr)
        return 130
    print(f"Wrote {CARD}{'' if args.plain else '.xz, its checksum and os_list.json'}.")
    return 0


def build(file: Path | None) -> None:
    for folder in (CACHE, CARD.parent):
        folder.mkdir(parents=True, exist_ok=True)
    remove(*CARD.parent.glob(f"{CARD.name}*"), CARD.with_name("os_list.json"))
    clean = CACHE / "base-tree"
    if file:
        made = stage("base", [file], lambda: base.unpack(file, clean))
    else:
        made = stage("base", [HERE / "debian", *base.ON_DEBIAN], lambda: base.debian(clean))
        recipe = [HERE / "base.py", HERE / "initrd-modules"]
        made = stage("boot", [made, *recipe], lambda: base.debian_boot(clean))
    made = stage("tree", [made], lambda: _copy(clean))
    stage("libraries", [made, repr(program.requirements())], lambda: program.add_libraries(TREE))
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


def _copy(clean: Path) -> None:
    remove(TREE)
    run("cp", "--archive", clean, TREE)
    appliance.use_the_managed_name_servers(TREE)


if __name__ == "__main__":
    sys.exit(main())
