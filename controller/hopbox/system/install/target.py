"""The system being installed on. Every change passes through here, so a dry run misses none."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from hopbox.common import disk
from hopbox.common.errors import HopboxError

BACKUP = ".before-hopbox"

Runner = Callable[[Sequence[str]], int]


def run_command(command: Sequence[str]) -> int:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    environment.pop("PYTHONPATH", None)  # or the new program would import the checkout
    return subprocess.run(command, env=environment, stdin=subprocess.DEVNULL).returncode


class Target:
    """Paths are given as the Pi sees them. With no `runner`, commands are listed and not run."""

    def __init__(self, root: Path, runner: Runner | None, dry_run: bool = False) -> None:
        self.root = root
        self.runner = runner
        self.dry_run = dry_run
        self.changes: list[str] = []

    def path(self, name: str) -> Path:
        return self.root / name.lstrip("/")

    def read(self, name: str) -> str | None:
        """The file's text, with line ends and stray bytes kept so that it writes back the same."""
        try:
            return self.path(name).read_bytes().decode(errors="surrogateescape")
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str) -> None:
        if self.read(name) != text and self._change(f"write {name}"):
            disk.write_whole(self.path(name), text.encode(errors="surrogateescape"))

    def edit(self, name: str, text: str) -> bool:
        """Writes a file that is the owner's, after a backup that overwrites no earlier one."""
        before = self.read(name)
        if before == text:
            return False
        if before is not None:
            names = (name + BACKUP + (f".{number}" if number > 1 else "") for number in count(1))
            self.write(next(free for free in names if self.read(free) in (None, before)), before)
        self.write(name, text)
        return True

    def link(self, name: str, to: str) -> None:
        path = self.path(name)
        if path.is_symlink() and str(path.readlink()) == to:
            return
        if self._change(f"link {name} to {to}"):
            path.parent.mkdir(parents=True, exist_ok=True)
            disk.remove(draft := disk.draft_of(path))
            draft.symlink_to(to)
            draft.replace(path)

    def remove(self, name: str) -> None:
        path = self.path(name)
        if not os.path.lexists(path) or not self._change(f"remove {name}"):
            return
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()

    def run(self, *command: str, fix: str = "Mend what it reports above, then try again.") -> None:
        line = shlex.join(command)
        if self.runner is None:
            print(f"skip {line}")
        elif self._change(f"run {line}") and self.runner(command) != 0:
            raise HopboxError(f"`{line}` failed. {fix}")

    def _change(self, what: str) -> bool:
        self.changes.append(what)
        print(f"would {what}" if self.dry_run else what, flush=True)
        return not self.dry_run
