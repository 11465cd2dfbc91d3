"""What happens by itself: auto pace, and the time limit."""

from hopbox.floor import dance
from hopbox.gamekit import Countdown, Timer
from hopbox.games.island_hop import estimate
from hopbox.games.island_hop.host import flow
from hopbox.games.island_hop.host.flow import HopDraft
from hopbox.games.island_hop.intents import MoveOn, TimeIsUp
from hopbox.games.island_hop.scene import Rolled

FROZEN_SECONDS = 3.0  # in which GO or a shake of the die can still make the stamp roll
RUN_SECONDS = 2.0  # from an island to the passport desk
NAMING_SECONDS = (3.5, 1.0)  # until the first island has been named, and the second
NEXT_CARD_SECONDS = 4.0
LONGEST_QUESTION = 30.0


def timers(draft: HopDraft) -> tuple[Timer, ...]:
    waits = (
        (_wait(draft), MoveOn()),
        (time_limit(draft), TimeIsUp()),
    )
    return tuple(Timer(wait.ends_at, intent) for wait, intent in waits if wait)


def countdown(draft: HopDraft) -> Countdown | None:
    """The one that the room may see. How long the music will last is a secret."""
    wait = _wait(draft)
    return wait if wait and wait.seconds else None


def _wait(draft: HopDraft) -> Countdown | None:
    """Until the box does what GO would."""
    game, timings, music = draft.game, draft.settings.timings, flow.on_floor(draft, "music")
    if draft.flow.held or draft.flow.wants_face or game.unplaced():
        return None
    if music and not game.question:
        return None if draft.phase else draft.after_the_call(0)
    factor = dance.pace(draft).factor
    if not draft.values["auto"]:
        if not _makes_the_stamp_roll(draft):
            return None
        seconds = timings.hop_seconds if _anyone_may_move(draft) else FROZEN_SECONDS
        return draft.after_the_call(factor * seconds)
    if game.question and draft.cards and not draft.flow.by_hand:
        return _at_the_desk(draft, factor)
    if game.question:
        heads = sum(len(game.hoppers[seat].members) or 1 for seat in game.present())
        return draft.after_the_call(factor * estimate.question_seconds(heads, timings))
    if not _anyone_may_move(draft):
        return draft.after_the_call(0)
    marking = draft.flow.stamping and not flow.on_floor(draft, "overlap")
    return draft.after_the_call(
        factor * (timings.hop_seconds + timings.stamping_seconds * bool(marking))
    )


def _makes_the_stamp_roll(draft: HopDraft) -> bool:
    """Frozen hoppers have nothing to decide, so a game played on the keys is spared that GO."""
    game = draft.game
    if game.tracking != "claims" or game.phase != "frozen" or game.question:
        return False
    on_keys = len(game.present()) <= len(draft.keys) and not draft.cards
    return on_keys and draft.values["die"] != "keyed"


def _anyone_may_move(draft: HopDraft) -> bool:
    """If not, there is nothing to count down for."""
    game, event = draft.game, draft.last_event
    if isinstance(event, Rolled) and event.outcome == "again":
        return False
    if game.tracking != "positions":
        just_freed = isinstance(event, Rolled) and event.advanced[2]
        return game.phase != "frozen" or just_freed
    free = [hopper for hopper in game.hoppers if not hopper.left and not hopper.airport]
    return any(game.phase != "frozen" or hopper.island is None for hopper in free)


def _at_the_desk(draft: HopDraft, factor: float) -> Countdown:
    """Time to run up, and a little more after each new card, but not without end."""
    seconds = factor * (draft.settings.timings.question_seconds + RUN_SECONDS)
    called_at = draft.flow.asked_at + NAMING_SECONDS[draft.flow.second]
    ends = called_at + seconds
    if tapped_at := draft.flow.tapped_at:
        longer = min(tapped_at + factor * NEXT_CARD_SECONDS, draft.flow.asked_at + LONGEST_QUESTION)
        ends = max(ends, longer)
    return draft.until_played(ends, seconds)


def time_limit(draft: HopDraft) -> Countdown | None:
    game = draft.game
    if not game.house.minutes or game.time_called or game.phase == "tie-break":
        return None
    return draft.until_played(game.house.minutes * 60, game.house.minutes * 60)
