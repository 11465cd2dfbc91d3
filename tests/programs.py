"""The programs that the tests drive. `tools/get-test-programs` installs them from this table.

Where one cannot be had, the tests that need it are left out and named. With CI=true they fail.
This imports no library, since it also runs before any is installed.
"""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

OWN = Path(__file__).parents[1] / ".tools/micropython/bin"
PLACES = ("/usr/sbin", "/sbin", str(OWN))  # searched after PATH
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"


@dataclass(frozen=True)
class Program:
    """A test that starts it by name is known to need it. `tests` lists those that start it
    through another process or thread, each as the start of its pytest id."""

    name: str
    package: str  # Debian's
    tests: tuple[str, ...] = ()
    other_names: tuple[str, ...] = ()
    trial: tuple[str, ...] = ()  # arguments with which it must succeed, or else it is no use
    is_font: bool = False  # then its name is that of a file in /usr/share/fonts


TWO_HOSTS = ("tests/devices/lights/test_two_hosts.py",)
NAMES = ("tests/printing/test_scripts.py",)
SUITE = (
    Program("chromium", "chromium", other_names=("chromium-browser", "google-chrome", MAC_CHROME)),
    Program("espeak-ng", "espeak-ng", ("tests/devices/sound/",)),
    Program("pdftoppm", "poppler-utils"),
    Program("pdftotext", "poppler-utils"),
    Program("systemd-analyze", "systemd"),
    Program("git", "git"),
    Program("olad", "ola", TWO_HOSTS),
    Program("ip", "iproute2", TWO_HOSTS),
    # Containers, and Ubuntu from 24.04, have the program but refuse a user the namespaces.
    Program("unshare", "util-linux", trial=("--map-root-user", "--net", "--mount", "true")),
    Program("nsenter", "util-linux"),
    Program("mcopy", "mtools"),
    Program("mkfs.vfat", "dosfstools"),
    Program("sfdisk", "fdisk"),
    Program("mke2fs", "e2fsprogs"),
    Program("dtc", "device-tree-compiler"),
    Program("xz", "xz-utils"),
    Program("DejaVuSans.ttf", "fonts-dejavu-core", NAMES, is_font=True),
    Program("Lohit-Devanagari.ttf", "fonts-lohit-deva", NAMES, is_font=True),
    Program("wqy-microhei.ttc", "fonts-wqy-microhei", NAMES, is_font=True),
    Program("gcc", "gcc"),  # These two build RPi.GPIO, which has no wheel.
    Program("python3-config", "python3-dev"),
    Program("micropython", "micropython"),
)
RIGS = {
    "windows": (Program("wine", "wine"), Program("ld", "binutils")),
    "browsers": (
        Program("firefox-esr", "firefox-esr", other_names=("firefox",)),
        Program("WebKitWebDriver", "webkit2gtk-driver"),
        Program("xvfb-run", "xvfb"),
        Program("xauth", "xauth"),
        *(program for program in SUITE if program.name in ("ip", "unshare")),
    ),
}
LINUX_ONLY = ("tests/install/", "tests/doctor/", "tests/devices/usb/test_kernel.py")


def in_ci():
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def find(name):
    """Its path, or None. A variable such as CHROMIUM names one that is somewhere else."""
    rigs = (program for rig in RIGS.values() for program in rig)
    program = next(program for program in (*SUITE, *rigs) if program.name == name)
    if program.is_font:
        return next(map(str, Path("/usr/share/fonts").rglob(name)), None)
    chosen = os.environ.get(name.upper().replace("-", "_")) if program.other_names else None
    path = os.pathsep.join([os.environ.get("PATH", ""), *PLACES])
    names = filter(None, (chosen, name, *program.other_names))
    return next(filter(None, (shutil.which(each, path=path) for each in names)), None)


def lacking(programs):
    """For each that cannot be used, by name, why not."""
    found = {}
    for program in programs:
        if (path := find(program.name)) is None:
            found[program.name] = f"{program.name} is missing (Debian's {program.package})"
        elif (
            program.trial and subprocess.run([path, *program.trial], capture_output=True).returncode
        ):
            found[program.name] = f"`{program.name} {' '.join(program.trial)}` is refused"
    return found


@cache
def lacking_in_suite():
    return lacking(SUITE)


def why_left_out(test_id):
    if sys.platform != "linux" and test_id.startswith(LINUX_ONLY):
        return "this is not Linux"
    lacked = lacking_in_suite()
    needed = (program.name for program in SUITE if test_id.startswith(program.tests))
    return next((lacked[name] for name in needed if name in lacked), None)
