"""The phases of Memory Hop, and what the room sees and hears in each."""

from collections.abc import Callable

from msgspec.structs import replace

from hopbox.floor import dance, moves, together
from hopbox.floor.host import FloorHost, finish
from hopbox.floor.scene import Cue, Named, Text, text
from hopbox.gamekit import Action, Begin, Icon, Intent, Number, Phase, Player, Refusal, View

from . import ROUTE, routes
from .intents import GotLost
from .routes import Draft, Trip, best, in_travel_order
from .rules import Arrived, Journey, Lost

TROPHY = Icon("trophy", 0xF0538)
LOST_KEY = 1
MOVES_AN_ISLAND = 3  # in the catalogue, as `cue.stop.MARKER.N`
PICTURED_ROUTES = (
    3  # After these, only an island that is new to the route is said with its picture.
)
CAN_BE_LOST = ("going", "arriving", "dancing")


def next_route(draft: Draft) -> str:
    if (chosen := routes.following(draft)) is None:
        return "stamping"
    route, news = chosen
    draft.do(route)
    draft.flow = replace(draft.flow, stop=0, news=news)
    return "announcing"


def next_stop(again: str, at_the_end: str) -> Callable[[Draft], str]:
    def following(draft: Draft) -> str:
        stop = (draft.flow.stop + 1) % len(draft.game.route)
        draft.flow = replace(draft.flow, stop=stop)
        return again if stop else at_the_end

    return following


def count_the_route(draft: Draft) -> str:
    draft.do(Arrived())
    if draft.game.longest <= best(draft):
        return next_route(draft)
    draft.notes = {"best": draft.game.longest}
    # In a group's first game every route is its best, which is no news.
    return "celebrating" if draft.flow.to_beat else next_route(draft)


def last_island(draft: Draft) -> int:
    return draft.game.route[-1]


class MemoryHop(FloorHost[Journey, Trip]):
    flow = Trip
    phases = {
        "explaining": Phase(after_call=0.5, then=next_route),
        "announcing": Phase(then="showing"),
        "showing": Phase(
            seconds=dance.paced(routes.SHOWING),
            after_call=1,
            then=next_stop("showing", "hiding"),
            moving=True,
        ),
        "hiding": Phase(then="going"),
        "going": Phase(seconds=dance.paced(routes.GOING), then="arriving", music=True, moving=True),
        "arriving": Phase(
            seconds=dance.paced(routes.ARRIVING),
            after_call=1,
            then=next_stop("going", "dancing"),
            music=True,
            moving=True,
        ),
        "dancing": Phase(seconds=9, after_call=2, then=count_the_route, music=True, moving=True),
        "celebrating": Phase(after_call=1, then=next_route),
        "comforting": Phase(after_call=2, then=next_route, music=True, moving=True),
        "stamping": together.stamp_phase(last_island, then="cheering"),
        "cheering": Phase(after_call=1, then=finish),
    }

    def act(self, draft: Draft, intent: Intent) -> None:
        can_be_lost = draft.phase in CAN_BE_LOST
        match intent:
            case Begin(briefly=briefly, star=star):
                draft.flow = Trip(briefly=briefly, star=star, to_beat=best(draft))
                super().act(draft, intent)
            case GotLost() if not can_be_lost:
                raise Refusal("not-now")
            case _ if can_be_lost and intent in (GotLost(), Number(LOST_KEY)):
                draft.do(Lost())
                draft.held = False
                draft.enter("comforting")
            case _:
                super().act(draft, intent)

    def view(self, draft: Draft) -> View:
        view = super().view(draft)
        if draft.phase not in CAN_BE_LOST:
            return view
        lost = Action(GotLost(), "action.got-lost")
        return replace(view, hint="got-lost", actions=(*view.actions, lost))

    def cue(self, draft: Draft) -> Cue:
        game, name = draft.game, text("preset.memory-hop")
        match draft.phase:
            case "explaining":
                lesson = "tell.memory-briefly" if draft.flow.briefly else "lesson.memory-hop"
                to_beat = (text("tell.memory-to-beat", number=best(draft)),) * bool(best(draft))
                return Cue(heading=name, picture=ROUTE, say=(text(lesson), *to_beat))
            case "announcing":
                say = (text(f"tell.memory-{draft.flow.news}", number=len(game.route)),)
                return Cue(heading=text("cue.memory-watch"), say=say, row=_hidden(draft, 0), lit=())
            case "showing":
                return _showing(draft)
            case "hiding" | "going" | "arriving":
                return _travelling(draft)
            case "dancing":
                move = dance.move(draft, game.routes)
                said = text("tell.memory-dance", move=text(f"move.{move}"))
                trust = (text("tell.memory-trust", number=LOST_KEY),) * (game.routes == 1)
                cue = Cue(heading=text(f"move.{move}"), picture=moves.PICTURES[move], move=move)
                return replace(cue, say=(said, *trust), mood="go", effect="right")
            case "celebrating":
                say = (text("tell.memory-best", number=game.longest),)
                heading = text("cue.memory-best", number=game.longest)
                return Cue(heading=heading, picture=TROPHY, say=say, mood="joy", effect="winner")
            case "comforting":
                say = (text("tell.memory-lost"),)
                return Cue(heading=text("cue.memory-lost"), picture=ROUTE, say=say, mood="go")
            case "stamping":
                return together.stamp_cue(draft, last_island(draft))
        return _closing(draft)


