"""A turn: the deal, the flip, the answers, and the verdict on the last one."""

from typing import Literal

from msgspec.structs import replace

from hopbox.gamekit import End, Refusal, Shuffle, Step
from hopbox.games.hop_to_it.host import flow
from hopbox.games.hop_to_it.host.flow import Ending, Flow, RowDraft
from hopbox.games.hop_to_it.rules import steps
from hopbox.games.hop_to_it.rules.steps import TOKENS
from hopbox.games.hop_to_it.scene import (
    Counted,
    Dealt,
    Finished,
    Flipped,
    Judged,
    Lifted,
    TurnEnded,
    TurnScore,
)

YES, NO = 1, 2
COUNT_KEYS = {1: -1, 2: 1, 3: 5}  # what each adds


def deal_if_due(draft: RowDraft) -> None:
    if draft.game.phase != "dealing" or draft.interrupted:
        return
    draft.flow = replace(draft.flow, ending=None)
    if draft.game.way == "tokens":
        deal(draft, ())
    else:
        draft.request = Shuffle(TOKENS)


def deal(draft: RowDraft, row: tuple[int, ...]) -> None:
    # The score that was confirmed on the way here is announced with the deal.
    latest = draft.event or draft.last_event
    draft.do(steps.Deal(row))
    game = draft.game
    player = draft.player(game.current)
    after = latest.after if isinstance(latest, Finished) else None
    draft.event = Dealt(player, after, again=draft.flow.again)
    draft.flow = Flow(new_best=draft.flow.new_best, left_at=draft.flow.left_at)


def flip(draft: RowDraft) -> None:
    if draft.game.phase == "studying":
        draft.do(steps.Flip())
        draft.seal()  # or the covered pictures could be looked at again
        draft.flow = replace(draft.flow, flipped_at=draft.played, left_at=None)
        draft.event = Flipped()


def go(draft: RowDraft) -> None:
    ending = draft.flow.ending
    if draft.game.phase == "studying":
        flip(draft)
    elif flow.is_running(draft) and draft.game.way == "alone":
        raise Refusal("not-now")
    elif flow.is_running(draft):
        _lift(draft)
    elif ending and flow.elapsed(draft) - ending.at >= draft.settings.panel.double_tap_seconds:
        _confirm(draft, ending)


def number(draft: RowDraft, key: int) -> None:
    game, ending = draft.game, draft.flow.ending
    if game.way == "alone" and flow.is_running(draft):
        draft.seal()  # or a wrong pick could be tried again
        if flow.choices(game)[key - 1] == game.row[game.lifted]:
            _lift(draft)
        else:
            end(draft, "wrong")
    elif game.way == "tokens" and ending and key in COUNT_KEYS:
        count(draft, min(max(flow.score(draft) + COUNT_KEYS[key], 0), TOKENS))
    elif game.way == "screen" and game.lifted and not ending and key == NO:
        end(draft, "stop", last_counts=False)
    elif ending and ending.right is not None and key in (YES, NO):
        draft.flow = replace(draft.flow, ending=replace(ending, right=key == YES))
        draft.event = Judged(key == YES)
    elif game.phase == "studying":
        raise Refusal("not-now")


def count(draft: RowDraft, score: int) -> None:
    ending = draft.flow.ending
    if draft.game.way != "tokens" or draft.game.phase != "running" or ending is None:
        raise Refusal("not-now")
    if not 0 <= score <= TOKENS:
        raise Refusal("bad-value")
    draft.flow = replace(draft.flow, ending=replace(ending, count=score))
    draft.event = Counted()


def end(
    draft: RowDraft, why: Literal["time", "stop", "row", "wrong"], *, last_counts: bool = True
) -> None:
    at = flow.turn_seconds(draft.game) if why == "time" else flow.elapsed(draft)
    judged = draft.game.way == "screen" and (draft.game.lifted > 0 or why == "row")
    draft.flow = replace(draft.flow, ending=Ending(why, at, last_counts if judged else None))
    draft.event = TurnEnded(why, flow.last_token(draft))


def _lift(draft: RowDraft) -> None:
    if draft.game.lifted == TOKENS - 1:
        end(draft, "row")  # in the record, this answer would close the turn before its verdict
        return
    draft.do(steps.Answer(right=True, at=flow.elapsed(draft)))
    if draft.flow.ending:
        end(draft, "time")
    else:
        draft.event = Lifted(flow.last_token(draft), draft.game.lifted)


def end_game(draft: RowDraft, ending: Ending) -> None:
    """The turn that waits for its verdict counts as it is shown."""
    _confirm(draft, ending)
    if draft.game.phase != "over":
        draft.do(End())
    draft.sealed = False  # No other row has been dealt, so UNDO gives nothing away.


def _confirm(draft: RowDraft, ending: Ending) -> None:
    game, score = draft.game, flow.score(draft)
    draft.do(_closing_step(ending))
    player = draft.game.players[game.current]
    if player.scores[-1] != score:
        draft.do(steps.FixScore(player.name, player.turns, score))
    if draft.game.phase != "over":
        draft.seal()  # or the next player could ask for another row
    draft.event = Finished(TurnScore(draft.player(game.current), score))
    draft.flow = replace(draft.flow, ending=None)
    if game.way == "alone":
        draft.seal()
        if score > draft.best.get(flow.best_key(game), 0):
            draft.best = {**draft.best, flow.best_key(game): score}
            draft.flow = replace(draft.flow, new_best=True)


def _closing_step(ending: Ending) -> Step:
    if ending.why in ("row", "wrong"):
        return steps.Answer(right=ending.why == "row" and ending.right is not False, at=ending.at)
    if ending.right is False:
        return steps.Overrule()
    return steps.TimeUp() if ending.why == "time" else steps.GiveUp()
