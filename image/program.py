"""Runs the installer in the tree. The host unpacks and compiles, since emulation is slow."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from hopbox.common.places import BOX_VOICES
from image.shell import CACHE, CHECKOUT, inside, remove, run

WHEELS = CACHE / "wheels"
GLIBCS = range(17, 42)  # 2.17 to 2.41, which is Debian 13's


def requirements() -> tuple[list[str], list[str]]:
    """To run Hopbox with its natural voice, and to build it."""
    file = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    wanted = file["project"]["dependencies"] + file["project"]["optional-dependencies"]["voice"]
    return wanted, file["build-system"]["requires"]


def add_libraries(tree: Path) -> None:
    """The installer's environment sees the system's packages, and so finds these in place."""
    version = _python_version(tree)
    site = tree / f"usr/local/lib/python{version}/dist-packages"
    target = [f"--python-version={version}", "--only-binary=:all:"]
    target += ["--platform=manylinux2014_aarch64"]
    target += [f"--platform=manylinux_2_{n}_aarch64" for n in GLIBCS]
    pip = [sys.executable, "-m", "pip", "-qq"]
    to_run, to_build = requirements()
    run(*pip, "download", *target, "--dest", WHEELS, *to_run, *to_build)
    remove(site)
    run(*pip, "install", *target, "--no-compile", "--find-links", WHEELS, "--target", site, *to_run)
    remove(site / "bin")  # Those scripts name the host's Python.
    compile_python(tree, site)


def install(tree: Path, voices: Path) -> None:
    shutil.copytree(voices, tree / BOX_VOICES.lstrip("/"), dirs_exist_ok=True)
    inside(
        tree,
        "export PIP_NO_INDEX=1 PIP_FIND_LINKS=/run/wheels PIP_NO_COMPILE=1 TMPDIR=/run\n"
        "PYTHONPATH=/run/hopbox/controller python3 -B -m hopbox.system.install --chroot",
        {"hopbox": CHECKOUT, "wheels": WHEELS},
    )
    (package,) = (tree / "opt/hopbox/current").resolve().glob("lib/*/site-packages/hopbox")
    compile_python(tree, package)


def compile_python(tree: Path, folder: Path) -> None:
    """A read-only system would compile each module again at every start."""
    version = _python_version(tree)
    options = ["-m", "compileall", "-qq", "-x", "/tests/"]
    try:
        subprocess.run([f"python{version}", "-c", ""], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        inside(tree, f"python3 {' '.join(options)} /{folder.relative_to(tree)}")
    else:
        run(f"python{version}", *options, "-s", tree, "-p", "/", folder)


def _python_version(tree: Path) -> str:
    return (tree / "usr/bin/python3").readlink().name.removeprefix("python")
