"""The addresses that a phone in the room can reach the box by. Finding them sends nothing."""

import re
import socket
from collections.abc import Mapping

# Interfaces by their names on Linux, macOS and Windows.
WI_FI = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
CABLE = re.compile(r"^e|ethernet", re.IGNORECASE)
VIRTUAL = re.compile(r"^(docker|br-|veth|vmnet|u?tun|wg)|virtual|vpn", re.IGNORECASE)


def reachable_name(listening_on: str) -> str:
    """The host part of a URL for a server that listens on this address."""
    names = reachable_names(listening_on)
    return names[0] if names else f"{socket.gethostname().partition('.')[0]}.local"


def reachable_names(listening_on: str) -> list[str]:
    """The likeliest first. There is none if the computer is on no network."""
    if listening_on not in ("", "0.0.0.0", "::"):
        return [f"[{listening_on}]" if ":" in listening_on else listening_on]
    return best_first(own_addresses())


def is_loopback(listening_on: str) -> bool:
    return listening_on in ("localhost", "::1") or listening_on.startswith("127.")


def best_first(addresses: Mapping[str, str]) -> list[str]:
    """Phones are on Wi-Fi, so that comes first, then a cable, then anything else."""

    def rank(name: str) -> tuple[bool, ...]:
        self_assigned = addresses[name].startswith("169.254.")
        virtual = bool(VIRTUAL.search(name))
        return (self_assigned, virtual, not WI_FI.search(name), not CABLE.search(name))

    ranked = (addresses[name] for name in sorted(addresses, key=rank))
    return [address for address in ranked if not address.startswith("127.")]


def own_addresses() -> dict[str, str]:
    """Each interface's IPv4 address. A route would not do: the Pi's own hotspot has none."""
    import ifaddr

    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return {}
    return {
        adapter.nice_name: found.ip
        for adapter in adapters
        for found in reversed(adapter.ips)
        if isinstance(found.ip, str)
    }
