"""Which theme is in hand, and the owner's own themes."""

import zlib

import msgspec

from hopbox.common.errors import Refusal
from hopbox.engine.events import Corrected
from hopbox.engine.intents import DeleteTheme, SaveTheme, UseTheme
from hopbox.engine.messages import ListThemes
from hopbox.engine.state import Draft, State
from hopbox.themes.shipped import Shipped
from hopbox.themes.theme import USUAL_THEME, Theme

MOST_THEMES = 50
MOST_KEPT = 250  # with replaced and deleted ones; beyond it go those that no kept game has


def in_hand(state: State) -> str:
    """A game keeps the theme that it began with."""
    return state.in_play.theme if state.in_play else state.preferences.theme


def on_offer(state: State) -> list[str]:
    own = (key for key in state.preferences.themes if key not in state.preferences.old_themes)
    return list(
        dict.fromkeys((USUAL_THEME, *Shipped(state.preferences.language, state.settings), *own))
    )


def find(state: State, theme_id: str) -> Theme:
    """The usual theme stands in for one that is gone."""
    shipped = Shipped(state.preferences.language, state.settings)
    return state.preferences.themes.get(theme_id) or shipped.get(theme_id) or shipped[USUAL_THEME]


def id_of(theme: Theme) -> str:
    """Each version has its own, so an edit never reaches a game that has begun."""
    return f"own-{zlib.crc32(msgspec.json.encode(theme)):08x}"


def change(draft: Draft, intent: UseTheme | SaveTheme | DeleteTheme) -> None:
    state, now = draft.state, draft.remember()
    match intent:
        case UseTheme(theme_id) if theme_id in (*on_offer(state), *now.themes):
            now.theme = theme_id
        case DeleteTheme(theme_id) if theme_id in now.themes:
            now.old_themes += (theme_id,)
            now.theme = USUAL_THEME if now.theme == theme_id else now.theme
        case SaveTheme(theme, replaces):
            now.theme = id_of(theme)
            now.themes = {**now.themes, now.theme: theme}
            now.old_themes += (replaces,) if replaces in now.themes else ()
        case _:
            raise Refusal("bad-value")
    # Using one that was deleted or replaced brings it back, which is how both are undone.
    now.old_themes = tuple(key for key in dict.fromkeys(now.old_themes) if key != now.theme)
    if len(now.themes) - len(now.old_themes) > MOST_THEMES:
        raise Refusal("too-many-themes")
    if len(now.themes) > MOST_KEPT:
        draft.request = ListThemes()
    if state.in_play:
        state.revision += 1
    else:
        draft.event = Corrected()


def forget_old(draft: Draft, played: frozenset[str]) -> None:
    now = draft.remember()
    gone = [key for key in now.old_themes if key not in played][: len(now.themes) - MOST_KEPT]
    now.themes = {key: theme for key, theme in now.themes.items() if key not in gone}
    now.old_themes = tuple(key for key in now.old_themes if key not in gone)
