"""What people can ask of Hop to It, besides the panel's keys."""

from hopbox.scene import Intent


class Score(Intent, frozen=True):
    player: int
    turn: int  # from 0
    score: int


class Redo(Intent, frozen=True):
    """The turn does not count, and the player gets a new row."""

    under_a_menu = "resumes"


class SandIsOut(Intent, frozen=True):
    undoable = False


FROM_PAGES = (Score, Redo)
