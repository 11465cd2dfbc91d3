"""The address that a phone in the room can reach the box by. Finding it sends nothing."""

import socket
import struct
import sys
from collections.abc import Mapping

SIOCGIFADDR = 0x8915


def reachable_name(listening_on: str) -> str:
    """The host part of a URL for a server that listens on this address."""
    if listening_on not in ("", "0.0.0.0", "::"):
        return f"[{listening_on}]" if ":" in listening_on else listening_on
    return best_address(own_addresses()) or f"{socket.gethostname().partition('.')[0]}.local"


def best_address(addresses: Mapping[str, str]) -> str | None:
    """Phones are on Wi-Fi, so that comes first, then a cable, then anything else."""

    def rank(interface: str) -> tuple[bool, bool, bool]:
        self_assigned = addresses[interface].startswith("169.254.")
        return (self_assigned, not interface.startswith("wl"), not interface.startswith("e"))

    outward = [name for name, address in addresses.items() if not address.startswith("127.")]
    return addresses[min(outward, key=rank)] if outward else None


def own_addresses() -> dict[str, str]:
    """Each interface's IPv4 address. A route would not do: the Pi's own hotspot has none."""
    if sys.platform != "linux":
        return {}
    import fcntl

    found = {}
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            try:
                answer = fcntl.ioctl(handle, SIOCGIFADDR, struct.pack("256s", name.encode()))
            except OSError:  # it has no address
                continue
            found[name] = socket.inet_ntoa(answer[20:24])
    return found
