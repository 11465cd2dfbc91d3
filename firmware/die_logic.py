"""What the die does, with no pin, port or clock in it. Times are in milliseconds."""

import die_lines
from die_motion import Tumble

BOX_GONE = 4000
SLEEPING_BOX_GONE = 50000
REPEAT_GAP = 150
REPEATS = 4  # Bounded, as a write stalls when nobody reads. The box's heartbeat asks again.


def fair_face(random_byte):
    """252 is 6 x 42: dropping the four highest bytes leaves each face an equal share."""
    while True:
        byte = random_byte()
        if byte < 252:
            return byte % 6 + 1


class Die:
    def __init__(self, boot, random_byte, send):
        self.tumble = Tumble()
        self.order = None  # None: no box, so this is a plain die.
        self.updating = False
        self._boot = boot
        self._random_byte = random_byte
        self._send = send
        self._reader = die_lines.Reader()
        self._drawn = 0  # An order gets one face at most, however often it is repeated.
        self._gone_at = 0
        self._repeats = 0
        self._repeat_at = 0
        self._answer()

    def receive(self, byte, now):
        body = self._reader.feed(byte)
        if body is None:
            return
        order = die_lines.parse(body)
        if order:
            self._obey(order, now)
        elif body == die_lines.UPDATE:
            self.updating = True
        else:  # A box of another version learns ours from the greeting.
            self._send(die_lines.answer(self._boot, None, 0))

    def shaken(self, now):
        if self.order is None:
            self.tumble.start(fair_face(self._random_byte), now)
        elif self.order.verb == "ARM" and not self._drawn:
            self._draw(now)
            self._answer()
            self._repeats, self._repeat_at = REPEATS, now + REPEAT_GAP

    def tick(self, now):
        if self.order and now >= self._gone_at:
            self.order, self._drawn, self._repeats = None, 0, 0
            self.tumble.land_on(0, now)
        if self._repeats and now >= self._repeat_at:
            self._repeats, self._repeat_at = self._repeats - 1, now + REPEAT_GAP
            self._answer()
        self.tumble.tick(now)

    def due(self):
        """When `tick` next has work, or None."""
        times = [] if self.tumble.due is None else [self.tumble.due]
        if self.order:
            times.append(self._repeat_at if self._repeats else self._gone_at)
        return min(times) if times else None

    def _obey(self, order, now):
        last = self.order if self.order and self.order.session == order.session else None
        if last and order.seq < last.seq:
            return
        if last is None or order.seq > last.seq:
            rolled_elsewhere = last and order.turn != last.turn and not self._drawn
            self.order, self._drawn, self._repeats = order, 0, 0
            if order.verb == "ROLL":
                self._draw(now)
            elif order.verb == "SLEEP":
                self.tumble.land_on(0, now)
            elif rolled_elsewhere and order.face:
                self.tumble.start(order.face, now)
            else:
                self.tumble.land_on(order.face, now)
        self._gone_at = now + (SLEEPING_BOX_GONE if order.verb == "SLEEP" else BOX_GONE)
        self._answer()

    def _draw(self, now):
        self._drawn = fair_face(self._random_byte)
        self.tumble.start(self._drawn, now)

    def _answer(self):
        self._send(die_lines.answer(self._boot, self.order, self._drawn))
