"""What the adult may tell Memory Hop."""

from hopbox.gamekit import Intent


class GotLost(Intent, frozen=True):
    """The route went wrong, so it does not count."""


FROM_PAGES = (GotLost,)
