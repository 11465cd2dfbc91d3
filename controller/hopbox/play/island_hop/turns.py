"""Rolls, hops and questions: from an intent to its steps and the event that the room sees."""

from typing import Literal

from msgspec.structs import replace

from hopbox.play.island_hop import guide, owed
from hopbox.play.island_hop.flow import AgentDesk, Flow, asking, wants_face
from hopbox.play.messages import RollDie
from hopbox.rules.base import Refusal
from hopbox.rules.island_hop import steps
from hopbox.rules.island_hop.game import Game
from hopbox.rules.island_hop.steps import ISLAND_HOP, ISLANDS
from hopbox.scene.island_hop import Asked, Claimed, Hopped, Rolled, Settled, WhichFace


def go(desk: AgentDesk, face: int | None = None) -> None:
    """GO; or a die's `face`, which counts unless the next turn is already decided."""
    if desk.game.question:
        _ask_on(desk)
        return
    owed.put_everyone_back(desk)
    before = desk.game
    if before.unplaced():
        raise Refusal("not-placed")
    if before.must_declare():
        owed.take_declare(desk)
        desk.do(steps.Declare())
        _announce(desk, before, ISLAND_HOP)
    elif face := owed.take_face(desk) or guide.loaded_face(desk) or face:
        desk.do(steps.Roll(face))
        _announce(desk, before, face)
    elif desk.values["die"] == "keyed":
        desk.flow = replace(desk.flow, wants_face=True, held=False)
        desk.event = WhichFace()
    else:
        desk.request = RollDie()


def number(desk: AgentDesk, key: int) -> None:
    game, island = desk.game, asking(desk)
    if wants_face(desk):
        go(desk, key)
        desk.flow = replace(desk.flow, thrown=True)
        if isinstance(desk.event, Rolled):
            desk.event = replace(desk.event, declared=True)
        return
    if game.phase == "over":
        raise Refusal("game-over")
    if island is None and game.tracking != "positions":
        raise Refusal("no-question")
    seat = desk.keys.get(key)
    if seat is None:
        raise Refusal("unknown-player")
    if game.question and island:
        claim(desk, seat, island, stands=game.question.claims.get(seat) != island)
    else:
        hop(desk, seat, _next_island(game, seat))


def hop(desk: AgentDesk, seat: int, island: int) -> None:
    hopper = desk.game.hoppers[seat]
    if desk.flow.wants_face:
        raise Refusal("not-now")  # the die has been thrown
    move = steps.Move(hopper.name, island)
    owed.check_move(desk, move)
    desk.do(move)
    desk.event = Hopped(desk.player(seat, hopper), island)


def claim(desk: AgentDesk, seat: int, island: int, *, stands: bool) -> None:
    game, hopper = desk.game, desk.game.hoppers[seat]
    if game.question and (game.question.claims.get(seat) == island) == stands:
        return  # a second phone, or the panel, got there first
    desk.do(steps.Claim(hopper.name, island) if stands else steps.Unclaim(hopper.name))
    player = desk.player(seat, hopper)
    if not stands:
        desk.event = Claimed(player, island, "taken-back")
    elif game.phase == "tie-break":
        desk.event = Claimed(player, island, "out")
    else:
        desk.event = Claimed(player, island, "had-it" if island in hopper.stamps else "stamp")


def _ask_on(desk: AgentDesk) -> None:
    before = desk.game
    assert before.question is not None
    if desk.flow.second:
        desk.do(steps.Settle())
        void = before.tied and set(before.tied) == set(before.question.claims)
        desk.event = Settled("void" if void else _led_to(before, desk.game))
    else:
        desk.event = Asked(before.question.pair[1])
    desk.flow = Flow(second=not desk.flow.second)


def _next_island(game: Game, seat: int) -> int:
    """Round the oval to one that this hopper lacks; in the tie-break, to a free one if any is."""
    hopper = game.hoppers[seat]
    here = hopper.island or 0
    onwards: list[int] = [*ISLANDS[here:], *ISLANDS[:here]]
    unwanted = set(hopper.stamps)
    if game.phase == "tie-break":
        held = (game.hoppers[other].island for other in game.tied if other != seat)
        unwanted = {island for at in held if at for island in game.pair_on(game.face_of(at))}
    return next((island for island in onwards if island not in unwanted), onwards[0])


def _announce(desk: AgentDesk, before: Game, face: int) -> None:
    after, pair = desk.game, before.pair_on(face)
    was = before.hoppers
    hit = [seat for seat in before.tied or range(len(was)) if was[seat].island in pair]
    freed = [seat for seat, h in enumerate(was) if h.airport == 1 and before.phase == "choosing"]
    outcome: Literal["airport", "freeze", "again", "stamp", "out", "void"]
    if before.phase == "choosing":
        outcome = "airport" if pair else "freeze"
    elif not pair:
        outcome = "again"
    elif before.phase == "frozen":
        outcome = "stamp"
        hit = [seat for seat in hit if after.hoppers[seat].stamps != was[seat].stamps]
    else:
        outcome = "void" if hit and len(hit) == len(before.tied) else "out"
    on_paper = outcome == "stamp" and after.tracking == "paper"
    desk.flow = Flow(stamping=pair if on_paper else (), guided=desk.flow.guided)
    desk.event = Rolled(
        face,
        pair,
        outcome,
        hit=tuple(desk.player(seat, was[seat]) for seat in hit),
        freed=tuple(desk.player(seat, was[seat]) for seat in freed),
        advanced=before.airport() if before.phase == "choosing" else (False, False, False),
        declared=after.rolls == before.rolls,
        then=_led_to(before, after),
    )


def _led_to(before: Game, after: Game) -> Literal["play", "tie-break", "over"]:
    if after.phase == "over":
        return "over"
    return "tie-break" if after.phase == "tie-break" != before.phase else "play"