def _move(draft: Draft, island: int) -> Text:
    """An island keeps its move all game. Every move can be done from a wheelchair."""
    return text(f"cue.stop.{island}.{draft.chance('move', island).randrange(MOVES_AN_ISLAND)}")


def _hidden(draft: Draft, shown: int) -> tuple[int, ...]:
    route = in_travel_order(draft.game)
    return (*route[:shown], *(0 for _ in route[shown:]))


def _showing(draft: Draft) -> Cue:
    game, stop = draft.game, draft.flow.stop
    island, last = game.route[stop], stop == len(game.route) - 1
    pictured = game.routes <= PICTURED_ROUTES or last or draft.flow.news != "longer"
    place = "start" if not stop else "end" if last else "then"
    move = _move(draft, island)
    return Cue(
        heading=move,
        detail=Named(island),
        say=(text(f"tell.memory-{place}", island=Named(island, pictured), move=move),),
        lit=(island,),
        row=game.route[: stop + 1],
    )


def _travelling(draft: Draft) -> Cue:
    game, stop = draft.game, draft.flow.stop
    crew = _crew(draft)
    heading = text("cue.memory-backwards" if game.backwards else "cue.memory-where")
    cue = Cue(heading=heading, mood="find", lit=(), row=_hidden(draft, stop), players=crew)
    if draft.phase == "hiding":
        return replace(cue, say=_setting_off(draft, crew), mood="listen")
    if draft.phase == "going":
        asked = text("tell.memory-next", number=stop + 1) if stop else text("tell.memory-go")
        return replace(cue, say=(asked,))
    island = in_travel_order(game)[stop]
    move = _move(draft, island)
    named = Named(island, pictured=game.routes <= PICTURED_ROUTES)
    return replace(
        cue,
        heading=move,
        detail=Named(island),
        say=(text("tell.memory-here", island=named, move=move),),
        mood="go",
        lit=(island,),
        row=_hidden(draft, stop + 1),
    )


def _crew(draft: Draft) -> tuple[Player, ...]:
    """Who travels this route, if there are too many for one island. The crews take turns."""
    crews = together.crews(draft)
    return crews[(draft.game.routes - 1) % len(crews)] if len(crews) > 1 else ()


def _setting_off(draft: Draft, crew: tuple[Player, ...]) -> tuple[Text, ...]:
    game, most = draft.game, together.MOST_ON_AN_ISLAND
    lines = [text("tell.memory-reverse")] if game.backwards else []
    if crew:
        lines.append(text("tell.memory-crew", names=crew))
        lines += [text("tell.memory-others")] * (game.routes <= 2)
    elif not draft.children():  # With no list, the room has to count itself.
        lines.append(text(f"tell.memory-{'some' if game.routes == 1 else 'swap'}", number=most))
    star = draft.birthday_child() if draft.flow.star else None
    if star and (not crew or star in crew):
        lines.append(text("tell.memory-leader", name=star))
    return tuple(lines) or (text("tell.memory-hidden"),)


def _closing(draft: Draft) -> Cue:
    longest = draft.game.longest
    outcome = "tried" if not longest else "record" if longest > draft.flow.to_beat else "over"
    return Cue(
        heading=text("cue.memory-today", number=longest) if longest else text("preset.memory-hop"),
        detail=text("cue.memory-best", number=best(draft)) if best(draft) else None,
        picture=TROPHY,
        say=(text(f"tell.memory-{outcome}", number=longest),),
        mood="joy",
        effect="winner",
    )


HOST = MemoryHop()
