"""The games on the home screen."""

from typing import Any

from hopbox.play.hop_to_it import HopToIt
from hopbox.play.host import Host, Preset
from hopbox.play.island_hop import IslandHop
from hopbox.rules.base import Refusal

HOSTS: dict[str, Host[Any, Any]] = {host.rules.name: host for host in (IslandHop(), HopToIt())}


def presets() -> list[tuple[Preset, Host[Any, Any]]]:
    """In the order of their keys."""
    found = [(preset, host) for host in HOSTS.values() for preset in host.presets]
    return sorted(found, key=lambda pair: pair[0].key)


def find_preset(name: str) -> tuple[Preset, Host[Any, Any]]:
    for preset, host in presets():
        if preset.name == name:
            return preset, host
    raise Refusal("bad-value")
