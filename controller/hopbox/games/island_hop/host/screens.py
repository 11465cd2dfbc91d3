"""The passports on show, and the editor that fixes one."""

from msgspec.structs import replace

from hopbox.floor import dance, moves
from hopbox.floor.places import AIRPORT_PLACES, ISLAND_PLACES, ISLANDS
from hopbox.gamekit import Action, Editor, Go, Intent, Number, Place, Player, State, View
from hopbox.games.island_hop import intents
from hopbox.games.island_hop.host import guide
from hopbox.games.island_hop.host.flow import HopDraft, asking, may_hop, on_floor, wants_face
from hopbox.games.island_hop.scene import Islands, Passport, PassportFix


def islands(draft: HopDraft) -> Islands:
    game = draft.game
    tied, claims = set(game.tied), game.question.claims if game.question else {}
    passports = tuple(
        Passport(draft.player(seat), h.stamps, h.island, h.airport, seat in tied, claims.get(seat))
        for seat, h in enumerate(game.hoppers)
        if not h.left
    )
    stage, move = draft.phase, ""
    moving = may_hop(draft) and not (on_floor(draft, "music") and stage in ("", "still"))
    if moving and on_floor(draft, "moves"):
        move = dance.move(draft, game.turns)
    return Islands(
        tracking=game.tracking,
        phase=game.phase,
        passports=passports,
        stamps_to_win=game.house.stamps_to_win,
        pairs=game.pairs,
        airport=game.airport(),
        rolls=game.rolls,
        face=game.face,
        asking=asking(draft),
        stamping=draft.flow.stamping,
        wants_face=wants_face(draft),
        repeating=bool(draft.owed) and not game.question,
        time_called=game.time_called,
        pointer=guide.pointer(draft),
        cards=draft.cards,
        moving=moving,
        music=on_floor(draft, "music"),
        stage=stage,
        move=move,
        move_icon=moves.PICTURES.get(move),
        airport_turns=game.house.airport_turns,
        stamp_rolls=game.stamp_rolls,
        shared=game.shared_passport() if game.house.together else None,
    )


def places(screen: Islands) -> tuple[Place, ...]:
    """A shorter wait leaves the airport's first markers out, once they are empty."""
    unused = len(AIRPORT_PLACES) - screen.airport_turns
    first = screen.airport.index(True) if any(screen.airport) else unused
    return ISLAND_PLACES + AIRPORT_PLACES[min(first, unused) :]


def hint(screen: Islands) -> str:
    adrift = (
        passport.island is None and (passport.tied or screen.phase != "tie-break")
        for passport in screen.passports
        if not passport.airport
    )
    if screen.asking and screen.cards and screen.phase == "frozen":
        return "tap-card"
    if screen.asking and not all(passport.player.key for passport in screen.passports):
        return "who-phone"
    if screen.asking:
        return "who-out" if screen.phase == "tie-break" else "who-stamp"
    if screen.repeating:
        return "repeat-roll"
    if screen.stage in ("result", "dancing", "warned"):
        return "stop-music"
    if screen.wants_face:
        return "key-face"
    sent_on = screen.pointer is not None and screen.pointer.hopper is not None
    if screen.tracking == "positions" and (sent_on or any(adrift)):
        return "pick-island"
    hints = {
        "choosing": "roll",
        "frozen": "stamp-roll",
        "tie-break": "tie-roll",
        "over": "hands-up",
    }
    return hints[screen.phase]


def actions(screen: Islands, hint: str) -> tuple[Action, ...]:
    if screen.wants_face:
        return tuple(Action(Number(n), f"action.face-{n}", button=str(n)) for n in range(1, 7))
    label = "next" if screen.asking else "stamp-roll" if screen.phase == "frozen" else "roll"
    label = "repeat-roll" if screen.repeating else "stop-music" if hint == "stop-music" else label
    # A roll waits for the tied hoppers and for the guide, and for nobody else.
    waiting = hint == "pick-island" and (screen.phase == "tie-break" or screen.pointer is not None)
    return (Action(Go(), f"action.{label}", not waiting, "go"),)


class PassportEditor(Editor, frozen=True):
    player: Player
    was: tuple[int, ...]
    stamps: tuple[int, ...]
    island: int = 1

    def view(self, state: State) -> View:
        legends = self.legends("action.back", "action.next", "action.stamp")
        screen = PassportFix(self.player, self.stamps, self.island)
        return View(screen, "fix-passport", legends, repeats=("1", "2"))

    def key(self, key: int) -> Editor:
        if key == 3:
            return replace(self, stamps=tuple(sorted(set(self.stamps) ^ {self.island})))
        step = {1: -1, 2: 1}.get(key, 0)
        return replace(self, island=ISLANDS[(self.island - 1 + step) % len(ISLANDS)])

    def fixes(self) -> list[Intent]:
        return [] if self.stamps == self.was else [intents.Passport(self.player.id, self.stamps)]


def editor(draft: HopDraft, player: Player) -> Editor:
    stamps = draft.game.hoppers[player.id].stamps
    return PassportEditor(player, stamps, stamps)
