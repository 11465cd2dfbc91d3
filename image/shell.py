"""Runs the build's commands, on the host or inside the tree, and keeps finished stages."""

import hashlib
import os
import shlex
import shutil
import subprocess
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from hopbox.common.errors import HopboxError

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent
CACHE = CHECKOUT / ".tools/image"


def run(*command: str | Path, given: str | None = None) -> str:
    done = subprocess.run(command, input=given or "", stdout=subprocess.PIPE, text=True)
    if done.returncode:
        line = shlex.join(map(str, command))
        raise HopboxError(f"{done.stdout}`{line}` failed. Mend what it reports, then try again.")
    return done.stdout


def inside(tree: Path, script: str, folders: Mapping[str, Path] | None = None) -> None:
    """With none of the host's environment. `folders` are seen under /run, which is in memory."""
    steps = ["mount --rbind /dev dev", "mount --rbind /proc proc", "mount -t tmpfs none run"]
    steps.append("mkdir run/NetworkManager && cp /etc/resolv.conf run/NetworkManager")
    for name, folder in (folders or {}).items():
        steps.append(f"mkdir run/{name} && mount --bind {shlex.quote(str(folder))} run/{name}")
    steps.append('chroot . env -i PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 sh -ec "$1"')
    command = [str(HERE / "as-arm64"), "sh", "-c", " && ".join(steps), "-", script]
    if subprocess.call(command, cwd=tree, stdin=subprocess.DEVNULL):
        raise HopboxError(f"This failed inside {tree}:\n{script}")


def stage(name: str, made_from: Iterable[Path | str], make: Callable[[], object]) -> str:
    """Skips `make` if it has finished with the same inputs. Gives a mark for later stages."""
    digest = hashlib.sha256()
    for part in made_from:
        digest.update(part.encode() if isinstance(part, str) else checksum(part).encode())
    mark, stamp = digest.hexdigest(), CACHE / f"{name}.done"
    if not stamp.exists() or stamp.read_text() != mark:
        stamp.unlink(missing_ok=True)
        step(name, make)
        stamp.write_text(mark)
    return mark


def step(name: str, make: Callable[[], object]) -> None:
    print(f"== {name}", flush=True)
    began = time.monotonic()
    make()
    print(f"== {name}: {time.monotonic() - began:.0f} s", flush=True)


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def remove(*paths: Path) -> None:
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif os.path.lexists(path):
            path.unlink()
