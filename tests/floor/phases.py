"""What must hold in every phase of a game that runs by itself."""

from hopbox.engine.intents import Open
from hopbox.engine.phases import PhaseBegun
from hopbox.floor.scene import Cue


def open_entry(box, entry):
    assert box.tap(Open(entry)) is None
    box.wait(1)


def wait_for(box, phase, most=1500):
    """Until that phase has just begun, in the next game if this one is past it."""
    for _ in range(most * 4):
        if box.event == PhaseBegun(phase):
            return
        if box.game is None or box.game["phase"] == "over":
            box.wait(0.6)
            box.press("go", gap=0)
        else:
            box.wait(0.25)
    raise AssertionError(f"{phase!r} does not come. The box is at {box.screen}")


def goes_on(box, most=120):
    moment = box.scene.moment.id
    for _ in range(most * 4):
        box.wait(0.25)
        if box.scene.moment.id != moment:
            return True
    return False


def stands_still(box):
    before = box.game, box.scene.behind or box.screen
    box.wait(45)
    return before == (box.game, box.scene.behind or box.screen) and not box.scene.music


def check_pause(box):
    before = box.game, box.screen
    box.press("stop", gap=0.1)
    assert stands_still(box)
    box.press("go", gap=0.1)
    assert (box.game, box.screen) == before and goes_on(box)


def check_power_cut(box):
    before = box.game, box.screen
    box.pull_the_plug()
    assert stands_still(box)
    box.press("go", gap=0.1)
    assert (box.game, box.screen) == before and goes_on(box)


def check_undo(box):
    """It takes back the latest thing that was done, and nothing does that again until GO."""
    record = box.record().splitlines()
    box.press("undo", gap=0.1)
    if box.state["screen"] == "lobby":  # Nothing had happened yet.
        return
    kept = box.record().splitlines()
    assert kept == record[: len(kept)] and box.replayed() == box.game
    assert box.scene.held and stands_still(box) and box.record().splitlines() == kept
    held = box.screen
    box.press("go", gap=0.1)
    assert box.screen == held or not isinstance(held, Cue)
    assert not box.scene.held and goes_on(box)


CHECKS = (check_pause, check_power_cut, check_undo)


def check_every_phase(box, phases):
    for phase in phases:
        for check in CHECKS:
            wait_for(box, phase)
            check(box)
