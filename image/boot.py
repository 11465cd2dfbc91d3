"""The boot partition: the Pi's firmware, the kernel and what it starts with."""

import shutil
from pathlib import Path

from image import device_trees, initrd, kernel
from image.shell import remove

# A Pi 3 or 4 must be told to look for its device tree under the kernel's own name for it.
CONFIG = """arm_64bit=1
kernel=vmlinuz
initramfs initrd.img
[pi3]
upstream_kernel=1
[pi02]
upstream_kernel=1
[pi4]
upstream_kernel=1
[all]
"""
KERNEL_LINE = "console=tty0 quiet net.ifnames=0 cryptomgr.notests systemd.ssh_auto=no\n"


def fill(tree: Path) -> None:
    version = kernel.version(tree)
    remove(boot := tree / "boot/firmware")
    shutil.copytree(tree / "usr/lib/raspi-firmware", boot)
    shutil.copy(tree / f"boot/vmlinuz-{version}", boot / "vmlinuz")
    initrd.write(tree, boot / "initrd.img")
    device_trees.copy(tree / f"usr/lib/modules/{version}/dtb/broadcom", boot)
    (boot / "config.txt").write_text(CONFIG)
    (boot / "cmdline.txt").write_text(KERNEL_LINE)
