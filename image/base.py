"""The system that Hopbox is installed on, as a folder with its boot partition inside."""

import lzma
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from hopbox.common.errors import HopboxError
from hopbox.system.install.program import ON_DEBIAN
from image import card
from image.shell import HERE, inside, remove, run

WANTED = "Give Raspberry Pi OS Lite (64-bit), Bookworm or later, as an .img or .img.xz file."


def debian(tree: Path) -> None:
    remove(tree)
    run(HERE / "as-arm64", HERE / "debian", tree, ",".join(ON_DEBIAN))


def debian_boot(tree: Path) -> None:
    """The initrd and the boot partition, which Debian's packages were kept from making."""
    (kernel,) = (folder.name for folder in (tree / "usr/lib/modules").iterdir())
    run("depmod", "--basedir", tree, kernel)
    shutil.copy(HERE / "initrd-modules", tree / "etc/initramfs-tools/modules")
    (tree / "etc/initramfs-tools/conf.d/hopbox").write_text("MODULES=list\nRESUME=none\n")
    inside(tree, f"mkinitramfs -c gzip -o /boot/firmware/initrd.img {kernel}")
    boot = tree / "boot/firmware"
    shutil.copytree(tree / "usr/lib/raspi-firmware", boot, dirs_exist_ok=True)
    shutil.copy(tree / f"boot/vmlinuz-{kernel}", boot / "vmlinuz")
    for board in (tree / f"usr/lib/linux-image-{kernel}/broadcom").glob("bcm*-rpi-*.dtb"):
        if board.name.startswith(("bcm2837", "bcm2711")):
            _free_the_pins(Path(shutil.copy(board, boot)))
    (boot / "config.txt").write_text(
        "arm_64bit=1\nupstream_kernel=1\nkernel=vmlinuz\ninitramfs initrd.img\n"
    )
    (boot / "cmdline.txt").write_text("console=tty0 net.ifnames=0\n")


def _free_the_pins(board: Path) -> None:
    """Debian's device trees have no `dtparam`, so what config.txt asks for is written in."""
    i2c, serial = "/soc/i2c@7e804000", "/soc/serial@7e215040"
    run("fdtput", "--type=u", board, i2c, "clock-frequency", "400000")
    run("fdtput", "--type=s", board, i2c, "status", "okay")
    run("fdtput", "--type=s", board, "/aliases", "i2c1", i2c)
    run("fdtput", "--type=s", board, serial, "status", "disabled")


def unpack(file: Path, tree: Path) -> None:
    remove(tree)
    with TemporaryDirectory(dir=tree.parent) as scratch:
        disk = _decompressed(file, Path(scratch, "base.img")) if file.suffix == ".xz" else file
        try:
            (boot, _), (system, size) = card.partitions(disk)
        except (HopboxError, ValueError):
            raise HopboxError(f"{file}: this has no boot and system partition. {WANTED}") from None
        if system + size > disk.stat().st_size:
            raise HopboxError(f"{file}: this was cut short. Download it again.")
        mounted = Path(scratch, "system")
        mounted.mkdir()
        copy = f'mount -o ro,noload,offset={system} "$1" "$2" && cp -a "$2" "$3"'
        run("unshare", "--mount", "sh", "-c", copy, "-", disk, mounted, tree)
        if (
            not (tree / "boot/firmware").is_dir()
            or not (tree / "usr/lib/aarch64-linux-gnu").is_dir()
        ):
            raise HopboxError(f"{file}: this system is 32-bit or too old. {WANTED}")
        run("mcopy", "-s", "-n", "-i", f"{disk}@@{boot}", "::*", tree / "boot/firmware")


def _decompressed(file: Path, disk: Path) -> Path:
    try:
        with lzma.open(file) as packed, disk.open("wb") as plain:
            shutil.copyfileobj(packed, plain)
    except (lzma.LZMAError, EOFError):
        raise HopboxError(f"{file}: this is damaged or cut short. Download it again.") from None
    return disk
