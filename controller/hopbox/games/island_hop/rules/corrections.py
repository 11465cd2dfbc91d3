"""The host's steps: people coming and going, corrections, and calling the end."""

from msgspec.structs import asdict, replace

from hopbox.floor import MOST_HOPPERS
from hopbox.gamekit import End, Join, Leave, Refusal, Rename, Team, seating
from hopbox.games.island_hop.rules import catch_up, turns, winning
from hopbox.games.island_hop.rules.state import GameState, Hopper
from hopbox.games.island_hop.rules.steps import (
    CallTie,
    CallTime,
    ChangeRules,
    FixPassport,
    Settle,
    Unclaim,
)


def join(game: GameState, step: Join) -> GameState:
    if game.tracking == "paper":
        raise Refusal("not-now", "a game on paper passports has no list of players")
    _check_before_tie_break(game)
    hoppers, seats = seating.join(game.hoppers, game.seats, Hopper(step.player), step, MOST_HOPPERS)
    return replace(game, hoppers=hoppers, seats=seats)


def leave(game: GameState, step: Leave) -> GameState:
    seat = game.find(step.player)
    if game.question and seat in game.question.claims:
        game = turns.unclaim(game, Unclaim(step.player))
    if not game.keep_places:
        game = game.with_hopper(seat, island=None, airport=0)
    game = replace(game, hoppers=seating.leave(game.hoppers, seat))
    return winning.put_out(game, [seat]) if seat in game.tied else game


def set_team(game: GameState, step: Team) -> GameState:
    return replace(game, hoppers=seating.set_team(game.hoppers, game.seats, step))


def rename(game: GameState, step: Rename) -> GameState:
    hoppers, seats = seating.rename(game.hoppers, game.seats, step.player, step.name)
    return replace(game, hoppers=hoppers, seats=seats)


def fix_passport(game: GameState, step: FixPassport) -> GameState:
    _check_before_tie_break(game)
    stamps = tuple(sorted(set(step.stamps)))
    seat = game.find(step.player)
    if step.count_postcards:
        game = catch_up.count_keepsakes(game)
    keepsakes = {other: island for other, island in game.keepsakes.items() if other != seat}
    fixed = replace(game.with_hopper(seat, stamps=stamps), keepsakes=keepsakes)
    return winning.judge_again(game, fixed) if game.phase == "over" else _recount(fixed)


def change_rules(game: GameState, step: ChangeRules) -> GameState:
    changes = {rule: value for rule, value in asdict(step).items() if value is not None}
    if step.minutes is not None:
        game = replace(game, time_called=False)  # a new limit is a reprieve
    return _recount(replace(game, house=replace(game.house, **changes)))


def call_time(game: GameState, _: CallTime) -> GameState:
    _check_before_tie_break(game)
    return replace(game, time_called=True)


def call_tie(game: GameState, _: CallTie) -> GameState:
    _check_paper(game)
    _check_before_tie_break(game)
    return winning.start_tie_break(game, ())


def end(game: GameState, _: End) -> GameState:
    """The leaders share the win, also if a passport is put right afterwards."""
    if game.tracking == "paper":
        return winning.won_by(game, ())
    if game.question and game.phase == "frozen":
        game = replace(turns.settle(game, Settle()), unsettled=None)
    game = replace(game, time_called=True, house=replace(game.house, shared_win=True))
    if game.phase == "tie-break":
        return winning.won_by(game, game.tied)
    return game if game.phase == "over" else winning.look_for_winner(game, time_is_up=True)


def _recount(game: GameState) -> GameState:
    """An open question finds its own winner when it is settled."""
    return game if game.question or game.phase == "tie-break" else winning.look_for_winner(game)


def _check_before_tie_break(game: GameState) -> None:
    if game.phase == "tie-break":
        raise Refusal("not-now", "the tie-break has already begun")


def _check_paper(game: GameState) -> None:
    if game.tracking != "paper":
        raise Refusal("not-now", "only in a game on paper passports does the host call a tie")
