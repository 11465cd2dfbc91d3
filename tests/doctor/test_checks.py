import errno
import os
import shutil
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from gpiozero import OutputDevice

from hopbox import cli
from hopbox.common.places import BOX_SETTINGS
from hopbox.devices.die.virtual_die import VirtualDie
from hopbox.devices.display.settings import Display
from hopbox.devices.display.virtual_oled import VirtualOled
from hopbox.system.doctor import Computer, system
from hopbox.system.install import boot


def low_voltage_alarm(pi):
    del pi.answers["vcgencmd"]
    pi.write("/sys/class/hwmon/hwmon1/name", "rpi_volt\n")
    pi.write("/sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n")


def jam_the_bus(pi):
    def write(address, message):
        raise OSError(errno.ETIMEDOUT, "Connection timed out")

    pi.oled.write = write


def restart_loop(pi):
    pi.service.update(ActiveState="activating", SubState="auto-restart", NRestarts="7")


def write(name, text):
    return lambda pi: pi.write(name, text)


FAULTS = [
    (write(BOX_SETTINGS, "[panel]\nhourglass = 3\n"), "Settings", "line 2"),
    (lambda pi: pi.answers.update(vcgencmd="throttled=0x50005"), "Power", "low now"),
    (lambda pi: pi.answers.update(vcgencmd="throttled=0x50000"), "Power", "since the boot"),
    (low_voltage_alarm, "Power", "low now"),
    (write(system.WAS_LOW, ""), "Power", "since the boot"),
    (write(boot.CONFIG, "dtoverlay=w1-gpio\n"), "Interfaces", "w1-gpio"),
    (write(boot.CMDLINE, "console=serial0,115200\n"), "Interfaces", "serial0"),
    (write("/dev/spidev0.0", ""), "Interfaces", "sudo reboot"),
    (write("/etc/group", "gpio:x:9:_hopbox\naudio:x:29:_hopbox2\n"), "Groups", "dialout, audio"),
    (lambda pi: pi.path("/dev/gpiochip4").chmod(0o600), "Groups", "gpiochip4"),
    (write("/proc/cmdline", "overlayroot=tmpfs rootwait"), "Saves", "overlay"),
    (lambda pi: pi.service.update(LoadState="not-found"), "Service", "make install"),
    (lambda pi: pi.service.update(UnitFileState="disabled"), "Service", "systemctl enable"),
    (restart_loop, "Service", "keeps stopping"),
    (write(BOX_SETTINGS, '[pins]\nbackend = "rpigpio"\n'), "Pins", "python3-rpi.gpio"),
    (lambda pi: pi.pins.pin(21).drive_low(), "Keys", "STOP (header pin 40) is down"),
    (lambda pi: pi.set_i2c(100_000), "I2C", "100 kHz"),
    (lambda pi: pi.oled.plug(False), "OLED", "wires"),
    (lambda pi: pi.oled.plug(False), "OLED", "never acknowledge"),
    (jam_the_bus, "OLED", "holds /dev/i2c-1 low"),
    (write(BOX_SETTINGS, "[display]\naddress = 0x3d\n"), "OLED", "address = 0x3c"),
    (write(BOX_SETTINGS, "[display]\nbus = 7\n"), "OLED", "no /dev/i2c-7"),
    (lambda pi: setattr(pi, "bus_error", errno.EACCES), "OLED", "sudo"),
    (write(BOX_SETTINGS, '[die]\nport = "/no/such/port"\n'), "Die", "Plug the die in"),
    (lambda pi: pi.answers.pop("espeak-ng"), "Voice", "apt install espeak-ng"),
    (lambda pi: pi.answers.pop("amixer"), "Voice", "apt install alsa-utils"),
    (write(BOX_SETTINGS, '[voice]\ncard = "Speaker"\n'), "Voice", "Headphones"),
]


def test_an_oled_at_0x3d_needs_no_setting(pi):
    pi.oled = VirtualOled(Display(address=0x3D), lambda: None)
    assert "answers at 0x3d on /dev/i2c-1" in [finding.seen for finding in pi.report()]
    assert pi.failures() == []


def test_a_healthy_box_needs_no_die_and_no_speaker(pi):
    pi.write("/proc/asound/cards", "--- no soundcards ---\n")
    assert pi.failures() == []
    assert "gpiod on gpiochip4" in [finding.seen for finding in pi.report()]


