"""Tells whether a request came over a Wi-Fi with no password, where anyone near can read it."""

import asyncio
from ipaddress import ip_address, ip_interface

from hopbox.common import network_manager
from hopbox.common.computer import Computer
from hopbox.common.network_manager import Nmcli


class OpenWifi:
    def __init__(self, computer: Computer | None = None, ask: Nmcli = network_manager.nmcli):
        self._computer, self._ask = computer or Computer(), ask
        self._joins: dict[str, str] = {}
        self._open: set[str] = set()
        self._asking = asyncio.Lock()

    async def reaches(self, *addresses: str) -> bool:
        """Whether any of these lies on one."""
        radios = await self._open_radios()
        if not radios:
            return False
        import ifaddr

        networks = [
            ip_interface(
                (own.ip if isinstance(own.ip, str) else own.ip[0], own.network_prefix)
            ).network
            for adapter in ifaddr.get_adapters()
            if adapter.name in radios
            for own in adapter.ips
        ]
        return any(ip_address(each) in network for each in addresses for network in networks)

    async def _open_radios(self) -> set[str]:
        """NetworkManager is slow to ask, so it is asked only once a radio has joined or left."""
        radios = (
            path.parent.name for path in self._computer.path("/sys/class/net").glob("*/phy80211")
        )
        joins = {
            name: self._computer.text(f"/sys/class/net/{name}/carrier_changes") for name in radios
        }
        async with self._asking:
            if joins != self._joins:
                networks = await asyncio.to_thread(network_manager.networks, self._ask)
                self._open = {each.device for each in networks if each.open and each.device}
                self._joins = joins
        return self._open
