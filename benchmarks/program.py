"""A program under test, seen from outside."""

import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from hopbox.common.errors import HopboxError

ROOT = Path(__file__).parents[1]
HOLD_SECONDS = 0.1
PATIENCE_SECONDS = 60.0

T = TypeVar("T")
Marks = dict[str, float]  # what happened, and when


class Program:
    """With `first_key`, the finger is already waiting to press it when the process starts."""

    acted = "light"  # the mark which shows that a press has been dealt with

    def __init__(
        self, command: Sequence[object], env: dict[str, str], log: Path, first_key: str = ""
    ) -> None:
        self._log = log
        # All start from compiled bytecode, as installed programs do.
        inherited = {name: value for name, value in os.environ.items() if "PYTHON" not in name}
        with log.open("w") as errors:
            self.started = time.monotonic()
            self._process = subprocess.Popen(
                list(map(str, command)),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                bufsize=1,
                cwd=ROOT,
                env=inherited | env,
            )
        self.pid = self._process.pid
        self._proc = Path(f"/proc/{self._process.pid}")
        if first_key:
            self.tell(f"down {first_key}")

    def __enter__(self) -> "Program":
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._process.communicate(timeout=10)  # The finger stops it at the end of its input.
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.communicate()

    def tell(self, line: str) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):  # `marks` says why.
            print(line, file=self._process.stdin)

    def marks(self, *awaited: str) -> Marks:
        """All that followed the last press, once it includes `awaited`."""
        assert self._process.stdout
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            self.tell("marks")
            line = self._process.stdout.readline()
            if not line:
                break
            marks = {name: float(at) for name, at in re.findall(r"(\S+)=([\d.]+)", line)}
            if marks.keys() >= set(awaited):
                return marks
            time.sleep(HOLD_SECONDS)
        raise HopboxError(
            f"{self._process.args!r} never got to {awaited}:\n{self._log.read_text()}"
        )

    def press(self, key: str, *awaited: str) -> Marks:
        self.tell(f"down {key}")
        time.sleep(HOLD_SECONDS)
        marks = self.marks(*awaited)
        self.tell(f"up {key}")
        return marks

    def resident_bytes(self) -> int:
        return resident_bytes(self._proc)

    def sleeps(self) -> int:
        """How often its threads have gone to sleep, which is how often they woke."""
        return sum(self._each("task", lambda at: _figure(at / "status", "voluntary_ctxt_switches")))

    def network_sockets(self) -> int:
        """Only a socket has a protocol. Netlink is how the kernel tells of a USB plug."""
        protocols = self._each("fd", lambda at: os.getxattr(at, "system.sockprotoname"))
        return sum(not protocol.startswith((b"UNIX", b"NETLINK")) for protocol in protocols)

    def _each(self, folder: str, read: Callable[[Path], T]) -> Iterator[T]:
        """Skips what gives no answer: a thread or a descriptor may go once it has been listed."""
        for entry in (self._proc / folder).iterdir():
            with suppress(OSError):
                yield read(entry)


def resident_bytes(proc: Path = Path("/proc/self")) -> int:
    return _figure(proc / "smaps_rollup", "Rss") * 1024


def private_bytes() -> int:
    """Without the pages of files, which the kernel may drop, and so hide a leak."""
    return _figure(Path("/proc/self/smaps_rollup"), "Anonymous") * 1024


def bytes_written() -> int:
    """What this process has sent to a storage device, in whole pages."""
    return _figure(Path("/proc/self/io"), "write_bytes")


def _figure(file: Path, name: str) -> int:
    return int(re.findall(rf"^{name}:\s+(\d+)", file.read_text(), re.MULTILINE)[0])
