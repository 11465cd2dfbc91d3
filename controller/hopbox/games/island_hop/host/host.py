"""Island Hop's host: from an intent to its turn, and what is on show."""

from collections.abc import Sequence

from msgspec.structs import replace

from hopbox.floor.places import ISLANDS
from hopbox.gamekit import (
    ANIMALS,
    PLAYERS,
    Begin,
    CardTapped,
    Choose,
    Corrected,
    EndGame,
    Face,
    FixMenu,
    Flip,
    Go,
    Host,
    Icon,
    Intent,
    Line,
    LobbyView,
    Number,
    Refusal,
    Settings,
    Setup,
    Step,
    Undone,
    View,
)
from hopbox.games.island_hop import estimate
from hopbox.games.island_hop.host import dance, flow, lessons, options, owed, pace, screens, turns
from hopbox.games.island_hop.host.flow import Flow, HopDraft
from hopbox.games.island_hop.intents import (
    Call,
    Claim,
    Hop,
    MoveOn,
    Passport,
    Stamp,
    TimeIsUp,
)
from hopbox.games.island_hop.rules import steps
from hopbox.games.island_hop.rules.state import GameState
from hopbox.games.island_hop.scene import Asked, Rolled, Settled, TimeCalled

SOMEONE_WON = Line(Call("won"), "someone-won", icon=Icon("trophy", 0xF0538))
TIE_BREAK = Line(Call("tie-break"), "tie-break", icon=Icon("equal", 0xF01FC))
CALL_TIME = Line(Call("time"), "call-time", icon=Icon("bell", 0xF009A))
FIX_PASSPORT = Line(FixMenu(screens.editor), "fix-passport", icon=Icon("pencil", 0xF03EB))


class IslandHop(Host[GameState, Flow]):
    flow = Flow
    phases = dance.PHASES
    undo_holds = False  # It has its own wait, which any GO ends by doing what it usually does.

    def lobby(self, setup: Setup) -> LobbyView:
        paper = estimate.on_paper(setup)
        keyed = all(player.key and player.name == player.animal for player in setup.players)
        lesson = lessons.topic(
            setup.values,
            paper=paper and setup.preset.usually_on_paper,
            keyed=keyed,
            cards=setup.cards,
        )
        return LobbyView(lesson, paper)

    def start(self, setup: Setup, settings: Settings) -> steps.IslandHopHeader:
        return options.header(setup, settings)

    def act(self, draft: HopDraft, intent: Intent) -> None:
        if isinstance(intent, Hop | Claim | Passport | Stamp):
            draft.player(intent.player)
            islands = intent.stamps if isinstance(intent, Passport) else (intent.island,)
            if not set(islands) <= set(ISLANDS):
                raise Refusal("bad-value")
        before = draft.phase
        match intent:
            case Begin(guided):
                draft.flow = Flow(guided=guided)
            case Go() if dance.takes_go(draft):
                dance.go(draft)
            case Go():
                turns.go(draft)
            case MoveOn():
                turns.go(draft)
                if isinstance(draft.event, Asked | Settled):
                    draft.flow = replace(draft.flow, moved_on_at=draft.now)
            case CardTapped(seat):
                turns.card(draft, seat)
            case Face(face):
                turns.go(draft, face)
            case Number(key):
                turns.number(draft, key)
            case Hop(seat, island):
                turns.hop(draft, seat, island)
            case Claim(seat, island, stands):
                turns.claim(draft, seat, island, stands=stands)
            case Passport(seat, stamps):
                _fix_passport(draft, seat, set(stamps))
            case Stamp(seat, island, held):
                others = set(draft.game.hoppers[seat].stamps) - {island}
                _fix_passport(draft, seat, others | {island} if held else others)
            case Choose(option, value):
                options.choose(draft, option, value)
            case Call("time") | TimeIsUp():
                _call_time(draft)
            case Call("won") if draft.game.tracking != "paper":
                raise Refusal("not-now")
            case Call("won") | EndGame():
                turns.end(draft)
            case Call():
                draft.do(steps.CallTie())
                draft.flow = Flow()
                draft.enter("")
                draft.event = Settled("tie-break")
            case Flip():
                pass  # someone is fiddling with the hourglass
            case _:
                super().act(draft, intent)
        owed.follow_renames(draft)
        dance.follow(draft, before)

    def after_phase(self, draft: HopDraft) -> None:
        dance.follow(draft, "")

    def after_undo(self, draft: HopDraft, later: Flow, undone: Sequence[Step]) -> None:
        owed.add(draft, undone, thrown=later.thrown)
        draft.flow = replace(draft.flow, held=True, moved_on_at=None)
        draft.enter("")
        draft.event = Undone(roll=any(isinstance(step, steps.Roll) for step in undone))

    def view(self, draft: HopDraft) -> View:
        game, thrown = draft.game, draft.values["die"] == "keyed"
        keyed = all(hopper.name in ANIMALS and not hopper.own_name for hopper in game.hoppers)
        lesson = lessons.topic(
            draft.values, paper=game.tracking == "paper", keyed=keyed, cards=draft.cards
        )
        if game.phase == "over" and not draft.flow.stamping:
            return View(
                replace(draft.winners(), together=game.house.together),
                "play-again",
                menu=_menu(game),
                lesson=lesson,
                thrown_die=thrown,
            )
        screen = screens.islands(draft)
        hint = screens.hint(screen)
        # A thrown die's face, tapped twice, must not turn into a hop.
        hopping = game.tracking == "positions" and not draft.flow.wants_face
        return View(
            screen,
            hint,
            actions=screens.actions(screen, hint),
            timers=pace.timers(draft),
            options=options.in_play(draft),
            menu=_menu(game),
            countdown=pace.countdown(draft),
            time_limit=pace.time_limit(draft),
            repeats=(*"123456",) if hopping and not isinstance(draft.last_event, Rolled) else (),
            lesson=lesson,
            wants_roll=flow.wants_roll(draft) and not thrown,
            thrown_die=thrown,
            asking=screen.asking,
            moving=screen.moving and screen.stage != "result",
            runs_itself=bool(draft.values["auto"]) and not draft.flow.held,
            held=draft.flow.held and bool(draft.values["auto"] or flow.on_floor(draft, "music")),
            progress=("roll", game.rolls),
            places=screens.places(screen),
        )


def _menu(game: GameState) -> tuple[Line, ...]:
    paper = game.tracking == "paper"
    match game.phase:
        case "over":
            return (TIE_BREAK,) if paper else ()
        case "tie-break":
            return (SOMEONE_WON,) if paper else (PLAYERS,)
    own = (SOMEONE_WON, TIE_BREAK) if paper else (PLAYERS, FIX_PASSPORT)
    return own if game.time_called else (*own, CALL_TIME)


def _fix_passport(draft: HopDraft, seat: int, stamps: set[int]) -> None:
    hopper = draft.game.hoppers[seat]
    if stamps != set(hopper.stamps):
        draft.do(steps.FixPassport(hopper.name, tuple(sorted(stamps)), count_postcards=False))
    draft.event = Corrected()


def _call_time(draft: HopDraft) -> None:
    if not draft.game.time_called:
        draft.do(steps.CallTime())
        draft.event = TimeCalled()
