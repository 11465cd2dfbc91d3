"""The row on show, and the editor that fixes a score."""

from msgspec.structs import replace

from hopbox.play.hop_to_it import flow
from hopbox.play.hop_to_it.flow import RowDesk
from hopbox.play.host import Editor
from hopbox.play.intents import Intent, Score
from hopbox.rules.base import with_item
from hopbox.rules.hop_to_it.steps import TOKENS
from hopbox.scene import Screen
from hopbox.scene.hop_to_it import Row, Scores
from hopbox.scene.panel import ScoreFix


def row(desk: RowDesk) -> Row:
    game, ending, lifted = desk.game, desk.flow.ending, flow.lifted(desk)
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
        current=desk.player(game.current, current),
        round=len(current.scores) + 1,
        rounds=game.rounds,
        board=tuple(
            Scores(desk.player(seat, player), player.scores, sum(player.scores), player.seconds)
            for seat, player in enumerate(game.players)
            if not player.left
        ),
        discs=game.discs,
        score=flow.score(desk),
        lifted=lifted,
        tokens=tuple(game.row[n] if game.row and n in in_view else None for n in range(TOKENS)),
        covered=tuple(place for place in game.covered() if place >= lifted),
        choices=flow.choices(game) if alone and running else (),
        right=ending.right if ending else None,
        best=desk.best.get(flow.best_key(game), 0) if alone else None,
    )


def hint(screen: Row) -> str:
    if screen.phase == "verdict":
        return "confirm" if screen.right is None else "verdict"
    if screen.phase == "running":
        return "pick" if screen.way == "alone" else "lift"
    return "flip"


class ScoreEditor(Editor, frozen=True):
    was: tuple[int, ...]
    scores: tuple[int, ...]
    turn: int

    def show(self) -> tuple[Screen, str]:
        return ScoreFix(self.player, self.scores, self.turn), "fix-score"

    def key(self, key: int) -> Editor:
        if key == 3:
            return replace(self, turn=(self.turn - 1) % len(self.scores))
        score = min(max(self.scores[self.turn] + {1: -1, 2: 1}.get(key, 0), 0), TOKENS)
        return replace(self, scores=with_item(self.scores, self.turn, score))

    def intents(self) -> list[Intent]:
        return [
            Score(self.player.id, turn, score)
            for turn, score in enumerate(self.scores)
            if score != self.was[turn]
        ]
