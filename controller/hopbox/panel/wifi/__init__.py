"""Phone and TV. A box that has been given no network switches on a Wi-Fi of its own."""

from typing import Literal

from msgspec.structs import replace

from hopbox.engine.events import Moved, Refused
from hopbox.engine.intents import Go, Undo
from hopbox.engine.menus import Menu, Overlay, preference
from hopbox.engine.messages import Wifi
from hopbox.engine.scene import Intent, Screen
from hopbox.engine.state import Draft, Line, State, View
from hopbox.panel.scene import Invitation

_ON = ("starting", "on")


class WifiStarting(Screen, frozen=True):
    pass


class WifiCode(Invitation, frozen=True):
    """How a phone joins the Wi-Fi. The password is added where the OLED is drawn."""


class WifiAsked(Moved, frozen=True):
    request: Literal["status", "on", "off"]


class PhoneMenu(Menu, frozen=True):
    title = "pages"

    switched: bool = False  # the Wi-Fi, which UNDO then switches back
    asking: bool = False  # it has just opened, and has not yet heard how the Wi-Fi is

    def lines(self, state: State) -> list[Line]:
        # Lines that come and go are last, so that no key changes its meaning under a finger.
        lines = [pages_switch(state), Line(_invite, "invite")]
        if state.wifi != "unknown":
            lines.append(Line(_switch, "wifi", value=state.wifi in _ON))
        return lines

    def handle(self, draft: Draft, intent: Intent) -> None:
        if isinstance(intent, Undo) and self.switched and not self.earlier:
            _switch(draft, undoing=True)
        else:
            super().handle(draft, intent)


class Starting(Overlay, frozen=True):
    def handle(self, draft: Draft, intent: Intent) -> None:
        if isinstance(intent, Undo):
            draft.back()
            _switch(draft, undoing=True)
        elif not isinstance(intent, Go):  # An impatient GO must not skip the code.
            super().handle(draft, intent)

    def view(self, state: State) -> View:
        return View(WifiStarting(), "wifi-starting")


class Joining(Overlay, frozen=True):
    def handle(self, draft: Draft, intent: Intent) -> None:
        if isinstance(intent, Go) and draft.state.pages_on:
            draft.open(Inviting())
        else:
            super().handle(draft, intent)

    def view(self, state: State) -> View:
        return View(WifiCode(), "wifi-next" if state.pages_on else "menu-done")


class Inviting(Overlay, frozen=True):
    def view(self, state: State) -> View:
        return View(Invitation(), "menu-done")


def pages_switch(state: State) -> Line:
    return preference("pages", state.pages_on, (True, False))


def pages_line(state: State) -> Line:
    """In the box's menu. With no Wi-Fi to switch, it is the switch of the pages itself."""
    return pages_switch(state) if state.wifi is None else Line(_open, "pages", value=state.pages_on)


def invite_line(state: State) -> Line:
    """In the box's menu, once the pages are on."""
    return Line(_open if state.wifi in ("unknown", "off") else _invite, "invite")


def changed(draft: Draft, wifi: Wifi) -> None:
    state = draft.state
    before, state.wifi = state.wifi, wifi
    asking = any(isinstance(mode, PhoneMenu) and mode.asking for mode in state.modes)
    if asking:
        state.modes = tuple(
            replace(mode, asking=False) if isinstance(mode, PhoneMenu) else mode
            for mode in state.modes
        )
    top = state.modes[-1]
    if isinstance(top, Starting | Joining) and wifi != "on":
        draft.back()
    elif isinstance(top, Starting):
        draft.swap(Joining())
    elif asking and isinstance(top, Inviting) and wifi in ("on", "off"):
        draft.back()  # It was picked before the answer came, and the phone must first join.
        _invite(draft)
    elif asking and isinstance(top, PhoneMenu) and wifi == "off":
        _switch(draft)
    elif isinstance(top, PhoneMenu) and wifi != before:
        draft.event = Moved()
    if (before == "starting" and wifi != "on") or (before, wifi) == ("stopping", "on"):
        state.modes = tuple(PhoneMenu() if isinstance(m, PhoneMenu) else m for m in state.modes)
        if not state.clock_runs:
            draft.event = Refused("no-wifi")


def _open(draft: Draft) -> None:
    draft.open(PhoneMenu(asking=True))
    draft.event = WifiAsked("status")


def _invite(draft: Draft) -> None:
    if draft.state.wifi == "off":
        _switch(draft)
        return
    _pages_on(draft)
    draft.open(Joining() if draft.state.wifi == "on" else Inviting())


def _pages_on(draft: Draft) -> None:
    if not draft.state.pages_on:
        draft.remember().pages = True


def _switch(draft: Draft, undoing: bool = False) -> None:
    state = draft.state
    draft.swap(PhoneMenu(switched=not undoing))
    if state.wifi in _ON:
        state.wifi, draft.event = "stopping", WifiAsked("off")
        return
    _pages_on(draft)  # They are all that the Wi-Fi is for.
    draft.open(Starting())
    state.wifi, draft.event = "starting", WifiAsked("on")
