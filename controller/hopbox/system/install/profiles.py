"""NetworkManager's Wi-Fi profiles, as its own key files.

A profile made with `nmcli` goes through netplan on Trixie, where a power cut can leave it empty.
"""

import uuid

FOLDER = "/etc/NetworkManager/system-connections"
ROOM, HOTSPOT = "hopbox-room", "hopbox-hotspot"
HOTSPOT_ADDRESS = "10.42.0.1"
MODE = 0o600  # NetworkManager ignores a profile that others may read.


def file_of(profile: str) -> str:
    return f"{FOLDER}/{profile}.nmconnection"


def room(name: str, password: str, hidden: bool) -> str:
    """The name goes in as numbers and the password is escaped, so neither can add a line."""
    escaped = password.replace("\\", "\\\\").replace(" ", "\\s")
    return (
        f"{_heading(ROOM)}autoconnect-retries=0\n\n"
        f"[wifi]\nssid={''.join(f'{byte};' for byte in name.encode())}\n"
        f"hidden={str(hidden).lower()}\npowersave=2\n\n"
        + (f"[wifi-security]\nkey-mgmt=wpa-psk\npsk={escaped}\n\n" if password else "")
        + "[ipv4]\nmethod=auto\n\n[ipv6]\nmethod=auto\n"
    )


def hotspot(name: str, password: str, at_boot: bool) -> str:
    """Plain WPA2, since some of the Pi's chips refuse protected management frames (pmf)."""
    return (
        f"{_heading(HOTSPOT)}autoconnect={str(at_boot).lower()}\nautoconnect-priority=100\n\n"
        f"[wifi]\nssid={name}\nmode=ap\nband=bg\n\n"
        "[wifi-security]\nkey-mgmt=wpa-psk\nproto=rsn;\npairwise=ccmp;\ngroup=ccmp;\npmf=1\n"
        f"psk={password}\n\n"
        f"[ipv4]\nmethod=shared\naddress1={HOTSPOT_ADDRESS}/24\n\n[ipv6]\nmethod=disabled\n"
    )


def _heading(profile: str) -> str:
    identity = uuid.uuid5(uuid.NAMESPACE_DNS, profile)
    return f"[connection]\nid={profile}\nuuid={identity}\ntype=wifi\n"
