"""Debian's kernel in a tree, and the modules that are compiled for it."""

import shutil
from pathlib import Path

from image.shell import CACHE, HERE, run, stage

COMPILER = CACHE / "compiler"
LOW_VOLTAGE = (
    "raspberrypi-hwmon"  # Debian leaves this driver out, and only it reports a weak supply.
)


def version(tree: Path) -> str:
    (name,) = (folder.name for folder in (tree / "usr/lib/modules").iterdir())
    return name


def add_missing_driver(tree: Path) -> None:
    kernel = version(tree)
    (folder := tree / "usr/lib/modules" / kernel / "updates").mkdir(exist_ok=True)
    shutil.copy(compile_module(kernel, LOW_VOLTAGE), folder)
    run("depmod", "--basedir", tree, kernel)


def compile_module(kernel: str, name: str, source: Path | None = None) -> Path:
    """Without a `source`, it is Debian's own, which image/compiler has unpacked."""
    stage("compiler", [kernel, HERE / "compiler"], lambda: run(HERE / "compiler", kernel, COMPILER))
    if source:
        shutil.copy2(source, COMPILER / "work")
    make = ["make", "-C", f"/usr/src/linux-headers-{kernel}", "M=/work", f"obj-m={name}.o"]
    (COMPILER / "work/Kbuild").touch()
    options = ["CROSS_COMPILE=aarch64-linux-gnu-", "CONFIG_DEBUG_INFO_BTF_MODULES="]
    run("chroot", COMPILER, *make, *options, "modules")
    return COMPILER / f"work/{name}.ko"


def files_of(tree: Path, modules: str) -> list[Path]:
    """With all that they depend on, in the order to load them. A built-in module has no file."""
    where = ["--dirname", str(tree), "--set-version", version(tree), "--config", "/dev/null"]
    steps = run("modprobe", *where, "--show-depends", "--all", *modules.split()).splitlines()
    return [*dict.fromkeys(Path(step.split()[1]) for step in steps if step.startswith("insmod"))]
