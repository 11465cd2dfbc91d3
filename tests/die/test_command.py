import re
from random import Random

import pytest

from hopbox.cli import main
from hopbox.common.resources import shipped
from hopbox.devices.die import flash, link
from hopbox.devices.die.fairness import chi_squared, p_value
from hopbox.devices.die.probe import opened
from hopbox.devices.die.virtual_die import VirtualDie
from tests.die.micropython_pico import MicroPythonPico
from tests.die.real_time import stranger, usb

FIRMWARE = {file.name: file.read_bytes() for file in shipped("firmware").glob("*.py")}


def files_on(pico):
    return {file.name: file.read_bytes() for file in pico.files.iterdir()}


def test_flashing_keeps_somebody_elses_program(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(flash, "LEAVE_SECONDS", 0.1)
    pico = MicroPythonPico(tmp_path, flashed=False)
    (pico.files / "main.py").write_bytes(b"print('blink')")
    (pico.files / "main.py.old").write_bytes(b"older")
    usb(monkeypatch, (pico.port, 0x2E8A, 5))
    with pico:
        assert main(["die", "flash"]) == 0
    kept = {"main.py.old": b"older", "main.py.old.old": b"print('blink')"}
    assert files_on(pico) == FIRMWARE | kept
    assert "as main.py.old.old." in capsys.readouterr().out


def test_flashing_replaces_running_firmware_of_another_version(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(flash, "LEAVE_SECONDS", 20)
    pico = MicroPythonPico(tmp_path)
    older = FIRMWARE["die_lines.py"].replace(b"VERSION = 1", b"VERSION = 0")
    (pico.files / "die_lines.py").write_bytes(older)
    with pico:
        assert main(["die", "test", "--port", pico.port]) == 1
        assert "it speaks protocol 0" in capsys.readouterr().err
        assert main(["die", "flash", "--port", pico.port]) == 0
    assert files_on(pico) == FIRMWARE
    assert pico.starts == 3


def test_a_copy_that_fails_leaves_the_old_program(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(flash, "LEAVE_SECONDS", 0.1)
    monkeypatch.setattr(flash, "crc32", lambda _: 0)
    pico = MicroPythonPico(tmp_path, flashed=False)
    (pico.files / "main.py").write_bytes(b"print('blink')")
    with pico:
        assert main(["die", "flash", "--port", pico.port]) == 1
    assert "die_board.py was damaged on the way" in capsys.readouterr().err
    assert files_on(pico)["main.py"] == b"print('blink')"


def test_flashing_something_that_is_no_pico_gives_up(capsys, monkeypatch):
    monkeypatch.setattr(flash, "LEAVE_SECONDS", 0.1)
    monkeypatch.setattr(flash, "COPY_SECONDS", 0.3)
    with stranger() as (port, _):
        assert main(["die", "flash", "--port", port]) == 1
    assert "Check that this is a Pico" in capsys.readouterr().err


@pytest.mark.usefixtures("patient")
def test_a_fair_die_passes(virtual, capsys):
    assert main(["die", "test", "--port", virtual.port, "--rolls", "300"]) == 0
    out = capsys.readouterr().out
    counts = [int(count) for count in re.findall(r"^ +[1-6] +(\d+)", out, re.M)]
    assert (len(counts), sum(counts)) == (6, 300)
    assert f"Chi-squared {chi_squared(counts):.2f} " in out


@pytest.mark.usefixtures("patient")
def test_a_loaded_die_fails(capsys, monkeypatch):
    fair = VirtualDie._urandom
    monkeypatch.setattr(
        VirtualDie, "_urandom", lambda die, size: bytes(byte % 8 for byte in fair(die, size))
    )
    virtual = VirtualDie(Random(1).randbytes)
    virtual.start()
    status = main(["die", "test", "--port", virtual.port, "--rolls", "600"])
    virtual.close()
    assert status == 1
    assert "looks biased" in capsys.readouterr().out


def test_chi_squared_agrees_with_the_tables():
    assert chi_squared([5, 8, 9, 8, 10, 20]) == pytest.approx(13.4)
    for chi, p in ((0, 1), (1.145, 0.95), (11.070, 0.05), (20.515, 0.001)):
        assert p_value(chi) == pytest.approx(p, rel=1e-3)


@pytest.mark.parametrize("action", ["flash", "test"])
def test_each_failure_says_what_to_do(action, virtual, tmp_path, capsys, monkeypatch):
    def complaint(*words):
        assert main(["die", action, *words]) == 1
        return capsys.readouterr().err

    usb(monkeypatch)
    assert "BOOTSEL" in complaint()
    usb(monkeypatch, (str(tmp_path / "a"), 0x2E8A, 5), (str(tmp_path / "b"), 0x2E8A, 5))
    assert "Choose with --port" in complaint()
    assert "no such port" in complaint("--port", str(tmp_path / "a"))
    assert "cannot be used as a serial port" in complaint("--port", str(tmp_path))
    with opened(virtual.port):
        assert "systemctl stop hopbox" in complaint("--port", virtual.port)


def test_testing_a_silent_device_ends(capsys, monkeypatch):
    monkeypatch.setattr(link, "SILENCE", 0.1)
    with stranger() as (port, _):
        assert main(["die", "test", "--port", port]) == 1
    assert "it does not answer" in capsys.readouterr().err


@pytest.mark.parametrize("rolls", ["59", "1000001", "-5", "many", "1e3"])
def test_a_silly_number_of_rolls_is_refused(rolls, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["die", "test", "--port", str(tmp_path / "none"), "--rolls", rolls])
    assert "from 60 to 1000000" in capsys.readouterr().err
