"""Tells a card reader's typing from a person's keys. Pure: events in, keys and codes out.

A reader is a keyboard to the kernel, and nothing marks it before its first card. But it lets each
key go within milliseconds, and a finger stays down. So a character is held back until it has
either stayed down or been followed by the rest of a code. So is Enter, which some readers put
before a code, until the device has shown that fingers work it.
"""

from dataclasses import dataclass
from typing import NamedTuple

from hopbox.devices.usb import events, keys

FINGER_SECONDS = 0.05  # A key that is down for this long is under a finger.
PAUSE_SECONDS = 0.2  # The longest wait for a code's next character,
STALL_SECONDS = 0.5  # and the longest once it is clear that a reader is typing.
SURE_LENGTH = 4  # Fewer characters could be a person's,
SHORT_CODE_SECONDS = 0.04  # unless each took no longer than this.
LONGEST_CODE = 128


class Key(NamedTuple):
    code: int
    at: float


class Card(NamedTuple):
    code: str
    at: float


@dataclass
class _Held:
    key: Key
    down: bool = True


class Sorter:
    """One for each input device, so that a keypad beside a reader never mixes with it."""

    def __init__(self, *, is_reader: bool = False) -> None:
        self.is_reader = is_reader  # Its latest input was a card.
        self._has_keys = False  # Its latest input was a key under a finger.
        self._held: list[_Held] = []
        self._spoiled = False  # Part of this code is lost, or it is too long.
        self._last_at = 0.0
        self._down: set[int] = set()
        self._lone_modifier: int | None = None

    @property
    def due(self) -> float | None:
        """When `expire` will have something to decide."""
        if self._could_be_fingers() and (down := [h.key.at for h in self._held if h.down]):
            return down[0] + FINGER_SECONDS
        if self._held or self._spoiled:
            return self._last_at + (STALL_SECONDS if self._reading() else PAUSE_SECONDS)
        return None

    def expire(self, now: float) -> list[Key]:
        if (due := self.due) is None or now < due:
            return []
        if self._could_be_fingers() and any(held.down for held in self._held):
            self.is_reader, self._has_keys = False, True  # Some readers have keys too.
        return self._release()

    def take(self, event: events.Event) -> list[Key | Card]:
        found: list[Key | Card] = [*self.expire(event.at)]
        if (event.kind, event.code) == (events.EV_SYN, events.SYN_DROPPED):
            self._down.clear()
            self._spoiled, self._last_at = True, event.at
        elif event.kind == events.EV_KEY and event.code not in keys.LOCKS:
            key = Key(event.code, event.at)
            if event.value == events.UP:
                found += self._up(key)
            elif event.value == events.DOWN and key.code not in self._down:
                found += self._pressed(key)
        return found

    def _pressed(self, key: Key) -> list[Key | Card]:
        self._down.add(key.code)
        self._lone_modifier = key.code if key.code in keys.MODIFIERS else None
        if key.code in keys.MODIFIERS:
            return []
        is_enter = key.code in keys.ENTERS
        is_line_end = key.code in keys.LINE_ENDS and not keys.CTRLS.isdisjoint(self._down)
        typed = self._spoiled or any(held.key.code not in keys.ENTERS for held in self._held)
        if (is_enter or is_line_end) and typed:
            return self._entered(key)
        if is_line_end:
            return []
        may_start_a_code = key.code in keys.CHARACTERS or (is_enter and not self._has_keys)
        if not may_start_a_code and not self._reading():
            return [*self._release(), key]
        self._last_at = key.at
        if len(self._held) < LONGEST_CODE:
            self._held.append(_Held(key))
        else:
            self._spoiled = True
        return []

    def _up(self, key: Key) -> list[Key]:
        self._down.discard(key.code)
        for held in self._held:
            if held.key.code == key.code:
                held.down = False
        # Some arcade encoders send a bare Ctrl or Alt for a button.
        alone, self._lone_modifier = self._lone_modifier == key.code, None
        return [key] if alone and not self._held and not self._reading() else []

    def _entered(self, enter: Key) -> list[Key | Card]:
        held, reading = self._held, self._reading()
        let_go = sum(not one.down for one in held) * 2 > len(held)  # A palm lets go of nothing.
        quick = let_go and enter.at - held[0].key.at <= SHORT_CODE_SECONDS * len(held)
        if not reading and not quick:
            return [*self._release(), enter]
        code = "".join(keys.CHARACTERS.get(one.key.code, "") for one in held).strip()
        sound = let_go and code and not self._spoiled
        if let_go:
            self.is_reader, self._has_keys = True, False
        self._held, self._spoiled = [], False
        return [Card(code, enter.at)] if sound else []

    def _release(self) -> list[Key]:
        """What was held back, if a person pressed it. A broken code is dropped."""
        pressed = [] if self._reading() else [held.key for held in self._held]
        self._held, self._spoiled = [], False
        return pressed

    def _could_be_fingers(self) -> bool:
        """On a reader only a first key can be, since its radio may stall with a later one down."""
        down_first = bool(self._held) and self._held[0].down
        short = len(self._held) < SURE_LENGTH and not self._spoiled
        return short and (down_first or not self.is_reader)

    def _reading(self) -> bool:
        return self.is_reader or self._spoiled or len(self._held) >= SURE_LENGTH
