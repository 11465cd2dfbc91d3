import configparser
import json
import stat
import subprocess
import sys

import pytest

from hopbox.system.install.hotspot import Hotspot


class Pi:
    """NetworkManager as `nmcli` shows it. The image's rig has the real one."""

    def __init__(self, folder):
        self.file = folder / "hotspot.nmconnection"
        self.chip, self.starts, self.active, self.loaded = True, True, "room", None

    def ask(self, request):
        return Hotspot(self.file, self._nmcli).answer(request)

    def _nmcli(self, *words):
        match words:
            case (*_, "device"):
                return "ethernet:\n" + (f"wifi:{self.active}\n" if self.chip else "")
            case ("connection", "load", file):
                self.loaded = configparser.ConfigParser()
                self.loaded.read(file)
            case ("connection", "up", name):
                if not self.starts or name != self.loaded["connection"]["id"]:
                    return None
                self.active = name
            case ("connection", "down", name):
                if self.active != name:
                    return None
                self.active = "room"
        return ""


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


OFF = {"on": False, "ssid": None, "password": None, "address": None, "error": None}


def test_it_gives_the_way_in_and_comes_back_at_boot(pi):
    assert pi.ask("status") == OFF
    answer = pi.ask("on")
    assert answer == pi.ask("status") == pi.ask("on")
    assert (answer["on"], answer["address"], answer["error"]) == (True, "10.42.0.1", None)
    security = pi.loaded["wifi-security"]
    assert (answer["ssid"], answer["password"]) == (pi.loaded["wifi"]["ssid"], security["psk"])
    assert (security["pmf"], security["proto"], security["pairwise"]) == ("1", "rsn;", "ccmp;")
    assert pi.loaded["connection"]["autoconnect"] == "true"
    assert stat.S_IMODE(pi.file.stat().st_mode) == 0o600


def test_off_lasts_and_the_password_is_kept_for_next_time(pi):
    first = pi.ask("on")
    assert pi.ask("off") == pi.ask("off") == OFF
    assert (pi.active, pi.loaded["connection"]["autoconnect"]) == ("room", "false")
    assert pi.ask("on") == first


def test_an_emptied_profile_is_made_again_with_a_new_password(pi):
    first = pi.ask("on")
    pi.file.write_text("")
    assert pi.ask("status") == OFF
    again = pi.ask("on")
    assert again["password"] == pi.loaded["wifi-security"]["psk"] != first["password"]


def test_one_that_will_not_start_is_not_tried_at_boot(pi):
    pi.starts = False
    assert pi.ask("on") == {**OFF, "error": "failed"}
    assert pi.loaded["connection"]["autoconnect"] == "false"


def test_a_profile_that_cannot_be_written_is_a_failure(tmp_path):
    (tmp_path / "a file").touch()
    assert Pi(tmp_path / "a file").ask("on") == {**OFF, "error": "failed"}


def test_a_pi_with_no_wifi_says_so_and_keeps_nothing(pi):
    pi.chip = False
    assert pi.ask("on") == pi.ask("status") == {**OFF, "error": "no-wifi"}
    assert not pi.file.exists()


@pytest.mark.parametrize("sent", [b"", b"on please\n", b"\xff" * 1000])
def test_the_program_refuses_any_other_request(sent):
    command = [sys.executable, "-m", "hopbox.system.install.hotspot"]
    answer = subprocess.check_output(command, input=sent)
    assert json.loads(answer) == {**OFF, "error": "bad-request"}
