"""Hop to It's rules."""

from hopbox.gamekit import End, Join, Leave, Rename, Rules, Team
from hopbox.games.hop_to_it.rules import corrections, state, steps, turns

RULES = Rules(
    name="hop-to-it",
    header=steps.HopToItHeader,
    game=state.GameState,
    start=state.start,
    steps={
        steps.Deal: turns.deal,
        steps.Flip: turns.flip,
        steps.Answer: turns.answer,
        steps.TimeUp: turns.end_turn,
        steps.GiveUp: turns.end_turn,
        steps.Overrule: turns.overrule,
        steps.Abandon: turns.abandon,
        End: turns.end_game,
        Join: corrections.join,
        Leave: corrections.leave,
        Rename: corrections.rename,
        Team: corrections.set_team,
        steps.FixScore: corrections.fix_score,
        steps.ChangeRules: corrections.change_rules,
    },
    report=state.report,
    results=state.results,
    is_over=lambda game: game.phase == "over",
    seats=lambda game: game.players,
)
