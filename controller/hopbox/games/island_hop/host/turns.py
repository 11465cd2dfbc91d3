"""Rolls, hops and questions: from an intent to its steps and the event that the room sees."""

from typing import Literal

from msgspec.structs import replace

from hopbox.floor import dance
from hopbox.floor.host import show_passport
from hopbox.floor.places import ISLANDS
from hopbox.floor.scene import text
from hopbox.gamekit import LETTERS_A_SECOND, End, Refusal, RollDie
from hopbox.games.island_hop.host import guide, owed
from hopbox.games.island_hop.host.flow import Flow, HopDraft, asking, on_floor, wants_face
from hopbox.games.island_hop.rules import steps
from hopbox.games.island_hop.rules.state import NOBODY_DELAYED, GameState
from hopbox.games.island_hop.rules.steps import ISLAND_HOP
from hopbox.games.island_hop.scene import (
    Asked,
    Claimed,
    Hopped,
    Postcard,
    Rolled,
    Settled,
    WhichFace,
)

REACTION_SECONDS = 0.8
THINKING_SECONDS = 2.5  # for each clue


def go(draft: HopDraft, face: int | None = None) -> None:
    """GO; or a die's `face`, which counts unless the next turn is already decided."""
    if draft.game.question:
        _ask_on(draft)
        return
    owed.put_everyone_back(draft)
    before = draft.game
    if before.unplaced():
        raise Refusal("not-placed")
    if before.must_declare():
        owed.take_declare(draft)
        draft.do(steps.Declare())
        _announce(draft, before, ISLAND_HOP)
    elif face := owed.take_face(draft) or guide.loaded_face(draft) or face:
        draft.do(steps.Roll(face))
        _announce(draft, before, face)
    elif draft.values["die"] == "keyed":
        draft.flow = replace(draft.flow, wants_face=True, held=False)
        draft.event = WhichFace()
    else:
        draft.request = RollDie()


def number(draft: HopDraft, key: int) -> None:
    game, island = draft.game, _just_left(draft) or asking(draft)
    if island is None and wants_face(draft):
        go(draft, key)
        draft.flow = replace(draft.flow, thrown=True)
        if isinstance(draft.event, Rolled):
            draft.event = replace(draft.event, declared=True)
        return
    if island is None and game.phase == "over":
        raise Refusal("game-over")
    seat = draft.keys.get(key)
    if island is None and game.tracking != "positions":
        if seat is None or not _shows_passport(draft, seat):
            raise Refusal("no-question")
        return
    if seat is None:
        raise Refusal("unknown-player")
    if island:
        _tap(draft, seat, island, by_card=False)
    else:
        hop(draft, seat, _next_island(game, seat))


def card(draft: HopDraft, seat: int) -> None:
    """A card asks for a stamp, or shows its passport. Any other tap makes no sound."""
    island = _just_left(draft) or asking(draft)
    if island and _as_asked(draft).phase == "frozen":
        _tap(draft, seat, island, by_card=True)
    elif not island:
        _shows_passport(draft, seat)


def _shows_passport(draft: HopDraft, seat: int) -> bool:
    """It does while the hoppers choose their islands."""
    game = draft.game
    if game.phase != "choosing" or game.hoppers[seat].left:
        return False
    if draft.phase != "still":  # Lit islands would break the freeze.
        stamps = game.shared_passport() if game.house.together else game.hoppers[seat].stamps
        move = on_floor(draft, "moves") and text(f"move.{dance.move(draft, game.turns)}")
        show_passport(draft, seat, stamps, move or None)
    return True


def _tap(draft: HopDraft, seat: int, island: int, *, by_card: bool) -> None:
    """A key's second press takes its claim back, unless it is late and so cannot mean that."""
    question = _as_asked(draft).question
    assert question is not None
    claimed = question.claims.get(seat)
    if claimed and _just_left(draft) and island == question.pair[0]:
        return
    again = claimed == island and not by_card and not _just_left(draft)
    claim(draft, seat, island, stands=not again, by_card=by_card, moves=island == question.pair[1])


def _just_left(draft: HopDraft) -> int | None:
    """The island that auto pace left a moment ago. A tap this soon was meant for that one."""
    at, question = draft.flow.moved_on_at, _as_asked(draft).question
    if at is None or question is None or not draft.settings.panel.double_tap_seconds:
        return None
    if not 0 <= draft.now - at < REACTION_SECONDS:
        return None
    return question.pair[0 if draft.game.question else 1]


def _as_asked(draft: HopDraft) -> GameState:
    """The game with its question open, also if that has just been settled."""
    return draft.game.unsettled or draft.game


def hop(draft: HopDraft, seat: int, island: int) -> None:
    hopper = draft.game.hoppers[seat]
    if draft.flow.wants_face:
        raise Refusal("not-now")  # the die has been thrown
    move = steps.Move(hopper.name, island)
    owed.check_move(draft, move)
    draft.do(move)
    draft.event = Hopped(draft.player(seat), island)


