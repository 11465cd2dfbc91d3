"""Island Hop's rules."""

from hopbox.games.island_hop.rules import awards, corrections, state, steps, turns
from hopbox.rules.base import Join, Leave, Rename, Rules, Team

RULES = Rules(
    name="island-hop",
    header=steps.IslandHopHeader,
    game=state.GameState,
    start=state.start,
    steps={
        steps.Move: turns.move,
        steps.Roll: turns.roll,
        steps.Declare: turns.declare,
        steps.Claim: turns.claim,
        steps.Unclaim: turns.unclaim,
        steps.Settle: turns.settle,
        Join: corrections.join,
        Leave: corrections.leave,
        Rename: corrections.rename,
        Team: corrections.set_team,
        steps.FixPassport: corrections.fix_passport,
        steps.ChangeRules: corrections.change_rules,
        steps.CallTime: corrections.call_time,
        steps.CallTie: corrections.call_tie,
        steps.End: corrections.end,
    },
    report=state.report,
    results=awards.results,
    is_over=lambda game: game.phase == "over",
    seats=lambda game: game.hoppers,
)
