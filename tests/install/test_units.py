import re
import shutil
import subprocess

import pytest

from hopbox.common import supervisor
from hopbox.common.places import BOX_SAVES
from hopbox.common.resources import shipped
from hopbox.system.install import program, steps

UNITS = ["hopbox.service", "hopbox-power-off.socket", "hopbox-power-off@.service"]
UNITS += ["hopbox-hotspot.socket", "hopbox-hotspot@.service"]


def analyze(*arguments):
    done = subprocess.run(["systemd-analyze", *arguments], capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def setting(unit, key):
    text = (shipped("systemd") / unit).read_text()
    return " ".join(re.findall(rf"^{key}=(.*)", text, re.MULTILINE))


@pytest.fixture
def units(tmp_path):
    """The units, pointed at a program that exists on this computer."""
    for name in UNITS:
        text = (shipped("systemd") / name).read_text()
        stand_in = shutil.which("true")
        (tmp_path / name).write_text(re.sub(rf"{program.CURRENT}/bin/\w+", stand_in, text))
    return [tmp_path / name for name in UNITS]


def test_the_units_verify(units):
    assert analyze("verify", "--recursive-errors=no", *units) == (0, "")


def test_verifying_would_notice_a_misspelt_key(units):
    units[0].write_text(units[0].read_text().replace("WatchdogSec", "WatchDogSec"))
    assert analyze("verify", "--recursive-errors=no", *units)[0] != 0


def test_the_exposure_score_is_at_most_two(units):
    _, report = analyze("security", "--offline=true", units[0])
    assert float(re.search(r"Overall exposure level for \S+ ([\d.]+)", report)[1]) <= 2.0


def test_the_voice_may_lower_its_own_priority():
    assert setting("hopbox.service", "SystemCallFilter").split()[-1] == "setpriority"


def test_the_installer_places_every_shipped_file():
    assert {path.name for path in shipped("systemd").iterdir()} == set(steps.PLACES)


@pytest.mark.parametrize("helper", ["power-off", "hotspot"])
def test_the_units_agree_with_the_installer_and_each_other(helper):
    service, socket = "hopbox.service", f"hopbox-{helper}.socket"
    assert socket in setting(service, "Wants").split()
    assert setting(socket, "SocketMode") == "0600"
    assert setting(service, "User") == setting(socket, "SocketUser") == steps.USER
    assert tuple(setting(service, "SupplementaryGroups").split()) == steps.GROUPS
    assert f"/var/lib/{setting(service, 'StateDirectory')}" == BOX_SAVES
    path = setting(socket, "ListenStream")
    variable = helper.upper().replace("-", "_")
    assert f"HOPBOX_{variable}={path}" in setting(service, "Environment").split()


def test_the_watchdog_outlasts_a_lost_feed(monkeypatch):
    period = int(setting("hopbox.service", "WatchdogSec"))
    monkeypatch.setenv("WATCHDOG_USEC", str(period * 1_000_000))
    monkeypatch.delenv("WATCHDOG_PID", raising=False)
    assert 5 <= supervisor.watchdog_interval() < period / 2
