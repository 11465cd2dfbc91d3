"""What the guest is given: its system disk, and a second disk with the checkout and packages."""

import hashlib
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from hopbox.system.install.program import PACKAGES

CHECKOUT = Path(__file__).resolve().parents[1]
CACHE = CHECKOUT / ".tools/rig"
RECIPE = CHECKOUT / "rig/guest"
GUEST_PYTHON = ["--python-version=3.11", "--only-binary=:all:", "--platform=manylinux2014_x86_64"]
GUEST_PYTHON += [f"--platform=manylinux_2_{glibc}_x86_64" for glibc in range(17, 37)]


def guest() -> Path:
    folder = CACHE / "guest"
    recipe = [RECIPE / "build", *sorted((RECIPE / "modules").iterdir())]
    _cached(folder, recipe, lambda: _run(RECIPE / "build", folder))
    return folder


def checkout_disk(work: Path) -> None:
    packages = CACHE / "packages"
    _cached(packages, [CHECKOUT / "pyproject.toml", Path(__file__)], lambda: _fetch(packages))
    tree = work / "tree"
    shutil.copytree(packages, tree)
    _copy_micropython(tree / "micropython")
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=CHECKOUT, text=True).split("\0"):
        if (CHECKOUT / name).is_file():
            (tree / "hopbox" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, tree / "hopbox" / name)
    _run("mke2fs", "-qF", "-t", "ext4", "-O", "^has_journal", "-d", tree, work / "checkout", "1G")
    shutil.rmtree(tree)


def _copy_micropython(prefix: Path) -> None:
    """One that was fetched into .tools needs the libraries that lie beside it."""
    found = subprocess.check_output(CHECKOUT / "tools/get-micropython", text=True)
    program = Path(found.splitlines()[-1])
    if program.is_relative_to(CHECKOUT):
        shutil.copytree(program.parents[1], prefix, symlinks=True)
    else:
        (prefix / "bin").mkdir(parents=True)
        shutil.copy(program, prefix / "bin")


def _fetch(folder: Path) -> None:
    """Stands in for PyPI, and for the packages that the installer fetches with apt."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    wanted = project["build-system"]["requires"] + project["project"]["dependencies"]
    pip = [sys.executable, "-m", "pip", "-qq"]
    _run(*pip, "download", *GUEST_PYTHON, "--dest", folder / "wheels", *wanted)

    tree, archive = folder / "lgpio", folder / "archive"
    site = tree / "usr/lib/python3/dist-packages"
    _run(*pip, "install", *GUEST_PYTHON, "--target", site, "lgpio>=0.2.2")
    control = (
        "Package: python3-lgpio\nVersion: 0.2.2\nArchitecture: amd64\nMaintainer: Hopbox\n"
        "Description: PyPI's lgpio, packed as Raspberry Pi OS packs it\n"
    )
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN/control").write_text(control)
    archive.mkdir()
    _run("dpkg-deb", "--build", tree, archive / "lgpio.deb")
    shutil.rmtree(tree)
    fonts = [name for name in PACKAGES if name.startswith("fonts-")]
    subprocess.run(["apt-get", "-qq", "download", *fonts], cwd=archive, check=True)
    (archive / "Packages").write_text("\n".join(map(_index_entry, archive.glob("*.deb"))))


def _index_entry(deb: Path) -> str:
    control = subprocess.check_output(["dpkg-deb", "--field", deb], text=True)
    digest = hashlib.sha256(deb.read_bytes()).hexdigest()
    return f"{control}Filename: ./{deb.name}\nSize: {deb.stat().st_size}\nSHA256: {digest}\n"


def _cached(folder, inputs, build) -> None:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
    stamp = folder / "built-from"
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Building {folder.relative_to(CHECKOUT)}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        build()
        stamp.write_text(digest)


def _run(*command) -> None:
    subprocess.run(command, check=True)
