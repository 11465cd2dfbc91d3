"""From a switch's edges to presses and flips. Pure: every time is passed in."""

SPIKE_SECONDS = 0.008  # No finger is this quick, and no spike this slow, even to a polled pin.
LATE_SECONDS = 0.01  # A look at the wire that is no later than this is on time.
LONGEST_TURN_SECONDS = 1.0


class Key:
    """A press counts at its first edge. The next needs the key to have stayed up for a while."""

    def __init__(self, quiet_seconds: float, closed: bool, now: float) -> None:
        self.closed = closed
        self.pressed_at = now if closed else None  # None once the release has held
        self._quiet_seconds = quiet_seconds
        self._since = now

    @property
    def quiet_at(self) -> float:
        return self._since + self._quiet_seconds

    def edge(self, closed: bool, at: float, still_closed: bool) -> float | None:
        """The time of the press that this edge proves, if any.

        `still_closed` is a second look at the wire, which a spike does not outlast. A real press
        misses it only when the program was held up, and is then proved by how long it lasted.
        """
        if closed == self.closed:
            return None
        if closed:
            self.rest(at)
        began, self._since, self.closed = self._since, at, closed
        if self.pressed_at is not None:
            return None
        if closed and still_closed:
            self.pressed_at = at
        elif not closed and at - began >= SPIKE_SECONDS:
            self.pressed_at = began
        return self.pressed_at

    def missed_edge(self, now: float) -> float | None:
        """The wire is not as it was last heard to be, so that level cannot be said to have held."""
        if self.closed:
            self.closed, self._since = False, now
            return None
        return self.edge(True, max(self._since, now - LATE_SECONDS), still_closed=True)

    def rest(self, now: float) -> float | None:
        """Nothing has changed up to `now`. The time of a press that this proves, if any."""
        if now < self.quiet_at:
            return None
        if not self.closed:
            self.pressed_at = None
        elif self.pressed_at is None:
            self.pressed_at = self._since
            return self.pressed_at
        return None


class Tilt:
    """A flip counts once the other side has held, and is timed from when the turn began."""

    def __init__(self, hold_seconds: float, closed: bool, now: float) -> None:
        self.closed = closed
        self._hold_seconds = hold_seconds
        self._side = closed  # Whichever side it lies on at the start is no flip.
        self._since = now
        self._began: float | None = None

    @property
    def quiet_at(self) -> float:
        return self._since + self._hold_seconds

    def edge(self, closed: bool, at: float) -> float | None:
        """The time of an earlier flip that nobody has yet asked about, if any."""
        if closed == self.closed:
            return None
        flip = self.rest(at)
        self.closed, self._since = closed, at
        if self._began is None:
            self._began = at
        return flip

    def missed_edge(self, now: float) -> None:
        """The wire is not as it was last heard to be, so that level cannot be said to have held."""
        self.closed, self._since = not self.closed, now
        if self._began is None:
            self._began = now

    def rest(self, now: float) -> float | None:
        """Nothing has changed up to `now`. The time of the flip that this proves, if any."""
        if now < self.quiet_at:
            return None
        side, began = self._side, self._began
        self._side, self._began = self.closed, None
        if began is None or side == self.closed:
            return None
        # An hourglass that rattled in someone's hand first must not cost them their turn.
        return max(began, self._since - LONGEST_TURN_SECONDS)
