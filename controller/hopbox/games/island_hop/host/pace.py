"""Auto pace and the time limit."""

from hopbox.games.island_hop import estimate
from hopbox.games.island_hop.host.flow import HopDraft
from hopbox.games.island_hop.scene import Claimed
from hopbox.play.game import uses_cards
from hopbox.scene import Countdown

RUN_SECONDS = 2.0  # from an island to the passport desk
NEXT_CARD_SECONDS = 3.0
LONGEST_QUESTION = 30.0


def countdown(draft: HopDraft) -> Countdown | None:
    game, timings = draft.game, draft.settings.timings
    if not draft.values["auto"] or draft.flow.held or draft.flow.wants_face or game.unplaced():
        return None
    if game.question and uses_cards(draft.values):
        return _at_the_desk(draft)
    if game.question:
        heads = sum(len(game.hoppers[seat].members) or 1 for seat in game.present())
        return draft.after_the_call(estimate.question_seconds(heads, timings))
    stamping = timings.stamping_seconds if draft.flow.stamping else 0.0
    return draft.after_the_call(timings.hop_seconds + stamping)


def _at_the_desk(draft: HopDraft) -> Countdown | None:
    """Time to run up, and a little more after each new card, but not without end."""
    tapped = isinstance(draft.last_event, Claimed)
    seconds = NEXT_CARD_SECONDS if tapped else draft.settings.timings.question_seconds + RUN_SECONDS
    wait = draft.after_the_call(seconds)
    cap = draft.until_played(draft.flow.asked_at + max(LONGEST_QUESTION, seconds), seconds)
    too_late = (wait.ends_at if wait else draft.now + seconds) > cap.ends_at
    return cap if too_late and (wait or tapped) else wait


def time_limit(draft: HopDraft) -> Countdown | None:
    game = draft.game
    if not game.house.minutes or game.time_called or game.phase == "tie-break":
        return None
    return draft.until_played(game.house.minutes * 60, game.house.minutes * 60)
