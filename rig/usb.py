"""Keypads, a reader and arcade buttons, made with the kernel's `uinput`."""

import time

from hopbox.devices.usb.events import DOWN, UP
from hopbox.devices.usb.virtual import code_of, typed
from rig.box import BETWEEN_PRESSES, HOLD
from rig.machine import require, wait_for
from rig.playing import play_party_hop

EVERY_KEY = list(range(1, 128))  # Real keypads and readers claim these too.
ARCADE = list(range(0x120, 0x12C))
# If their digits or Enter acted as keys, more hoppers would join, and the game would start.
RABBIT, OWL = "0004211326", "0005634112"


class Control:
    def __init__(self, box, name, product, codes=EVERY_KEY):
        self._box, self._name, self._about = box, name, (product, codes)

    def plug(self):
        self._change("plug", *self._about)

    def unplug(self):
        self._change("unplug")

    def press(self, *names, hold=HOLD):
        for name in names:
            code = name if isinstance(name, int) else code_of(f"KEY_{name}")
            steps = [(self._name, [(code, DOWN)], hold), (self._name, [(code, UP)], 0)]
            self._box.machine.ask("send", steps)
            time.sleep(BETWEEN_PRESSES)

    def scan(self, *codes):
        self._box.machine.ask("send", [(self._name, typed(code), 0.1) for code in codes])
        time.sleep(BETWEEN_PRESSES)

    def _change(self, action, *details):
        before = held(self._box)
        self._box.machine.ask(action, self._name, *details)
        wanted = before + (1 if action == "plug" else -1)
        wait_for(f"the daemon to notice the {self._name}", lambda: held(self._box) == wanted)


def held(box):
    """How many input devices the daemon has open."""
    files = box.machine.ask("sh", f"readlink /proc/{box.service('MainPID')}/fd/*")[1]
    return files.count("/dev/input/")


def start_with_none(box):
    box.start_afresh()
    box.machine.ask("unplug_all")
    wait_for("no input device", lambda: held(box) == 0)
    box.machine.ask("read_console")


def usb_game(box):
    """No wired key is pressed. Each control is pulled out and put back in mid-game."""
    start_with_none(box)
    daemon = box.service("MainPID")
    keypad, reader = Control(box, "keypad", 1), Control(box, "reader", 2)
    keypad.plug()
    keypad.press("KP3")
    box.steady_markers()
    box.machine.ask("read_console")
    reader.plug()
    reader.scan(RABBIT, OWL)
    require(box.steady_markers() == [1, 2], "two cards did not make two hoppers")
    keypad.press("KP0", *["KP1"] * 7, "KPENTER")  # The options: five stamps go round to two.
    keypad.press("KPENTER", hold=3)
    require(box.faces() == [], "a held Enter counted more than once")
    unplugs = []

    def claim():
        for control in (keypad, reader):
            control.unplug()
            unplugs.append(control)
        for control in (reader, keypad):
            control.plug()
        reader.scan(RABBIT, RABBIT)

    presses = play_party_hop(box, lambda: keypad.press("KPENTER"), claim, stamps_to_win=2)
    require(box.service("MainPID") == daemon, "the daemon was restarted")
    leaked = box.machine.ask("read_console")
    require(not leaked, f"{leaked!r} reached the console")
    return f"Rabbit won by card in {presses} presses, through {len(unplugs)} unplugs"


def usb_keyboard(box):
    start_with_none(box)
    keyboard = Control(box, "keyboard", 3)
    keyboard.plug()
    box.sh("systemctl restart hopbox")  # so that it is also found when it is there first
    box.await_ready()
    keyboard.press("P", "I", "1", "ENTER")
    heard = box.machine.ask("read_console")
    require(heard == "pi1\r", f"the console got {heard!r}")
    require(box.screen() == "home", "a login opened a game")
    keyboard.press("ESC", "1")
    box.steady_markers()
    box.machine.ask("read_console")
    keyboard.press("ENTER", "L", "S")
    require(box.screen() == "game", "after Esc, the keyboard did not start a game")
    require(not box.machine.ask("read_console"), "keys reached the console during a game")
    keyboard.press("ESC")
    box.steady_markers()
    keyboard.press("L", "S")
    require(box.machine.ask("read_console") == "ls", "a paused game kept the keyboard")
    box.sh("mountpoint -q /proc/cpuinfo || mount --bind /etc/cpuinfo /proc/cpuinfo")
    report = box.machine.ask("sh", "hopbox doctor")[1]
    require("keyboard (1d6b:0003)" in report, report)
    return "it reached the console at home and in a pause, and not in a game; the doctor names it"


def usb_teaching(box):
    start_with_none(box)
    go, undo, stop, rabbit, owl, *_, spare = ARCADE
    encoder = Control(box, "encoder", 4, ARCADE)
    encoder.plug()
    encoder.press(spare, go, undo, stop, rabbit, owl)
    require(box.screen() == "menu", "an unknown button did not start the teaching")
    box.photograph("teaching")
    encoder.press(go)
    wait_for("the teaching to end", lambda: box.screen() == "home")
    box.machine.pull_plug()
    box.plug_in()
    box.await_ready()
    encoder.plug()
    encoder.press(rabbit, owl, rabbit)
    require(box.steady_markers() == [1, 2], "the taught buttons did not make two hoppers")
    return "five arcade buttons were taught, and worked after a power cut"
