import os
import shutil
import subprocess
import sys

import pytest

from hopbox.common.errors import HopboxError
from hopbox.common.places import BOX_SAVES, BOX_SETTINGS
from hopbox.system.install import boot, program, steps
from hopbox.system.install.__main__ import CHECKOUT
from tests.install.scratch_pi import BOOT, ScratchPi

FONTS = " fonts-dejavu-core fonts-lohit-deva fonts-wqy-microhei"


@pytest.fixture
def pi(tmp_path):
    return ScratchPi(tmp_path / "pi")


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    shutil.copytree(CHECKOUT / "systemd", folder / "systemd")
    (folder / "controller/hopbox").mkdir(parents=True)
    (folder / "controller/hopbox/hopbox.example.toml").write_text("# example\n")
    (folder / "pyproject.toml").write_text("")
    return folder


def installer(root, *flags):
    """As the Makefile runs it. -S hides every package outside the standard library."""
    return subprocess.run(
        [sys.executable, "-S", "-m", "hopbox.system.install", "--root", root, *flags],
        env={**os.environ, "PYTHONPATH": str(CHECKOUT / "controller")},
        capture_output=True,
        text=True,
        umask=0o077,
    )


def test_the_command_run_twice_changes_nothing_the_second_time(pi):
    first = installer(pi.root)
    assert (first.returncode, first.stderr) == (0, "")
    assert "\nrun " not in first.stdout
    assert pi.path(BOX_SETTINGS).stat().st_mode & 0o777 == 0o644
    before = pi.snapshot()
    second = installer(pi.root)
    assert second.returncode == 0
    assert "Nothing was changed" in second.stdout
    assert pi.snapshot() == before


def test_a_fresh_card_gets_everything(pi, checkout):
    assert "sudo reboot" in steps.install(pi.target(), checkout)
    assert pi.commands[1].endswith(
        "recommends python3-lgpio espeak-ng alsa-utils i2c-tools" + FONTS
    )
    assert steps.missing_groups(pi.read("/etc/group")) == []
    assert pi.path(f"{program.CURRENT}/bin/hopbox").exists()
    assert str(pi.path(steps.AT_BOOT).readlink()) == steps.UNIT
    assert pi.read(BOX_SETTINGS) == "# example\n"
    assert "\ndtparam=i2c_arm_baudrate=400000\n" in pi.read(boot.CONFIG)
    assert pi.read(boot.CMDLINE).startswith("console=tty1 root=PARTUUID=4e639091-02 ")
    for name in ("config.txt", "cmdline.txt"):
        assert pi.read(f"/boot/firmware/{name}.before-hopbox") == (BOOT / name).read_text()
    assert "systemctl restart hopbox.service" not in pi.commands


def test_a_second_run_runs_no_command(pi, checkout):
    steps.install(pi.target(), checkout)
    before = pi.snapshot()
    steps.install(pi.target(), checkout)
    assert pi.commands == []
    assert pi.snapshot() == before


@pytest.mark.parametrize("undoing", [False, True])
def test_a_dry_run_lists_exactly_what_the_real_one_does(pi, checkout, undoing):
    def act(target):
        steps.uninstall(target) if undoing else steps.install(target, checkout)
        return target.changes

    if undoing:
        steps.install(pi.target(), checkout)
    before = pi.snapshot()
    planned = act(pi.target(dry_run=True))
    assert (pi.snapshot(), pi.commands) == (before, [])
    assert planned == act(pi.target()) != []


def test_an_upgrade_swaps_the_program_and_keeps_settings_and_saves(pi, checkout):
    steps.install(pi.target(), checkout)
    old = pi.path(program.CURRENT).resolve()
    pi.write(BOX_SETTINGS, "# mine\n")
    pi.write(f"{BOX_SAVES}/save", "a game")
    (checkout / "controller/hopbox/new.py").write_text("")
    assert "running" in steps.install(pi.target(), checkout)
    assert pi.commands[-1] == "systemctl restart hopbox.service"
    assert pi.path(f"{program.CURRENT}/bin/hopbox").exists()
    assert not old.exists()
    assert (pi.read(BOX_SETTINGS), pi.read(f"{BOX_SAVES}/save")) == ("# mine\n", "a game")


@pytest.mark.parametrize("failing", ["venv", "pip", "-c"])
def test_a_failed_upgrade_leaves_the_old_program_and_can_be_run_again(pi, checkout, failing):
    steps.install(pi.target(), checkout)
    old = pi.path(program.CURRENT).resolve()
    (checkout / "controller/hopbox/new.py").write_text("")
    pi.failing = failing
    with pytest.raises(HopboxError, match="try again"):
        steps.install(pi.target(), checkout)
    assert pi.path(program.CURRENT).resolve() == old
    assert (old / "bin/hopbox").exists()
    pi.failing = None
    steps.install(pi.target(), checkout)
    assert any(" pip install " in command for command in pi.commands)
    assert not old.exists()


