"""The settings file's Wi-Fi, SSH key and songs, with the kernel's simulated radios.

The second radio is in a network namespace of its own, as the room's router or as a phone.
"""

import math
import struct

from hopbox.audio.voice.clips import wav
from image import appliance
from rig.machine import PATIENCE, require, wait_for

ROOM, ROOM_PASSWORD = "Café; 2", r" palm\trees #3"
AFAR = "ip netns exec afar"
GUEST = f"{AFAR} /opt/hopbox/current/bin/python /mnt/hopbox/rig/card/guest.py"
RATE = 8000


def fill_in(board):
    """As Notepad saves it."""
    key = (board.work / "ssh-key.pub").read_text().strip()
    text = appliance.settings_file().decode()
    for remark, line in {
        '#name = "My Wi-Fi"': f'name = "{ROOM}"',
        '#password = "my password"': f"password = '{ROOM_PASSWORD}'",
        '#country = "US"': 'country = "MX"',
        '#key = "ssh-ed25519 AAAA..."': f'key = "{key}"',
        "#on = false": "on = true",
    }.items():
        require(remark in text, f"hopbox.txt has no line {remark}")
        text = text.replace(remark, line)
    board.put("hopbox.txt", text.encode("utf-8-sig"))
    tone = (round(8000 * math.sin(sample / 4)) for sample in range(6 * RATE))
    board.put("songs/Canción.wav", wav(struct.pack(f"<{6 * RATE}h", *tone), RATE))


def settings_file(box):
    box.wake()
    ssh = "ssh -o BatchMode=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -q"
    box.machine.await_line("Started ssh.service")
    require(box.sh(f"{ssh} -i /mnt/ssh-key owner@127.0.0.1 sudo whoami") == "root", "no login")
    require(box.machine.ask("sh", f"{ssh} owner@127.0.0.1 true")[0], "a login with no key")

    daemon = f"nsenter --mount --target {box.service('MainPID')} setpriv --reuid=_hopbox"
    places = "/boot/firmware /data/system /data/settings /etc/hopbox /etc/NetworkManager"
    leaks = box.machine.ask(
        "sh", f"{daemon} --regid=_hopbox --clear-groups grep -rsl palm {places}"
    )
    require(not leaks[1], f"the daemon can read the Wi-Fi password in {leaks[1]}")
    require(box.sh(f"{daemon} ls /var/lib/hopbox/songs") == "Canción.wav", "the song is not seen")

    radios(box)
    supplicant(box, ROOM, ROOM_PASSWORD, "mode=2\nfrequency=2437")
    box.sh(f"{AFAR} ip address add 192.0.2.1/24 dev wlan1")
    leases = "--dhcp-range=192.0.2.7,192.0.2.7 --dhcp-leasefile=/run/afar.leases"
    box.sh(f"{AFAR} dnsmasq --port=0 --pid-file=/run/afar-dhcp.pid {leases}")
    wait_for("the room's Wi-Fi", lambda: "192.0.2.7" in box.sh("ip address show wlan0"), PATIENCE)
    require("country MX" in box.sh("iw reg get"), "the country is not set")
    require(box.sh("getent ahostsv4 hopbox.local || true"), "no .local name is resolved")
    require(status_of_a_page(box) == "200", "no page is served on the room's Wi-Fi")

    supplicant(box, "Free", None, "mode=2\nfrequency=2437")
    box.sh(f"{AFAR} ip address add 192.0.2.1/24 dev wlan1")
    box.sh("nmcli connection add save no type wifi con-name free ssid Free")
    wait_for("the open Wi-Fi", lambda: not box.machine.ask("sh", "nmcli c up free")[0], PATIENCE)
    require(status_of_a_page(box) == "403", "a page is served on a Wi-Fi with no password")
    box.sh("nmcli connection delete free && kill $(cat /run/afar-dhcp.pid)")
    hang_up(box)
    return (
        "it served pages on the room's Wi-Fi and none on an open one, "
        "took the SSH key and no other, and sees the song"
    )


def status_of_a_page(box):
    return box.sh(f"{GUEST} status http://192.0.2.7:8080/agent")


def radios(box):
    box.machine.await_line("Started NetworkManager.service")
    if box.machine.ask("sh", "test -e /run/netns/afar")[0]:
        box.sh("modprobe mac80211_hwsim radios=2 && ip netns add afar")
        box.sh("iw phy $(cat /sys/class/net/wlan1/phy80211/name) set netns name afar")
        ready = "nmcli -t -f TYPE,STATE device | grep -E '^wifi:(dis)?connect'"
        wait_for("the radio", lambda: box.machine.ask("sh", ready)[0] == 0, PATIENCE)


def hang_up(box):
    """The second radio leaves whatever network it was on."""
    box.sh("test ! -e /run/afar.pid || kill $(cat /run/afar.pid)")
    wait_for("the second radio to stop", lambda: box.machine.ask("sh", "test -e /run/afar.pid")[0])
    box.sh(f"{AFAR} ip address flush dev wlan1")


def supplicant(box, name, password, more=""):
    hang_up(box)
    lock = f'psk="{password}"\nkey_mgmt=WPA-PSK\nproto=RSN' if password else "key_mgmt=NONE"
    lines = f"ssid={name.encode().hex()}\n{lock}\n{more}"
    box.sh(f"cat > /run/afar.conf <<'END'\nctrl_interface=/run/afar\nnetwork={{\n{lines}\n}}\nEND")
    box.sh(f"{AFAR} wpa_supplicant -B -i wlan1 -c /run/afar.conf -P /run/afar.pid")
    status = f"{AFAR} wpa_cli -p /run/afar status"
    wait_for(f"the second radio on {name}", lambda: "=COMPLETED" in box.sh(status), PATIENCE)
