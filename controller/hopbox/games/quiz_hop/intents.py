"""What a page can ask of Quiz Hop."""

from hopbox.gamekit import Intent


class AskAgain(Intent, frozen=True):
    """The question that was answered last was hard, whatever the desk has counted."""


FROM_PAGES = (AskAgain,)
