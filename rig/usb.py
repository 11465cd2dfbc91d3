"""Keypads, a reader and arcade buttons, made with the kernel's `uinput`."""

import time
from functools import wraps

from hopbox.devices.usb.events import DOWN, UP
from hopbox.devices.usb.virtual import code_of, typed
from rig.box import BETWEEN_PRESSES, HOLD
from rig.machine import require, wait_for
from rig.playing import MOST_PRESSES

SETTINGS_FILE = "/etc/hopbox/hopbox.toml"
RESULT_SECONDS = 3.0  # After a roll, the box ignores GO for about this long.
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


def with_no_pins(scenario):
    """The box has no wired key, so all that happens has come over USB."""

    @wraps(scenario)
    def on_such_a_box(box):
        if box.machine.qemu is None:
            box.plug_in()
        box.machine.ask("unplug_all")
        box.sh(f"cp {SETTINGS_FILE} /root/kept.toml")
        box.sh(f"""printf '[pins]\\nbackend = "none"\\n' > {SETTINGS_FILE}""")
        try:
            box.sh("sync")
            box.start_afresh()
            box.machine.ask("read_console")
            return scenario(box)
        finally:
            box.sh(f"cp /root/kept.toml {SETTINGS_FILE} && sync")

    return on_such_a_box


def await_screen(box, name):
    wait_for(f"the {name} screen", lambda: box.screen() == name, 60)
    time.sleep(RESULT_SECONDS)


@with_no_pins
def usb_game(box):
    """Rabbit taps after every GO, and Owl never. Both controls are pulled out in mid-game."""
    daemon = box.service("MainPID")
    keypad, reader = Control(box, "keypad", 1), Control(box, "reader", 2)
    keypad.plug()
    keypad.press("KP3")
    await_screen(box, "lobby")
    reader.plug()
    reader.scan(RABBIT, OWL)
    keypad.press("KP0", *["KP1"] * 7, "KPENTER")  # The options: five stamps go round to two.
    require(box.screen() != "game", "a card's Enter started the game")
    keypad.press("KPENTER")
    await_screen(box, "game")
    box.machine.ask("read_console")  # In a menu, what may be a keyboard reaches it by design.
    for presses in range(1, MOST_PRESSES):
        if presses in (2, 4):
            for change in (keypad.unplug, reader.unplug, reader.plug, keypad.plug):
                change()
        keypad.press("KPENTER")
        time.sleep(RESULT_SECONDS)
        reader.scan(RABBIT, RABBIT)
        if box.screen() == "lobby":  # The GO after the winner leads there.
            break
        if presses == 4:
            leaked = box.machine.ask("read_console")
            require(not leaked, f"{leaked!r} reached the console")
    result = box.result()
    stamps = {player["name"]: len(player["stamps"]) for player in result["players"]}
    require((result["winners"], stamps) == (["Rabbit"], {"Rabbit": 2, "Owl": 0}), str(result))
    require(box.service("MainPID") == daemon, "the daemon was restarted")
    return f"Rabbit won by card in {presses} presses, with each control unplugged twice"


@with_no_pins
def usb_keyboard(box):
    keyboard = Control(box, "keyboard", 3)
    keyboard.plug()
    keyboard.press("P", "I", "1", "ENTER")
    heard = box.machine.ask("read_console")
    require(heard == "pi1\r", f"the console got {heard!r}")
    require(box.screen() == "home", "a login opened a game")
    keyboard.press("ESC")
    keyboard.press("ENTER", hold=3)  # The kernel repeats it, and a second GO would start the game.
    await_screen(box, "lobby")
    box.machine.ask("read_console")
    keyboard.press("ENTER")
    await_screen(box, "game")
    keyboard.press("L", "S", "ESC")
    await_screen(box, "menu")
    keyboard.press("P", "S")
    heard = box.machine.ask("read_console")
    require(heard == "ps", f"in a game and then a pause, the console got {heard!r}")
    return "it reached the console at home and in a pause, and not in a game"


@with_no_pins
def usb_teaching(box):
    go, undo, stop, rabbit, owl, *_, spare = ARCADE
    encoder = Control(box, "encoder", 4, ARCADE)
    encoder.plug()
    encoder.press(spare)
    await_screen(box, "menu")
    encoder.press(go, undo, stop, rabbit, owl)
    box.photograph("teaching")
    encoder.press(go)
    await_screen(box, "home")
    box.machine.pull_plug()
    box.plug_in()
    box.await_ready()
    encoder.plug()
    encoder.press(rabbit, owl, rabbit, go)
    await_screen(box, "game")
    players = [player["name"] for player in box.result()["players"]]
    require(sorted(players) == ["Owl", "Rabbit"], f"the players are {players}")
    return "five arcade buttons were taught, and worked after a power cut"
