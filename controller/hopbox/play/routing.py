"""Takes a key or a page's tap to the screen that it is meant for."""

from hopbox.play import lobby, menus, overlays, sessions
from hopbox.play.draft import Draft
from hopbox.play.hosts import find_preset
from hopbox.play.intents import (
    BUTTONS,
    Call,
    Claim,
    Erase,
    Flip,
    Go,
    Guide,
    Hop,
    Intent,
    Number,
    Open,
    Pause,
    Roster,
    Tap,
    Undo,
)
from hopbox.play.menus import Page
from hopbox.play.state import State
from hopbox.rules.base import Refusal
from hopbox.scene.panel import Paused, Woken

REMEMBERED_TAPS = 256

# These answer the question on show. The others name what they change, and so stay good.
_ANSWERS = (Go, Number, Flip, Claim, Hop, Open, Guide, Roster)


def press(draft: Draft, button: str) -> None:
    state = draft.state
    if state.mode != "awake":
        draft.set(mode="awake")
        draft.event = Woken()
    elif state.overlays:
        overlays.press(draft, BUTTONS[button])
    else:
        act(draft, BUTTONS[button])


def is_double_tap(state: State, button: str, now: float) -> bool:
    last_button, last_at = state.last_press
    if button != last_button or abs(now - last_at) >= state.settings.panel.double_tap_seconds:
        return False
    if state.overlays or not state.in_play:
        return True
    host, desk = sessions.look(state, now)
    return not host.takes_repeats(desk, button)


def tap(draft: Draft, tap: Tap) -> None:
    state, intent = draft.state, tap.intent
    if tap.id in state.taps:
        return
    if _is_stale(state, tap):
        raise Refusal("stale")
    draft.set(mode="awake", taps=(*state.taps, tap.id)[-REMEMBERED_TAPS:])
    if intent == Go():  # the phone's GO and the panel's, at once, are one double tap
        draft.set(last_press=("go", draft.now))
    overlays.make_way_for_page(draft)
    # A page shows the game, not the menu that someone has opened on the panel.
    match intent:
        case Go() if state.overlays:
            overlays.close(draft)
        case Pause() if state.overlays:
            pass
        case Undo() | Call() if state.overlays:
            overlays.close(draft)
            if draft.request:  # resuming has dealt again, for a turn that a power cut ended
                raise Refusal("not-now")
            act(draft, intent)
        case Number() | Flip() | Hop() | Claim() if state.overlays:
            raise Refusal("not-now")
        case _:
            act(draft, intent)


def act(draft: Draft, intent: Intent) -> None:
    state = draft.state
    match intent, state.place:
        case Open(preset), _:
            lobby.change_game(draft, preset)
        case Guide(), _:
            lobby.start_guided(draft)
        case Roster() as roster, _:
            lobby.load_roster(draft, roster)
        case Erase(), _:
            menus.erase(draft)
        case Pause(), "home":
            draft.open(Page("box"))
        case Pause(), "lobby":
            draft.open(Page("options"))
        case Flip(), "lobby":
            (menus.show_pictures if offers_pictures(state) else menus.teach)(draft)
        case _, "home":
            lobby.at_home(draft, intent)
        case _, "lobby":
            lobby.in_lobby(draft, intent)
        case _:
            _in_game(draft, intent)


def offers_pictures(state: State) -> bool:
    host = find_preset(lobby.current(state).preset)[1]
    return "pictures" in host.lobby_menu and not state.preferences.pictures_seen


def _in_game(draft: Draft, intent: Intent) -> None:
    session = sessions.current(draft.state)
    host, desk = sessions.look(draft.state, draft.now)
    match intent:
        case Pause() if sessions.is_over(session):
            draft.open(Page("game-over"))
        case Pause() if host.may_pause(desk):
            draft.open(Page("paused"))
            draft.event = Paused()
        case Undo() if session.undoable or session.sealed or session.owed:
            sessions.ask_to_undo(draft)
        case Undo():
            lobby.take_back_start(draft)
        case Go() if sessions.is_over(session):
            lobby.play_again(draft)
        case _:
            sessions.act(draft, intent)


def _is_stale(state: State, tap: Tap) -> bool:
    seen = tap.seen
    if seen.boot != state.boot or seen.question < state.players_since:
        return True
    if isinstance(tap.intent, Undo):
        return seen.revision != state.revision
    return isinstance(tap.intent, _ANSWERS) and seen.question != state.question
