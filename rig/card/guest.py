"""Runs in the guest: what a phone would send."""

import base64
import socket
import sys
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def offer(radio):
    """Asks by DHCP, and prints the address that is offered."""
    mac = bytes.fromhex(Path(f"/sys/class/net/{radio}/address").read_text().replace(":", ""))
    heading = bytes.fromhex("01010600 12345678 0000 8000").ljust(28, b"\0")
    discover = (heading + mac).ljust(236, b"\0") + bytes.fromhex("63825363 350101 ff")
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as line:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        line.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, radio.encode())
        line.bind(("", 68))
        line.settimeout(5)
        for _ in range(20):
            line.sendto(discover.ljust(300, b"\0"), ("255.255.255.255", 67))
            try:
                return print(socket.inet_ntoa(line.recv(1500)[16:20]))
            except TimeoutError:
                continue
    return sys.exit("no address was offered")


def fetch(url, pin, file=None):
    """Prints the answer in base64. With a file, that is posted."""
    headers = {"Hopbox-Pin": pin, "Content-Type": "application/zip"}
    body = file and base64.b64decode(Path(file).read_bytes())
    try:
        print(base64.b64encode(urlopen(Request(url, body, headers)).read()).decode())
    except HTTPError as error:
        sys.exit(f"{error}: {error.read()}")


def status(url):
    try:
        print(urlopen(url).status)
    except HTTPError as error:
        print(error.status)


{"offer": offer, "fetch": fetch, "status": status}[sys.argv[1]](*sys.argv[2:])
