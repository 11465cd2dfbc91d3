"""What a Pico does with power: runs main.py, then offers the raw prompt that mpremote talks to.

With the argument `matrix` it is an RP2350-Matrix, and otherwise the soldered die's Pico.
"""

import os
import sys

import machine

BANNER = b"raw REPL; CTRL-B to exit\r\n>"
write = sys.stdout.buffer.write


class Os:
    """The Unix port's `os`, with the board's name, which that port lacks."""

    machine = machine.NAME

    def uname(self):
        return self

    def __getattr__(self, name):
        return getattr(os, name)


def run(code, names):
    try:
        exec(code, names)
    except Exception as error:
        write(b"\x04")
        sys.print_exception(error)
    else:
        write(b"\x04")


def prompt():
    names, code, raw = {}, b"", False
    while True:
        byte = sys.stdin.buffer.read(1)
        if byte == b"\x01":
            write(b"R\x00" if code == b"\x05A" else BANNER)  # R0: no raw paste here.
            code, raw = b"", True
        elif byte in (b"\x02", b"\x03"):
            code, raw = b"", raw and byte == b"\x03"
        elif not raw:
            write(byte)
        elif byte != b"\x04":
            code += byte
        elif code:
            write(b"OK")
            run(code.decode(), names)
            write(b"\x04>")
            code = b""
        else:
            write(b"OK\r\nMPY: soft reboot\r\n" + BANNER)


sys.modules["os"] = Os()
sys.path.insert(0, os.getcwd())  # noqa: PTH109
if "main.py" in os.listdir():  # noqa: PTH208
    __import__("main")
if not machine.watchdogs:  # A watchdog that nobody feeds would end the prompt with a reset.
    write(b'MicroPython on Raspberry Pi Pico\r\nType "help()" for more information.\r\n>>> ')
    prompt()
