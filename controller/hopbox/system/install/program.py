"""The apt packages and the virtual environment.

Each version is built in a folder of its own, and a link is moved only once it is whole. So an
upgrade that fails, or loses power, leaves the old one playing.
"""

import hashlib
import sys
from collections.abc import Sequence
from pathlib import Path

from hopbox.common.errors import HopboxError
from hopbox.system.install.target import Target

HOME = "/opt/hopbox"
CURRENT = f"{HOME}/current"
COMMAND = "/usr/local/bin/hopbox"
PACKAGES: tuple[str, ...] = (
    "python3-venv",
    "python3-lgpio",
    "espeak-ng",
    "alsa-utils",
    "i2c-tools",
)
PACKAGES += ("fonts-dejavu-core", "fonts-lohit-deva", "fonts-wqy-microhei")  # for printed names
ON_DEBIAN = tuple(name for name in PACKAGES if name != "python3-lgpio")
DEBIAN_KERNEL = "linux-image-arm64"  # marks plain Debian, whose archive has no lgpio
NETWORK_FIX = "Check the Pi's network, its date and the room on its card, then try again."


def install_packages(target: Target) -> None:
    # Pillow's 32-bit wheels do not carry their libraries. Debian's own Pillow brings them in.
    wanted: Sequence[str] = PACKAGES if sys.maxsize > 2**32 else (*PACKAGES, "python3-pil")
    records = [block.splitlines() for block in _dpkg_status(target).split("\n\n")]
    installed = [lines for lines in records if any(x.endswith(" ok installed") for x in lines)]
    if any(f"Package: {DEBIAN_KERNEL}" in x for x in installed):
        wanted = ON_DEBIAN
    missing = [name for name in wanted if not any(f"Package: {name}" in x for x in installed)]
    if missing:
        # A Pi that has just booted is often busy with an update of its own.
        apt = ("apt-get", "-o", "DPkg::Lock::Timeout=300")
        target.run(*apt, "update", fix=NETWORK_FIX)
        target.run(*apt, "install", "--yes", "--no-install-recommends", *missing, fix=NETWORK_FIX)


def install_program(target: Target, checkout: Path) -> str:
    """Returns the name of this version's folder."""
    version = fingerprint(checkout, sys.version_info[:2])
    folder = f"{HOME}/{version}"
    whole = f"{folder}/whole"
    if target.read(whole) is None:
        # --system-site-packages, because lgpio comes from apt.
        target.run("/usr/bin/python3", "-m", "venv", "--clear", "--system-site-packages", folder)
        pip = (f"{folder}/bin/python", "-m", "pip", "install", "--no-cache-dir", "--quiet")
        target.run(*pip, "--prefer-binary", str(checkout), fix=NETWORK_FIX)
        target.run(f"{folder}/bin/python", "-I", "-c", "import hopbox.system.commands.run")
        _add_natural_voice(target, pip, folder, checkout)
        target.run("sync")
        if target.runner is not None:
            target.write(whole, "")
    target.link(CURRENT, version)
    target.link(COMMAND, f"{CURRENT}/bin/hopbox")
    return version


def _add_natural_voice(target: Target, pip: Sequence[str], folder: str, checkout: Path) -> None:
    """The box speaks without it, so a failure stops nothing. Piper has no 32-bit wheels."""
    try:
        target.run(*pip, "--only-binary=piper-tts,onnx,onnxruntime", f"{checkout}[voice]", fix="")
        target.run(f"{folder}/bin/hopbox", "voice", fix="Try `sudo hopbox voice` later.")
    except HopboxError as error:
        print(f"{error} Where it has no natural voice, the box speaks with espeak-ng.")


def other_versions(target: Target, version: str) -> list[str]:
    folders = target.path(HOME).glob("version-*")
    return sorted(f"{HOME}/{folder.name}" for folder in folders if folder.name != version)


def _dpkg_status(target: Target) -> str:
    return target.read("/var/lib/dpkg/status") or ""


def fingerprint(checkout: Path, python: tuple[int, ...]) -> str:
    """Changes with anything that goes into the wheel, and with the system's Python."""
    digest = hashlib.sha256(repr(python).encode())
    files = [checkout / "pyproject.toml"]
    for folder in ("controller", "firmware", "systemd"):
        files += sorted(path for path in (checkout / folder).rglob("*") if path.is_file())
    for path in files:
        name = path.relative_to(checkout)
        if "__pycache__" not in name.parts:
            digest.update(bytes(name) + b"\0" + hashlib.sha256(path.read_bytes()).digest())
    return f"version-{digest.hexdigest()[:12]}"
