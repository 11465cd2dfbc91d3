"""The state of a game of Hop to It."""

from itertools import chain
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from hopbox.gamekit import Award, Refusal, ResultRow, Seat, seating, with_item
from hopbox.games.hop_to_it import MOST_PLAYERS
from hopbox.games.hop_to_it.rules.steps import TOKENS, HopToItHeader, Way

PAGE = 128  # scores

Phase = Literal["dealing", "studying", "running", "over"]


class Player(Seat, frozen=True):
    seconds: int = 30
    # The scores are kept in full pages and an open one, so that a turn copies only the open one.
    open_page: tuple[int, ...] = field(default=(), name="scores")
    full_pages: tuple[tuple[int, ...], ...] = ()

    @property
    def turns(self) -> int:
        return len(self.full_pages) * PAGE + len(self.open_page)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(chain(*self.full_pages, self.open_page))

    def with_score(self, turn: int, score: int) -> "Player":
        """Replaces the score of a turn, counted from 0, or adds that of the next."""
        page, place = divmod(turn, PAGE)
        full = self.full_pages
        if page < len(full):
            return replace(
                self, full_pages=with_item(full, page, with_item(full[page], place, score))
            )
        rest = with_item(self.open_page, turn - len(full) * PAGE, score)
        while len(rest) >= PAGE:
            full, rest = (*full, rest[:PAGE]), rest[PAGE:]
        return replace(self, full_pages=full, open_page=rest)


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

    def with_score(self, seat: int, turn: int, score: int) -> "GameState":
        player = self.players[seat].with_score(turn, score)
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
        if not best and len(totals) == 1:
            return []  # alone, there is not even anyone to be level with
        return [seat for seat, total in totals.items() if total == best]


def start(header: HopToItHeader) -> GameState:
    for name in header.player_seconds.keys() - set(header.players):
        raise Refusal("unknown-player", f'"player_seconds" names {name!r}, who is not a player')
    players = [
        Player(name, seconds=header.player_seconds.get(name, header.seconds))
        for name in header.players
    ]
    seated = seating.seat_all(players, header, MOST_PLAYERS)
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
    unopposed = game.way == "alone" and len(game.present()) == 1
    winners = [] if unopposed else game.winners()
    return tuple(
        # Equals at 0 are level, but that is nothing to cheer or to put on a certificate.
        replace(
            player.result(sum(player.scores), won=seat in winners and any(player.scores)),
            scores=player.scores,
            award=_award(player.scores) if game.phase == "over" else None,
        )
        for seat, player in enumerate(game.players)
        if not player.left
    )


def _award(scores: tuple[int, ...]) -> Award:
    if not any(scores):
        return Award("good-sport")
    if scores[-1] > scores[0]:
        return Award("better", scores[-1] - scores[0])
    return Award("memory", max(scores))
