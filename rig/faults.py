"""What goes wrong at a party. Each game here is on paper passports, where one GO is one roll."""

import time

from rig.box import SETTINGS
from rig.machine import PATIENCE, require, wait_for

CUTS, SHAKES = 10, 6
CHASE = [[island] for island in range(1, 11)]
# A pair blinks with Skip 3 when it sends hoppers to the airport. ISLAND HOP flashes every marker.
PAIRS = {(2 * face - 1, 2 * face, *skip): face for face in range(1, 6) for skip in ((), (11,))}
FACES = {**PAIRS, tuple(range(1, 14)): 6}
USB = "/mnt/hopbox/rig/guest/usb"


def start_game(box):
    box.start_afresh()
    box.press("1", "go")
    box.steady_markers()


def begin_roll(box):
    """Returns at the first light that only a roll shows. GO is still down."""
    box.machine.ask("pull", SETTINGS.pins.go, "down")
    box.await_markers([*CHASE, *PAIRS])


def face_shown(box):
    return FACES[tuple(box.await_markers(list(FACES)))]


def power_cuts(box):
    """The plug is pulled at a roll's very first light, or else the moment that its face shows."""
    start_game(box)
    faces = []
    for cut in range(1, CUTS + 1):
        begin_roll(box)
        shown = None if cut % 2 else face_shown(box)
        box.machine.pull_plug()
        box.plug_in()
        box.await_ready()
        saved = box.faces()
        require(len(saved) == cut and saved[:-1] == faces, f"cut {cut}: {faces} became {saved}")
        require(shown in (None, saved[-1]), f"cut {cut}: {shown} was shown, and {saved} saved")
        require("fault: " not in box.log(), f"cut {cut}: the box came back with a fault")
        faces = saved
        box.photograph("resume")
        box.press("go")
        box.steady_markers()
    require(box.faces() == faces, "the GO that resumed also rolled")
    return f"{CUTS} cuts, and every roll that had been shown was still there: {faces}"


def watchdog(box):
    start_game(box)
    box.press("go")
    faces, frozen = box.faces(), box.service("MainPID")
    box.sh(f"kill -STOP {frozen}")
    began = time.monotonic()
    wait_for("a new daemon", lambda: box.service("MainPID") not in (frozen, "0"))
    took = time.monotonic() - began
    box.await_ready()
    log = box.log()
    require("Watchdog timeout" in log, "it was not the watchdog that restarted it")
    box.press("go")
    box.go()
    require(box.faces()[:-1] == faces, "the game did not go on from where it froze")
    box.sh("systemctl stop hopbox")
    require("code=exited ; status=0" in box.service("ExecStopPost"), "--markers-off failed")
    return f"a frozen daemon was replaced after {took:.0f} s, and the game went on"


def die(box):
    """A shake presses no key, so a roll that follows one can have come only over USB."""

    def plug_in_and_shake():
        box.sh(f"{USB} plug die")
        wait_for("the die to answer", lambda: box.log().rpartition("die: ")[2][:6] == "serial")
        before = len(box.faces())
        box.steady_markers()
        box.sh("touch /run/pico/shake")
        wait_for("the shake to roll", lambda: len(box.faces()) == before + 1, 60)
        return held_port()

    def held_port():
        files = box.machine.ask("sh", f"readlink /proc/{daemon}/fd/*")[1].split()
        return next((name for name in files if name.startswith("/dev/ttyACM")), None)

    start_game(box)
    daemon = box.service("MainPID")
    first = plug_in_and_shake()
    box.sh(f"{USB} unplug die")
    wait_for("the daemon to let go", lambda: not held_port())
    box.go()
    require(len(box.faces()) == 2, "with the die out, GO did not roll")
    box.sh(f"{USB} plug other")
    wait_for("the other device", lambda: box.machine.ask("sh", f"test -c {first}")[0] == 0)
    second = plug_in_and_shake()
    ignored = box.sh(f"udevadm info --query=property --property=ID_MM_DEVICE_IGNORE {second}")
    box.sh(f"{USB} unplug die && {USB} unplug other")
    require(second != first, f"it came back as {first} again")
    require(ignored.endswith("=1"), "ModemManager is not told to leave the die alone")
    require(box.service("MainPID") == daemon, "the daemon was restarted")
    return f"it rolled as {first}, the built-in die stood in, and it rolled again as {second}"


def matrix_die(box):
    """A carry and a knock roll nothing, and then every roll of a game is a shake."""

    def move(how):
        box.steady_markers()
        box.sh(f"touch /run/pico/{how}")
        box.sh(f"timeout 60 sh -c 'while test -e /run/pico/{how}; do sleep 1; done; sleep 1'")

    start_game(box)
    box.sh(f"{USB} plug die matrix")
    try:
        wait_for("the die to answer", lambda: "die: serial" in box.log(), PATIENCE / 4)
        for how in ("carry", "knock"):
            move(how)
        require(not box.faces(), "it rolled without a shake")
        for _ in range(SHAKES):
            move("shake")
        box.steady_markers()
        require(len(box.faces()) == SHAKES, f"{SHAKES} shakes rolled {box.faces()}")
    finally:
        box.sh(f"{USB} unplug die")
    return f"a carry and a knock rolled nothing, and {SHAKES} shakes rolled {box.faces()}"


def loose_oled(box):
    start_game(box)
    box.sh("echo N > /sys/module/oled_tap/parameters/wired")
    box.press("go")
    require(len(box.faces()) == 1, "with the OLED off, GO did not roll")
    box.picture()
    box.cut_oled_power()
    box.sh("echo Y > /sys/module/oled_tap/parameters/wired")
    wait_for("the picture to come back", lambda: box.picture().getbbox(), 30)
    return "play went on without it, and its picture came back by itself"


def full_card(box):
    """The service must start, and play, with not a byte free."""
    start_game(box)
    box.sh("systemctl stop hopbox")
    fill = "fallocate -l 100G /filler; sync; cat /dev/zero > /crumbs; sync"
    box.sh(f"{fill}; test $(stat --file-system --format=%a /) = 0")
    try:
        box.sh("systemctl start hopbox")
        box.await_ready()
        box.press("go")
        box.steady_markers()
        begin_roll(box)
        shown = face_shown(box)
        box.release("go")
        box.steady_markers()
        box.photograph("not-saving")
        require("fault: not-saving" in box.log(), "the box did not say that it was not saving")
    finally:
        box.sh("rm /filler /crumbs && sync")
    box.go()
    wait_for("saving to catch up", lambda: len(box.faces()) == 2, 60)
    require(box.faces()[0] == shown, "the roll made on the full card was not saved")
    return "it started and rolled on a full card, and saving caught up once there was room"