@pytest.mark.parametrize(("break_it", "part", "words"), FAULTS)
def test_each_fault_is_named_alone_with_its_fix(pi, break_it, part, words):
    break_it(pi)
    [failure] = pi.failures()
    assert failure.startswith(f"{part}: ")
    assert words in failure


@pytest.mark.parametrize(
    ("owner", "name", "stand_in", "words"),
    [
        (shutil, "disk_usage", lambda _: SimpleNamespace(free=2**20), "only 1 MiB"),
        (system, "_owner", lambda path: path.is_dir(), "chown"),
    ],
)
def test_a_card_that_cannot_take_a_save(pi, monkeypatch, owner, name, stand_in, words):
    monkeypatch.setattr(owner, name, stand_in)
    [failure] = pi.failures()
    assert words in failure


def test_a_read_only_card(pi, monkeypatch):
    usage = shutil.disk_usage(pi.path("/"))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_flag=os.ST_RDONLY))
    [failure] = pi.failures()
    assert "read-only" in failure


def test_a_pin_that_another_program_has(pi):
    with OutputDevice(9, pin_factory=pi.pins):
        [failure] = pi.failures()
    assert "GPIO 9 (header pin 21) cannot be used" in failure


def test_a_tilt_switch_may_rest_closed_but_a_button_may_not(pi):
    pi.pins.pin(15).drive_low()
    assert pi.failures() == []
    pi.write(BOX_SETTINGS, '[panel]\nhourglass = "button"\n')
    [failure] = pi.failures()
    assert "hourglass button (header pin 10)" in failure


def test_a_die_is_rolled(pi):
    with closing(VirtualDie()) as die:
        die.start()
        pi.write(BOX_SETTINGS, f'[die]\nport = "{die.port}"\n')
        [finding] = [finding for finding in pi.report() if finding.part == "Die"]
    assert finding.verdict == "ok"
    assert finding.seen[:-1] == f"{die.port} rolled "


def test_a_port_with_no_die_behind_it(pi, monkeypatch):
    monkeypatch.setattr("hopbox.devices.die.link.SILENCE", 0.05)
    ends = os.openpty()
    pi.write(BOX_SETTINGS, f'[die]\nport = "{os.ttyname(ends[1])}"\n')
    [failure] = pi.failures()
    for end in ends:
        os.close(end)
    assert "hopbox die flash" in failure


def test_off_a_pi_it_points_to_the_virtual_box_and_checks_the_rest(pi):
    pi.write("/proc/device-tree/model", "A laptop")
    [failure] = pi.failures()
    assert "hopbox sim" in failure
    assert [finding.part for finding in pi.report()] == ["Settings", "Board", "Die"]


def test_the_exit_status_says_whether_all_is_well(pi, monkeypatch, capsys):
    monkeypatch.setattr("hopbox.system.commands.doctor.Computer", lambda: pi)
    assert cli.main(["doctor"]) == 0
    assert capsys.readouterr().out.endswith("Nothing failed.\n")
    assert cli.main(["doctor", "--config", str(pi.path("/missing.toml"))]) == 1
    report = capsys.readouterr().out
    assert report.startswith("FAIL  Settings")
    assert "`sudo systemctl restart hopbox`" in report
    assert report.endswith("1 thing needs mending.\n")


def test_a_program_that_is_missing_or_fails_gives_no_answer():
    computer = Computer()
    assert computer.ask(sys.executable, "-Sc", "print('here')") == "here\n"
    assert computer.ask(sys.executable, "-Sc", "raise SystemExit(1)") is None
    assert computer.ask("/no/such/program") is None


def test_a_box_with_no_pins_is_not_asked_about_them(pi):
    pi.write(BOX_SETTINGS, '[pins]\nbackend = "none"\n')
    pi.write("/dev/spidev0.0", "")
    assert (pi.failures(), pi.pins_opened) == ([], 0)


def test_a_pi_with_only_hdmi_is_told_to_get_a_speaker(pi):
    pi.write("/proc/asound/cards", " 0 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n")
    (voice,) = (finding for finding in pi.report() if finding.part == "Voice")
    assert (voice.verdict, voice.seen[:9], voice.fix) == (
        "note",
        "Only HDMI",
        "Plug in a USB speaker.",
    )


def test_a_refused_song_is_named(pi):
    pi.write("/var/lib/hopbox/songs/bought.wma", "")
    (song,) = (finding for finding in pi.report() if finding.part == "Songs")
    assert "bought.wma: it is no MP3" in song.seen
