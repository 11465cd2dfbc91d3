"""The home screen."""

from hopbox.common.errors import Refusal
from hopbox.engine.intents import Go, Number, Open, Pause, Undo
from hopbox.engine.scene import Action, Intent
from hopbox.engine.state import Draft, Mode, State, View
from hopbox.floor.places import EVERY_PLACE
from hopbox.panel import box_menus, lobby, playing
from hopbox.panel.scene import Home, Tile
from hopbox.people.animals import KEYS


class AtHome(Mode, frozen=True):
    name = "home"

    page: int = 0

    def handle(self, draft: Draft, intent: Intent) -> None:
        state = draft.state
        pages = _pages(state)
        match intent:
            case Number(key) if key <= len(pages[self.page]):
                lobby.open_lobby(draft, pages[self.page][key - 1])
            case Go():
                lobby.open_lobby(draft, pages[self.page][0] if self.page else state.games.party)
            case Pause() if self.page + 1 < len(pages):
                draft.go_to(AtHome(self.page + 1))
            case Pause():
                draft.go_to(AtHome())
                draft.open(box_menus.BoxMenu())
            case Undo() if self.page:
                draft.go_to(AtHome(self.page - 1))
            case Undo():
                playing.return_to_game(draft)
            case _:
                raise Refusal("not-now")

    def view(self, state: State) -> View:
        pages = _pages(state)
        keys = dict(zip(pages[self.page], KEYS, strict=False))
        tiles = []
        for name, key in keys.items():
            setup = lobby.empty_setup(state, name)
            tiles.append(Tile(key, name, lobby.likely_minutes(state, setup), setup.preset.icon))
        more = "pick-game-or-more" if self.page else "party-or-more"
        party = "" if self.page else state.games.party
        entries = tuple(
            Action(Open(name), f"preset.{name}", button=str(keys[name]) if name in keys else None)
            for page in pages
            for name in page
        )
        return View(
            Home(tuple(tiles), self.page + 1, len(pages), party),
            more if self.page + 1 < len(pages) else "pick-game",
            actions=(*entries, Action(Go(), "action.party", button="go")) if party else entries,
            can_undo=state.session is not None or self.page > 0,
            places=EVERY_PLACE,
        )


def _pages(state: State) -> list[list[str]]:
    names = [preset.name for preset, _ in state.games.presets]
    return [names[first : first + len(KEYS)] for first in range(0, len(names), len(KEYS))]
