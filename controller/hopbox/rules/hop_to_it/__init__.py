"""Hop to It: name the covered pictures, one after another, before the sand runs out."""

from hopbox.rules.base import Join, Leave, Rename, Rules
from hopbox.rules.hop_to_it import game, hosting, steps, turns

RULES = Rules(
    name="hop-to-it",
    header=steps.HopToItHeader,
    game=game.Game,
    start=game.start,
    steps={
        steps.Deal: turns.deal,
        steps.Flip: turns.flip,
        steps.Answer: turns.answer,
        steps.TimeUp: turns.end_turn,
        steps.GiveUp: turns.end_turn,
        steps.Overrule: turns.overrule,
        steps.Abandon: turns.abandon,
        Join: hosting.join,
        Leave: hosting.leave,
        Rename: hosting.rename,
        steps.FixScore: hosting.fix_score,
        steps.ChangeRules: hosting.change_rules,
    },
    report=game.report,
    results=game.results,
    is_over=lambda state: state.phase == "over",
)
