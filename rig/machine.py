"""The emulated machine: its plug, and the line to the hand inside it."""

import json
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from hopbox.common.errors import HopboxError

PATIENCE = 1800  # seconds; emulation on a busy host is very slow
KERNEL_LINE = "root=/dev/vda rw console=ttyS0 quiet mitigations=off cryptomgr.notests"
KERNEL_LINE += f" systemd.default_timeout_start_sec={PATIENCE}"


class Failure(Exception):
    """The box did not do what a scenario asked of it."""


def require(condition, complaint):
    if not condition:
        raise Failure(complaint)


def report(name, scenario, work):
    """Runs it, and adds a line on what it saw to the results. Gives whether it passed."""
    began = time.monotonic()
    try:
        passed, seen = True, scenario()
    except (Failure, HopboxError, OSError) as error:
        passed, seen = False, str(error)
    line = f"{'pass' if passed else 'FAIL'}  {name:14} {time.monotonic() - began:4.0f} s  {seen}"
    print(line, flush=True)
    with (work / "results.txt").open("a") as results:
        print(line, file=results)
    return passed


def wait_for(what, look, seconds=120):
    """Returns the first true value that `look` gives."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        require(time.monotonic() < deadline, f"waited {seconds} s for {what}")
        time.sleep(0.2)
    return found


class Machine:
    def __init__(self, guest: Path, work: Path):
        self.guest, self.work = guest, work
        self.qemu = None
        self.boots = 0
        self.header = None  # the name of the gpiochip that stands for the header
        backing = ["-b", guest / "disk", "-F", "raw"]
        subprocess.run(["qemu-img", "create", "-qf", "qcow2", *backing, work / "card"], check=True)

    def plug_in(self):
        self.boots += 1
        with tempfile.TemporaryDirectory() as short, socket.socket(socket.AF_UNIX) as listener:
            listener.bind(f"{short}/hand")
            listener.listen()
            listener.settimeout(60)
            self.qemu = subprocess.Popen(self._command(f"{short}/hand"), stdin=subprocess.DEVNULL)
            with listener.accept()[0] as connection:
                connection.settimeout(PATIENCE)
                self.line = connection.makefile("rwb")
        self.header = self._answer()

    def pull_plug(self):
        """Whatever the guest's kernel had not yet written to its disk is gone."""
        if self.qemu is not None:
            self.qemu.kill()
            self.qemu.wait()
            self.qemu = None

    def ask(self, *request):
        self.line.write(json.dumps(request).encode() + b"\n")
        self.line.flush()
        return self._answer()

    def sh(self, command):
        status, output = self.ask("sh", command)
        require(status == 0, f"`{command}` gave status {status}:\n{output}")
        return output.strip()

    def _answer(self):
        line = self.line.readline()
        require(line, "the machine has stopped")
        answer = json.loads(line)
        require("error" not in answer, answer.get("error"))
        return answer["result"]

    def _command(self, hand):
        return [
            "qemu-system-x86_64", "-nodefaults", "-no-reboot", "-display", "none", "-nic", "none",
            "-cpu", "Nehalem", "-m", "512",
            "-kernel", self.guest / "kernel", "-initrd", self.guest / "initrd",
            "-append", KERNEL_LINE,
            "-drive", f"file={self.work}/card,if=virtio,format=qcow2",
            "-drive", f"file={self.work}/checkout,if=virtio,format=raw,readonly=on",
            "-serial", f"file:{self.work}/console-{self.boots}.log",
            "-device", "virtio-rng", "-device", "virtio-serial",
            "-chardev", f"socket,id=hand,path={hand}",
            "-device", "virtserialport,chardev=hand,nr=1",
        ]  # fmt: skip
