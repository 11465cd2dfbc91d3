"""The passports on show, and the editor that fixes one."""

from msgspec.structs import replace

from hopbox.play import intents
from hopbox.play.host import Editor
from hopbox.play.island_hop import guide
from hopbox.play.island_hop.flow import AgentDesk, asking, wants_face
from hopbox.rules.island_hop.steps import ISLANDS
from hopbox.scene import Screen
from hopbox.scene.island_hop import Islands, Passport
from hopbox.scene.panel import PassportFix


def islands(desk: AgentDesk) -> Islands:
    game = desk.game
    tied, claims = set(game.tied), game.question.claims if game.question else {}
    passports = tuple(
        Passport(
            desk.player(seat, h), h.stamps, h.island, h.airport, seat in tied, claims.get(seat)
        )
        for seat, h in enumerate(game.hoppers)
        if not h.left
    )
    return Islands(
        tracking=game.tracking,
        phase=game.phase,
        passports=passports,
        stamps_to_win=game.house.stamps_to_win,
        pairs=game.pairs,
        airport=game.airport(),
        rolls=game.rolls,
        face=game.face,
        asking=asking(desk),
        stamping=desk.flow.stamping,
        wants_face=wants_face(desk),
        repeating=bool(desk.owed) and not game.question,
        time_called=game.time_called,
        pointer=guide.pointer(desk),
    )


def hint(screen: Islands) -> str:
    adrift = (
        passport.island is None and (passport.tied or screen.phase != "tie-break")
        for passport in screen.passports
        if not passport.airport
    )
    if screen.asking:
        return "who-out" if screen.phase == "tie-break" else "who-stamp"
    if screen.repeating:
        return "repeat-roll"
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


class PassportEditor(Editor, frozen=True):
    was: tuple[int, ...]
    stamps: tuple[int, ...]
    island: int = 1

    def show(self) -> tuple[Screen, str]:
        return PassportFix(self.player, self.stamps, self.island), "fix-passport"

    def key(self, key: int) -> Editor:
        if key == 3:
            return replace(self, stamps=tuple(sorted(set(self.stamps) ^ {self.island})))
        step = {1: -1, 2: 1}.get(key, 0)
        return replace(self, island=ISLANDS[(self.island - 1 + step) % len(ISLANDS)])

    def intents(self) -> list[intents.Intent]:
        return [] if self.stamps == self.was else [intents.Passport(self.player.id, self.stamps)]
