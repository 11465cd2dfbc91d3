"""Island Hop's calls."""

from hopbox.games.island_hop.scene import (
    Claimed,
    Hopped,
    Islands,
    PassportFix,
    Pointer,
    Rolled,
    Settled,
    TimeCalled,
)
from hopbox.render import timing
from hopbox.render.speech.script import Script, prompt, report

HANDS_UP_SECONDS = 2.0  # for a class to look at its passports


@prompt.register
def _islands(screen: Islands, script: Script) -> None:
    if screen.asking is not None:
        key = "who-out" if screen.phase == "tie-break" else "who-stamp"
        key = "who-card" if screen.cards and screen.phase == "frozen" else key
        script.say(key, island=script.island(screen.asking))
    elif screen.phase == "over":
        _hands_up(screen, script)
    elif screen.wants_face:
        if screen.tracking != "positions" and screen.phase != "frozen":
            script.say("stamp-then-hop" if screen.stamping else "hop")
        script.say("which-face")
    elif screen.repeating:
        script.say("repeat-roll")
    elif screen.pointer is not None:
        _guide(screen, screen.pointer, script)
    elif screen.phase == "tie-break":
        _tie_pick(screen, script)
    elif screen.phase == "frozen":
        _frozen(screen, script)
    elif screen.stamping:
        script.say("stamp-then-hop")
    elif screen.passports and all(passport.airport for passport in screen.passports):
        script.say("all-delayed")
    else:
        script.say("hop")


def _tie_pick(screen: Islands, script: Script) -> None:
    event = script.scene.moment.event
    few = 0 < sum(passport.tied for passport in screen.passports) <= len(screen.pairs)
    if isinstance(event, Rolled | Settled) and event.then != "tie-break":
        script.say("tie-on-apart" if few else "tie-on")  # the rule has been explained
    else:
        script.say("tie-pick-apart" if few else "tie-pick")


def _frozen(screen: Islands, script: Script) -> None:
    adrift = [p.player for p in screen.passports if p.island is None and not p.airport]
    if screen.tracking == "positions" and adrift:
        script.say("pick-island", count=len(adrift), names=script.names(adrift))
    else:
        script.say("last-stamp-roll" if screen.time_called else "stamp-roll")


def _guide(screen: Islands, pointer: Pointer, script: Script) -> None:
    players = [p.player for p in screen.passports if p.player.id == pointer.hopper]
    if players and pointer.island is not None:
        script.say("guide-hop", name=script.name(players[0]), island=script.island(pointer.island))
    else:
        script.say("guide-go")


def _hands_up(screen: Islands, script: Script) -> None:
    script.say("hands-up", count=screen.stamps_to_win)
    for stamps in range(screen.stamps_to_win - 1, 0, -1):
        script.wait(HANDS_UP_SECONDS)
        script.say("hands-up-next", stamps=stamps)


@report.register
def _rolled(event: Rolled, script: Script) -> None:
    screen = script.scene.screen
    # A roll that leaves the islands has found a winner, which only the table's rolls can do.
    tracking = screen.tracking if isinstance(screen, Islands) else "positions"
    if not event.declared:
        script.say("rolling" if tracking == "positions" else "stand-still")
        script.wait_until(timing.CHASE_SECONDS)
    if event.outcome == "freeze":
        script.say("freeze")
    elif event.outcome == "again":
        script.say("again")
    elif tracking == "positions":
        _at_table(event, script)
    else:
        _on_floor(event, script, paper=tracking == "paper")
    if tracking != "positions":
        _airport(event, script)
    elif event.freed:
        script.say("freed", count=len(event.freed), names=script.names(event.freed))
    if event.then == "tie-break":
        _tie(script)
    if event.outcome != "again":
        script.prompt()


def _at_table(event: Rolled, script: Script) -> None:
    script.say("pair", pair=script.islands(event.pair))
    if event.outcome == "void":
        script.say("void")
    elif event.hit:
        script.say(f"hit-{event.outcome}", count=len(event.hit), names=script.names(event.hit))
    else:
        script.say("safe" if event.outcome != "stamp" else "no-stamp")


def _on_floor(event: Rolled, script: Script, *, paper: bool) -> None:
    if event.outcome == "airport":
        script.say("pair-airport", pair=script.islands(event.pair))
    elif paper and event.outcome in ("stamp", "out"):
        script.say(f"pair-{event.outcome}", pair=script.islands(event.pair))
    else:
        script.say("pair", pair=script.islands(event.pair))


def _airport(event: Rolled, script: Script) -> None:
    skip_3, skip_2, skip_1 = event.advanced
    if skip_1 and (skip_3 or skip_2):
        script.say("airport-up-and-out")
    elif skip_1:
        script.say("airport-out")
    elif skip_3 or skip_2:
        script.say("airport-up")


def _tie(script: Script) -> None:
    screen = script.scene.screen
    tied = [p.player for p in screen.passports if p.tied] if isinstance(screen, Islands) else []
    if tied:
        script.say("tie-between", names=script.names(tied))
    else:
        script.say("tie")


@report.register
def _hopped(event: Hopped, script: Script) -> None:
    script.say("hopped", name=script.name(event.player), island=script.island(event.island))
    if isinstance(script.scene.screen, Islands) and script.scene.screen.pointer is not None:
        script.prompt()


@report.register
def _claimed(event: Claimed, script: Script) -> None:
    script.say(f"claim-{event.outcome}", name=script.name(event.player))
    screen = script.scene.screen
    if event.outcome == "stamp" and isinstance(screen, Islands) and screen.cards:
        script.say("cheer")
    if event.outcome == "stamp" and isinstance(screen, Islands):
        held = (len(p.stamps) for p in screen.passports if p.player.id == event.player.id)
        if screen.stamps_to_win - 1 in held:
            script.say("one-to-go")


@report.register
def _settled(event: Settled, script: Script) -> None:
    if event.then == "void":
        script.say("void")
    elif event.then == "tie-break":
        _tie(script)
    script.prompt()


@report.register
def _time_called(event: TimeCalled, script: Script) -> None:
    script.wait(0.9)
    screen = script.scene.screen
    if isinstance(screen, Islands) and screen.phase in ("choosing", "frozen"):
        script.say("time-called")
    script.prompt()


@prompt.register
def _passport_fix(screen: PassportFix, script: Script) -> None:
    key = "fix-stamped" if screen.island in screen.stamps else "fix-unstamped"
    script.say(key, island=script.island(screen.island))
