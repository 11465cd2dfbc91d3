"""Island Hop: hop between ten islands, dodge the airport, and fill a passport."""

from hopbox.rules.base import Join, Leave, Rename, Rules
from hopbox.rules.island_hop import game, hosting, steps, turns

RULES = Rules(
    name="island-hop",
    header=steps.IslandHopHeader,
    game=game.Game,
    start=game.start,
    steps={
        steps.Move: turns.move,
        steps.Roll: turns.roll,
        steps.Declare: turns.declare,
        steps.Claim: turns.claim,
        steps.Unclaim: turns.unclaim,
        steps.Settle: turns.settle,
        Join: hosting.join,
        Leave: hosting.leave,
        Rename: hosting.rename,
        steps.FixPassport: hosting.fix_passport,
        steps.ChangeRules: hosting.change_rules,
        steps.CallTime: hosting.call_time,
        steps.CallTie: hosting.call_tie,
        steps.End: hosting.end,
    },
    report=game.report,
    results=game.results,
    is_over=lambda state: state.phase == "over",
)
