"""Install, upgrade and uninstall. Each step looks first, so a second run changes nothing."""

from pathlib import Path

from hopbox.common.errors import HopboxError
from hopbox.common.places import BOX_SAVES, BOX_SETTINGS
from hopbox.system.install import boot, program
from hopbox.system.install.target import BACKUP, Target

USER = "_hopbox"
GROUPS = ("gpio", "i2c", "dialout", "audio", "input")
SERVICE = "hopbox.service"
UNIT = f"/etc/systemd/system/{SERVICE}"
AT_BOOT = f"/etc/systemd/system/multi-user.target.wants/{SERVICE}"
SYSUSERS = "/etc/sysusers.d/hopbox.conf"
PLACES = {
    SERVICE: UNIT,
    "hopbox-power-off.socket": "/etc/systemd/system/hopbox-power-off.socket",
    "hopbox-power-off@.service": "/etc/systemd/system/hopbox-power-off@.service",
    "hopbox-hotspot.socket": "/etc/systemd/system/hopbox-hotspot.socket",
    "hopbox-hotspot@.service": "/etc/systemd/system/hopbox-hotspot@.service",
    "hopbox.rules": "/etc/udev/rules.d/70-hopbox.rules",
    "journald.conf": "/etc/systemd/journald.conf.d/hopbox.conf",
    "modules-load.conf": "/etc/modules-load.d/hopbox.conf",
    "sysusers.conf": SYSUSERS,
}


def install(target: Target, checkout: Path, booted: bool = True) -> str:
    """Returns what the owner should do next."""
    config, cmdline = _boot_files(target)
    if not (checkout / "pyproject.toml").is_file():
        raise HopboxError("Run `sudo make install` in a checkout of Hopbox.")
    # What needs the network comes first, so that losing it leaves the system's files as they were.
    program.install_packages(target)
    version = program.install_program(target, checkout)

    for source, place in PLACES.items():
        target.write(place, (checkout / "systemd" / source).read_text("utf-8"))
    if target.read(BOX_SETTINGS) is None:
        example = checkout / "controller/hopbox/hopbox.example.toml"
        target.write(BOX_SETTINGS, example.read_text("utf-8"))
    if missing_groups(target.read("/etc/group") or ""):
        target.run("systemd-sysusers", SYSUSERS)
    target.link(AT_BOOT, UNIT)
    reboot = target.edit(boot.CONFIG, boot.with_box(config))
    reboot |= target.edit(boot.CMDLINE, boot.without_console(cmdline))

    old_versions = program.other_versions(target, version)
    if not target.changes and not old_versions:
        return "Hopbox is up to date. Nothing was changed."
    if booted:
        _take_effect(target, reboot)
    for folder in old_versions:
        target.remove(folder)
    if not booted:
        return "Hopbox is installed, and starts when this system boots."
    if reboot:
        return "Hopbox is installed. Run `sudo reboot`, and the box starts by itself."
    return "Hopbox is installed and running."


def _take_effect(target: Target, reboot: bool) -> None:
    target.run("sync")
    target.run("systemctl", "daemon-reload")
    target.run("udevadm", "control", "--reload")
    target.run("udevadm", "trigger", "--settle", "-s", "gpio", "-s", "i2c-dev", "-s", "tty")
    # Until the reboot the kernel may still hold some of the pins, so a stopped box stays stopped.
    start = "try-restart" if reboot else "restart"
    target.run("systemctl", start, SERVICE, fix="`sudo hopbox doctor` says why.")


def uninstall(target: Target) -> str:
    config, cmdline = _boot_files(target)
    installed = target.read(UNIT) is not None
    if installed:
        target.run("systemctl", "stop", SERVICE)
    for name in (AT_BOOT, *PLACES.values(), program.COMMAND, program.HOME):
        target.remove(name)
    _restore(target, boot.CONFIG, boot.without_box(config))
    if installed:
        original = target.read(boot.CMDLINE + BACKUP) or cmdline
        _restore(target, boot.CMDLINE, boot.with_console(cmdline, original))
    if not target.changes:
        return "Hopbox is not installed. Nothing was changed."
    target.run("systemctl", "daemon-reload")
    target.run("sync")
    return (
        f"Hopbox is removed. Your settings ({BOX_SETTINGS}) and saves ({BOX_SAVES}) are kept.\n"
        "Run `sudo reboot` to give the pins back."
    )


def missing_groups(group_file: str) -> list[str]:
    """The groups that the service's user should be in and is not, given /etc/group."""
    rows = [line.split(":") for line in group_file.splitlines()]
    joined = {row[0] for row in rows if USER in row[-1].split(",")}
    return [group for group in GROUPS if group not in joined]


def _boot_files(target: Target) -> tuple[str, str]:
    config, cmdline = target.read(boot.CONFIG), target.read(boot.CMDLINE)
    if config is None or cmdline is None:
        missing = target.path(boot.CONFIG if config is None else boot.CMDLINE)
        raise HopboxError(
            f"{missing}: not found. The installer is for Raspberry Pi OS, Bookworm or later. "
            "On any other computer, play with `hopbox sim`."
        )
    if any(word.startswith("overlayroot=tmpfs") for word in cmdline.split()):
        raise HopboxError(
            f"{target.path(boot.CMDLINE)}: the overlay file system is on, so a reboot would lose "
            "every change and every save. Switch it off in `sudo raspi-config`, and reboot."
        )
    return config, cmdline


def _restore(target: Target, name: str, text: str) -> None:
    target.write(name, text)
    if target.read(name + BACKUP) == text:
        target.remove(name + BACKUP)
