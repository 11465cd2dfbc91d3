"""What a double-click runs: fetches the libraries once, then starts `hopbox sim` from this copy.

Hopbox itself is not installed, so the copy may be moved or updated. This needs no library.
"""

import os
import platform
import re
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
Hopbox could not be set up. The lines above say why.
No se ha podido preparar Hopbox. Las líneas de arriba dicen por qué."""
# What pip or venv prints, and what that means. The first that matches counts.
CAUSES = {
    r"No space left|Errno 28|not enough space": """\
The disk is full. Free 500 MB, then double-click again.
El disco está lleno. Libera 500 MB y haz doble clic otra vez.""",
    r"CERTIFICATE_VERIFY_FAILED": """\
The download's certificate was refused. Check the computer's date, or try another network.
Se ha rechazado el certificado de la descarga. Revisa la fecha del ordenador o prueba otra red.""",
    r"connection broken|ConnectionError|ProxyError|timed out": """\
Hopbox could not be fetched. Check the internet connection, then double-click again.
No se ha podido descargar Hopbox. Comprueba la conexión a internet y haz doble clic otra vez.""",
    r"No matching distribution found for ([\w.-]+)": """\
The library {0} is not made for this computer with Python {python}. Try another version.
La biblioteca {0} no existe para este ordenador con Python {python}. Prueba otra versión.""",
    r"ensurepip is not": """\
This Python lacks its venv module. Install the package python3-venv.
A este Python le falta el módulo venv. Instala el paquete python3-venv.""",
}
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
    except subprocess.CalledProcessError as error:
        said = error.output.decode(errors="replace")
        sys.exit(f"{said}\n{cause_of(said)}")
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
    # Few laptops have a compiler, so a missing wheel is named and not built.
    options = ["--quiet", "--disable-pip-version-check", "--only-binary=:all:", "--no-compile"]
    make = [sys.executable, "-m", "venv", "--clear", str(VENV)]
    for command in make, [str(PYTHON), "-m", "pip", "install", *options, *libraries]:
        subprocess.check_output(command, stderr=subprocess.STDOUT)
    READY.write_bytes(wanted)


def cause_of(said: str) -> str:
    for sign, cause in CAUSES.items():
        if found := re.search(sign, said):
            return cause.format(*found.groups(), python=platform.python_version())
    return NOT_SET_UP


def is_free(port: int) -> bool:
    """Nobody who double-clicks can choose another port."""
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


if __name__ == "__main__":
    sys.exit(main())
