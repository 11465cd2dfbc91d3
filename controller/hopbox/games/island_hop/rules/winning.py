"""Who has won, and who goes on to the tie-break."""

from collections.abc import Iterable

from msgspec.structs import replace

from hopbox.games.island_hop.rules import catch_up
from hopbox.games.island_hop.rules.state import NOBODY_DELAYED, GameState

ONE_FACE_EACH = 5  # with this many tied hoppers or fewer, no two may share a die face


def look_for_winner(game: GameState, *, time_is_up: bool = False) -> GameState:
    """End the game, or start the tie-break, if a passport is full or the time is up."""
    most, leaders = _leaders(game)
    full = most >= game.house.stamps_to_win
    if not (full or time_is_up):
        return game
    game = catch_up.at_the_end(game)
    if game.house.together:
        return won_by(game, leaders if full else ())
    if len(leaders) <= 1:
        return won_by(game, leaders)
    if game.house.shared_win:
        return won_by(game, leaders if most else ())
    return start_tie_break(game, leaders)


def most_stamps(game: GameState) -> int:
    return _leaders(game)[0]


def judge_again(ended: GameState, fixed: GameState) -> GameState:
    """After a passport is put right at the end. A tie-break among the same leaders stands."""
    most, leaders = _leaders(fixed)
    decided = fixed.time_called or most >= fixed.house.stamps_to_win
    if decided and not fixed.house.together and leaders == _leaders(ended)[1]:
        return fixed
    reopened = replace(fixed, phase="choosing", winners=(), keepsakes={})
    return look_for_winner(reopened, time_is_up=fixed.time_called)


def _leaders(game: GameState) -> tuple[int, tuple[int, ...]]:
    """The most stamps that anyone has, and who has that many."""
    if game.house.together:
        return len(game.shared_passport()), tuple(game.present())
    counts = {seat: len(game.hoppers[seat].stamps) for seat in game.present()}
    most = max(counts.values(), default=0)
    return most, tuple(seat for seat, count in counts.items() if count == most)


def won_by(game: GameState, winners: tuple[int, ...]) -> GameState:
    return replace(game, phase="over", winners=winners, tied=(), question=None)


def start_tie_break(game: GameState, tied: tuple[int, ...]) -> GameState:
    return _clear_tied(replace(game, phase="tie-break", tied=tied, delays=NOBODY_DELAYED))


def put_out(game: GameState, out: Iterable[int]) -> GameState:
    left_in = tuple(sorted(set(game.tied) - set(out)))
    if not left_in:
        return game  # a roll that would put everyone out is void
    if len(left_in) == 1:
        return won_by(game, left_in)
    after = replace(game, tied=left_in)
    return _clear_tied(after) if len(left_in) <= ONE_FACE_EACH < len(game.tied) else after


def _clear_tied(game: GameState) -> GameState:
    # When time is called a leader may be in the airport, and must be free to pick an island.
    tied = set(game.tied)
    hoppers = tuple(
        replace(hopper, island=None, airport=0) if seat in tied else hopper
        for seat, hopper in enumerate(game.hoppers)
    )
    return replace(game, hoppers=hoppers)
