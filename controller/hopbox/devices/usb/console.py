"""Notices a person typing at the console's login. Pure.

Keypads, clickers and readers all claim to have every key, so only use shows which is a keyboard.
"""

from hopbox.devices.usb import keys
from hopbox.devices.usb.reader import Key

WORD_SECONDS = 3.0
QUIET_SECONDS = 300.0


class Typist:
    def __init__(self) -> None:
        self._letter: Key | None = None
        self._until: float | None = None

    def is_typing(self, now: float) -> bool:
        return self._until is not None and now < self._until

    def stop(self) -> None:
        self._letter = self._until = None

    def takes(self, key: Key, *, is_button: bool) -> bool:
        """Whether the key is the console's alone: from two letters on, until Esc or a long rest.

        One letter is not enough, because a clicker blanks the slide with B.
        """
        typing, before = self.is_typing(key.at), self._letter
        if key.code in keys.LETTERS and not is_button:
            self._letter = key
            if before and before.code != key.code and key.at - before.at < WORD_SECONDS:
                typing = True
        if typing:
            self._until = None if key.code == keys.ESC else key.at + QUIET_SECONDS
        return typing
