"""Moves, rolls and claims. All three kinds of tracking go through the same steps: where the box
knows the positions, it answers a roll's question itself."""

from collections.abc import Callable

from msgspec.structs import replace

from hopbox.gamekit import Refusal
from hopbox.games.island_hop.rules import catch_up, winning
from hopbox.games.island_hop.rules.state import GameState, Hopper, Phase, Question
from hopbox.games.island_hop.rules.steps import (
    ISLAND_HOP,
    Claim,
    Declare,
    Move,
    Reopen,
    Roll,
    Settle,
    Unclaim,
)


def move(game: GameState, step: Move) -> GameState:
    if game.tracking != "positions":
        raise Refusal("not-now", f'a game with "tracking":"{game.tracking}" has no moves')
    seat = game.find(step.player)
    hopper = game.hoppers[seat]
    if game.phase == "tie-break":
        _check_tied(game, seat)
        _check_face_is_free(game, seat, step.island)
    elif hopper.airport:
        raise Refusal("in-airport", f"{hopper.name} is in the airport and cannot move")
    elif game.phase == "frozen" and hopper.island is not None:
        raise Refusal("frozen", f"{hopper.name} must stay put after ISLAND HOP")
    return game.with_hopper(seat, island=step.island)


def roll(game: GameState, step: Roll) -> GameState:
    if game.question:
        raise Refusal("not-now", 'the last roll is still open; put a "settle" step before this')
    if game.must_declare():
        raise Refusal("not-now", 'the house rules make this turn ISLAND HOP; use a "declare" step')
    if waiting := game.unplaced():
        name = game.hoppers[waiting[0]].name
        raise Refusal("not-placed", f"{name} must pick an island before the tie-break roll")
    game = replace(game, rolls=game.rolls + 1, face=step.face)
    on_pair, on_island_hop = ROLLS[game.phase]
    if step.face == ISLAND_HOP:
        return on_island_hop(game)
    return on_pair(game, game.pairs[step.face - 1])


def declare(game: GameState, _: Declare) -> GameState:
    if not game.must_declare():
        raise Refusal(
            "not-now", "only Express declares ISLAND HOP, after two pairs in a row, or a lucky turn"
        )
    return _freeze(replace(game, face=ISLAND_HOP))


def claim(game: GameState, step: Claim) -> GameState:
    question, seat = _open_question(game), game.find(step.player)
    if step.island not in question.pair:
        raise Refusal("bad-value", f"island {step.island} is not in the pair {question.pair}")
    if question.claims.get(seat, step.island) != step.island:
        raise Refusal("other-island", f"{step.player} has claimed the pair's other island")
    question = replace(question, claims={**question.claims, seat: step.island})
    stamps = game.hoppers[seat].stamps
    if game.phase == "tie-break":
        _check_tied(game, seat)
    elif step.island not in stamps:
        game = game.with_hopper(seat, stamps=tuple(sorted((*stamps, step.island))))
        question = replace(question, fresh=(*question.fresh, seat))
    return replace(game, question=question)


def unclaim(game: GameState, step: Unclaim) -> GameState:
    question, seat = _open_question(game), game.find(step.player)
    claims = dict(question.claims)
    island = claims.pop(seat, None)
    if island is None:
        raise Refusal("not-now", f"{step.player} has no claim to take back")
    if seat in question.fresh:
        kept = tuple(stamp for stamp in game.hoppers[seat].stamps if stamp != island)
        game = game.with_hopper(seat, stamps=kept)
    fresh = tuple(other for other in question.fresh if other != seat)
    return replace(game, question=replace(question, claims=claims, fresh=fresh))


def settle(game: GameState, _: Settle) -> GameState:
    question = _open_question(game)
    game = replace(game, question=None, unsettled=game if game.tracking == "claims" else None)
    if game.phase == "tie-break":
        return winning.put_out(game, question.claims)
    game = replace(
        game,
        phase="choosing",
        stamp_rolls=game.stamp_rolls + 1,
        postcards={},
        first_stamped=game.first_stamped or question.fresh,
        last_stamped=question.fresh or game.last_stamped,
    )
    return winning.look_for_winner(catch_up.in_play(game), time_is_up=question.last)


def reopen(game: GameState, _: Reopen) -> GameState:
    if game.unsettled is None:
        raise Refusal("not-now", 'a "reopen" step must come straight after a "settle"')
    return game.unsettled


def _catch(game: GameState, pair: tuple[int, ...]) -> GameState:
    """A turn passes in the airport, and whoever stands on the pair joins it."""
    wait = game.house.airport_turns
    moved_up = enumerate((False, *game.delays[:2]))
    skip_3, skip_2, skip_1 = (held or (bool(pair) and 3 - at == wait) for at, held in moved_up)

    def after(hopper: Hopper) -> Hopper:
        if hopper.airport:
            return replace(hopper, airport=hopper.airport - 1)
        return replace(hopper, island=None, airport=wait) if hopper.island in pair else hopper

    return replace(
        game,
        hoppers=tuple(map(after, game.hoppers)),
        delays=(skip_3, skip_2, skip_1),
        turns=game.turns + 1,
        pairs_in_a_row=game.pairs_in_a_row + 1,
    )


def _freeze(game: GameState) -> GameState:
    return replace(_catch(game, ()), phase="frozen", pairs_in_a_row=0)


def _ask(game: GameState, pair: tuple[int, int]) -> GameState:
    game = replace(game, question=Question(pair, last=game.time_called, claims={}))
    if game.tracking == "claims":
        return game
    for seat in game.tied or range(len(game.hoppers)):
        hopper = game.hoppers[seat]
        if hopper.island in pair and not hopper.left:
            game = claim(game, Claim(hopper.name, hopper.island))
    return settle(game, Settle())


def _roll_again(game: GameState) -> GameState:
    return game


# For each phase: what a pair does, and what ISLAND HOP does.
ROLLS: dict[
    Phase,
    tuple[Callable[[GameState, tuple[int, int]], GameState], Callable[[GameState], GameState]],
] = {
    "choosing": (_catch, _freeze),
    "frozen": (_ask, _roll_again),
    "tie-break": (_ask, _roll_again),
}


def _open_question(game: GameState) -> Question:
    if game.question is None:
        raise Refusal("no-question", "no stamp or tie-break roll is open")
    return game.question


def _check_tied(game: GameState, seat: int) -> None:
    if seat not in game.tied:
        raise Refusal("not-tied", f"{game.hoppers[seat].name} is not in the tie-break")


def _check_face_is_free(game: GameState, seat: int, island: int) -> None:
    if len(game.tied) > winning.ONE_FACE_EACH:
        return
    pair = game.pair_on(game.face_of(island))
    for other in game.tied:
        if other != seat and game.hoppers[other].island in pair:
            name = game.hoppers[other].name
            raise Refusal("face-taken", f"{name} already holds the die face of island {island}")
