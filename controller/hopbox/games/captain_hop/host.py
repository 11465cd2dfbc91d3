"""The phases of Captain Hop, and what the room sees and hears in each."""

from msgspec.structs import replace

from hopbox.floor import dance, together
from hopbox.floor.host import HAND, FloorHost, finish
from hopbox.floor.places import ISLANDS
from hopbox.floor.scene import Cue, Named, Text, text
from hopbox.gamekit import Begin, Icon, Intent, Phase

from . import WHEEL, voyage
from .orders import PICTURES
from .rules import Ship
from .voyage import Draft, Voyage, next_phase, progress

PARROT, BOAT, CROWN = Icon("bird", 0xF15C6), Icon("ferry", 0xF0213), Icon("crown", 0xF01A5)
MANNERS = ("slow", "tiny", "giant", "wobbly", "sleepy", "fast")  # The gentle pace lacks the last.


def time_to_obey(draft: Draft) -> float:
    """The orders come quicker as the game goes on, but never on a beat that can be guessed."""
    spread = draft.chance("time", draft.game.calls).uniform(0.8, 1.3)
    return (4.0 - 2.2 * progress(draft)) * spread * dance.pace(draft).factor


def treasure(draft: Draft) -> int:
    return draft.chance("treasure").choice(ISLANDS)


def remember_the_orders(draft: Draft) -> None:
    draft.notes = {"taught": list(draft.game.taught)}


class CaptainHop(FloorHost[Ship, Voyage]):
    flow = Voyage
    phases = {
        "explaining": Phase(after_call=0.5, then=next_phase),
        "teaching": Phase(begin=voyage.teach, then="trying"),
        "trying": Phase(seconds=dance.paced(5), then=next_phase, music=True, moving=True),
        "ordering": Phase(
            begin=voyage.order, after_call=time_to_obey, then=next_phase, music=True, moving=True
        ),
        "warning": Phase(after_call=0.5, then=next_phase),
        "tricking": Phase(
            begin=voyage.trick, after_call=dance.paced(2), then="teasing", music=True, moving=True
        ),
        "teasing": Phase(after_call=1.5, then=next_phase, music=True, moving=True),
        "statues": Phase(after_call=1.5, then=next_phase),
        "boarding": Phase(
            begin=voyage.board, after_call=dance.paced(4), then=next_phase, music=True, moving=True
        ),
        "sailing": Phase(after_call=3, then=next_phase, music=True, moving=True),
        "crowning": Phase(after_call=1, then=next_phase),
        "commanding": Phase(after_call=11, then=next_phase, music=True, moving=True),
        "inventing": Phase(after_call=9, then=next_phase, music=True, moving=True),
        "stopping": Phase(after_call=10, then=next_phase, music=True, moving=True),
        "inspecting": Phase(after_call=4, then=next_phase),
        "saluting": Phase(after_call=2, then=next_phase),
        "stamping": together.stamp_phase(treasure, then="cheering"),
        "cheering": Phase(begin=remember_the_orders, after_call=1, then=finish),
    }

    def act(self, draft: Draft, intent: Intent) -> None:
        if isinstance(intent, Begin):
            draft.flow = replace(draft.flow, briefly=intent.briefly, star=intent.star)
        super().act(draft, intent)

    def cue(self, draft: Draft) -> Cue:
        game, name = draft.game, text("preset.captain-hop")
        match draft.phase:
            case "explaining":
                lesson = "tell.captain-briefly" if draft.flow.briefly else "lesson.captain-hop"
                return Cue(heading=name, picture=WHEEL, say=(text(lesson),), effect="bell")
            case "teaching":
                new = text("tell.captain-new", order=_called(game.order))
                cue = _doing(game.order, new, text(f"tell.how.{game.order}"))
                return replace(cue, mood="listen", detail=text("cue.captain-new"))
            case "trying":
                return _doing(game.order, text("tell.captain-try", order=_called(game.order)))
            case "ordering":
                return _ordering(draft)
            case "warning":
                say = (text("tell.captain-parrot"),)
                return Cue(heading=text("cue.captain-parrot"), picture=PARROT, say=say)
            case "tricking":
                say = (text("tell.captain-trick", order=_called(game.trick)),)
                cue = _doing(game.trick, *say)
                return replace(cue, picture=PARROT, detail=text("cue.captain-trick"), move="")
            case "teasing":
                return _doing(game.order, text("tell.captain-tease", order=_called(game.order)))
            case "statues":
                say_freeze = (text("say.stage-still"), text("tell.captain-statue"))
                cue = Cue(heading=text("cue.freeze"), picture=HAND, say=say_freeze)
                return replace(cue, mood="freeze", effect="freeze", move="statue")
            case "boarding" | "sailing":
                return _in_the_boats(draft)
            case "stamping":
                return together.stamp_cue(draft, treasure(draft))
            case "cheering":
                say = (text("tell.captain-over", number=len(game.taught)),)
                return Cue(heading=name, picture=WHEEL, say=say, mood="joy", effect="winner")
        return _birthday_captain(draft)


def _called(order: str) -> Text:
    return text(f"cue.order.{order}")


def _doing(order: str, *say: Text) -> Cue:
    return Cue(heading=_called(order), picture=PICTURES[order], say=say, mood="go", move=order)


def _ordering(draft: Draft) -> Cue:
    order, chance = draft.game.order, draft.chance("manner", draft.game.calls)
    began = draft.in_phase.began if draft.in_phase else 0.0
    if began < voyage.SILLY_FROM * draft.deadline or chance.random() < 0.5:
        return _doing(order, text("tell.captain-order", order=_called(order)))
    manner = text(f"cue.manner.{chance.choice(MANNERS[: -1 if voyage.is_gentle(draft) else None])}")
    said = text("tell.captain-silly", order=_called(order), manner=manner)
    return replace(_doing(order, said), detail=manner)


def _in_the_boats(draft: Draft) -> Cue:
    boats = draft.game.boats
    cue = Cue(heading=text("cue.captain-aboard"), picture=BOAT, mood="find", lit=boats, row=boats)
    if draft.phase == "sailing":
        return replace(cue, say=(text("tell.captain-sail"),), mood="go")
    named = tuple(Named(island, pictured=True) for island in boats)
    if len(boats) == 1:
        return replace(cue, say=(text("tell.captain-boat", island=named),), effect="bell")
    share = text("tell.captain-share", number=together.MOST_ON_AN_ISLAND)
    return replace(cue, say=(text("tell.captain-boats", islands=named), share), effect="bell")


def _birthday_captain(draft: Draft) -> Cue:
    if (captain := draft.birthday_child()) is None:  # They have just left the game.
        return Cue(heading=text("preset.captain-hop"), picture=WHEEL)
    return Cue(
        heading=text(f"cue.captain-{draft.phase}"),
        picture=CROWN,
        say=(text(f"tell.captain-{draft.phase}", name=captain),),
        mood="go" if HOST.phases[draft.phase].moving else "joy",
        players=(captain,),
        effect={"crowning": "whistle", "saluting": "right"}.get(draft.phase, ""),
    )


HOST = CaptainHop()
