"""Hop to It's options, its hourglass, and what UNDO and a restart do to a turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from hopbox.play.hop_to_it import extra_time, flow, screens, turns
from hopbox.play.hop_to_it.flow import Flow, RowDesk
from hopbox.play.host import Editor, Host, Preset
from hopbox.play.intents import Call, Choose, Flip, Go, Intent, Number, Pause, Score
from hopbox.play.messages import Face, Shuffled
from hopbox.play.state import Gathering, Values
from hopbox.rules import hop_to_it
from hopbox.rules.base import Refusal, Step
from hopbox.rules.hop_to_it import steps
from hopbox.rules.hop_to_it.game import MOST_PLAYERS, Game
from hopbox.rules.seating import Seat
from hopbox.scene import Countdown, Option, Player, Screen
from hopbox.scene.panel import Corrected
from hopbox.settings import Settings

ROUNDS = (*range(1, 11), 15, 20, 30, 50, 99)
BETWEEN_TURNS = 25  # seconds, assumed, to study a row and agree on a score


class HopToIt(Host[Game, Flow]):
    rules = hop_to_it.RULES
    flow = Flow
    most_players = MOST_PLAYERS
    lobby_menu = ("extra-time", "pictures")
    presets = (Preset(2, "hop-to-it", {"way": "screen", "discs": 2, "rounds": 1, "seconds": 30}),)
    choices = {
        "way": ("screen", "tokens", "alone"),
        "discs": (2, 3),
        "rounds": ROUNDS,
        "seconds": extra_time.SECONDS,
    }

    def header(self, lobby: Gathering, settings: Settings) -> steps.HopToItHeader:
        values = lobby.values
        ways: dict[object, steps.Way] = {"tokens": "tokens", "alone": "alone"}
        seconds = {p.name: extra_time.seconds_for(values, p.key) for p in lobby.players}
        return steps.HopToItHeader(
            players=tuple(seconds),
            discs=int(values["discs"]),
            rounds=int(values["rounds"]),
            seconds=int(values["seconds"]),
            player_seconds={name: own for name, own in seconds.items() if own != values["seconds"]},
            way=ways.get(values["way"], "screen"),
        )

    def minutes(self, lobby: Gathering, preset: Preset, settings: Settings) -> int:
        keys = [player.key for player in lobby.players] or [None] * preset.usual_players
        a_round = sum(extra_time.seconds_for(lobby.values, key) + BETWEEN_TURNS for key in keys)
        return round(a_round * int(lobby.values["rounds"]) / 60)

    def lesson(self, values: Values, *, on_paper: bool) -> str:
        return str(values["way"])

    def seats(self, game: Game) -> Sequence[Seat]:
        return game.players

    def act(self, desk: RowDesk, intent: Intent | Face | Shuffled) -> None:
        match intent:
            case Shuffled(row):
                turns.deal(desk, row)
            case Flip():
                turns.flip(desk)
            case Go():
                turns.go(desk)
            case Number(key):
                turns.number(desk, key)
            case Pause():
                turns.end(desk, "stop")
            case Score(seat, turn, score) if turn >= 0 and 0 <= score <= steps.TOKENS:
                desk.do(steps.FixScore(self.name_of(desk.game, seat), turn + 1, score))
                desk.event = Corrected()
            case Score():
                raise Refusal("bad-value")
            case Call("again") if "redo-turn" in self.menu(desk):
                desk.do(steps.Abandon())
            case Choose(_, rounds):
                desk.do(steps.ChangeRules(int(rounds)))
            case _:
                raise Refusal("not-now")

    def show(self, desk: RowDesk) -> tuple[Screen, str]:
        if desk.game.phase != "over":
            screen = screens.row(desk)
            return screen, screens.hint(screen)
        winners = self.winners(desk)
        if desk.game.way == "alone" and len(winners.standings) == 1:
            best = desk.best.get(flow.best_key(desk.game), 0)
            winners = replace(winners, best=best, new_best=desk.flow.new_best)
        return winners, "play-again"

    def carry_on(self, desk: RowDesk) -> None:
        if desk.game.phase == "dealing":
            turns.ask_for_row(desk)

    def restarted(self, desk: RowDesk) -> None:
        if desk.game.phase == "running" and not desk.flow.ending:
            desk.do(steps.Abandon())
            desk.flow = replace(desk.flow, again=True)

    def rewound(self, desk: RowDesk, later: Flow, undone: Sequence[Step]) -> None:
        if desk.game.phase != "running" or desk.flow.ending:
            return
        # The sand never runs back; but what ran after a stray STOP is not held against the player.
        stopped = later.ending if later.ending and later.ending.why != "time" else None
        flipped_at = desk.played - stopped.at if stopped else later.flipped_at
        desk.flow = replace(desk.flow, flipped_at=flipped_at)
        if flow.elapsed(desk) > flow.turn_seconds(desk.game):
            turns.end(desk, "time")

    def countdown(self, desk: RowDesk) -> Countdown | None:
        if self.may_pause(desk):
            return None
        seconds = flow.turn_seconds(desk.game)
        return desk.until_played(desk.flow.flipped_at + seconds, seconds)

    def countdown_ended(self, desk: RowDesk) -> None:
        turns.end(desk, "time")

    def may_pause(self, desk: RowDesk) -> bool:
        return desk.game.phase != "running" or desk.flow.ending is not None

    def takes_repeats(self, desk: RowDesk, button: str) -> bool:
        answers = button.isdigit() if desk.game.way == "alone" else button == "go"
        return answers and flow.is_running(desk)

    def why_sealed(self, desk: RowDesk) -> str:
        return "fix-instead" if "fix-score" in self.menu(desk) else "no-undo"

    def progress(self, game: Game) -> int:
        return sum(len(player.scores) for player in game.players) + 1

    def options(self, desk: RowDesk) -> tuple[Option, ...]:
        game = desk.game
        if game.phase == "over":
            return ()
        begun = max(len(p.scores) + (n == game.current) for n, p in enumerate(game.players))
        return (Option("rounds", game.rounds, tuple(n for n in ROUNDS if n >= begun)),)

    def menu(self, desk: RowDesk) -> tuple[str, ...]:
        game = desk.game
        scored = game.way != "alone" and any(player.scores for player in game.players)
        redo = ("redo-turn",) if game.way != "alone" and desk.flow.ending else ()
        return (*redo, *super().menu(desk), *(("fix-score",) if scored else ()))

    def editor(self, desk: RowDesk, player: Player) -> Editor:
        scores = desk.game.players[player.id].scores
        if not scores:
            raise Refusal("not-now")
        return screens.ScoreEditor(player, scores, scores, turn=len(scores) - 1)