def test_with_no_network_nothing_is_touched(pi, checkout):
    before = pi.snapshot()
    pi.failing = "update"
    with pytest.raises(HopboxError, match="network"):
        steps.install(pi.target(), checkout)
    assert pi.snapshot() == before


def test_a_later_edit_gets_a_backup_of_its_own(pi, checkout):
    steps.install(pi.target(), checkout)
    edited = pi.read(boot.CONFIG) + "dtoverlay=w1-gpio\n"
    pi.write(boot.CONFIG, edited)
    steps.install(pi.target(), checkout)
    assert boot.clashes(pi.read(boot.CONFIG)) == []
    assert pi.read(f"{boot.CONFIG}.before-hopbox") == (BOOT / "config.txt").read_text()
    assert pi.read(f"{boot.CONFIG}.before-hopbox.2") == edited


def test_uninstall_leaves_only_settings_and_saves(pi, checkout):
    def files():
        return {path for path in pi.root.rglob("*") if path.is_file() or path.is_symlink()}

    fresh = files()
    steps.install(pi.target(), checkout)
    pi.write(f"{BOX_SAVES}/save", "a game")
    steps.uninstall(pi.target())
    assert pi.commands[0] == "systemctl stop hopbox.service"
    assert files() == fresh | {pi.path(BOX_SETTINGS), pi.path(f"{BOX_SAVES}/save")}
    for name in ("config.txt", "cmdline.txt"):
        assert pi.read(f"/boot/firmware/{name}") == (BOOT / name).read_text()
    assert "not installed" in steps.uninstall(pi.target())


def test_uninstall_keeps_what_the_owner_changed_since(pi, checkout):
    steps.install(pi.target(), checkout)
    pi.write(boot.CONFIG, pi.read(boot.CONFIG) + "gpu_mem=16\n")
    pi.write(boot.CMDLINE, "console=tty1 root=/dev/sda2\n")
    steps.uninstall(pi.target())
    assert pi.read(boot.CONFIG) == (BOOT / "config.txt").read_text() + "gpu_mem=16\n"
    assert pi.read(boot.CMDLINE) == "console=serial0,115200 console=tty1 root=/dev/sda2\n"


def test_bytes_that_are_not_utf8_survive(pi, checkout):
    pi.path(boot.CONFIG).write_bytes(b"# caf\xe9\n")
    steps.install(pi.target(), checkout)
    assert pi.path(boot.CONFIG).read_bytes().startswith(b"# caf\xe9\n")


def test_a_computer_that_is_no_pi_is_refused(tmp_path):
    refused = installer(tmp_path)
    assert refused.returncode == 1
    assert "config.txt: not found" in refused.stderr
    assert "Traceback" not in refused.stderr
    assert list(tmp_path.iterdir()) == []


def test_an_overlay_root_is_refused(pi, checkout):
    pi.write(boot.CMDLINE, "overlayroot=tmpfs " + pi.read(boot.CMDLINE))
    with pytest.raises(HopboxError, match="overlay"):
        steps.install(pi.target(), checkout)


def test_a_file_that_cannot_be_written_is_named(pi):
    pi.write("/etc/udev", "a file where a folder belongs")
    failed = installer(pi.root)
    assert failed.returncode == 1
    assert "etc/udev" in failed.stderr
    assert "Traceback" not in failed.stderr


def test_the_voice_is_fetched_and_the_box_installs_without_it(pi, capsys):
    pi.failing = "voice"
    assert "is installed" in steps.install(pi.target(), CHECKOUT)
    assert any(command.endswith("[voice]") for command in pi.commands)
    assert "Try `sudo hopbox voice` later." in capsys.readouterr().out


def test_plain_debian_is_not_asked_for_lgpio(pi, checkout):
    kernel = "Package: linux-image-arm64\nStatus: install ok installed\n\n"
    pi.write("/var/lib/dpkg/status", pi.read("/var/lib/dpkg/status") + kernel)
    steps.install(pi.target(), checkout)
    assert pi.commands[1].endswith("recommends espeak-ng alsa-utils i2c-tools" + FONTS)


def test_a_system_that_is_not_booted_gets_the_units_and_starts_nothing(pi, checkout):
    steps.install(pi.target(), checkout, booted=False)
    assert pi.path(steps.AT_BOOT).is_symlink()
    assert not [line for line in pi.commands if line.startswith(("systemctl", "udevadm"))]
