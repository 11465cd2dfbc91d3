"""Telling a shake from a knock, and the tumble that follows. Times are in milliseconds."""

JOLTS = 4
JOLT_GAP = 60  # The switch rings after one knock; closer edges than this are the same jolt.
STILL = 400  # The die must lie still this long, so one long shake is one roll.

# Slowing down, 1.4 s in all. No step is under 120 ms, so no face flashes over 3 times a second.
STEPS = (120, 120, 120, 130, 150, 190, 250, 320)
PATH = (1, 2, 3, 6, 5, 4)  # Each face touches the next on a real die.


class Shaker:
    def __init__(self):
        self._jolts = 0
        self._since_jolt = 0

    def edge(self, gap):
        """The switch closed, `gap` after it last did. True if that makes a shake."""
        if self._jolts and 0 <= gap < STILL:  # A negative gap is a clock that has wrapped.
            self._since_jolt += gap
            if self._since_jolt < JOLT_GAP:
                return False
            self._jolts += 1
        else:
            self._jolts = 1
        self._since_jolt = 0
        return self._jolts == JOLTS


class Tumble:
    """`lit` is the face to light now, `face` the one it ends on; 0 is dark."""

    def __init__(self):
        self.lit = 0
        self.face = 0
        self.due = None
        self._step = 0
        self._place = 0

    def start(self, face, now):
        self.face = face
        self._step = 0
        if self.due is None:  # A running step keeps its length, however fast rolls come.
            self.due = now

    def land_on(self, face, now):
        if not face:
            self.lit, self.face, self.due = 0, 0, None
        elif self.due is not None:
            self.face = face
        elif face != self.face:
            self.start(face, now)

    def tick(self, now):
        if self.due is None or now < self.due:
            return
        if self._step == len(STEPS):
            self.lit, self.due = self.face, None
            return
        self._place = (self._place + 1) % len(PATH)
        self.lit = PATH[self._place]
        self.due = now + STEPS[self._step]
        self._step += 1
