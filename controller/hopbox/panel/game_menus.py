"""The menus over a lobby or a game."""

from functools import partial

from msgspec.structs import replace

from hopbox.common.errors import Refusal
from hopbox.engine import own_lists, sessions, themes
from hopbox.engine.events import Corrected, Lesson
from hopbox.engine.game import next_choice
from hopbox.engine.intents import Choose, EndGame, Teams, Undo, UseList, UseTheme
from hopbox.engine.menus import Menu, Question, follow
from hopbox.engine.messages import Find
from hopbox.engine.player_menus import PLAYERS, RemoveMenu
from hopbox.engine.scene import Intent
from hopbox.engine.state import Draft, Line, Mode, State, View
from hopbox.panel import box_menus
from hopbox.panel.scene import Lobby


class PauseMenu(Menu, frozen=True):
    title = "paused"

    def lines(self, state: State) -> list[Line]:
        view = state.modes[0].view(state)
        own = list(view.menu)
        if PLAYERS in own and any(standing.player.key is None for standing in view.standings):
            own.append(Line(RemoveMenu(), "remove"))  # a class has too few keys to go round
        if view.options:
            own.append(Line(OptionsMenu(), "options"))
        # Key 1 is also Rabbit's, so a stray press of it must not be enough to end a game.
        leave = _go_home if state.is_over(sessions.current(state)) else LeaveQuestion()
        box = [Line(box_menus.BoxMenu(), "box"), Line(box_menus.ShutDownQuestion(), "shut-down")]
        end = [Line(EndQuestion(), "end-game")] if sessions.can_end(state) else []
        return [*end, Line(leave, "new-game"), *own, Line(_teach, "how-to-play"), *box]

    def handle(self, draft: Draft, intent: Intent) -> None:
        if isinstance(intent, Undo) and sessions.changed_since_restart(draft.state):
            sessions.ask_to_undo(draft)
        else:
            super().handle(draft, intent)

    def view(self, state: State) -> View:
        screen = self.screen(state)
        if sessions.current(state).interrupted and (
            progress := state.modes[0].view(state).progress
        ):
            screen = replace(screen, unit=progress[0], resumes_from=progress[1])
        return View(screen, "menu-pick" if screen.pointed else "resume")


class GameOverMenu(PauseMenu, frozen=True):
    title = "game-over"

    def view(self, state: State) -> View:
        return Menu.view(self, state)


class ReopenedMenu(PauseMenu, frozen=True):
    """UNDO leads back to the game that was running before."""

    takes = (Undo,)

    def handle(self, draft: Draft, intent: Intent) -> None:
        if isinstance(intent, Undo) and not self.earlier:
            draft.request = Find(None)
        else:
            super().handle(draft, intent)

    def after_a_tap(self) -> Mode:
        return PauseMenu()


class LeaveQuestion(Question, frozen=True):
    title = "new-game"

    def yes(self, draft: Draft) -> None:
        _go_home(draft)


class EndQuestion(Question, frozen=True):
    title = "end-game"

    def yes(self, draft: Draft) -> None:
        follow(draft, Line(EndGame()))


class OptionsMenu(Menu, frozen=True):
    title = "options"

    def lines(self, state: State) -> list[Line]:
        view = state.modes[0].view(state)
        icons = state.games[view.game].option_icons if view.game else {}
        return [
            Line(
                Choose(one.name, next_choice(one.value, one.choices)),
                one.name,
                value=one.value,
                icon=icons.get(one.name),
            )
            for one in view.options
        ]


class LobbyMenu(OptionsMenu, frozen=True):
    def lines(self, state: State) -> list[Line]:
        view = state.modes[0].view(state)
        offered = isinstance(view.screen, Lobby) and view.screen.offers_teams
        teams = [Line(Teams(), "teams")] if offered else []
        chosen = state.preferences.theme
        use_next = UseTheme(next_choice(chosen, themes.on_offer(state)))
        theme = Line(
            partial(themes.change, intent=use_next), "theme", value=themes.find(state, chosen).name
        )
        own = [*_list_line(state, state.games[view.game or ""].lists), *view.menu]
        return [*teams, *super().lines(state), *own, Line(_teach, "how-to-play"), theme]


class OwnOptionMenu(Menu, frozen=True):
    """A lobby's option that each player has their own of. A subclass's title names it."""

    def lines(self, state: State) -> list[Line]:
        screen = state.modes[0].view(state).screen
        assert isinstance(screen, Lobby)
        players = {player.id: player for player in screen.players}
        if not players:
            return [Line(_need_players, "join-first")]
        return [
            Line(
                Choose(one.name, next_choice(one.value, one.choices), own.player),
                one.name,
                players[own.player],
                one.value,
            )
            for own in screen.own
            if (one := own.option).name == self.title
        ]


def _list_line(state: State, kind: str) -> list[Line]:
    """It steps through the owner's lists for this game, if there are any."""
    offer = own_lists.on_offer(state.preferences, kind, own_lists.group_in_hand(state))

    def use_next(draft: Draft) -> None:
        following = next_choice(offer.chosen, (own_lists.BUILT_IN, *offer.lists))
        own_lists.change(draft, UseList(kind, following))
        draft.event = Corrected()

    return [Line(use_next, "own-list", value=offer.chosen_name)] if offer.lists else []


def _go_home(draft: Draft) -> None:
    draft.state.router.go_home(draft)


def _teach(draft: Draft) -> None:
    draft.event = Lesson(draft.bottom_view().lesson)


def _need_players(draft: Draft) -> None:
    raise Refusal("need-players")
