"""Island Hop's presets, options and pace."""

from collections.abc import Sequence

from msgspec.structs import replace

from hopbox.play.host import Editor, Host, Preset
from hopbox.play.intents import Call, Choose, Claim, Flip, Go, Hop, Intent, Number, Passport
from hopbox.play.island_hop import estimate, flow, owed, screens, turns
from hopbox.play.island_hop.flow import AgentDesk, Flow
from hopbox.play.messages import Face, Shuffled
from hopbox.play.state import Gathering, Values
from hopbox.rules import island_hop
from hopbox.rules.base import Refusal, Step
from hopbox.rules.island_hop import steps
from hopbox.rules.island_hop.game import MOST_HOPPERS, Game, Hopper
from hopbox.rules.island_hop.steps import ISLANDS
from hopbox.scene import Countdown, Option, Player, Screen, Value
from hopbox.scene.island_hop import Rolled, Settled, TimeCalled
from hopbox.scene.panel import Corrected, Undone
from hopbox.settings import Settings

RULEBOOK: Values = {
    "stamps": 10,
    "express": False,
    "minutes": 0,
    "auto": False,
    "where": "floor",
    "ties": "tie-break",
    "die": "box",
}
PARTY: Values = RULEBOOK | {"stamps": 5, "express": True}
CLASS: Values = RULEBOOK | {"express": True, "auto": True, "minutes": 15, "ties": "shared"}
TABLE: Values = PARTY | {"where": "table"}


