"""The state of a game of Hop to It."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from hopbox.games.hop_to_it import MOST_PLAYERS
from hopbox.games.hop_to_it.rules.steps import TOKENS, HopToItHeader, Way
from hopbox.results import ResultRow
from hopbox.rules import seating
from hopbox.rules.base import Refusal, Seat, with_item

Phase = Literal["dealing", "studying", "running", "over"]


class Player(Seat, frozen=True):
    seconds: int = 30
    scores: tuple[int, ...] = ()


class GameState(Struct, frozen=True):
    way: Way
    discs: int
    rounds: int
    seconds: int
    players: tuple[Player, ...]
    seats: dict[str, int]
    phase: Phase = "dealing"
    current: int = 0
    row: tuple[int, ...] = ()
    lifted: int = 0  # right answers so far this turn
    last_answer_at: float = 0.0

    def find(self, name: str) -> int:
        return seating.find(self.players, self.seats, name)

    def present(self) -> list[int]:
        return seating.present(self.players)

    def with_scores(self, seat: int, scores: tuple[int, ...]) -> "GameState":
        player = replace(self.players[seat], scores=scores)
        return replace(self, players=with_item(self.players, seat, player))

    def covered(self) -> range:
        """The places in the row that are under a disc."""
        if self.phase != "running":
            return range(0)
        return range(self.lifted, min(self.lifted + self.discs, TOKENS))

    def winners(self) -> list[int]:
        if self.phase != "over":
            return []
        totals = {seat: sum(self.players[seat].scores) for seat in self.present()}
        best = max(totals.values())
        return [seat for seat, total in totals.items() if total == best]


def start(header: HopToItHeader) -> GameState:
    for name in header.player_seconds.keys() - set(header.players):
        raise Refusal("unknown-player", f'"player_seconds" names {name!r}, who is not a player')
    players = [
        Player(name, seconds=header.player_seconds.get(name, header.seconds))
        for name in header.players
    ]
    seated = seating.seat_all(players, MOST_PLAYERS)
    return GameState(header.way, header.discs, header.rounds, header.seconds, *seated)


def report(game: GameState) -> dict[str, Any]:
    return {
        "game": "hop-to-it",
        "phase": game.phase,
        "current": None if game.phase == "over" else game.players[game.current].name,
        "covered": [game.row[place] for place in game.covered() if game.row],
        "winners": [game.players[seat].name for seat in game.winners()],
        "players": [
            {"name": player.name, "scores": list(player.scores), "total": sum(player.scores)}
            for player in game.players
            if not player.left
        ],
    }


def results(game: GameState) -> tuple[ResultRow, ...]:
    winners = game.winners()
    return tuple(
        ResultRow(player.name, sum(player.scores), seat in winners, scores=player.scores)
        for seat, player in enumerate(game.players)
        if not player.left
    )
