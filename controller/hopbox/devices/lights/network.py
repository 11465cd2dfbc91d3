"""Names, addresses and the search for controllers. All of it blocks, so none is for the loop."""

import socket
import time
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Interface

from msgspec import Struct

from hopbox.devices.lights.layout import Controller

SERVICE = "_wled._tcp.local."
SEARCH_SECONDS = 3.0
MOST_FOUND = 40


class Place(Struct, frozen=True):
    address: str
    port: int  # for frames
    api_port: int = 80


class Network:
    """The real one. The virtual box has another, which holds only its own controller."""

    def __init__(self, port: int) -> None:
        self._port = port

    def locate(self, controller: Controller, *, local_only: bool) -> Place | None:
        for host in filter(None, (controller.name, controller.host)):
            with suppress(OSError, UnicodeError):
                answers = socket.getaddrinfo(host, self._port, type=socket.SOCK_DGRAM)
                # IPv4 comes first, since WLED listens on no other.
                for *_, (address, *_) in sorted(answers, key=lambda answer: answer[0]):
                    if not local_only or self.is_local(str(address)):
                        return self.place(str(address))
        return None

    def place(self, address: str) -> Place:
        return Place(address, self._port)

    def is_local(self, address: str) -> bool:
        return is_neighbour(address, _interfaces())

    def search(self) -> dict[str, str]:
        """The mDNS name of each WLED controller that announces itself, by its address."""
        from zeroconf import IPVersion, ServiceBrowser, ServiceInfo, Zeroconf

        services: set[str] = set()
        found = {}
        with Zeroconf(ip_version=IPVersion.V4Only) as mdns:
            browser = ServiceBrowser(mdns, SERVICE, [lambda name, **_: services.add(name)])
            time.sleep(SEARCH_SECONDS)
            browser.cancel()
            for service in sorted(services)[:MOST_FOUND]:
                info = ServiceInfo(SERVICE, service)
                if info.request(mdns, timeout=300) and info.server:
                    for address in info.parsed_addresses(IPVersion.V4Only)[:1]:
                        found[address] = info.server.removesuffix(".")
        return found


def is_neighbour(address: str, interfaces: Iterable[IPv4Interface]) -> bool:
    """Whether it is another host on one of the box's own private networks."""
    try:
        wanted = IPv4Address(address)
    except ValueError:
        return False
    if wanted.is_global or wanted.is_loopback or wanted.is_link_local or wanted.is_multicast:
        return False
    homes = [own for own in interfaces if wanted in own.network]
    return bool(homes) and not any(
        wanted in (own.ip, own.network.network_address, own.network.broadcast_address)
        for own in homes
    )


def _interfaces() -> list[IPv4Interface]:
    import ifaddr

    addresses = (ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    return [IPv4Interface(f"{ip.ip}/{ip.network_prefix}") for ip in addresses]
