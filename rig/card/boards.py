"""The two emulated boards. Each boots the card with the card's own kernel and initrd.

What the rig adds arrives on the kernel's command line, but for the OLED, whose module is added to
the initrd. The guests' clocks count instructions, but follow the host's while a guest waits for its
disk. So a busy host adds only a little to what the guest measures.
"""

import base64
import os
import re
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from image import card, initrd, kernel
from image.shell import CHECKOUT, run
from rig.machine import PATIENCE, Machine, require, wait_for

CARD_BYTES = 8 * 2**30
COMMON = ["qemu-system-aarch64", "-no-reboot", "-display", "none", "-nic", "none"]
COMMON += ["-icount", "shift=1"]  # 2 ns for each instruction
TALK = "console=ttyAMA0 systemd.journald.forward_to_console=1 systemd.show_status=0"
HAND = """[Unit]
DefaultDependencies=no
Wants=dev-disk-by\\x2dlabel-rig.device
After=dev-disk-by\\x2dlabel-rig.device sys-kernel-debug.mount sys-kernel-config.mount
Before=hopbox.service
[Service]
Type=notify
ExecStartPre=mount -o ro /dev/disk/by-label/rig /mnt
ExecStart=python3 -S /mnt/hopbox/rig/guest/hand.py
"""


def credential(name, text):
    return (
        f"systemd.set_credential_binary=systemd.{name}:{base64.b64encode(text.encode()).decode()}"
    )


class Board(Machine):
    def __init__(self, image, work, name):
        self.image, self.work, self.name = image, work, name
        self.qemu, self.boots, self.header = None, 0, None
        self.card = work / f"{name}.img"
        self.boot_partition = f"{self.card}@@{card.partitions(image)[0][0]}"

    def flash(self):
        self.pull_plug()
        run("cp", "--sparse=always", self.image, self.card)
        os.truncate(self.card, CARD_BYTES)
        files = ("::vmlinuz", "::initrd.img", "::cmdline.txt", "::bcm2837-rpi-3-b.dtb")
        run("mcopy", "-n", "-i", self.boot_partition, *files, self.work)
        self._add_the_oled()

    def _add_the_oled(self):
        """The kernel unpacks one archive over another, so this replaces the lists of modules."""
        version = re.search(rb"Linux version (\d\S+)", (self.work / "vmlinuz").read_bytes())[1]
        source = CHECKOUT / "rig/guest/modules/oled_tap.c"
        with tempfile.TemporaryDirectory() as root:
            (modules := Path(root, "modules")).mkdir()
            shutil.copy(kernel.compile_module(version.decode(), source.stem, source), modules)
            for bus in ("bcm2837-bus", "virt-bus"):
                names = ["oled_tap", *initrd.MODULES[bus].split()]
                (modules / bus).write_text("".join(f"{name}.ko\n" for name in names))
            both = (self.work / "initrd.img").read_bytes() + initrd.archive(Path(root))
        (self.work / "initrd-with-oled.img").write_bytes(both)

    def put(self, name, data):
        """On the boot partition, as from another computer."""
        (self.work / "upload").write_bytes(data)
        run("mcopy", "-o", "-i", self.boot_partition, self.work / "upload", f"::{name}")

    def console(self):
        log = self.work / f"{self.name}-{self.boots}.log"
        return log.read_text(errors="replace") if log.exists() else ""

    def await_line(self, pattern):
        """Gives the guest's seconds since power-on."""

        def look():
            require(self.qemu.poll() is None, "the machine has stopped")
            return re.search(rf"\[ *([\d.]+)\] .*(?:{pattern})", self.console())

        return float(wait_for(f"`{pattern}` on the console", look, PATIENCE)[1])

    def _booting(self, *words, oled=True):
        line = " ".join([(self.work / "cmdline.txt").read_text().strip(), TALK, *words])
        first = self.work / ("initrd-with-oled.img" if oled else "initrd.img")
        return [
            *COMMON, "-kernel", self.work / "vmlinuz", "-initrd", first,
            "-append", line, "-serial", f"file:{self.work}/{self.name}-{self.boots}.log",
        ]  # fmt: skip


