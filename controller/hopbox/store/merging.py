"""Joins a save that has come back with the games that were played without it."""

from msgspec import json
from msgspec.structs import replace

from hopbox.store import history, sessions
from hopbox.store.tables import ABOUT, IN_PLAY, Tables


def add_games(tables: Tables, earlier: Tables, known: set[int]) -> bool:
    """Put the games of `earlier` whose uids are not known before ours. True if there were any."""
    new = [game for game in history.games(earlier) if game.uid not in known]
    if not new:
        return False
    shift = max(game.id for game in new)
    if tables["game"]:
        about = sessions.about(tables)
        tables.put("game", ABOUT, json.encode(replace(about, id=about.id + shift)))
        history.put_away(earlier)
    elif earlier["game"] and sessions.about(earlier).uid not in known:
        tables.copy_game(earlier)
        tables.put("box", IN_PLAY, earlier["box"].get(IN_PLAY))

    ours = [
        replace(past, about=replace(past.about, id=past.about.id + shift))
        for _, past in history.newest_first(tables)
    ]
    theirs = [past for _, past in history.newest_first(earlier) if past.about.uid not in known]
    tables.clear("past")
    for past in reversed(ours + theirs):
        history.add(tables, past)
    return True
