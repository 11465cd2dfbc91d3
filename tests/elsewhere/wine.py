"""A Windows laptop made of Wine, with Python on it and a downloaded copy of Hopbox."""

import os
import re
import shutil
import signal
import subprocess
import threading
import time
from pathlib import Path

from tests.running_sim import Sim

ROOT = Path(__file__).parents[2]
HOME = ROOT / ".tools/windows"
COPY = HOME / "Mis descargas (José)"
PYTHON = COPY / ".venv-start/Scripts/python.exe"
LAUNCHER = "Play-on-Windows.cmd"
DOWNLOADED = ("controller", "firmware", "tools", "pyproject.toml", LAUNCHER)
SET_UP_SECONDS = 1800
PATIENCE = 300
# Wine then offers no download, and opens no menu, browser or debugger. Its WMI crashes Python.
SWITCHED_OFF = "mscoree,mshtml,winemenubuilder.exe,winebrowser.exe,winedbg.exe,wbemprox"
OPENED = HOME / "opened.txt"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def environment(python=True):
    folders = (HOME / "python", HOME / "python/Library/bin") if python else (HOME / "none",)
    note = "print(__import__('sys').argv[1], file=open('../opened.txt', 'a'), flush=True)"
    unwanted = ("XDG_DATA_HOME", "DISPLAY", "WAYLAND_DISPLAY")
    return {name: value for name, value in os.environ.items() if name not in unwanted} | {
        "WINEPREFIX": str(HOME / "wine"),
        "WINEPATH": ";".join(map(windows_path, folders)),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": f"{SWITCHED_OFF}=;ucrtbase=n,b",  # NumPy needs the real one.
        "LC_ALL": "C.UTF-8",
        "BROWSER": f'python -c "{note}" %s',
        "SDL_AUDIODRIVER": "dummy",
    }


def start(*words, python=True, **variables):
    """Under Wine 8, Python starts only if all three of its streams are pipes."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = environment(python) | variables
    return subprocess.Popen(["wine", *map(str, words)], cwd=COPY, env=env, process_group=0, **pipes)


def run(*words, **options):
    program = start(*words, **options)
    said, complained = program.communicate(b"\n", PATIENCE)
    return subprocess.CompletedProcess(words, program.returncode, said, complained)


def python(*words):
    done = run(PYTHON, *words, PYTHONPATH=windows_path(COPY / "controller"))
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode().replace("\r\n", "\n")


def hopbox(*words):
    return python("-m", "hopbox", *words)


def pull_the_plug():
    """Ends every program of this one Wine prefix at once."""
    subprocess.run(["wineserver", "-k"], env=environment())
    subprocess.run(["wineserver", "-w"], env=environment(), timeout=PATIENCE)


def switch_on():
    """Wine's own services must not inherit a program's pipes, which would then never close."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    (HOME / "wine").mkdir(exist_ok=True)
    subprocess.run(["wineserver", "-p"], env=environment(), **quiet)
    subprocess.run(["wine", "winecfg", "-v", "win10"], env=environment(), check=True, **quiet)
    _supply_random_numbers(HOME / "wine/drive_c/windows/system32/bcryptprimitives.dll")


def _supply_random_numbers(library):
    """Libraries written in Rust call a function that Wine 8 has only under its older name."""
    if not library.exists():
        exports = HOME / "random.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        link = ["ld", "-m", "i386pep", "--shared", "--entry", "0", "-o", library, exports]
        subprocess.run(link, check=True)


def download(keep_libraries):
    if not keep_libraries:
        shutil.rmtree(COPY, ignore_errors=True)
    COPY.mkdir(exist_ok=True)
    for name in DOWNLOADED:
        shutil.rmtree(COPY / name, ignore_errors=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, COPY / name)


def saves():
    return list(HOME.glob("wine/drive_c/users/*/AppData/Local/Hopbox"))


def opened(count):
    """The addresses given to the browser, once there are that many."""
    deadline = time.monotonic() + PATIENCE
    while len(found := OPENED.read_text().split()) < count and time.monotonic() < deadline:
        time.sleep(0.1)
    return found


class DoubleClicked(Sim):
    """`said` is its window's text up to the address, and `complaints` its standard error."""

    def __init__(self, *flags):
        self.process = start("cmd", "/c", LAUNCHER, "--port", "0", *flags)
        self.process.stdin.close()  # so that `pause` does not wait
        self.said, self.complaints = "", []
        errors = (line.decode(errors="replace") for line in self.process.stderr)
        self._listener = threading.Thread(target=self.complaints.extend, args=(errors,))
        self._listener.start()
        watchdog = threading.Timer(SET_UP_SECONDS, pull_the_plug)
        watchdog.start()
        try:
            for line in self.process.stdout:
                self.said += line.decode(errors="replace")
                if found := re.search(r"Hopbox is at (\S+)", self.said):
                    self.url = found[1]
                    return
        finally:
            watchdog.cancel()
        raise AssertionError(f"It did not start: {self.said}{''.join(self.complaints)}")

    def stop(self):
        """Kills the window and all that it started."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait(PATIENCE)
        self._listener.join(PATIENCE)
        assert "Traceback" not in "".join(self.complaints), "".join(self.complaints)