class IslandHop(Host[Game, Flow]):
    rules = island_hop.RULES
    flow = Flow
    most_players = MOST_HOPPERS
    presets = (
        Preset(1, "island-hop", RULEBOOK),
        Preset(3, "party-hop", PARTY),
        Preset(4, "class-hop", CLASS, usual_players=28, usually_on_paper=True),
        Preset(5, "table-hop", TABLE),
    )
    choices = {
        "stamps": tuple(ISLANDS),
        "express": (False, True),
        "minutes": (0, 5, 10, 15, 20, 25, 30, 45, 60),
        "auto": (False, True),
        "where": ("floor", "table"),
        "ties": ("tie-break", "shared"),
        "die": ("box", "keyed"),
    }

    def header(self, lobby: Gathering, settings: Settings) -> steps.IslandHopHeader:
        values = lobby.values
        on_floor: steps.Tracking = "claims" if lobby.players else "paper"
        return steps.IslandHopHeader(
            players=tuple(player.name for player in lobby.players),
            stamps_to_win=int(values["stamps"]),
            tracking="positions" if values["where"] == "table" else on_floor,
            express=bool(values["express"]),
            minutes=int(values["minutes"]),
            shared_win=values["ties"] == "shared",
            pairs=settings.islands.pairs,
            teams={player.name: player.members for player in lobby.players if player.members},
        )

    def minutes(self, lobby: Gathering, preset: Preset, settings: Settings) -> int:
        heads = len(lobby.players) or preset.usual_players
        paper = self.on_paper(lobby) and preset.usually_on_paper
        return estimate.likely_minutes(lobby.values, heads, settings.timings, paper=paper)

    def on_paper(self, lobby: Gathering) -> bool:
        return not lobby.players and lobby.values["where"] == "floor"

    def lesson(self, values: Values, *, on_paper: bool) -> str:
        return "paper" if on_paper else str(values["where"])

    def seats(self, game: Game) -> Sequence[Hopper]:
        return game.hoppers

    def act(self, desk: AgentDesk, intent: Intent | Face | Shuffled) -> None:
        if isinstance(intent, Hop | Claim | Passport):
            self.name_of(desk.game, intent.player)
            islands = intent.stamps if isinstance(intent, Passport) else (intent.island,)
            if not set(islands) <= set(ISLANDS):
                raise Refusal("bad-value")
        match intent:
            case Go():
                turns.go(desk)
            case Face(face):
                turns.go(desk, face)
            case Number(key):
                turns.number(desk, key)
            case Hop(seat, island):
                turns.hop(desk, seat, island)
            case Claim(seat, island, stands):
                turns.claim(desk, seat, island, stands=stands)
            case Passport(seat, stamps):
                desk.do(
                    steps.FixPassport(self.name_of(desk.game, seat), tuple(sorted(set(stamps))))
                )
                desk.event = Corrected()
            case Choose(option, value):
                _choose(desk, option, value)
            case Call("time" | "won" | "tie-break" as what):
                _call(desk, what)
            case Flip():
                pass  # someone is fiddling with the other game's hourglass
            case _:
                raise Refusal("not-now")

    def show(self, desk: AgentDesk) -> tuple[Screen, str]:
        if desk.game.phase == "over" and not desk.flow.stamping:
            return self.winners(desk), "play-again"
        screen = screens.islands(desk)
        return screen, screens.hint(screen)

    def carry_on(self, desk: AgentDesk) -> None:
        owed.follow_renames(desk)

    def rewound(self, desk: AgentDesk, later: Flow, undone: Sequence[Step]) -> None:
        owed.add(desk, undone, thrown=later.thrown)
        desk.flow = replace(desk.flow, held=True)
        desk.event = Undone(roll=any(isinstance(step, steps.Roll) for step in undone))

    def countdown(self, desk: AgentDesk) -> Countdown | None:
        game, timings = desk.game, desk.settings.timings
        if not desk.values["auto"] or desk.flow.held or desk.flow.wants_face or game.unplaced():
            return None
        if game.question:
            return desk.after_the_call(estimate.question_seconds(len(game.present()), timings))
        stamping = timings.stamping_seconds if desk.flow.stamping else 0.0
        return desk.after_the_call(timings.hop_seconds + stamping)

    def countdown_ended(self, desk: AgentDesk) -> Intent:
        return Go()

    def time_limit(self, desk: AgentDesk) -> Countdown | None:
        game = desk.game
        if not game.house.minutes or game.time_called or game.phase == "tie-break":
            return None
        return desk.until_played(game.house.minutes * 60, game.house.minutes * 60)

    def takes_repeats(self, desk: AgentDesk, button: str) -> bool:
        # A thrown die's face, tapped twice, must not turn into a hop.
        hopping = desk.game.tracking == "positions" and not desk.flow.wants_face
        return button.isdigit() and hopping and not isinstance(desk.last_event, Rolled)

    def wants_roll(self, desk: AgentDesk) -> bool:
        return flow.wants_roll(desk) and not self.uses_thrown_die(desk)

    def uses_thrown_die(self, desk: AgentDesk) -> bool:
        return desk.values["die"] == "keyed"

    def asking(self, desk: AgentDesk) -> int | None:
        return flow.asking(desk)

    def progress(self, game: Game) -> int:
        return game.rolls

    def options(self, desk: AgentDesk) -> tuple[Option, ...]:
        game, house = desk.game, desk.game.house
        if game.phase == "over":
            return ()
        # Counting through the targets must not end the game on the way.
        most = max((len(h.stamps) for h in game.hoppers if not h.left), default=0)
        targets = tuple(n for n in ISLANDS if n > most or n == house.stamps_to_win)
        values = desk.values | {
            "express": house.express,
            "minutes": house.minutes,
            "ties": "shared" if house.shared_win else "tie-break",
        }
        others = (name for name in self.choices if name not in ("stamps", "where"))
        return (
            Option("stamps", house.stamps_to_win, targets),
            *(Option(name, values[name], self.choices[name]) for name in others),
        )

    def menu(self, desk: AgentDesk) -> tuple[str, ...]:
        paper = desk.game.tracking == "paper"
        match desk.game.phase:
            case "over":
                return ("tie-break",) if paper else ()
            case "tie-break":
                return ("someone-won",) if paper else ("players",)
        own = ("someone-won", "tie-break") if paper else ("players", "fix-passport")
        return own if desk.game.time_called else (*own, "call-time")

    def editor(self, desk: AgentDesk, player: Player) -> Editor:
        stamps = desk.game.hoppers[player.id].stamps
        return screens.PassportEditor(player, stamps, stamps)


def _choose(desk: AgentDesk, option: str, value: Value) -> None:
    match option:
        case "stamps":
            desk.do(steps.ChangeRules(stamps_to_win=int(value)))
        case "express":
            desk.do(steps.ChangeRules(express=bool(value)))
        case "minutes":
            desk.do(steps.ChangeRules(minutes=int(value)))
        case "ties":
            desk.do(steps.ChangeRules(shared_win=value == "shared"))
        case _:
            desk.values = {**desk.values, option: value}
            desk.flow = replace(desk.flow, wants_face=False, held=False)


def _call(desk: AgentDesk, what: str) -> None:
    if what != "time":
        desk.do(steps.End() if what == "won" else steps.CallTie())
        desk.flow = Flow()
        desk.event = Settled("over" if what == "won" else "tie-break")
    elif not desk.game.time_called:
        desk.do(steps.CallTime())
        desk.event = TimeCalled()
