"""The host of a floor game that runs by itself: its phases, and a `Cue` for each."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from hopbox.common.icons import Icon
from hopbox.engine.events import Ended, Winners
from hopbox.engine.game import Setup
from hopbox.engine.game_draft import F, GameDraft
from hopbox.engine.host import Begin, Host, LobbyView
from hopbox.engine.intents import CardTapped, Choose, Flip, Go, Number, Stands
from hopbox.engine.player_menus import PLAYERS
from hopbox.engine.rules import End, Header
from hopbox.engine.scene import Action, Intent, Option
from hopbox.engine.state import View
from hopbox.floor import dance, moves
from hopbox.floor.paces import PACES
from hopbox.floor.passports import Claim, S, Unclaim
from hopbox.floor.places import ISLAND_PLACES
from hopbox.floor.scene import Blank, Cue, PassportShown, Stamped, Text, text
from hopbox.settings import Settings

ISLAND, HAND = Icon("island", 0xF104F), Icon("hand-back-right", 0xF0E47)


class FloorHost(Host[S, F]):
    """Give it `phases`, with "explaining" as the first, and a `cue`.

    It does the rest: cards, keys and the phone at the desk, GO to skip, the pace and the end.
    """

    def cue(self, draft: GameDraft[S, F]) -> Cue:
        """What the room sees and hears in this phase. Pass the dance's phases on to this."""
        match draft.phase:
            case "finding":
                say = (text("say.stage-finding"),)
                return Cue(heading=text("cue.find"), picture=ISLAND, say=say, mood="find")
            case "still":
                say = (text("say.stage-still"),)
                heading = text("cue.freeze")
                return Cue(heading=heading, picture=HAND, say=say, mood="freeze", effect="freeze")
        move = dance.move(draft, self.turn(draft))
        called = text(f"move.{move}")
        said = text("say.stage-warned") if draft.phase == "warned" else called
        return Cue(heading=called, picture=moves.PICTURES[move], say=(said,), mood="go", move=move)

    def turn(self, draft: GameDraft[S, F]) -> int:
        """How many dances there have been, which picks the move."""
        return 0

    def lobby(self, setup: Setup) -> LobbyView:
        return LobbyView(setup.preset.name, paper=not setup.players)

    def start(self, setup: Setup, settings: Settings) -> Header:
        return Header(tuple(player.name for player in setup.players))

    def act(self, draft: GameDraft[S, F], intent: Intent) -> None:
        match intent:
            case Begin():
                draft.enter("explaining")
            case CardTapped(seat):
                self._tapped(draft, seat)
            case Number(key) if key in draft.keys:
                self._tapped(draft, draft.keys[key])
            case Stands(seat, stands) if stands != (seat in draft.game.claims):
                _claim(draft, seat, stands=stands)
            case Choose(option, value):
                draft.values = {**draft.values, option: value}
            case Number() | Flip() | Stands():
                pass  # A refusal would be spoken, and cut the call off.
            case _:
                super().act(draft, intent)

    def view(self, draft: GameDraft[S, F]) -> View:
        game = draft.game
        if game.over:
            return View(Winners(draft.rules.name, (), (), together=True), "play-again")
        cue = self.cue(draft)
        pace = Option("pace", draft.values.get("pace", "normal"), tuple(PACES))
        return View(
            replace(cue, stamping=game.stamping, stamped=(*game.claims,), opening=game.openings),
            "skip",
            actions=(Action(Go(), "action.next", button="go"),),
            options=(pace,) if "pace" in draft.values else (),
            menu=(PLAYERS,) if game.hoppers else (),
            time_limit=draft.until_played(draft.deadline, draft.deadline)
            if draft.deadline
            else None,
            lesson=draft.rules.name,
        )

    def _tapped(self, draft: GameDraft[S, F], seat: int) -> None:
        """It earns the stamp that is on offer, or else it may show the passport."""
        game = draft.game
        if game.over or game.hoppers[seat].left:
            return
        if game.stamping and seat not in game.claims:
            _claim(draft, seat, stands=True)
            return
        cue = self.cue(draft)
        # Where the lights and the display are the question, a passport would hide it.
        if cue.mood in ("go", "find") and cue.lit is None and not (cue.signs or cue.row):
            show_passport(draft, seat, game.hoppers[seat].stamps, cue.heading)


def show_passport(
    draft: GameDraft[Any, Any], seat: int, stamps: Collection[int], heading: Blank | None = None
) -> None:
    """It changes nothing in the game. The island is picked by chance, to spread the children."""
    islands = tuple(place.marker for place in draft.places or ISLAND_PLACES if not place.aside)
    held = {*stamps, *draft.carried.get(seat, ())}
    needs = tuple(island for island in islands if island not in held)
    named = draft.chance("needs", seat, needs).choice(needs) if needs else None
    draft.glance = PassportShown(draft.player(seat), islands, needs, named, heading)


def finish(draft: GameDraft[Any, Any]) -> None:
    """As a phase's `then`, it ends the game."""
    draft.do(End())
    draft.event = Ended()


def seconds_left(draft: GameDraft[Any, Any]) -> float:
    return draft.deadline - draft.played


def how_to_stamp(draft: GameDraft[Any, Any]) -> Text:
    """What the box tells those who have earned a stamp."""
    players = draft.players()
    if not players:
        return text("tell.stamp-on-paper")
    if draft.cards:
        return text("tell.stamp-by-card")
    return text("tell.stamp-by-key" if all(each.key for each in players) else "tell.stamp-by-name")


def _claim(draft: GameDraft[S, F], seat: int, *, stands: bool) -> None:
    player = draft.player(seat)
    draft.do(Claim(player.name) if stands else Unclaim(player.name))
    if stands:
        draft.glance = Stamped(player, draft.game.claims[seat] or draft.game.stamping[0])