def claim(
    draft: HopDraft,
    seat: int,
    island: int,
    *,
    stands: bool,
    by_card: bool = False,
    moves: bool = False,
) -> None:
    """With `moves`, it replaces the hopper's claim to the pair's other island."""
    late = not draft.game.question and _just_left(draft)
    game = _as_asked(draft) if late else draft.game
    hopper, claims = game.hoppers[seat], game.question.claims if game.question else {}
    if game.question and (claims.get(seat) == island) == stands:
        return  # a second phone, or the panel, got there first
    last = draft.last_event
    just_tapped = isinstance(last, Claimed) and last.player.id == seat
    if just_tapped and draft.since_last_event < draft.settings.panel.double_tap_seconds:
        return  # two people tapped the same hopper, and both meant the same
    if late:
        draft.do(steps.Reopen())
    if moves and stands and seat in claims:
        draft.do(steps.Unclaim(hopper.name))
    draft.do(steps.Claim(hopper.name, island) if stands else steps.Unclaim(hopper.name))
    if draft.cards:
        by_hand = draft.flow.by_hand or not by_card
        draft.flow = replace(draft.flow, by_hand=by_hand, tapped_at=round(draft.played, 3))
    player = draft.player(seat)
    if not stands:
        draft.event = Claimed(player, island, "taken-back")
    elif game.phase == "tie-break":
        draft.event = Claimed(player, island, "out")
    else:
        draft.event = Claimed(player, island, "had-it" if island in hopper.stamps else "stamp")
    if late:
        settled = _settle(draft)
        if settled.then != "play" or settled.postcards or game.phase == "tie-break":
            draft.event = settled  # that is bigger news than the claim


def _settle(draft: HopDraft) -> Settled:
    before = draft.game
    assert before.question is not None
    draft.do(steps.Settle())
    void = before.tied and set(before.tied) == set(before.question.claims)
    then: Literal["play", "void", "tie-break", "over"]
    then = "void" if void else _led_to(before, draft.game)
    stamped = tuple(before.question.claims[seat] for seat in before.question.fresh)
    return Settled(then, _postcards(draft, before), stamped=stamped)


def end(draft: HopDraft) -> None:
    before = draft.game
    draft.do(End())
    draft.flow = Flow()
    draft.enter("")
    last_call = before.tracking == "paper" and before.house.catch_up
    draft.event = Settled("over", _postcards(draft, before), last_call=last_call)


def _ask_on(draft: HopDraft) -> None:
    question = draft.game.question
    assert question is not None
    draft.event = _settle(draft) if draft.flow.second else Asked(question.pair[1])
    second = not draft.flow.second
    draft.enter("")
    draft.flow = Flow(second, asked_at=_asked_at(draft), by_hand=second and draft.flow.by_hand)


def _asked_at(draft: HopDraft, later: float = 0.0) -> float:
    return round(draft.played + later, 3) if draft.game.question and draft.cards else 0.0


def _next_island(game: GameState, seat: int) -> int:
    """Round the oval to one that this hopper lacks; in the tie-break, to a free one if any is."""
    hopper = game.hoppers[seat]
    here = hopper.island or 0
    onwards: list[int] = [*ISLANDS[here:], *ISLANDS[:here]]
    unwanted = set(hopper.stamps)
    if game.phase == "tie-break":
        held = (game.hoppers[other].island for other in game.tied if other != seat)
        unwanted = {island for at in held if at for island in game.pair_on(game.face_of(at))}
    return next((island for island in onwards if island not in unwanted), onwards[0])


def _announce(draft: HopDraft, before: GameState, face: int) -> None:
    after, pair = draft.game, before.pair_on(face)
    was = before.hoppers
    present = before.present()
    hit = [seat for seat in before.tied or present if was[seat].island in pair]
    freed = [seat for seat in present if was[seat].airport == 1 and before.phase == "choosing"]
    outcome: Literal["airport", "freeze", "again", "stamp", "out", "void"]
    if before.phase == "choosing":
        outcome = "airport" if pair else "freeze"
    elif not pair:
        outcome = "again"
    elif before.phase == "frozen":
        outcome = "stamp"
        hit = [seat for seat in hit if was[seat].island not in was[seat].stamps]
    else:
        outcome = "void" if hit and len(hit) == len(before.tied) else "out"
    on_paper = outcome == "stamp" and after.tracking == "paper"
    things = (draft.theme.islands[island - 1] for island in pair)
    clues = tuple(thing.clue for thing in things if thing.clue)
    thinking = round(sum(THINKING_SECONDS + len(clue) / LETTERS_A_SECOND for clue in clues), 1)
    called_up = before.airport() if before.phase == "choosing" else draft.flow.called_up
    # With music there is no time to leave the airport in a freeze, so that waits for the stamps.
    later = on_floor(draft, "music") and outcome in ("freeze", "again")
    draft.enter("")
    draft.flow = Flow(
        called_up=called_up if later else NOBODY_DELAYED,
        stamping=pair if on_paper else (),
        guided=draft.flow.guided,
        asked_at=_asked_at(draft, thinking),
    )
    draft.event = Rolled(
        face,
        pair,
        outcome,
        hit=tuple(draft.player(seat) for seat in hit),
        freed=tuple(draft.player(seat) for seat in freed),
        advanced=NOBODY_DELAYED if later else called_up,
        declared=after.rolls == before.rolls,
        then=_led_to(before, after),
        clues=clues,
        thinking_seconds=thinking,
        postcards=_postcards(draft, before),
        last_call=on_paper and after.phase == "over" and after.house.catch_up,
    )


def _postcards(draft: HopDraft, before: GameState) -> tuple[Postcard, ...]:
    game = draft.game
    sent = game.postcards if game.stamp_rolls > before.stamp_rolls else {}
    if game.phase == "over":
        sent = sent | game.keepsakes
    return tuple(Postcard(draft.player(seat), island) for seat, island in sent.items())


def _led_to(before: GameState, after: GameState) -> Literal["play", "tie-break", "over"]:
    if after.phase == "over":
        return "over"
    return "tie-break" if after.phase == "tie-break" != before.phase else "play"
