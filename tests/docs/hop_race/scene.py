"""What the room sees and hears of a race."""

from hopbox.gamekit import DieRolled, Player, Screen


class Track(Screen, frozen=True):
    next_up: Player
    island: int


class Raced(DieRolled, frozen=True):
    player: Player
    island: int
