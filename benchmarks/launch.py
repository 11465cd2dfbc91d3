"""Starts each of the three programs, with all that it needs around it."""

import shutil
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.program import ROOT, Program
from hopbox.common.errors import HopboxError
from hopbox.devices.die.virtual_die import VirtualDie

MPF_VERSION = "0.81.0"
MPF_HOME = ROOT / ".tools" / f"mpf-{MPF_VERSION}"
NO_GUARDS = "[panel]\ndouble_tap_seconds = 0\n"  # or a GO that came during a roll would do nothing
WATCHDOG_SECONDS = 20  # as in the service's unit


@contextmanager
def hopbox(
    folder: Path,
    first_key: str = "",
    settings: str = "",
    saves: str = "saves",
    speaker: Path | None = None,
    program: str = "box",
    more_env: Mapping[str, str] = {},
) -> Iterator[Program]:
    """The die's firmware and systemd's socket are outside its process. `speaker` gets its sound."""
    with closing(VirtualDie()) as die, TemporaryDirectory() as outside:
        die.start()
        config, notify = Path(outside, "box.toml"), Path(outside, "notify")
        config.write_text(f'[die]\nport = "{die.port}"\n{NO_GUARDS}{settings}')
        env = {
            **more_env,
            **({"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(speaker)} if speaker else {}),
            "NOTIFY_SOCKET": str(notify),
            "WATCHDOG_USEC": str(WATCHDOG_SECONDS * 10**6),
        }
        flags = ["--config", config, "--data-dir", folder / saves]
        command = [sys.executable, "-m", f"benchmarks.programs.{program}", *flags]
        with _systemd(notify), Program(command, env, folder / f"{saves}.log", first_key) as box:
            box.acted = "result"
            yield box


@contextmanager
def mpf(folder: Path, first_key: str = "", by_handler: bool = False) -> Iterator[Program]:
    """In production mode, from a bundle that is built ahead, with no display and no text UI."""
    machine = folder / "mpf"
    if not machine.exists():
        _install_mpf()
        shutil.copytree(ROOT / "benchmarks/programs/mpf", machine)
        run(MPF_HOME / "bin/mpf", "build", "production_bundle", machine, "-b")
    command = [MPF_HOME / "bin/mpf", "game", machine, "-b", "-t", "-P"]
    env = {"PYTHONPATH": str(ROOT), "BY_HANDLER": "1" if by_handler else ""}
    with Program(command, env, folder / "mpf.log", first_key) as program:
        yield program
        if program.network_sockets():
            raise HopboxError("MPF has opened a network socket; check `bcp` in its config.yaml")


def floor(folder: Path, first_key: str = "") -> Program:
    command = [sys.executable, "-m", "benchmarks.programs.floor"]
    return Program(command, {}, folder / "floor.log", first_key)


def _install_mpf() -> None:
    done = MPF_HOME / ".installed"
    if not done.exists():
        print(f"Installing MPF {MPF_VERSION} in {MPF_HOME.relative_to(ROOT)}", file=sys.stderr)
        run(sys.executable, "-m", "venv", "--clear", MPF_HOME)
        run(MPF_HOME / "bin/pip", "install", "--quiet", f"mpf=={MPF_VERSION}")
        done.touch()


def run(*command: object) -> str:
    words = list(map(str, command))
    ran = subprocess.run(words, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if ran.returncode:
        raise HopboxError(f"`{' '.join(words)}` failed:\n{ran.stdout}{ran.stderr}")
    return ran.stdout


@contextmanager
def _systemd(path: Path) -> Iterator[None]:
    """Takes the notices that the box sends."""
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notices:
        notices.bind(str(path))
        reader = threading.Thread(target=lambda: all(iter(lambda: notices.recv(64), b"")))
        reader.start()
        try:
            yield
        finally:
            notices.shutdown(socket.SHUT_RD)
            reader.join()
