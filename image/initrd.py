"""The initrd: BusyBox, image/init, and the few modules that reach the OLED, card and keypad.

Debian's own runs udev and tries every driver, which takes seconds of each boot.
"""

import lzma
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from image import kernel, splash
from image.shell import HERE

_KEYPAD = "usbhid hid-generic evdev"
# image/init loads a board's bus, shows the splash, and then loads what reaches its card. USB is
# there too, since udev would find a keypad only seconds after the home screen.
MODULES = {
    "bcm2837-bus": "i2c-bcm2835 i2c-dev",
    "bcm2837-card": f"bcm2835 ext4 phy-generic dwc2 {_KEYPAD}",
    "bcm2711-bus": "i2c-bcm2835 i2c-dev",
    "bcm2711-card": f"fixed gpio-regulator sdhci-iproc ext4 reset-raspberrypi xhci-pci {_KEYPAD}",
    # A Pi 5's pins, I2C and USB are on a second chip, RP1, which is reached over PCIe.
    "bcm2712-bus": "irq-bcm2712-mip clk-rp1 pinctrl-rp1 rp1-pci i2c-designware-platform i2c-dev",
    "bcm2712-card": "pinctrl-brcmstb-bcm2712 gpio-brcmstb fixed gpio-regulator sdhci-brcmstb ext4"
    f" xhci-plat-hcd dwc3 {_KEYPAD}",
    "virt-bus": "i2c-dev",
    "virt-card": "virtio_mmio virtio_blk ext4",
    "usb-disk": "uas usb-storage sd_mod",  # only when there is no card in the slot
}


def write(tree: Path, file: Path) -> None:
    """Nothing in it is compressed, since a Pi 3 reads faster than it unpacks."""
    with TemporaryDirectory() as scratch:
        root = Path(scratch)
        for folder in ("bin", "dev", "proc", "sys", "system", "modules"):
            (root / folder).mkdir()
        shutil.copy(tree / "usr/bin/busybox", root / "bin")
        shutil.copy(HERE / "init", root)
        (root / "splash").write_text(splash.as_text())
        for group, modules in MODULES.items():
            files = kernel.files_of(tree, modules)
            for module in files:
                (root / "modules" / module.stem).write_bytes(lzma.decompress(module.read_bytes()))
            (root / "modules" / group).write_text("".join(f"{each.stem}\n" for each in files))
        file.write_bytes(archive(root))


def archive(root: Path) -> bytes:
    names = "".join(f"{path.relative_to(root)}\n" for path in sorted(root.rglob("*")))
    command = ["cpio", "--create", "--quiet", "--format=newc", "--owner=0:0"]
    return subprocess.check_output(command, input=names.encode(), cwd=root)
