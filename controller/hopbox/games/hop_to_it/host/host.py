"""Hop to It's host: its options, its hourglass, and what UNDO and a restart do to a turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from hopbox.gamekit import (
    Begin,
    Choose,
    Corrected,
    EndGame,
    Flip,
    Go,
    Host,
    Intent,
    LobbyView,
    Number,
    Option,
    Pause,
    Refusal,
    Remove,
    Settings,
    Setup,
    Shuffled,
    Step,
    Timer,
    View,
)
from hopbox.games.hop_to_it import ROUNDS, extra_time
from hopbox.games.hop_to_it.host import flow, menus, screens, turns
from hopbox.games.hop_to_it.host.flow import Flow, RowDraft
from hopbox.games.hop_to_it.intents import Count, EndTurn, Lift, Redo, SandIsOut, Score
from hopbox.games.hop_to_it.rules import steps
from hopbox.games.hop_to_it.rules.state import GameState


class HopToIt(Host[GameState, Flow]):
    flow = Flow
    undo_holds = False  # The sand never runs back.

    def lobby(self, setup: Setup) -> LobbyView:
        own = (menus.EXTRA_TIME, menus.PICTURES)
        return LobbyView(str(setup.values["way"]), menu=own, tour=menus.PICTURES)

    def start(self, setup: Setup, settings: Settings) -> steps.HopToItHeader:
        values = setup.values
        ways: dict[object, steps.Way] = {"tokens": "tokens", "alone": "alone"}
        seconds = {p.name: extra_time.seconds_for(values, p) for p in setup.players}
        return steps.HopToItHeader(
            players=tuple(seconds),
            discs=int(values["discs"]),
            rounds=int(values["rounds"]),
            seconds=int(values["seconds"]),
            player_seconds={name: own for name, own in seconds.items() if own != values["seconds"]},
            way=ways.get(values["way"], "screen"),
        )

    def act(self, draft: RowDraft, intent: Intent) -> None:
        match intent:
            case Begin():
                draft.seal()
            case Shuffled(row):
                turns.deal(draft, row)
            case Flip():
                turns.flip(draft)
            case Go():
                turns.go(draft)
            case Number(key):
                turns.number(draft, key)
            case Pause() | EndTurn(last_counts=True) if flow.just_ended(draft):
                pass  # It came just too late, and must not open the menu over the question.
            case Pause():
                turns.end(draft, "stop")
            case Lift() if flow.is_running(draft):
                turns.go(draft)
            case EndTurn(last_counts) if flow.is_running(draft):
                turns.end(draft, "stop", last_counts=last_counts)
            case EndTurn(last_counts=False) if draft.game.way == "screen" and draft.flow.ending:
                turns.number(draft, turns.NO)
            case EndGame() if draft.flow.ending:
                turns.end_game(draft, draft.flow.ending)
            case Count(score):
                turns.count(draft, score)
            case Remove(seat) if seat == draft.game.current and flow.is_running(draft):
                draft.flow = replace(draft.flow, left_at=flow.elapsed(draft))
                super().act(draft, intent)
            case SandIsOut():
                turns.end(draft, "time")
            case Score(seat, turn, score) if turn >= 0 and 0 <= score <= steps.TOKENS:
                draft.do(steps.FixScore(draft.player(seat).name, turn + 1, score))
                draft.event = Corrected()
            case Score():
                raise Refusal("bad-value")
            case Redo() if menus.REDO in menus.in_play(draft):
                draft.do(steps.Abandon())
            case Choose(_, rounds):
                draft.do(steps.ChangeRules(int(rounds)))
            case _:
                super().act(draft, intent)
        turns.deal_if_due(draft)

    def resume(self, draft: RowDraft) -> None:
        if draft.game.phase == "running" and not draft.flow.ending:
            draft.do(steps.Abandon())
            draft.seal()
            draft.flow = replace(draft.flow, again=True)
        turns.deal_if_due(draft)

    def after_undo(self, draft: RowDraft, later: Flow, undone: Sequence[Step]) -> None:
        turns.deal_if_due(draft)
        if draft.game.phase != "running" or draft.flow.ending:
            return
        # The sand never runs back, but the time since a stray STOP or a removal is not counted.
        cut_at = later.ending.at if later.ending and later.ending.why != "time" else later.left_at
        flipped_at = later.flipped_at if cut_at is None else draft.played - cut_at
        draft.flow = replace(draft.flow, flipped_at=flipped_at)
        if flow.elapsed(draft) > flow.turn_seconds(draft.game):
            turns.end(draft, "time")

    def view(self, draft: RowDraft) -> View:
        game, menu = draft.game, menus.in_play(draft)
        why_no_undo = "fix-instead" if menus.FIX_SCORE in menu else "no-undo"
        if game.phase == "over":
            winners = screens.winners(draft)
            return View(winners, "play-again", menu=menu, lesson=game.way, why_no_undo=why_no_undo)
        screen, seconds = screens.row(draft), flow.turn_seconds(game)
        sand = draft.until_played(draft.flow.flipped_at + seconds, seconds)
        begun = max(p.turns + (n == game.current) for n, p in enumerate(game.players))
        return View(
            screen,
            screens.hint(screen),
            actions=screens.actions(screen),
            timers=(Timer(sand.ends_at, SandIsOut()),) if screen.racing else (),
            options=(Option("rounds", game.rounds, tuple(n for n in ROUNDS if n >= begun)),),
            menu=menu,
            countdown=sand if screen.racing else None,
            repeats=("1", "2") if screen.counting else (),
            takes_stop=screen.racing or flow.just_ended(draft),
            lesson=game.way,
            progress=("turn", sum(player.turns for player in game.players) + 1),
            unplayed=screen.phase == "studying" and not any(p.scores for p in game.players),
            why_no_undo=why_no_undo,
        )
