"""A turn of Hop to It, from the deal to its score."""

from msgspec.structs import replace

from hopbox.gamekit import End, Refusal
from hopbox.games.hop_to_it.rules.state import GameState, Phase
from hopbox.games.hop_to_it.rules.steps import (
    TOKENS,
    Abandon,
    Answer,
    Deal,
    Flip,
    GiveUp,
    Overrule,
    TimeUp,
)

NEXT_STEP = {"dealing": "a deal", "studying": "a flip", "running": "an answer or time-up"}


def deal(game: GameState, step: Deal) -> GameState:
    _check_phase(game, "dealing")
    unseen = game.way == "tokens" and not step.row
    if not unseen and sorted(step.row) != list(range(1, TOKENS + 1)):
        raise Refusal("bad-value", f'"row" must hold each token from 1 to {TOKENS} once')
    return replace(game, phase="studying", row=step.row)


def flip(game: GameState, _: Flip) -> GameState:
    _check_phase(game, "studying", "running")  # turning it again changes nothing
    return replace(game, phase="running")


def answer(game: GameState, step: Answer) -> GameState:
    _check_phase(game, "running")
    if step.at < game.last_answer_at:
        raise Refusal("bad-value", f'"at" goes back from {game.last_answer_at} to {step.at}')
    if not step.right or step.at > game.players[game.current].seconds:
        return _score(game, game.lifted)
    game = replace(game, lifted=game.lifted + 1, last_answer_at=step.at)
    return _score(game, TOKENS) if game.lifted == TOKENS else game


def end_turn(game: GameState, _: TimeUp | GiveUp) -> GameState:
    _check_phase(game, "running")
    return _score(game, game.lifted)


def overrule(game: GameState, _: Overrule) -> GameState:
    _check_phase(game, "running")
    if not game.lifted:
        raise Refusal("not-now", "there is no answer to overrule")
    return _score(game, game.lifted - 1)


def abandon(game: GameState, _: Abandon) -> GameState:
    _check_phase(game, "studying", "running")
    return next_turn(game)


def end_game(game: GameState, _: End) -> GameState:
    """A turn that is running keeps its right answers."""
    if game.phase == "running":
        game = _score(game, game.lifted)
    return replace(game, phase="over", row=())


def next_turn(game: GameState) -> GameState:
    """Whoever has had the fewest turns is next, so that a late joiner catches up."""
    current = min(game.present(), key=lambda seat: game.players[seat].turns)
    done = game.players[current].turns >= game.rounds
    phase = "over" if done else "dealing"
    return replace(game, phase=phase, current=current, row=(), lifted=0, last_answer_at=0.0)


def _score(game: GameState, score: int) -> GameState:
    return next_turn(game.with_score(game.current, game.players[game.current].turns, score))


def _check_phase(game: GameState, *allowed: Phase) -> None:
    if game.phase not in allowed:
        raise Refusal("not-now", f"the turn is {game.phase}; {NEXT_STEP[game.phase]} comes next")
