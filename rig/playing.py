"""Whole games, played through the kernel's GPIO lines."""

from rig.machine import require, wait_for

STAMPS_TO_WIN = 5  # in Party Hop
MOST_PRESSES = 300


def island_hop(box):
    """Rabbit claims each island that the markers ask about, and the save must agree with them."""
    box.start_afresh()
    box.press("3", "1", "2", "go")
    claimed, stands_on, presses = set(), None, 0
    while presses < MOST_PRESSES:
        lit = box.steady_markers()
        if len(lit) != 1 or lit[0] > 10:
            stands_on = None
            if len(claimed) == STAMPS_TO_WIN:
                break
        elif stands_on is None and lit[0] not in claimed:  # only one island of a pair
            stands_on = lit[0]
            claimed.add(stands_on)
            box.press("1")
            box.steady_markers()
        box.press("go")
        presses += 1
    result = box.result()
    stamps = [player["stamps"] for player in result["players"]]
    require(result["winners"] == ["Rabbit"], f"Rabbit did not win: {result}")
    require(stamps == [sorted(claimed), []], f"{claimed} is not in {result}")
    return f"Rabbit won in {presses} presses of GO, with the stamps that the markers asked about"


def hop_to_it(box):
    box.start_afresh()
    box.press("2", "1", "2", "go")
    for answers in (3, 2):
        box.steady_markers()
        box.turn_hourglass()
        box.press(*["go"] * answers, "stop", "1")
        box.go()
    result = box.result()
    scores = [player["total"] for player in result["players"]]
    require((result["winners"], scores) == (["Rabbit"], [3, 2]), f"the result is {result}")
    return "two turns begun by the tilt switch scored 3 and 2, as pressed"


def pages(box):
    """The unit's sandbox must leave room for the pages and the voice."""
    box.start_afresh()
    box.sh("modprobe snd-dummy && cp /etc/hopbox/hopbox.toml /run/hopbox.toml")
    box.sh("printf '[pages]\\non = true\\n' > /etc/hopbox/hopbox.toml")
    try:
        box.start_afresh()
        fetch = "from urllib.request import urlopen; urlopen('http://127.0.0.1:8080/')"
        wait_for("a page", lambda: box.machine.ask("sh", f'python3 -c "{fetch}"')[0] == 0)
        box.press("1")
        playing = "grep -q RUNNING /proc/asound/Dummy/pcm0p/sub*/status"
        wait_for("the voice", lambda: box.machine.ask("sh", playing)[0] == 0, 60)
    finally:
        box.sh("cp /run/hopbox.toml /etc/hopbox/hopbox.toml && sync")
    return "a page was served, and the voice reached a sound card"
