"""The phases of a turn, and what the room sees and hears in each."""

from hopbox.floor import dance
from hopbox.floor.host import FloorHost, finish, how_to_stamp, seconds_left
from hopbox.floor.scene import Cue, Named, text
from hopbox.gamekit import GameDraft, NoFlow, Phase

from . import CORNERS, GAME
from .rules import Called, Corners

Draft = GameDraft[Corners, NoFlow]
TURN_SECONDS = 25


def call_a_corner(draft: Draft) -> None:
    draft.do(Called(draft.chance(draft.game.calls).choice(CORNERS).marker))


def after_a_call(draft: Draft) -> str:
    return "dancing" if seconds_left(draft) > TURN_SECONDS else "cheering"


class FourCorners(FloorHost[Corners, NoFlow]):
    flow = NoFlow
    phases = {
        "explaining": Phase(after_call=1, then="dancing"),
        **dance.phases(then="calling"),
        "calling": Phase(begin=call_a_corner, after_call=4, then=after_a_call),
        "cheering": Phase(after_call=2, then=finish),
    }

    def turn(self, draft: Draft) -> int:
        return draft.game.calls

    def cue(self, draft: Draft) -> Cue:
        name, picture = text("preset.four-corners"), GAME.presets[0].icon
        match draft.phase:
            case "explaining":
                return Cue(heading=name, picture=picture, say=(text("lesson.four-corners"),))
            case "finding":
                find = text("corner.find")
                return Cue(heading=find, picture=picture, say=(find,), mood="find")
            case "calling":
                (marker,) = draft.game.stamping
                return Cue(
                    heading=Named(marker),
                    picture=next(each.icon for each in CORNERS if each.marker == marker),
                    say=(text("tell.corner", colour=Named(marker)), how_to_stamp(draft)),
                    lit=(marker,),
                    effect="stamp",
                )
            case "cheering":
                cheer = text("tell.corners-over", count=draft.game.calls)
                return Cue(heading=name, picture=picture, say=(cheer,), mood="joy")
        return super().cue(draft)


HOST = FourCorners()
