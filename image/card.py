"""Lays three folders out as a card: an MBR, then the boot, system and data partitions."""

import json
import os
from datetime import date
from pathlib import Path

from image.shell import checksum, run

MIB, SECTOR = 2**20, 512
DISK = "484f5042"  # the MBR's id
ALIGNMENT = 4 * MIB  # an SD card's erase block
BOOT_BYTES = 1024 * MIB  # mostly room for songs
SPARE_BYTES = 192 * MIB


def pack(boot: Path, system: Path, data: Path, card: Path) -> None:
    sizes = [BOOT_BYTES, _room_for(system), _room_for(data)]
    starts = [ALIGNMENT + sum(sizes[:before]) for before in range(3)]
    card.unlink(missing_ok=True)
    card.touch()
    os.truncate(card, starts[-1] + sizes[-1])
    table = f"label: dos\nlabel-id: 0x{DISK}\n" + "".join(
        f"{start // SECTOR},{size // SECTOR},{kind}\n"
        for start, size, kind in zip(starts, sizes, ("c", "83", "83"), strict=True)
    )
    run("sfdisk", "--quiet", "--no-tell-kernel", card, given=table)

    fat = ["-F", "32", "-s", "8", "-n", "HOPBOX", f"--offset={starts[0] // SECTOR}"]
    run("mkfs.vfat", *fat, "-h", str(starts[0] // SECTOR), card, str(sizes[0] // 1024))
    run("mcopy", "-s", "-m", "-i", f"{card}@@{starts[0]}", *sorted(boot.iterdir()), "::")
    _ext4(system, card, starts[1], sizes[1], "-L", "hopbox-system", "-O", "^has_journal")
    # The small file system's own defaults would be wrong for the card that it grows to fill.
    _ext4(data, card, starts[2], sizes[2], "-L", "hopbox-data", "-i", "65536", "-J", "size=32")


def partitions(card: Path) -> list[tuple[int, int]]:
    """The start and size of each, in bytes."""
    table = json.loads(run("sfdisk", "--json", card))["partitiontable"]
    return [(part["start"] * SECTOR, part["size"] * SECTOR) for part in table.get("partitions", [])]


def publish(card: Path, preset: int, url: str | None) -> Path:
    """Compresses it, and writes its checksum and its entry for Raspberry Pi Imager beside it."""
    packed = card.with_name(f"{card.name}.xz")
    run("xz", "--keep", "--force", "--threads=0", f"-{preset}", card)
    packed_sum = checksum(packed)
    packed.with_name(f"{packed.name}.sha256").write_text(f"{packed_sum}  {packed.name}\n")
    entry = {
        "name": "Hopbox",
        "description": "Party games for children. The settings are in hopbox.txt on the card.",
        "icon": "",
        "url": url or packed.resolve().as_uri(),
        "release_date": date.today().isoformat(),
        "extract_size": card.stat().st_size,
        "extract_sha256": checksum(card),
        "image_download_size": packed.stat().st_size,
        "image_download_sha256": packed_sum,
        "devices": ["pi3-64bit", "pi4-64bit", "pi5-64bit"],
        "init_format": "none",  # Imager's own first-boot script cannot work on a read-only system.
    }
    card.with_name("os_list.json").write_text(json.dumps({"os_list": [entry]}, indent=2) + "\n")
    return packed


def _room_for(folder: Path) -> int:
    used = int(run("du", "--summarize", "--block-size=1", folder).split()[0])
    return (int(used * 1.1) + SPARE_BYTES) // ALIGNMENT * ALIGNMENT


def _ext4(folder: Path, card: Path, start: int, size: int, *options: str) -> None:
    layout = ["-t", "ext4", "-T", "default", "-b", "4096", "-m", "1"]
    place = ["-E", f"offset={start},nodiscard", "-d", str(folder)]
    run("mke2fs", "-qF", *layout, *options, *place, card, f"{size // 1024}k")
