"""Hop to It's own lines in the menus, and the modes that they open."""

from msgspec.structs import replace

from hopbox.gamekit import (
    PLAYERS,
    Draft,
    Editor,
    FixMenu,
    Flip,
    Go,
    Icon,
    Intent,
    Line,
    Overlay,
    OwnOptionMenu,
    Player,
    State,
    Timer,
    Undo,
    View,
    with_item,
)
from hopbox.games.hop_to_it import extra_time
from hopbox.games.hop_to_it.host.flow import RowDraft
from hopbox.games.hop_to_it.intents import Redo, Score
from hopbox.games.hop_to_it.rules.steps import TOKENS
from hopbox.games.hop_to_it.scene import Named, Picture, ScoreFix

PICTURE_SECONDS = 1.0  # after its name has been said


class Tour(Overlay, frozen=True):
    """Shows and names each picture."""

    token: int = 1

    def handle(self, draft: Draft, intent: Intent) -> None:
        token = self.token + {Go: 1, Flip: 1, Undo: -1}.get(type(intent), TOKENS)
        if 1 <= token <= TOKENS:
            draft.swap(Tour(token))
            draft.event = Named(token)
        else:
            super().handle(draft, intent)

    def view(self, state: State) -> View:
        said_at = state.call_ended_at
        timers = () if said_at is None else (Timer(said_at + PICTURE_SECONDS, Go()),)
        return View(Picture(self.token), "next-picture", timers=timers)


class ExtraTimeMenu(OwnOptionMenu, frozen=True):
    title = extra_time.OPTION


class ScoreEditor(Editor, frozen=True):
    player: Player
    was: tuple[int, ...]
    scores: tuple[int, ...]
    turn: int

    def view(self, state: State) -> View:
        legends = self.legends("action.less", "action.more", "action.other-turn")
        screen = ScoreFix(self.player, self.scores, self.turn)
        return View(screen, "fix-score", legends, repeats=("1", "2"))

    def key(self, key: int) -> Editor:
        if key == 3:
            return replace(self, turn=(self.turn - 1) % len(self.scores))
        score = min(max(self.scores[self.turn] + {1: -1, 2: 1}.get(key, 0), 0), TOKENS)
        return replace(self, scores=with_item(self.scores, self.turn, score))

    def fixes(self) -> list[Intent]:
        return [
            Score(self.player.id, turn, score)
            for turn, score in enumerate(self.scores)
            if score != self.was[turn]
        ]


def _start_tour(draft: Draft) -> None:
    draft.open(Tour())
    draft.remember().pictures_seen = True
    draft.event = Named(1)


def _editor(draft: RowDraft, player: Player) -> Editor | None:
    scores = draft.game.players[player.id].scores
    return ScoreEditor(player, scores, scores, turn=len(scores) - 1) if scores else None


EXTRA_TIME = Line(ExtraTimeMenu(), "extra-time", icon=Icon("timer-plus", 0xF1AE2))
PICTURES = Line(_start_tour, "pictures", icon=Icon("eye", 0xF0208))
REDO = Line(Redo(), "redo-turn", icon=Icon("redo", 0xF044E))
FIX_SCORE = Line(FixMenu(_editor), "fix-score", icon=Icon("pencil", 0xF03EB))


def in_play(draft: RowDraft) -> tuple[Line, ...]:
    game = draft.game
    judged = game.way != "alone"
    offered = (
        (REDO, judged and game.phase == "running" and draft.flow.ending is not None),
        (PLAYERS, game.phase != "over"),
        (FIX_SCORE, judged and any(player.scores for player in game.players)),
    )
    return tuple(line for line, fits in offered if fits)