class Virt(Board):
    """QEMU's `virt` board, with the simulated pins and OLED, and the hand that works them."""

    def power_on(self):
        """Without waiting for the hand, for a boot that will not last."""
        self.boots += 1
        self.qemu = subprocess.Popen(self._command(None), stdin=subprocess.DEVNULL)

    def _command(self, hand):
        return [
            *self._booting(credential("extra-unit.rig.service", HAND), "systemd.wants=rig.service"),
            "-M", "virt", "-cpu", "cortex-a53", "-m", "1024", "-nodefaults",
            "-drive", f"file={self.card},if=none,id=card,format=raw",
            "-device", "virtio-blk-device,drive=card", "-device", "virtio-rng-device",
            "-drive", f"file={self.work}/supplies,if=none,id=rig,format=raw,readonly=on",
            "-device", "virtio-blk-device,drive=rig", "-device", "virtio-serial-device",
            "-chardev", f"socket,id=hand,path={hand}" if hand else "null,id=hand",
            "-device", "virtserialport,chardev=hand,nr=1",
        ]  # fmt: skip


class Pi3(Board):
    """QEMU's `raspi3b`: the Pi's own SD controller, GPIO and USB. Its I2C is not emulated."""

    GPIO_SET, GPIO_LEVELS, MICROSECONDS = 0x3F20001C, 0x3F200034, 0x3F003004

    def power_on(self, pulled_up, *words, oled=True, on_usb=False):
        self.boots += 1
        # The serial port that QEMU offers is the one that a Pi 3 gives to Bluetooth.
        tree = shutil.copy(self.work / "bcm2837-rpi-3-b.dtb", self.work / "qemu.dtb")
        run("fdtput", "--remove", tree, "/soc/serial@7e201000/bluetooth")
        if oled:
            run("fdtput", "--type=s", tree, "/soc/i2c@7e804000", "status", "disabled")
            run("fdtput", "--delete", tree, "/aliases", "i2c1")
        slot = ["-drive", f"file={self.card},format=raw,id=card,if={'none' if on_usb else 'sd'}"]
        slot += ["-device", "usb-storage,drive=card"] if on_usb else []
        # Counting instructions, QEMU runs the four cores in turn, and the kernel can stall on that.
        # udev lets QEMU's own keyboard doze, and on this board it then loses keys.
        # With no firmware to answer it, the vchiq driver crashes.
        words += ("nr_cpus=1", "usbcore.autosuspend=-1", "modprobe.blacklist=vchiq")
        with tempfile.TemporaryDirectory() as short:
            command = [
                *self._booting(*words, oled=oled), "-M", "raspi3b", "-accel", "tcg", "-dtb", tree,
                "-S", "-device", "usb-kbd", *slot,
                "-qtest", f"unix:{short}/bus,server=on,wait=off", "-qtest-log", "none",
                "-monitor", f"unix:{short}/monitor,server=on,wait=off",
            ]  # fmt: skip
            self.qemu = subprocess.Popen(command, stdin=subprocess.DEVNULL)
            self._bus, self._monitor = (_connect(f"{short}/{name}") for name in ("bus", "monitor"))
        # QEMU has no pull-ups, so every key would be down.
        self._on_bus(f"writel {self.GPIO_SET} {sum(1 << pin for pin in pulled_up)}")
        self.tell("cont")

    def tell(self, command):
        print(command, file=self._monitor, flush=True)

    def high(self, pins):
        levels = self._read(self.GPIO_LEVELS)
        return [number for number, pin in enumerate(pins, start=1) if levels >> pin & 1]

    def pause(self, seconds):
        """By the board's own timer, which runs far slower than the host's."""
        end = self._read(self.MICROSECONDS) + seconds * 1e6
        wait_for("the board's timer", lambda: self._read(self.MICROSECONDS) >= end, PATIENCE)

    def _read(self, register):
        return int(self._on_bus(f"readl {register}").split()[1], 16)

    def _on_bus(self, command):
        print(command, file=self._bus, flush=True)
        return self._bus.readline()


def _connect(path):
    with socket.socket(socket.AF_UNIX) as line:
        wait_for("QEMU", lambda: line.connect_ex(path) == 0)
        return line.makefile("rw")
