"""Runs the installer in the tree. The host does pip's part first, since emulation is slow."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from hopbox.common.places import BOX_VOICES
from hopbox.system.install.program import HOME, fingerprint
from image.shell import CHECKOUT, inside, remove, run

PIP = (sys.executable, "-m", "pip", "-qq", "install", "--no-compile")
GLIBCS = range(17, 42)  # 2.17 to 2.41, which is Debian 13's


def requirements() -> list[str]:
    """To run Hopbox with its natural voice."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    return project["dependencies"] + project["optional-dependencies"]["voice"]


def add_libraries(tree: Path) -> None:
    """The installer's environment sees the system's packages, and so finds these in place."""
    version = _python_version(tree)
    site = tree / f"usr/local/lib/python{version}/dist-packages"
    target = [f"--python-version={version}", "--only-binary=:all:"]
    target += ["--platform=manylinux2014_aarch64"]
    target += [f"--platform=manylinux_2_{n}_aarch64" for n in GLIBCS]
    remove(site)
    run(*PIP, *target, "--target", site, *requirements())
    remove(site / "bin")  # Those scripts name the host's Python.
    compile_python(tree, site)


def install(tree: Path, voices: Path) -> None:
    shutil.copytree(voices, tree / BOX_VOICES.lstrip("/"), dirs_exist_ok=True)
    _add_environment(tree)
    installer = "python3 -B -m hopbox.system.install --chroot"
    inside(tree, f"PYTHONPATH=/run/hopbox/controller {installer}", {"hopbox": CHECKOUT})


def _add_environment(tree: Path) -> None:
    """The installer finds this version whole, and so builds none."""
    python = _python_version(tree)
    folder = f"{HOME}/{fingerprint(CHECKOUT, tuple(map(int, python.split('.'))))}"
    remove(here := tree / folder.lstrip("/"))
    inside(tree, f"python3 -m venv --without-pip --system-site-packages {folder}")
    site = here / f"lib/python{python}/site-packages"
    run(*PIP, "--no-deps", "--target", site, CHECKOUT)
    script = (site / "bin/hopbox").read_text()
    (here / "bin/hopbox").write_text(f"#!{folder}/bin/python\n{script[script.index('import ') :]}")
    (here / "bin/hopbox").chmod(0o755)
    remove(site / "bin", *site.glob("*.dist-info/direct_url.json"))  # Both name the host's paths.
    compile_python(tree, site)
    inside(tree, f"{folder}/bin/hopbox run --help > /dev/null")
    (here / "whole").touch()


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
