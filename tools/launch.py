"""What a double-click runs: fetches the libraries once, then starts `hopbox sim` from this copy.

Hopbox itself is not installed, so the copy may be moved or updated. This needs no library.
"""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv-start"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
READY = VENV / "ready.txt"  # written last, with what it was set up for
LOCK = ROOT / ".venv-start.lock"
USUAL_PORT = 8765
SET_UP_SECONDS = 3600

SETTING_UP = """\
Setting Hopbox up. This happens once, needs the internet, and takes a few minutes.
Preparando Hopbox. Solo se hace una vez, necesita internet y tarda unos minutos."""
NOT_SET_UP = """\
Hopbox could not be set up. Check the internet connection, then double-click again.
No se ha podido preparar Hopbox. Comprueba la conexión a internet y haz doble clic otra vez."""
READ_ONLY = """\
Hopbox cannot write in its folder. Copy the folder to your own, and start it from there.
Hopbox no puede escribir en su carpeta. Cópiala a una carpeta tuya y ábrelo desde allí."""
STARTING = """\
Hopbox opens in your browser. Keep this window open while you play.
Hopbox se abre en el navegador. Deja esta ventana abierta mientras juegas."""


def main() -> int:
    try:
        # SQLite's lock works on every system, and ends with the process that holds it.
        with closing(sqlite3.connect(LOCK, timeout=SET_UP_SECONDS)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            set_up()
    except subprocess.CalledProcessError:
        sys.exit(NOT_SET_UP)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"{ROOT}: {error}\n{READ_ONLY}")
    except KeyboardInterrupt:
        return 130
    print(STARTING, flush=True)
    port = [] if is_free(USUAL_PORT) else ["--port", "0"]
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the box, which then ends.
    return subprocess.call(
        [PYTHON, "-m", "hopbox", "sim", *port, *sys.argv[1:]],
        env={**os.environ, "PYTHONPATH": str(ROOT / "controller")},
    )


def set_up() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    libraries = project["dependencies"]
    wanted = "\n".join([sys.version, sys.base_prefix, *libraries]).encode()
    if PYTHON.exists() and READY.exists() and READY.read_bytes() == wanted:
        return
    print(SETTING_UP, flush=True)
    subprocess.run([sys.executable, "-m", "venv", "--clear", VENV], check=True)
    options = ["--quiet", "--disable-pip-version-check", "--prefer-binary", "--no-compile"]
    subprocess.run([PYTHON, "-m", "pip", "install", *options, *libraries], check=True)
    READY.write_bytes(wanted)


def is_free(port: int) -> bool:
    """Nobody who double-clicks can choose another port."""
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


if __name__ == "__main__":
    sys.exit(main())
