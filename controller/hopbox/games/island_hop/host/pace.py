"""Auto pace and the time limit."""

from hopbox.games.island_hop import estimate
from hopbox.games.island_hop.host.flow import HopDraft
from hopbox.scene import Countdown


def countdown(draft: HopDraft) -> Countdown | None:
    game, timings = draft.game, draft.settings.timings
    if not draft.values["auto"] or draft.flow.held or draft.flow.wants_face or game.unplaced():
        return None
    if game.question:
        return draft.after_the_call(estimate.question_seconds(len(game.present()), timings))
    stamping = timings.stamping_seconds if draft.flow.stamping else 0.0
    return draft.after_the_call(timings.hop_seconds + stamping)


def time_limit(draft: HopDraft) -> Countdown | None:
    game = draft.game
    if not game.house.minutes or game.time_called or game.phase == "tie-break":
        return None
    return draft.until_played(game.house.minutes * 60, game.house.minutes * 60)
