"""The files and programs that the doctor asks. None of them has to be there."""

import os
import re
import subprocess
from pathlib import Path

SLOWEST_ANSWER_SECONDS = 20


class Computer:
    def __init__(self, root: Path = Path("/")) -> None:
        self._root = root

    def path(self, name: str) -> Path:
        return self._root / name.lstrip("/")

    def read(self, name: str) -> bytes:
        try:
            return self.path(name).read_bytes()
        except OSError:
            return b""

    def text(self, name: str) -> str:
        return self.read(name).decode(errors="replace")

    def ask(self, *command: str) -> str | None:
        """What the command prints, or None if it is missing, fails or hangs."""
        try:
            return subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                encoding="utf-8",
                errors="replace",
                timeout=SLOWEST_ANSWER_SECONDS,
                env={**os.environ, "LC_ALL": "C.UTF-8"},
            ).stdout
        except (OSError, subprocess.SubprocessError):
            return None

    def pi_model(self) -> str | None:
        names = self.text("/proc/device-tree/model") + "\n" + self.text("/proc/cpuinfo")
        found = re.search(r"Raspberry Pi[^\n\0]*", names)
        return found[0] if found else None
