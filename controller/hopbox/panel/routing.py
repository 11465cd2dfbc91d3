"""The engine's `Router`: takes a key, a card or a page's tap to the mode that it is meant for."""

from hopbox.common.errors import Refusal
from hopbox.engine import guards, menus, own_lists, sessions, themes
from hopbox.engine.events import Woken
from hopbox.engine.intents import (
    BUTTONS,
    ClassEdit,
    DeleteList,
    DeleteTheme,
    Erase,
    Go,
    Guide,
    Open,
    Pause,
    Reopen,
    Roster,
    SaveList,
    SaveTheme,
    SayLike,
    StartParty,
    Tap,
    TieCard,
    Undo,
    UseLanguage,
    UseList,
    UseTheme,
)
from hopbox.engine.messages import (
    DieFlashed,
    DieLinked,
    Found,
    HeldAtStart,
    Input,
    Listed,
    Press,
    Saved,
    Scan,
    Stroke,
    WifiChanged,
)
from hopbox.engine.scene import Intent
from hopbox.engine.state import Draft, State
from hopbox.panel import (
    box_menus,
    classes,
    desk,
    die_set_up,
    game_menus,
    home,
    leaving,
    lobby,
    playing,
    self_test,
    teaching,
    unfinished,
    wifi,
)

REMEMBERED_TAPS = 256


as_press = teaching.as_press
follow = classes.follow
play_again = lobby.play_again
return_to_game = playing.return_to_game


def take(before: State, draft: Draft, given: Input) -> None:
    state = draft.state
    match given:
        case Press(button, steps) if not _wakes(draft):
            if isinstance(top := state.modes[-1], menus.Menu) and steps:
                top.step(draft)
            else:
                top.handle(draft, BUTTONS[button])
        case Stroke() if not _wakes(draft):
            teaching.take(draft, given)
        case Scan() if isinstance(test := state.modes[-1], self_test.Testing):
            test.count_card(draft)
        case Scan(code):
            desk.scanned(before, draft, code)
        case Tap():
            _tap(before, draft, given)
        case Listed(games):
            unfinished.show_list(draft, games)
        case Found():
            leaving.reopen(draft, given)
        case HeldAtStart(buttons) if "stop" in buttons:
            self_test.begin(draft)
        case DieLinked(linked):
            state.serial_die = linked
            self_test.retry_die(draft)
        case DieFlashed(result):
            die_set_up.flashed(draft, result)
        case WifiChanged():
            wifi.changed(draft, given.wifi)


def _wakes(draft: Draft) -> bool:
    """The key that wakes the box does nothing else."""
    if draft.state.alertness == "awake":
        return False
    draft.state.alertness, draft.event = "awake", Woken()
    return True


def _tap(before: State, draft: Draft, tap: Tap) -> None:
    state, intent = draft.state, tap.intent
    if tap.id in state.taps:
        return
    state.taps = (*state.taps, tap.id)[-REMEMBERED_TAPS:]
    if isinstance(intent, ClassEdit):
        classes.edit(draft, intent)
        return
    if isinstance(intent, UseTheme | SaveTheme | DeleteTheme):
        themes.change(draft, intent)
        return
    if isinstance(intent, UseList | SaveList | DeleteList):
        own_lists.change(draft, intent)
        return
    if isinstance(intent, SayLike):
        classes.say_like(draft, intent)
        return
    if _is_stale(state, tap):
        raise Refusal("stale")
    if guards.is_too_soon(before, intent, draft.now):
        raise Refusal("too-soon")
    state.alertness = "awake"
    button = next((name for name, meant in BUTTONS.items() if meant == intent), "")
    racing = bool(button) and before.views[1].screen.racing
    if racing and intent.answers and guards.is_double_tap(before, button, draft.now):
        raise Refusal("too-soon")
    if button == "go" or racing:  # A page's key and the panel's count as the same.
        state.last_press = (button, draft.now)
    if isinstance(intent, state.modes[-1].takes):
        state.modes[-1].handle(draft, intent)
        return
    state.modes = tuple(kept for mode in state.modes if (kept := mode.after_a_tap()))
    match intent:
        case Open() | Guide() | Reopen():
            leaving.leave_for(draft, intent)
        case Roster():
            classes.fill_lobby(draft, intent)
        case StartParty():
            classes.start_party(draft, intent)
        case TieCard():
            desk.ask_for_card(draft, intent)
        case UseLanguage(language):
            box_menus.use_language(draft, language)
        case Erase():
            box_menus.erase(draft, themes=intent.themes)
        case _ if before.in_menu:
            _under_a_menu(draft, intent)
        case _:
            draft.bottom.handle(draft, intent)


def _under_a_menu(draft: Draft, intent: Intent) -> None:
    """A page shows the game, not the menu that someone has opened on the panel."""
    match intent:
        case Go():
            menus.close_menus(draft)
        case Pause():
            pass
        case Undo() if sessions.changed_since_restart(draft.state):
            sessions.ask_to_undo(draft)
        case _ if intent.under_a_menu == "waits":
            raise Refusal("not-now")
        case _:
            if intent.under_a_menu == "resumes":
                menus.close_menus(draft)
            if draft.request:  # resuming has dealt again, for a turn that a power cut ended
                raise Refusal("not-now")
            draft.bottom.handle(draft, intent)


def _is_stale(state: State, tap: Tap) -> bool:
    seen = tap.seen
    if seen.boot != state.boot or seen.question < state.players_since:
        return True
    if isinstance(tap.intent, Undo):
        return seen.revision != state.revision
    return tap.intent.answers and not 0 <= state.question - seen.question <= tap.intent.outlives


def load(draft: Draft, saved: Saved) -> None:
    """An unfinished game is offered again, paused. One that was won or put aside waits for UNDO."""
    state = draft.state
    state.session = saved.session and sessions.interrupt(saved.session)
    state.previous = saved.previous and sessions.interrupt(saved.previous)
    if state.session and saved.in_play and not state.is_over(state.session):
        state.modes = (playing.Playing(), game_menus.PauseMenu())
    else:
        state.modes = (home.AtHome(),)


def go_home(draft: Draft) -> None:
    draft.go_to(home.AtHome())
