"""Island Hop's rules."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from hopbox.gamekit import End, Join, Leave, Rename, Rules, Step, Team
from hopbox.games.island_hop.rules import awards, corrections, state, steps, turns

_Apply = Callable[[state.GameState, Any], state.GameState]

_STEPS: dict[type[Step], _Apply] = {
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
    End: corrections.end,
}


def _for_good(apply: _Apply) -> _Apply:
    """After this step the last roll cannot be reopened, since that would lose the step."""
    return lambda game, step: apply(replace(game, unsettled=None) if game.unsettled else game, step)


RULES = Rules(
    name="island-hop",
    header=steps.IslandHopHeader,
    game=state.GameState,
    start=state.start,
    steps={kind: _for_good(apply) for kind, apply in _STEPS.items()} | {steps.Reopen: turns.reopen},
    report=state.report,
    results=awards.results,
    is_over=lambda game: game.phase == "over",
    seats=lambda game: game.hoppers,
)
