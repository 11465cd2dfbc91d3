"""A turn: the deal, the flip, the answers, and the verdict on the last one."""

from typing import Literal

from msgspec.structs import replace

from hopbox.play.hop_to_it import flow
from hopbox.play.hop_to_it.flow import Ending, Flow, RowDesk
from hopbox.play.messages import Shuffle
from hopbox.rules.base import Refusal, Step
from hopbox.rules.hop_to_it import steps
from hopbox.rules.hop_to_it.steps import TOKENS
from hopbox.scene.hop_to_it import Dealt, Finished, Flipped, Judged, Lifted, TurnEnded, TurnScore

YES, NO = 1, 2


def ask_for_row(desk: RowDesk) -> None:
    desk.flow = replace(desk.flow, ending=None)
    if desk.game.way == "tokens":
        deal(desk, ())
    else:
        desk.request = Shuffle(TOKENS)


def deal(desk: RowDesk, row: tuple[int, ...]) -> None:
    # The score that was confirmed on the way here is announced with the deal.
    latest = desk.event or desk.last_event
    desk.do(steps.Deal(row))
    desk.seal()
    game = desk.game
    player = desk.player(game.current, game.players[game.current])
    after = latest.after if isinstance(latest, Finished) else None
    desk.event = Dealt(player, after, again=desk.flow.again)
    desk.flow = Flow(new_best=desk.flow.new_best)


def flip(desk: RowDesk) -> None:
    if desk.game.phase == "studying":
        desk.do(steps.Flip())
        desk.seal()
        desk.flow = replace(desk.flow, flipped_at=desk.played)
        desk.event = Flipped()


def go(desk: RowDesk) -> None:
    ending = desk.flow.ending
    if desk.game.phase == "studying":
        flip(desk)
    elif flow.is_running(desk) and desk.game.way == "alone":
        raise Refusal("not-now")
    elif flow.is_running(desk):
        _lift(desk)
    elif ending and flow.elapsed(desk) - ending.at >= desk.settings.panel.double_tap_seconds:
        _confirm(desk, ending)


def number(desk: RowDesk, key: int) -> None:
    game, ending = desk.game, desk.flow.ending
    if game.way == "alone" and flow.is_running(desk):
        desk.seal()  # or a wrong pick could be tried again
        if flow.choices(game)[key - 1] == game.row[game.lifted]:
            _lift(desk)
        else:
            end(desk, "wrong")
    elif ending and ending.right is not None and key in (YES, NO):
        desk.flow = replace(desk.flow, ending=replace(ending, right=key == YES))
        desk.event = Judged(key == YES)
    elif game.phase == "studying":
        raise Refusal("not-now")


def end(desk: RowDesk, why: Literal["time", "stop", "row", "wrong"]) -> None:
    at = flow.turn_seconds(desk.game) if why == "time" else flow.elapsed(desk)
    judged = desk.game.way != "alone" and (desk.game.lifted > 0 or why == "row")
    desk.flow = replace(desk.flow, ending=Ending(why, at, why != "stop" if judged else None))
    desk.event = TurnEnded(why, flow.last_token(desk))


def _lift(desk: RowDesk) -> None:
    if desk.game.lifted == TOKENS - 1:
        end(desk, "row")  # in the record, this answer would close the turn before its verdict
        return
    desk.do(steps.Answer(right=True, at=flow.elapsed(desk)))
    if desk.flow.ending:
        end(desk, "time")
    else:
        desk.event = Lifted(flow.last_token(desk), desk.game.lifted)


def _confirm(desk: RowDesk, ending: Ending) -> None:
    game, score = desk.game, flow.score(desk)
    desk.do(_closing_step(ending))
    desk.event = Finished(TurnScore(desk.player(game.current, game.players[game.current]), score))
    desk.flow = replace(desk.flow, ending=None)
    if game.way == "alone":
        desk.seal()
        if score > desk.best.get(flow.best_key(game), 0):
            desk.best = {**desk.best, flow.best_key(game): score}
            desk.flow = replace(desk.flow, new_best=True)


def _closing_step(ending: Ending) -> Step:
    if ending.why in ("row", "wrong"):
        return steps.Answer(right=ending.why == "row" and ending.right is not False, at=ending.at)
    if ending.right is False:
        return steps.Overrule()
    return steps.TimeUp() if ending.why == "time" else steps.GiveUp()
