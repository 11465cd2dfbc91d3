"""The screens and events of the box's own Wi-Fi."""

from typing import Literal

from hopbox.scene.base import Screen
from hopbox.scene.panel import Invitation, Moved

# "unknown" until the box has been asked, and where it has no Wi-Fi that it could switch.
# "other" is off, on a box whose owner has given it another network.
Wifi = Literal["unknown", "off", "other", "starting", "on", "stopping"]


class WifiStarting(Screen, frozen=True):
    pass


class WifiCode(Invitation, frozen=True):
    """How a phone joins the Wi-Fi. The password is added where the OLED is drawn."""


class WifiAsked(Moved, frozen=True):
    request: Literal["status", "on", "off"]
