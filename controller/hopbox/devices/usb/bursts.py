"""Makes one press of the several keys that some clickers send for one button. Pure."""

from hopbox.devices.usb import keys
from hopbox.devices.usb.reader import Key

REPEAT_SECONDS = 0.12  # A held button that is sent as presses repeats faster than a finger can.
TOGETHER_SECONDS = 0.04

# Two children may well press theirs in the same instant.
_ONE_EACH = keys.GAME_BUTTONS | {code for code, name in keys.BUTTONS.items() if name.isdigit()}


class Bursts:
    def __init__(self) -> None:
        self._latest: dict[int, float] = {}

    def counts(self, key: Key) -> bool:
        """Each key of a burst prolongs it, so that a held button counts once however long."""
        recent = {code: at for code, at in self._latest.items() if key.at - at < REPEAT_SECONDS}
        self._latest = recent | {key.code: key.at}
        return key.code not in recent and not any(
            key.at - at < TOGETHER_SECONDS and not {code, key.code} <= _ONE_EACH
            for code, at in recent.items()
        )
