"""From a switch's edges to presses and flips. Pure: every time is passed in."""

GLITCH_SECONDS = 0.003  # A wire must stay closed this long. No hand can feel the wait.
SPIKE_SECONDS = 0.008  # No finger is this quick, and no spike this slow, even to a polled pin.
LONGEST_TURN_SECONDS = 1.0


class Key:
    """A press counts once the wire has stayed closed for a moment, and is timed at its first edge.

    The next needs the key to have stayed up for a while.
    """

    def __init__(self, quiet_seconds: float, closed: bool, now: float) -> None:
        self.closed = closed
        self.pressed_at = now if closed else None  # None once the release has held
        self._quiet_seconds = quiet_seconds
        self._since = now
        self._began: float | None = None  # the first edge of this bounce

    @property
    def look_at(self) -> float:
        """When the present level will have held for long enough to mean something."""
        unproved = self.closed and self.pressed_at is None
        return self._since + (GLITCH_SECONDS if unproved else self._quiet_seconds)

    def edge(self, closed: bool, at: float) -> float | None:
        """The time of the press that this edge proves, if any.

        That happens only when the program was held up, and missed its look at the wire.
        """
        if closed == self.closed:
            return None
        proved = None
        if closed:
            self.rest(at)
        elif at - self._since >= SPIKE_SECONDS:
            proved = self.rest(at)
        self._change(at)
        return proved

    def missed_edge(self, now: float) -> None:
        """The wire is not as it was last heard to be, so that level cannot be said to have held."""
        self._change(now)

    def rest(self, now: float) -> float | None:
        """Nothing has changed up to `now`. The time of a press that this proves, if any."""
        if now < self.look_at:
            return None
        if not self.closed:
            self.pressed_at = self._began = None
        elif self.pressed_at is None and self._began is not None:
            # Noise that went on for longer than any bounce is not the start of this press.
            bounced = self._since - self._began <= self._quiet_seconds
            self.pressed_at = self._began if bounced else self._since
            return self.pressed_at
        return None

    def _change(self, at: float) -> None:
        self.closed, self._since = not self.closed, at
        if self.closed and self._began is None:
            self._began = at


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
