"""From a fresh card to an uninstalled one. Each scenario returns what it saw."""

import subprocess

from rig.box import MARKERS, SETTINGS
from rig.machine import Failure, require, wait_for

INSTALL = "make -C /root/hopbox install"
# Every file that an installer could touch, with its size and time.
SURVEY = (
    "find /boot/firmware /etc /opt /usr/local /var/lib/dpkg/status ! -type d -printf '%p %s %T@\\n'"
    " | sort | sha256sum"
)
SHUT_DOWN_KEYS = ("4", "2")  # Shut down, Yes
SHUT_DOWN_SECONDS = 150
SWEEP = [list(range(1, last + 1)) for last in range(1, 14)]


def install(box):
    box.plug_in()
    box.sh("/mnt/hopbox/rig/guest/prepare && cp -r /mnt/hopbox /root")
    box.sh("systemctl is-system-running --wait")
    fresh = box.sh(SURVEY)
    box.sh(f"{INSTALL} ARGS=--dry-run")
    require(box.sh(SURVEY) == fresh, "the dry run changed a file")
    output = box.sh(INSTALL)
    (box.machine.work / "install.log").write_text(output + "\n")
    require("sudo reboot" in output, f"no reboot was asked for:\n{output}")
    installed = box.sh(SURVEY)
    box.sh(INSTALL)
    require(box.sh(SURVEY) == installed != fresh, "the second run changed a file")
    return "a dry run and a second run changed nothing"


def boot(box):
    box.machine.pull_plug()  # An owner may do that instead of rebooting.
    box.plug_in()
    # The sweep keeps to the clock, so an emulated machine may have time for only some of it.
    frames = [box.await_markers(SWEEP, 300)]
    while frame := box.machine.ask("watch", MARKERS, SWEEP[len(frames[-1]) :], 5):
        frames.append(frame)
    box.await_ready()
    require(box.sh("ls /sys/class/net") == "lo", "the guest has a network")
    require(box.service("NRestarts") == "0", "the first start failed")
    require("screen: home" in box.log(), "the box is not at its home screen")
    user = box.sh(f"ps -o user= {box.service('MainPID')}")
    require(user != "root", "the daemon runs as root")
    box.steady_markers()
    return f"home screen with no network, as {user}; {len(frames)} of 13 sweep frames were seen"


def gpiochip(box):
    # They are as the kernel makes them, before udev has come.
    box.sh("chgrp root /dev/gpiochip* /dev/i2c-* && chmod 600 /dev/gpiochip* /dev/i2c-*")
    box.start_afresh()
    header = box.machine.header
    open_files = box.sh(f"readlink /proc/{box.service('MainPID')}/fd/*").split()
    chips = [name for name in open_files if name.startswith("/dev/gpiochip")]
    require(header != "gpiochip0" and chips == [f"/dev/{header}"], f"the daemon holds {chips}")
    box.press("1", "1", "2")
    require(box.steady_markers() == [1, 2], "two hoppers joined, and two markers did not light")
    return f"keys and markers work on {header}, found by its label"


def doctor(box):
    def ask():
        status, report = box.machine.ask("sh", "hopbox doctor")
        with (box.machine.work / "doctor.log").open("a") as log:
            print(report, file=log)
        return status, report

    box.start_afresh()
    box.sh("mount --bind /etc/cpuinfo /proc/cpuinfo")
    status, report = ask()
    require(status == 0 and "left to the service" in report, report)
    box.machine.ask("pull", SETTINGS.pins.undo, "down")
    wait_for("the stuck key to be noticed", lambda: "fault: stuck-key" in box.log())
    status, report = ask()
    require(status == 1 and "Key UNDO is stuck" in report, report)
    box.release("undo")
    box.sh("systemctl stop hopbox")
    status, report = ask()
    require(status == 0 and "no key is stuck" in report, report)
    box.sh("echo N > /sys/module/oled_tap/parameters/wired")
    status, report = ask()
    box.sh("echo Y > /sys/module/oled_tap/parameters/wired")
    require(status == 1 and "FAIL  OLED" in report, report)
    return "passed a sound box, running and stopped; named a stuck key and a loose OLED"


def shut_down(box):
    box.start_afresh()
    stranger = "setpriv --reuid=nobody --regid=nogroup --clear-groups"
    refused, _ = box.machine.ask("sh", f"{stranger} test -w /run/hopbox-power-off")
    require(refused, "any user may shut the box down")
    box.open_menu()
    box.press(*SHUT_DOWN_KEYS)
    try:
        box.machine.qemu.wait(SHUT_DOWN_SECONDS)
    except subprocess.TimeoutExpired:
        raise Failure("the machine did not switch off") from None
    console = (box.machine.work / f"console-{box.machine.boots}.log").read_text(errors="replace")
    require("Power down" in console, "the machine stopped, but not by shutting down")
    return "the menu switched the machine off"


def upgrade(box):
    box.start_afresh()
    box.press("1", "go")
    box.go()
    saved = box.record()
    box.sh("echo '# mine' >> /etc/hopbox/hopbox.toml")
    box.sh("echo 'NEWER = True' > /root/hopbox/controller/hopbox/newer.py")
    old = box.service("MainPID")
    box.sh(INSTALL)
    box.sh("/opt/hopbox/current/bin/python -c 'import hopbox.newer'")
    require(box.service("MainPID") not in (old, "0"), "the service was not restarted")
    require(box.sh("tail -1 /etc/hopbox/hopbox.toml") == "# mine", "the settings were replaced")
    require(box.record() == saved, "the saved game changed")
    return "the new version runs, with the old settings and the game in progress"


def uninstall(box):
    box.start_afresh()
    box.sh("make -C /root/hopbox uninstall")
    box.sh("diff -r /boot/firmware /mnt/hopbox/tests/install/boot")
    box.sh("test ! -e /opt/hopbox -a ! -e /run/hopbox-power-off -a -s /etc/hopbox/hopbox.toml")
    require(box.sh("ls /var/lib/hopbox"), "the saves are gone")
    require(box.service("LoadState") == "not-found", "the unit is still there")
    return "the boot files are as they were, and settings and saves are kept"
