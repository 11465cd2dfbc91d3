"""The box's side of the conversation, with no port and no clock in it.

The box has one standing order at a time, and repeats it as both resend and heartbeat. A face
counts only in answer to the standing order, and taking it ends that order. So no face can count
twice or late, whatever the wire does.
"""

from msgspec import Struct

from hopbox.devices.die.lines import VERSION, Answer, Order, Reader, Verb

RESEND = 0.15
HEARTBEAT = 1.0
SLEEPING_HEARTBEAT = 15.0
ROLL_WAIT = 0.7
SILENCE = 2.0  # An order unanswered for this long means that no die is there.
FLOOD = 4096  # Bytes heard for one line sent. A die's answer has about 40, its boot noise 200.


class Rolled(Struct, frozen=True):
    face: int | None  # None: the die did not answer in time


class Shaken(Struct, frozen=True):
    token: int
    face: int


class GaveUp(Struct, frozen=True):
    """The port should be closed."""

    why: str


Event = Rolled | Shaken | GaveUp


class Link:
    """After any call, send what `to_send` gives, handle `events`, and call `tick` at `due`."""

    def __init__(self, session: str) -> None:
        self.connected = False
        self.asleep = False
        self._other_version: int | None = None
        self._order = Order(session, 1, "IDLE", 0, 0)
        self._events: list[Event] = []
        self._reader: Reader | None = None  # None: no port is open
        self._token: int | None = None
        self._token_spent = False
        self._roll_until: float | None = None
        self._turn = 0
        self._face = 0
        self._awaiting_show = False
        self._boot: str | None = None
        self._send_at = 0.0
        self._unanswered_since: float | None = None
        self._bytes_heard = 0

    @property
    def due(self) -> float | None:
        if self._reader is None:
            return None
        times = [self._send_at]
        if self._roll_until is not None:
            times.append(self._roll_until)
        if self._unanswered_since is not None:
            times.append(self._unanswered_since + SILENCE)
        return min(times)

    def events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def opened(self) -> None:
        self._reader = Reader()
        self._boot = self._unanswered_since = self._other_version = None
        self._bytes_heard = 0
        self._reorder(always=True)

    def closed(self) -> None:
        self._reader = self._unanswered_since = None
        self._lose()

    def roll(self, now: float) -> bool:
        """Ask for a face. If True, exactly one `Rolled` follows within `ROLL_WAIT`."""
        if self._roll_until is not None:
            return False
        self._token, self._awaiting_show = None, False
        if self.connected:
            self._roll_until = now + ROLL_WAIT
        self._reorder()
        return self.connected

    def arm(self, token: int | None) -> None:
        if token != self._token:
            self._token, self._token_spent = token, False
            # A shake that was meant for the last token must not be given to this one.
            self._reorder(always=self._verb() == "ARM")

    def show(self, face: int) -> None:
        if not self._awaiting_show:  # The roll was not this die's.
            self._turn += 1
        self._face, self._awaiting_show = face, False
        self._reorder()

    def rest(self, asleep: bool) -> None:
        self.asleep = asleep
        self._reorder()

    def receive(self, data: bytes, now: float) -> None:
        if self._reader is None:
            return
        self._bytes_heard += len(data)
        if self._bytes_heard > FLOOD:
            self._give_up("it floods the port")
            return
        for heard in self._reader.feed(data):
            if isinstance(heard, Answer):
                self._hear(heard, now)
            else:
                self._other_version = heard.version

    def tick(self, now: float) -> None:
        if self._roll_until is not None and now >= self._roll_until:
            self._lose()
        if self._unanswered_since is not None and now >= self._unanswered_since + SILENCE:
            self._give_up("it does not answer")

    def to_send(self, now: float) -> bytes:
        if self._reader is None or now < self._send_at:
            return b""
        if self._unanswered_since is None:
            self._unanswered_since = now
        self._send_at = now + (SILENCE / 2 if self._verb() == "SLEEP" else RESEND)
        self._bytes_heard = 0
        return self._order.line()

    def _hear(self, answer: Answer, now: float) -> None:
        order = self._order
        restarted, self._boot = self._boot not in (None, answer.boot), answer.boot
        if (answer.session, answer.seq) != (order.session, order.seq):
            if restarted and self._unanswered_since is None:  # It has forgotten the order.
                self._send_at = now
            return
        if order.verb == "ROLL" and not answer.face:
            return
        self.connected = True
        if self._unanswered_since is not None:
            self._unanswered_since = None
            self._send_at = now + (SLEEPING_HEARTBEAT if self.asleep else HEARTBEAT)
        if order.verb == "ROLL":
            self._roll_until = None
            self._events.append(Rolled(answer.face))
        elif order.verb == "ARM" and answer.face and self._token is not None:
            self._token_spent = True
            self._events.append(Shaken(self._token, answer.face))
        else:
            return
        self._turn, self._face, self._awaiting_show = self._turn + 1, answer.face, True
        self._reorder()

    def _give_up(self, why: str) -> None:
        if self._other_version is not None:
            why = f"it speaks protocol {self._other_version}, not {VERSION}; run `hopbox die flash`"
        self.closed()
        self._events.append(GaveUp(why))

    def _lose(self) -> None:
        self.connected = False
        if self._roll_until is not None:
            self._roll_until = None
            self._events.append(Rolled(None))
        self._reorder()

    def _verb(self) -> Verb:
        if self._roll_until is not None:
            return "ROLL"
        if self.asleep:
            return "SLEEP"
        return "IDLE" if self._token is None or self._token_spent else "ARM"

    def _reorder(self, always: bool = False) -> None:
        last, verb = self._order, self._verb()
        # A new ROLL order would be a second draw, so anything else waits for the first to end.
        if verb == last.verb == "ROLL":
            return
        if always or (verb, self._turn, self._face) != (last.verb, last.turn, last.face):
            self._order = Order(last.session, last.seq + 1, verb, self._turn, self._face)
            self._send_at = float("-inf")
