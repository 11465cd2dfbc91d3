"""Makes an installed system into the card's: read-only, asking nothing, and the same for nobody."""

import os
import shutil
from pathlib import Path

from hopbox.common.computer import Computer
from hopbox.system.install import card as card_settings
from hopbox.system.install import profiles
from hopbox.system.install.steps import USER
from image.shell import CHECKOUT, HERE, inside, remove, run

ENABLED = ("hopbox-card.service", "hopbox-grow.service", "ssh.service", "NetworkManager.service")
# Each would ask a question, change the card, wait for a network or write to the system.
MASKED = """
    apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer
    e2scrub_reap.service fstrim.timer logrotate.timer man-db.timer alsa-restore.service
    alsa-state.service systemd-firstboot.service NetworkManager-wait-online.service ssh.socket
    sshd-keygen.service getty@tty1.service autovt@.service getty-static.service
""".split()  # noqa: SIM905
# What would be the same on every card, or would tell of the computer that built it.
REMOVED = """
    etc/ssh/ssh_host_* etc/apt/apt.conf.d/*mmdebstrap etc/dpkg/dpkg.cfg.d/*mmdebstrap var/log/*
    var/lib/apt/lists/* var/cache/apt/* var/lib/systemd/random-seed var/lib/dbus/machine-id
    root/.cache tmp/*
""".split()  # noqa: SIM905


def settings_file() -> bytes:
    """The example's tables under those of the card, with the line ends that Notepad expects."""
    example = (CHECKOUT / "controller/hopbox/hopbox.example.toml").read_text()
    text = (HERE / "hopbox.txt").read_text() + example[example.index("\n[") + 1 :]
    return text.replace("\n", "\r\n").encode()


def add_files(tree: Path) -> None:
    for source in (path for path in (HERE / "files").rglob("*") if path.is_file()):
        place = tree / source.relative_to(HERE / "files")
        place.parent.mkdir(parents=True, exist_ok=True)
        remove(place)
        place.write_text(source.read_text())
        place.chmod(0o755 if source.stat().st_mode & 0o100 else 0o644)


def use_the_managed_name_servers(tree: Path) -> None:
    remove(tree / "etc/resolv.conf")
    (tree / "etc/resolv.conf").symlink_to("../run/NetworkManager/resolv.conf")


def seal(tree: Path) -> None:
    add_files(tree)
    # A `*` is no password at all, where a locked account would refuse the SSH key too.
    inside(
        tree,
        "id owner >/dev/null 2>&1 || useradd --create-home --shell /bin/bash --password '*' owner\n"
        f"install -d -m 750 -o {USER} -g {USER} /var/lib/hopbox /var/lib/hopbox/songs\n"
        f"export SYSTEMD_OFFLINE=1; systemctl --quiet enable {' '.join(ENABLED)}",
    )
    for unit in MASKED:
        remove(link := tree / "etc/systemd/system" / unit)
        link.symlink_to("/dev/null")
    remove(*(path for pattern in REMOVED for path in tree.glob(pattern)))
    for folder in ("data", "var/lib/NetworkManager"):
        (tree / folder).mkdir(exist_ok=True)
    for empty in ("etc/machine-id", "usr/lib/clock-epoch"):
        (tree / empty).write_text("")
    (tree / "var/lib/dbus").mkdir(exist_ok=True)
    (tree / "var/lib/dbus/machine-id").symlink_to("/etc/machine-id")
    (tree / "boot/firmware/songs").mkdir(exist_ok=True)
    (tree / card_settings.FILE.lstrip("/")).write_bytes(settings_file())
    remove(*tree.glob("boot/firmware/*.before-hopbox*"))


def fill_data(tree: Path, rendered: Path, data: Path) -> None:
    """As the first boot would leave it, so that the first is as quick as any other."""
    remove(data)
    for folder in ("settings", "system/wifi", "ssh", "hopbox/songs"):
        (data / folder).mkdir(parents=True)
    shutil.copytree(rendered, data / "hopbox", dirs_exist_ok=True, copy_function=shutil.copy)
    run("chown", "-R", f"--reference={tree / 'var/lib/hopbox'}", data / "hopbox")
    (data / "hopbox").chmod(0o750)
    card_settings.apply(_Mounted(tree, data))


class _Mounted(Computer):
    """The tree as hopbox-card mounts it."""

    def __init__(self, tree: Path, data: Path) -> None:
        super().__init__(tree)
        self._places = {"/data": data, "/etc/hopbox": data / "settings"}
        self._places[profiles.FOLDER] = data / "system/wifi"

    def path(self, name: str) -> Path:
        for point, folder in self._places.items():
            if name.startswith(point + os.sep):
                return folder / name.removeprefix(point + os.sep)
        return super().path(name)
