"""What has just happened."""

from hopbox.gamekit.speech import Script, names, report, timing
from hopbox.games.island_hop.scene import (
    Claimed,
    Hopped,
    Islands,
    Rolled,
    Settled,
    TimeCalled,
)
from hopbox.games.island_hop.speech.prompts import called

MOST_POSTCARDS = 8  # that are called by name
FACT_EVERY = 3  # stamp rolls
CLUE_GAP_SECONDS = 2.0
LAST_CALL_SECONDS = 4.0


@report.register
def _rolled(event: Rolled, script: Script) -> None:
    screen = script.scene.screen
    # A roll that leaves the islands has found a winner, which only the table's rolls can do.
    tracking = screen.tracking if isinstance(screen, Islands) else "positions"
    music = isinstance(screen, Islands) and screen.music
    if event.secret_seconds:
        if not music:
            script.say("rolling" if tracking == "positions" else "stand-still")
        script.wait_until(timing.CHASE_SECONDS)
        for clue in event.clues:
            script.read(names.question(clue, script.words))
            script.wait(CLUE_GAP_SECONDS)
        script.wait_until(event.secret_seconds)
    if event.outcome == "freeze" and music and event.declared:
        script.say("stage-still")
        script.say("stamp-time")
    elif event.outcome == "freeze":
        script.say("freeze")
    elif event.outcome == "again":
        script.say("again")
    elif tracking == "positions":
        _at_table(event, script)
    else:
        _on_floor(event, script, paper=tracking == "paper")
    if tracking == "positions" and event.freed:
        script.say("freed", count=len(event.freed), names=script.names(event.freed))
    if event.outcome != "again" and not (music and event.outcome == "freeze"):
        _go_on(event, script)
    # The others are hopping by now, so an airport that may well be empty keeps nobody waiting.
    if isinstance(screen, Islands) and tracking != "positions" and screen.phase != "over":
        _airport(event, screen, script)


@report.register
def _settled(event: Settled, script: Script) -> None:
    if event.then == "void":
        script.say("void")
    _go_on(event, script)


def _go_on(event: Rolled | Settled, script: Script) -> None:
    if event.last_call and isinstance(event, Settled):  # after a roll, hands are counted first
        script.say("last-call")
        script.wait(LAST_CALL_SECONDS)
    if event.then == "tie-break":
        _tie(script)
    if event.then != "over":
        script.prompt()
    if event.postcards:
        players = [card.player for card in event.postcards]
        key = "keepsakes" if event.then == "over" else "postcards"
        script.say(key, names=script.names(players, most=MOST_POSTCARDS))
    elif (isinstance(event, Settled) or event.outcome == "stamp") and not _fact(event, script):
        _cheer_on(script)
    if event.then == "over":
        script.prompt()


def _fact(event: Rolled | Settled, script: Script) -> bool:
    """Now and then, of an island that has just been stamped. Whether one was told."""
    screen, theme = script.scene.screen, script.scene.theme
    if not theme or not isinstance(screen, Islands) or screen.phase != "choosing" or screen.pointer:
        return False
    if isinstance(event, Settled):
        stamped = event.stamped
    else:
        hit = {player.id for player in event.hit}
        held = (p.island for p in screen.passports if p.player.id in hit and p.island)
        stamped = screen.stamping or tuple(held)
    facts = [fact for island in stamped if (fact := names.fact(theme.islands[island - 1]))]
    if not facts or screen.stamp_rolls % FACT_EVERY != 2:
        return False
    script.read(facts[screen.rolls % len(facts)])
    return True


def _cheer_on(script: Script) -> None:
    """After the stamps, one of those who are behind is named, each in their turn."""
    screen = script.scene.screen
    if not isinstance(screen, Islands) or screen.phase != "choosing" or screen.pointer:
        return
    if screen.shared is not None and screen.passports:
        script.say("room-needs", count=screen.stamps_to_win - len(screen.shared))
        return
    counts = [len(passport.stamps) for passport in screen.passports]
    behind = [p.player for p in screen.passports if len(p.stamps) == min(counts) < max(counts)]
    if behind:
        script.say("cheer-on", name=script.name(behind[screen.rolls % len(behind)]))


def _airport(event: Rolled, screen: Islands, script: Script) -> None:
    skip_3, skip_2, skip_1 = event.advanced
    if skip_1:
        alone = screen.airport_turns == 1
        script.say(
            "airport-up-and-out" if skip_3 or skip_2 else "airport-back" if alone else "airport-out"
        )
    elif skip_3 or skip_2:
        script.say("airport-up")
    if screen.move and any(screen.airport):
        script.say("airport-move")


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
        script.say("pair-airport", pair=called(event.pair, script))
    elif paper and event.outcome in ("stamp", "out"):
        script.say(f"pair-{event.outcome}", pair=called(event.pair, script))
    else:
        script.say(
            "pair-asked" if event.outcome == "stamp" else "pair", pair=script.islands(event.pair)
        )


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
    if isinstance(screen, Islands) and screen.asking is None:
        script.prompt()  # a late claim has cut the call to hop short


@report.register
def _time_called(event: TimeCalled, script: Script) -> None:
    script.wait(0.9)
    screen = script.scene.screen
    if isinstance(screen, Islands) and screen.phase in ("choosing", "frozen"):
        script.say("time-called")
    script.prompt()
