"""What to do next."""

from collections.abc import Sequence

from hopbox.floor.scene import Named
from hopbox.floor.speech import spoken
from hopbox.floor.together import CRAYON_SECONDS
from hopbox.gamekit.speech import Script, on_paper, prompt
from hopbox.games.island_hop.scene import Islands, PassportFix, Pointer, Rolled, Settled

HANDS_UP_SECONDS = 2.0  # for a class to look at its passports
PICTURED_ROLLS = 10  # With music, the first islands are named with their pictures.
MOST_THANKED, THANKED_AT_ONCE = 40, 4


def called(islands: Sequence[int], script: Script) -> str:
    screen = script.scene.screen
    pictured = isinstance(screen, Islands) and screen.music and screen.rolls <= PICTURED_ROLLS
    return spoken(tuple(Named(island, pictured) for island in islands), script)


@prompt.register
def _islands(screen: Islands, script: Script) -> None:
    if screen.asking is not None:
        _ask(screen, screen.asking, script)
    elif screen.phase == "over":
        _hands_up(screen, script)
    elif screen.stage in ("warned", "finding", "still"):
        script.say(f"stage-{screen.stage}")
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
    elif screen.passports and all(passport.airport for passport in screen.passports):
        script.say("all-delayed")
    else:
        _hop(screen, script)
    if _is_the_first_time(screen) and not (screen.music or screen.pointer or screen.wants_face):
        script.cue()


def _is_the_first_time(screen: Islands) -> bool:
    """In this game, that the box waits for a roll, for a stamp roll, or for a stamp."""
    return (screen.stamp_rolls if screen.phase == "frozen" else screen.rolls) == 0


def _ask(screen: Islands, island: int, script: Script) -> None:
    key = "who-card" if screen.cards else "who-stamp"
    script.say("who-out" if screen.phase == "tie-break" else key, island=called([island], script))
    if screen.moving and isinstance(event := script.scene.moment.event, Rolled):
        script.say("you-are-next", island=script.island(event.pair[1]))
        script.say("everyone-else")
        _hop(screen, script)


def _hop(screen: Islands, script: Script) -> None:
    if screen.stamping and screen.stage == "result":
        script.say("mark-passport")
        return
    if screen.stamping and screen.stage:
        crayons_down = script.at + CRAYON_SECONDS
        script.say("dance-meanwhile")
        script.wait_until(crayons_down)
    elif screen.stamping:
        script.say("mark-passport" if screen.move else "stamp-then-hop")
    if screen.move:
        script.read(script.worded(f"move.{screen.move}"))
    elif screen.stage or not screen.stamping:
        script.say("dance" if screen.stage else "hop")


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


def _thank_by_name(script: Script) -> None:
    """The box does not know their stamps, but it does know who they are."""
    if isinstance(event := script.scene.moment.event, Rolled) and event.last_call:
        script.say("last-call")
        script.wait(HANDS_UP_SECONDS)
    script.say("passports-up")
    players = script.scene.on_paper
    for first in range(0, len(players), THANKED_AT_ONCE):
        some = players[first : first + THANKED_AT_ONCE]
        script.say("well-danced", names=script.names(some, most=THANKED_AT_ONCE))
    script.say("hands-up-cheer")
    script.say("cue-play-again")


def _hands_up(screen: Islands, script: Script) -> None:
    if screen.music and screen.shared is None and 0 < len(script.scene.on_paper) <= MOST_THANKED:
        _thank_by_name(script)
        return
    if screen.shared is not None:
        script.say("room-hands-up", count=screen.stamps_to_win)
    else:
        most = min(screen.stamps_to_win, screen.stamp_rolls or screen.stamps_to_win)
        script.say("hands-up", count=most)
        for stamps in range(most - 1, 0, -1):
            script.wait(HANDS_UP_SECONDS)
            script.say("hands-up-next", stamps=stamps)
    script.wait(HANDS_UP_SECONDS)
    script.say("hands-up-cheer")
    if names := on_paper(script):
        script.say("well-played", names=names)
    if isinstance(event := script.scene.moment.event, Rolled) and event.last_call:
        script.say("last-call")
    script.say("cue-play-again")


@prompt.register
def _passport_fix(screen: PassportFix, script: Script) -> None:
    key = "fix-stamped" if screen.island in screen.stamps else "fix-unstamped"
    script.say(key, island=script.island(screen.island))
