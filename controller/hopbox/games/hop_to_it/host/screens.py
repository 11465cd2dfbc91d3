"""The row on show, what can be done with it, and the winners."""

from msgspec.structs import replace

from hopbox.gamekit import Action, Go, Number, Standing, Winners
from hopbox.games.hop_to_it.host import flow
from hopbox.games.hop_to_it.host.flow import RowDraft
from hopbox.games.hop_to_it.intents import EndTurn, Lift
from hopbox.games.hop_to_it.rules.steps import TOKENS
from hopbox.games.hop_to_it.scene import Row, Scores


def row(draft: RowDraft) -> Row:
    game, ending, lifted = draft.game, draft.flow.ending, flow.lifted(draft)
    current = game.players[game.current]
    running = game.phase == "running" and not ending
    # After STOP the next token is hidden too, since UNDO may set the turn going again.
    in_view = {*range(lifted), *([lifted + game.discs] if running else ())}
    if game.phase == "studying":
        in_view = set(range(game.discs))
    alone = game.way == "alone"
    return Row(
        way=game.way,
        phase="verdict" if ending else "running" if running else "studying",
        current=draft.player(game.current),
        round=current.turns + 1,
        rounds=game.rounds,
        board=tuple(
            Scores(draft.player(seat), player.scores, sum(player.scores), player.seconds)
            for seat, player in enumerate(game.players)
            if not player.left
        ),
        discs=game.discs,
        score=flow.score(draft),
        lifted=lifted,
        tokens=tuple(game.row[n] if game.row and n in in_view else None for n in range(TOKENS)),
        covered=tuple(place for place in game.covered() if place >= lifted),
        choices=flow.choices(game) if alone and running else (),
        right=ending.right if ending and game.way == "screen" else None,
        best=draft.best.get(flow.best_key(game), 0) if alone else None,
    )


def hint(screen: Row) -> str:
    if screen.counting:
        return "count"
    if screen.phase == "verdict":
        return "confirm" if screen.right is None else "verdict"
    if screen.phase == "running":
        return {"alone": "pick", "tokens": "tally", "screen": "lift"}[screen.way]
    return "flip"


def actions(screen: Row) -> tuple[Action, ...]:
    if screen.phase == "studying":
        return (Action(Go(), "action.flip", button="go"),)
    if screen.phase == "verdict":
        verdicts = (
            Action(Number(1), "action.yes", button="1"),
            Action(Number(2), "action.no", button="2"),
        )
        confirm = Action(Go(), "action.confirm", button="go")
        return (confirm,) if screen.right is None else (*verdicts, confirm)
    picks = (
        Action(Number(key), f"token.{token}", button=str(key))
        for key, token in enumerate(screen.choices, 1)
    )
    stop = Action(EndTurn(last_counts=True), "action.stop", button="stop")
    if screen.way == "alone":
        return (*picks, stop)
    if screen.way == "tokens":  # The host has seen the token, and taps only for a right answer.
        return Action(Lift(), "action.right", button="go"), stop
    wrong = Action(EndTurn(last_counts=False), "action.wrong", enabled=screen.lifted > 0)
    return Action(Lift(), "action.lift", button="go"), wrong, stop


def winners(draft: RowDraft) -> Winners:
    shown = draft.winners()
    if draft.game.way != "alone" or len(shown.standings) > 1:
        return shown
    # The best score is that of one turn, and only beating it is a win.
    player, beaten = shown.standings[0].player, draft.flow.new_best
    best_turn = max(draft.game.players[player.id].scores, default=0)
    return replace(
        shown,
        winners=(player,) if beaten else (),
        standings=(Standing(player, best_turn),),
        best=draft.best.get(flow.best_key(draft.game), 0),
        new_best=beaten,
    )
