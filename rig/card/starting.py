"""The first boot, power cuts in it, and how long a boot takes."""

from hopbox.audio.files import RENDERED
from image import card
from image.shell import run
from rig.box import MARKERS, SETTINGS
from rig.card import network
from rig.card.boards import CARD_BYTES, credential
from rig.machine import require

MOST_SECONDS = 19
SWITCHES = [*SETTINGS.pins.buttons().values(), SETTINGS.pins.hourglass]
VOLTS = """[Unit]
After=hopbox.service
[Service]
ExecStart=sh -c 'until grep rpi_volt /sys/class/hwmon/*/name; do sleep 1; done'
"""
SPARSE_COPY = ("bs=4M", "iflag=skip_bytes", "conv=sparse", "status=none")
# The first boot's writes, in order: the settings, the saves' database, and the growing.
CUT_AFTER = ("hopbox-card.*clean", "screen: home", "resizing filesystem|on-line resizing")


def pi3(pi):
    pi.flash()
    pi.power_on(SWITCHES)
    splash = pi.await_line("oled-tap: pixels from")
    ready = pi.await_line("screen: home")
    home = pi.await_line("oled-tap: pixels from hopbox")
    pi.await_line("Startup finished")
    pi.await_line("is now .* blocks long")
    keypad = pi.await_line("Watching system buttons")  # Keys sent sooner would arrive all at once.
    pi.pause(1)
    for key in ("kp_1", "kp_2", "kp_3"):
        pi.tell(f"sendkey {key}")
        pi.pause(0.8)
    lit = pi.high(MARKERS)
    require(lit == [1, 2], f"two hoppers joined, and the Pi's own GPIO lit the markers {lit}")
    require("Failed to start" not in pi.console(), "a unit failed: see the console's log")
    seen = f"the splash after {splash:.1f} s, ready after {ready:.1f} s, home after {home:.1f} s"
    require(splash < ready and home <= MOST_SECONDS, seen)
    return f"{seen}; a USB keypad, found by {keypad:.1f} s, lit the markers"


def pi3_usb(pi):
    """With nothing added to the initrd, so the box tries the Pi's own I2C."""
    pi.flash()
    asking = credential("extra-unit.volts.service", VOLTS), "systemd.wants=volts.service"
    pi.power_on(SWITCHES, *asking, oled=False, on_usb=True)
    no_oled = "(No OLED answers at|Something holds) .*/dev/i2c-1"  # QEMU's bus never finishes.
    for line in ("screen: home", no_oled, "rpi_volt", "is now .* blocks long"):
        pi.await_line(line)
    require("Failed to start" not in pi.console(), "a unit failed: see the console's log")
    return "it started from a USB disk, opened the Pi's own I2C, and can sense a low voltage"


def first_boot(box):
    """The card has been filled in on another computer, so that this boot has the most to do."""
    board = box.machine
    board.flash()
    network.fill_in(board)
    for line in CUT_AFTER:
        board.power_on()
        board.await_line(line)
        board.pull_plug()
    box.wake()
    require(box.screen() == "home", "the box is not at its home screen")
    require("fault: " not in box.log(), f"the box has a fault:\n{box.log()}")
    require(box.sh("ls /sys/class/net") == "lo", "the guest has a network")
    board.await_line("is now .* blocks long|Nothing to do")
    start, size = card.partitions(board.card)[2]
    require(start + size == CARD_BYTES, f"the third partition ends at {start + size}")
    room = int(box.sh("df --output=size -B1 /var/lib/hopbox").split()[1])
    require(room > 0.95 * size, f"its file system has only {room} bytes")
    failed = box.sh("systemctl is-system-running --wait --quiet || systemctl --failed")
    require(not failed, failed)
    require(not box.sh("grep -E '^[^:]+:[^*!]' /etc/shadow || true"), "there is a password")
    phrases = f"/var/lib/hopbox/{RENDERED}/phrases"
    ready = int(box.sh(f"find {phrases} -name '*.wav' | wc -l"))
    require(ready and box.machine.ask("sh", "pgrep -f piper_progra[m]")[0], "lines are missing")
    cuts = len(CUT_AFTER)
    return f"home after {cuts} cuts, with {room / 2**30:.1f} GiB for saves and {ready} phrases"


def read_only(box):
    """After all that went before, the system is as flashed and the saves are sound."""
    board = box.machine
    board.pull_plug()
    (_, _), (system, size), (data, _) = card.partitions(board.card)
    run("cmp", f"--ignore-initial={system}", f"--bytes={size}", board.image, board.card)
    saves = board.work / "saves.img"  # e2fsck forgets an offset once it has replayed the journal.
    run("dd", f"if={board.card}", f"of={saves}", f"skip={data}", *SPARSE_COPY)
    run("e2fsck", "-p", "-E", "journal_only", saves)
    run("e2fsck", "-fn", saves)
    saves.unlink()
    return "not a byte of the system has changed, and e2fsck finds the saves' partition sound"
