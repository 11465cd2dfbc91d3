import base64
import stat

import pytest

from hopbox.common import disk
from hopbox.common.computer import Computer
from hopbox.common.places import BOX_SETTINGS
from hopbox.devices.display.settings import Display
from hopbox.system import settings_file
from hopbox.system.install import card, profiles

BODY = base64.b64encode(b"\0\0\0\x0bssh-ed25519\0\0\0\x20" + bytes(range(32))).decode()
KEY = f"ssh-ed25519 {BODY} ann@laptop"
FILLED = f"""[wifi]
name = "Café 2"
#password = "old secret"
password = ' new \\secret'
country = "uk"
[ssh]
key = "{KEY}"
[display]
rotation = 180
"""
PROFILE = profiles.file_of(profiles.ROOM)


class Card(Computer):
    def boot_with(self, data):
        self.path(card.FILE).write_bytes(data if isinstance(data, bytes) else data.encode())
        card.apply(self)
        return settings_file.load(self.path(BOX_SETTINGS))


@pytest.fixture
def pi(tmp_path):
    pi = Card(tmp_path)
    for file in (card.FILE, card.APPLIED, card.SSH_KEYS, BOX_SETTINGS, PROFILE):
        pi.path(file).parent.mkdir(parents=True, exist_ok=True)
    return pi


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_way_that_notepad_saves_gives_the_same_box(pi, encoding):
    settings, problems = pi.boot_with(FILLED.replace("\n", "\r\n").encode(encoding))
    assert (settings.table(Display).rotation, problems) == (180, ())
    lines = pi.text(PROFILE).splitlines()
    assert "ssid=67;97;102;195;169;32;50;" in lines
    assert r"psk=\snew\s\\secret" in lines
    assert stat.S_IMODE(pi.path(PROFILE).stat().st_mode) == 0o600
    assert pi.text(card.COUNTRY) == "COUNTRY=GB\n"
    assert pi.text(card.SSH_KEYS) == KEY + "\n"


@pytest.mark.parametrize(
    ("lines", "line", "fix"),
    [
        ('[wifi]\nname = "a"\npassword = "secret"', 3, "8 to 63"),
        ('[wifi]\nname = "a"\npassword = my secret word', 3, "in quotes"),
        ('[wifi]\nname = "a"\npassword = "my\\secret1"', 3, "single quotes"),
        ('[wifi]\nname = "a"\npassword = "a secret\\n[ipv4]"', 3, "8 to 63"),
        ('[wifi]\nname = "a"\npasword = "my secret"', 3, "Did you mean password"),
        ('[wifi]\nname = "a"\nmy secret', 3, "use one of name, password"),
        ('[wifi]\n#name = "a"\npassword = "my secret"', 3, "no network"),
        ('[wifi]\nname = "a"\nname = "secret"', 3, "already set on line 2"),
        ('[wifi]\nname = "a\u00a0secret"', 2, "plain spaces"),
        (f'[wifi]\nname = "{"é" * 17}"', 2, "32 bytes"),
        ('[pages]\npassword = "my secret"', 2, "under [wifi]"),
        ('[ssh]\nkey = """-----BEGIN secret\nsecret"""', 2, ".pub file"),
        (f'[ssh]\nkey = "ssh-ed25519 {BODY[:-4]} secret"', 2, ".pub file"),
        (f"[ssh]\nkey = 'command=\"secret\" {KEY}'", 2, ".pub file"),
    ],
)
def test_a_fault_reaches_the_daemon_with_its_line_and_without_the_secret(pi, lines, line, fix):
    settings, (problem,) = pi.boot_with(lines + "\n[display]\nrotation = 180\n")
    assert (problem.file, problem.line) == (card.FILE, line)
    assert fix in problem.text
    assert settings.table(Display).rotation == 180
    assert not pi.path(card.SSH_KEYS).exists()
    assert not any("secret" in path.read_text() for path in pi.path("/etc/hopbox").iterdir())


def test_the_daemon_s_copy_has_no_secret_and_its_faults_keep_their_lines(pi):
    _, (problem,) = pi.boot_with(FILLED.replace("180", "90"))
    assert problem.line == 9
    assert pi.text(BOX_SETTINGS).split() == ["[display]", "rotation", "=", "90"]


def test_a_slip_keeps_the_wifi_that_worked_and_mending_it_ends_the_fault(pi):
    pi.boot_with(FILLED)
    worked = pi.read(PROFILE)
    assert pi.boot_with(FILLED.replace('"Café 2"', "Café"))[1]
    assert pi.read(PROFILE) == worked
    assert pi.boot_with(FILLED)[1] == ()


def test_taking_the_lines_out_forgets_the_wifi_and_shuts_ssh(pi):
    pi.boot_with(FILLED)
    pi.boot_with("")
    assert not any(pi.path(file).exists() for file in (PROFILE, card.SSH_KEYS, card.COUNTRY))


def test_a_file_that_is_no_text_keeps_the_earlier_settings(pi):
    pi.boot_with(FILLED)
    settings, (problem,) = pi.boot_with(b"PK\3\4\0\0\0\xff\x10\0\0\1")
    assert settings.table(Display).rotation == 180
    assert "plain text" in problem.text
    assert pi.boot_with(FILLED)[1] == ()


@pytest.mark.parametrize("writes", range(5))
def test_a_power_cut_leaves_the_file_to_be_applied_again(pi, monkeypatch, writes):
    pi.boot_with("")
    write, left = disk.write_whole, iter(range(writes))

    def until_the_cut(*arguments):
        next(left)
        write(*arguments)

    monkeypatch.setattr(disk, "write_whole", until_the_cut)
    with pytest.raises(StopIteration):
        pi.boot_with(FILLED)
    assert not pi.path(card.APPLIED).exists()
