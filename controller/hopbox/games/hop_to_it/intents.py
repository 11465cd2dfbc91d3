"""What people can ask of Hop to It, besides the panel's keys."""

from hopbox.gamekit import Intent


class Score(Intent, frozen=True):
    player: int
    turn: int  # from 0
    score: int


class Redo(Intent, frozen=True):
    """The turn does not count, and the player gets a new row."""

    under_a_menu = "resumes"


class Lift(Intent, frozen=True):
    """GO in a running turn. It needs no particular scene, so a slow network loses no point."""

    under_a_menu = "waits"


class EndTurn(Intent, frozen=True):
    """STOP in a running turn, or key 2 if the last disc that was lifted does not count."""

    under_a_menu = "waits"

    last_counts: bool


class Count(Intent, frozen=True):
    """With real tokens, once the turn has ended: how many answers were right."""

    under_a_menu = "waits"

    score: int


class SandIsOut(Intent, frozen=True):
    undoable = False


FROM_PAGES = (Score, Redo, Lift, EndTurn, Count)
