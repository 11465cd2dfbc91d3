"""What the host can ask of a voyage."""

from hopbox.engine.scene import Intent


class Skip(Intent, frozen=True):
    """Leave this game or act for the next."""

    answers = True
    under_a_menu = "resumes"
    outlives = 1000  # The calls move on every few seconds, so it names its leg instead.

    to_come: int  # how many legs there are after it


class Again(Intent, frozen=True):
    """Play this game once more when it is over, or else the latest one now."""

    under_a_menu = "resumes"


class MoreTime(Intent, frozen=True, tag="more-time"):
    under_a_menu = "resumes"


class CutShort(Intent, frozen=True):
    """The game has had its time."""


FROM_PAGES = (Skip, Again, MoreTime)
