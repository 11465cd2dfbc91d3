"""GO rolls, and the face moves whoever is next."""

from collections.abc import Sequence

from hopbox.gamekit import (
    Action,
    Face,
    GameDraft,
    Go,
    Header,
    Host,
    Intent,
    NoFlow,
    RollDie,
    Settings,
    Setup,
    Step,
    View,
)

from .rules import RULES, Race, Roll
from .scene import Raced, Track

RaceDraft = GameDraft[Race, NoFlow]


class HopRace(Host[Race, NoFlow]):
    flow = NoFlow

    def start(self, setup: Setup, settings: Settings) -> Header:
        return Header(tuple(player.name for player in setup.players))

    def act(self, draft: RaceDraft, intent: Intent) -> None:
        match intent:
            case Go() | Face() if draft.owed and isinstance(again := draft.owed[0], Roll):
                draft.owed = draft.owed[1:]
                _race(draft, again)
            case Go():
                draft.request = RollDie()
            case Face(face):
                _race(draft, Roll(face))
            case _:
                super().act(draft, intent)

    def after_undo(self, draft: RaceDraft, later: NoFlow, undone: Sequence[Step]) -> None:
        draft.owed = (*undone, *draft.owed)  # so that UNDO is no second chance at the die

    def view(self, draft: RaceDraft) -> View:
        race = draft.game
        if RULES.is_over(race):
            return View(draft.winners(), "play-again")
        track = Track(draft.player(race.turn), race.racers[race.turn].island)
        roll = Action(Go(), "action.roll", button="go")
        return View(track, "roll", actions=(roll,), lesson="hop-race", wants_roll=True)


def _race(draft: RaceDraft, roll: Roll) -> None:
    seat = draft.game.turn
    draft.do(roll)
    draft.event = Raced(roll.face, draft.player(seat), draft.game.racers[seat].island)


HOST = HopRace()
