"""Island Hop's calls."""

from hopbox.render import timing
from hopbox.render.speech.talk import Talk, prompt, report
from hopbox.scene.island_hop import (
    Claimed,
    Hopped,
    Islands,
    Pointer,
    Rolled,
    Settled,
    TimeCalled,
)

HANDS_UP_SECONDS = 2.0  # for a class to look at its passports


@prompt.register
def _islands(screen: Islands, talk: Talk) -> None:
    if screen.asking is not None:
        key = "who-out" if screen.phase == "tie-break" else "who-stamp"
        talk.say(key, island=talk.island(screen.asking))
    elif screen.phase == "over":
        _hands_up(screen, talk)
    elif screen.wants_face:
        if screen.tracking != "positions" and screen.phase != "frozen":
            talk.say("stamp-then-hop" if screen.stamping else "hop")
        talk.say("which-face")
    elif screen.repeating:
        talk.say("repeat-roll")
    elif screen.pointer is not None:
        _guide(screen, screen.pointer, talk)
    elif screen.phase == "tie-break":
        _tie_pick(screen, talk)
    elif screen.phase == "frozen":
        _frozen(screen, talk)
    elif screen.stamping:
        talk.say("stamp-then-hop")
    elif screen.passports and all(passport.airport for passport in screen.passports):
        talk.say("all-delayed")
    else:
        talk.say("hop")


def _tie_pick(screen: Islands, talk: Talk) -> None:
    event = talk.scene.moment.event
    few = 0 < sum(passport.tied for passport in screen.passports) <= len(screen.pairs)
    if isinstance(event, Rolled | Settled) and event.then != "tie-break":
        talk.say("tie-on-apart" if few else "tie-on")  # the rule has been explained
    else:
        talk.say("tie-pick-apart" if few else "tie-pick")


def _frozen(screen: Islands, talk: Talk) -> None:
    adrift = [p.player for p in screen.passports if p.island is None and not p.airport]
    if screen.tracking == "positions" and adrift:
        talk.say("pick-island", count=len(adrift), names=talk.names(adrift))
    else:
        talk.say("last-stamp-roll" if screen.time_called else "stamp-roll")


def _guide(screen: Islands, pointer: Pointer, talk: Talk) -> None:
    players = [p.player for p in screen.passports if p.player.id == pointer.hopper]
    if players and pointer.island is not None:
        talk.say("guide-hop", name=talk.name(players[0]), island=talk.island(pointer.island))
    else:
        talk.say("guide-go")


def _hands_up(screen: Islands, talk: Talk) -> None:
    talk.say("hands-up", count=screen.stamps_to_win)
    for stamps in range(screen.stamps_to_win - 1, 0, -1):
        talk.wait(HANDS_UP_SECONDS)
        talk.say("hands-up-next", stamps=stamps)


@report.register
def _rolled(event: Rolled, talk: Talk) -> None:
    screen = talk.scene.screen
    # A roll that leaves the islands has found a winner, which only the table's rolls can do.
    tracking = screen.tracking if isinstance(screen, Islands) else "positions"
    if not event.declared:
        talk.say("rolling" if tracking == "positions" else "stand-still")
        talk.wait_until(timing.CHASE_SECONDS)
    if event.outcome == "freeze":
        talk.say("freeze")
    elif event.outcome == "again":
        talk.say("again")
    elif tracking == "positions":
        _at_table(event, talk)
    else:
        _on_floor(event, talk, paper=tracking == "paper")
    if tracking != "positions":
        _airport(event, talk)
    elif event.freed:
        talk.say("freed", count=len(event.freed), names=talk.names(event.freed))
    if event.then == "tie-break":
        _tie(talk)
    if event.outcome != "again":
        talk.prompt()


def _at_table(event: Rolled, talk: Talk) -> None:
    talk.say("pair", pair=talk.islands(event.pair))
    if event.outcome == "void":
        talk.say("void")
    elif event.hit:
        talk.say(f"hit-{event.outcome}", count=len(event.hit), names=talk.names(event.hit))
    else:
        talk.say("safe" if event.outcome != "stamp" else "no-stamp")


def _on_floor(event: Rolled, talk: Talk, *, paper: bool) -> None:
    if event.outcome == "airport":
        talk.say("pair-airport", pair=talk.islands(event.pair))
    elif paper and event.outcome in ("stamp", "out"):
        talk.say(f"pair-{event.outcome}", pair=talk.islands(event.pair))
    else:
        talk.say("pair", pair=talk.islands(event.pair))


def _airport(event: Rolled, talk: Talk) -> None:
    skip_3, skip_2, skip_1 = event.advanced
    if skip_1 and (skip_3 or skip_2):
        talk.say("airport-up-and-out")
    elif skip_1:
        talk.say("airport-out")
    elif skip_3 or skip_2:
        talk.say("airport-up")


def _tie(talk: Talk) -> None:
    screen = talk.scene.screen
    tied = [p.player for p in screen.passports if p.tied] if isinstance(screen, Islands) else []
    if tied:
        talk.say("tie-between", names=talk.names(tied))
    else:
        talk.say("tie")


@report.register
def _hopped(event: Hopped, talk: Talk) -> None:
    talk.say("hopped", name=talk.name(event.player), island=talk.island(event.island))
    if isinstance(talk.scene.screen, Islands) and talk.scene.screen.pointer is not None:
        talk.prompt()


@report.register
def _claimed(event: Claimed, talk: Talk) -> None:
    talk.say(f"claim-{event.outcome}", name=talk.name(event.player))
    screen = talk.scene.screen
    if event.outcome == "stamp" and isinstance(screen, Islands):
        held = (len(p.stamps) for p in screen.passports if p.player.id == event.player.id)
        if screen.stamps_to_win - 1 in held:
            talk.say("one-to-go")


@report.register
def _settled(event: Settled, talk: Talk) -> None:
    if event.then == "void":
        talk.say("void")
    elif event.then == "tie-break":
        _tie(talk)
    talk.prompt()


@report.register
def _time_called(event: TimeCalled, talk: Talk) -> None:
    talk.wait(0.9)
    screen = talk.scene.screen
    if isinstance(screen, Islands) and screen.phase in ("choosing", "frozen"):
        talk.say("time-called")
    talk.prompt()
