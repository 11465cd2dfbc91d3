"""How a second `hopbox sim` finds the one that already has its data folder."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

ADDRESS = "127.0.0.1"
PORT_FILE = "sim.port"  # empty while the box is starting
NOTE_SECONDS = 1.0  # from taking the folder to making the file
START_SECONDS = 60.0
_ANSWER_SECONDS = 10.0


def url(port: int) -> str:
    return f"http://{ADDRESS}:{port}"


@contextmanager
def announcing(folder: Path) -> Iterator[Callable[[int], None]]:
    """For the box that holds the folder. Call what this gives with the port, once it is served."""

    def note(text: str) -> None:
        with suppress(OSError):  # A box must start on a full or read-only disk too.
            (folder / PORT_FILE).write_text(text, "ascii")

    note("")
    try:
        yield lambda port: note(f"{port}\n")
    finally:
        with suppress(OSError):
            (folder / PORT_FILE).unlink()


def find(folder: Path) -> int | None:
    """The port of the virtual box that holds the folder. It waits for one that is starting."""
    began = time.monotonic()
    while True:
        try:
            with (folder / PORT_FILE).open("rb") as file:
                noted: bytes | None = file.read(8)
        except OSError:
            noted = None
        # A killed box leaves its file behind, so only an answer counts.
        if noted and noted.strip().isdigit() and _answers(int(noted)):
            return int(noted)
        if time.monotonic() - began > (START_SECONDS if noted == b"" else NOTE_SECONDS):
            return None
        time.sleep(0.1)


def _answers(port: int) -> bool:
    with (
        suppress(OSError, OverflowError, HTTPException),
        closing(HTTPConnection(ADDRESS, port, timeout=_ANSWER_SECONDS)) as connection,
    ):
        connection.request("GET", "/api/state")
        return connection.getresponse().status == 200
    return False
