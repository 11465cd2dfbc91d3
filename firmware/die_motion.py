"""Telling a shake from a knock, and the tumble that follows. Times are in milliseconds."""

JOLTS = 4
JOLT_GAP = 60  # The switch rings after one knock; closer edges than this are the same jolt.
STILL = 400  # The die must lie still this long, so one long shake is one roll.

SWING_G = 0.9  # Walking with the die gives less, and a shake gives 2 g or more.
SWING_MS = 30  # A hand pushes for at least this long, and a knock does not.
GRAVITY_MS = 250  # What changes more slowly than this is gravity, as the die is turned over.

# Slowing down, 1.4 s in all. No step is under 120 ms, so no face flashes over 3 times a second.
STEPS = (120, 120, 120, 130, 150, 190, 250, 320)
# Each face touches the next on a real die, and on the matrix each pip lights once in a round.
PATH = (1, 3, 5, 6, 4, 2)


class Shaker:
    def __init__(self):
        self._jolts = 0
        self._since_jolt = 0

    def jolt(self, gap):
        """The die was jolted, `gap` after it last was. True if that makes a shake."""
        if self._jolts and 0 <= gap < STILL:  # A negative gap is a clock that has wrapped.
            self._since_jolt += gap
            if self._since_jolt < JOLT_GAP:
                return False
            self._jolts += 1
        else:
            self._jolts = 1
        self._since_jolt = 0
        return self._jolts == JOLTS


class Swings:
    """Finds the jolts in an accelerometer's samples: strong pushes, each against the last."""

    def __init__(self, sample_ms):
        self._sample_ms = sample_ms
        self._shaker = Shaker()
        self._gravity = None
        self._last_push = None
        self._pushed_for = 0
        self._gap = STILL

    def feel(self, sample):
        """Takes x, y and z in g. True if that makes a shake."""
        gravity = self._gravity or sample
        push = [sample[axis] - gravity[axis] for axis in range(3)]
        share = self._sample_ms / GRAVITY_MS
        self._gravity = [gravity[axis] + push[axis] * share for axis in range(3)]
        self._gap = min(self._gap + self._sample_ms, STILL)
        turned = self._gap == STILL or _dot(push, self._last_push) < 0
        strong = _dot(push, push) > SWING_G * SWING_G
        self._pushed_for = self._pushed_for + self._sample_ms if strong and turned else 0
        if self._pushed_for < SWING_MS:
            return False
        gap, self._gap, self._last_push, self._pushed_for = self._gap, 0, push, 0
        return self._shaker.jolt(gap)


def _dot(a, b):
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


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
