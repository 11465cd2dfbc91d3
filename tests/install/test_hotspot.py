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
        self.given = {}  # each network's line in the list, and its kind of password

    def ask(self, request):
        return Hotspot(self.file, self._nmcli).answer(request)

    def _nmcli(self, *words):
        match words:
            case (*_, "device"):
                return "ethernet:\n" + (f"wifi:{self.active}\n" if self.chip else "")
            case (*_, "connection"):
                own = ["own:802-11-wireless:::hopbox-hotspot"] if self.loaded else []
                return "\n".join([*own, *self.given])
            case (*_, "show", uuid):
                locks = {line.split(":")[0]: lock for line, lock in self.given.items()}
                return locks.get(uuid, "wpa-psk") + "\n"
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


OFF = {"on": False, "ssid": None, "password": None, "address": None, "error": None, "other": False}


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


HOME, CAFE = "a:802-11-wireless:::Home", "b:802-11-wireless:activated:wlan0:Café\\: free"


@pytest.mark.parametrize(
    ("given", "other"),
    [
        ({HOME: "wpa-psk"}, True),
        ({"c:802-3-ethernet:activated:eth0:Wired": ""}, True),
        ({"c:802-3-ethernet:::Wired": "", "d:loopback:activated:lo:lo": ""}, False),
        ({CAFE: ""}, False),
        ({CAFE: "owe"}, False),
        ({HOME: "sae", CAFE: ""}, False),
    ],
)
def test_only_a_cable_or_a_wifi_with_a_password_counts_as_the_owner_s_network(pi, given, other):
    pi.given = given
    assert pi.ask("status") == {**OFF, "other": other}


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
