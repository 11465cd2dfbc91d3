"""Asks NetworkManager, which runs a Pi's networks. Any user may ask, and only root may change."""

import os
import subprocess
from collections.abc import Callable
from typing import NamedTuple

START_SECONDS = 40
_WITHOUT_PASSWORD = ("", "owe", "none")  # open, open but scrambled, and WEP, which anyone can break

Nmcli = Callable[..., str | None]


class Network(NamedTuple):
    name: str
    device: str  # empty while it is not in use
    wifi: bool  # or else a cable
    open: bool


def nmcli(*words: str) -> str | None:
    """What it prints, or None if it fails or is not installed. Its complaints go to the log."""
    try:
        return subprocess.check_output(
            ["nmcli", "--terse", "--wait", str(START_SECONDS), *words],
            stdin=subprocess.DEVNULL,
            text=True,
            errors="replace",
            env={**os.environ, "LC_ALL": "C.UTF-8"},
        )
    except (OSError, subprocess.CalledProcessError):
        return None


def networks(ask: Nmcli = nmcli) -> list[Network]:
    """Every Wi-Fi that the computer has been given, and every cable that is connected."""
    found = []
    for line in (ask("--fields", "UUID,TYPE,STATE,DEVICE,NAME", "connection") or "").splitlines():
        uuid, kind, state, device, name = line.split(":", 4)
        if kind == "802-11-wireless":
            lock = ask("--get-values", f"{kind}-security.key-mgmt", "connection", "show", uuid)
            found.append(Network(name, device, True, (lock or "").strip() in _WITHOUT_PASSWORD))
        elif kind == "802-3-ethernet" and state == "activated":
            found.append(Network(name, device, False, False))
    return found
