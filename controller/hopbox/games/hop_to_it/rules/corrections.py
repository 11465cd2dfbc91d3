"""The host's steps: people coming and going, and corrections."""

from msgspec.structs import replace

from hopbox.gamekit import Join, Leave, Refusal, Rename, Team, seating
from hopbox.games.hop_to_it import MOST_PLAYERS
from hopbox.games.hop_to_it.rules.state import GameState, Player
from hopbox.games.hop_to_it.rules.steps import ChangeRules, FixScore
from hopbox.games.hop_to_it.rules.turns import next_turn


def join(game: GameState, step: Join) -> GameState:
    new = Player(step.player, seconds=game.seconds)
    players, seats = seating.join(game.players, game.seats, new, step, MOST_PLAYERS)
    return replace(game, players=players, seats=seats)


def leave(game: GameState, step: Leave) -> GameState:
    seat = game.find(step.player)
    game = replace(game, players=seating.leave(game.players, seat))
    return next_turn(game) if seat == game.current else game


def set_team(game: GameState, step: Team) -> GameState:
    return replace(game, players=seating.set_team(game.players, game.seats, step))


def rename(game: GameState, step: Rename) -> GameState:
    players, seats = seating.rename(game.players, game.seats, step.player, step.name)
    return replace(game, players=players, seats=seats)


def fix_score(game: GameState, step: FixScore) -> GameState:
    seat = game.find(step.player)
    if step.turn > game.players[seat].turns:
        raise Refusal("bad-value", f"{step.player} has not finished turn {step.turn}")
    return game.with_score(seat, step.turn - 1, step.score)


def change_rules(game: GameState, step: ChangeRules) -> GameState:
    played = max(player.turns for player in game.players)
    if step.rounds < played:
        raise Refusal("bad-value", f"round {played} has already begun")
    game = replace(game, rounds=step.rounds)
    no_turn_left = game.players[game.current].turns >= step.rounds
    return next_turn(game) if no_turn_left else game
