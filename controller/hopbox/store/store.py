"""What the daemon sees of the saves."""

import logging
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from msgspec import msgpack

from hopbox.engine.messages import (
    Change,
    DropGame,
    MakeCurrent,
    NewGame,
    Recalled,
    Saved,
    Unfinished,
)
from hopbox.engine.results import Result
from hopbox.engine.saved import Preferences, Session
from hopbox.engine.scene import Fault
from hopbox.store import history, journal, preferences, sessions
from hopbox.store.keeper import Keeper
from hopbox.store.tables import ERASING, FILES_TO_PLACE, NAMES, Tables

log = logging.getLogger(__name__)


class Restored(Exception):
    """The commit was refused, as the store is stale. Play must go on from `saved`."""

    def __init__(self, saved: Saved) -> None:
        self.saved = saved


class Store:
    """Every method blocks. After it is opened, use it from one thread."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._keeper = Keeper(folder)
        self._keeper.merged = False
        self._cannot_resume = self._nearly_full = False

    @property
    def faults(self) -> set[Fault]:
        keeper = self._keeper
        present = {
            Fault("save-damaged"): keeper.damaged,
            Fault("save-newer"): keeper.newer,
            Fault("not-saving"): self.behind,
            Fault("cannot-resume"): self._cannot_resume,
            Fault("history-full"): self._nearly_full,
        }
        return {fault for fault, is_present in present.items() if is_present}

    @property
    def behind(self) -> bool:
        """Whether `catch_up` has something to try."""
        return self._keeper.behind

    @property
    def erasing(self) -> bool:
        """Whether an Erase has emptied the save, but has not come to `finish_erasing`."""
        return ERASING in self._tables["box"]

    @property
    def can_restore(self) -> bool:
        return self._keeper.saving and not self.behind and not self.erasing

    @property
    def stale(self) -> bool:
        """Whether a save has come back since `load`, which must then be called again."""
        return self._keeper.merged

    def load(self) -> Saved:
        tables = self._tables
        self._keeper.merged = False
        self._preferences = preferences.read(tables)
        session = _hosted(tables) if tables["game"] else None
        self._cannot_resume = bool(tables["game"]) and session is None
        self._nearly_full = history.fullness(tables) >= history.WARN_AT
        in_play = session is not None and journal.in_play(tables)
        previous = _hosted(history.previous(tables))
        return Saved(self._preferences, session, in_play, previous)

    def commit(self, changes: Sequence[Change], saved: Saved) -> None:
        if self.stale:
            raise Restored(self.load())
        tables = self._tables
        with tables.all_or_nothing():
            journal.write(tables, changes, saved)
            preferences.write(tables, self._preferences, saved.preferences)
        self._preferences = saved.preferences
        if any(isinstance(change, NewGame | DropGame | MakeCurrent) for change in changes):
            self._nearly_full = history.fullness(tables) >= history.WARN_AT
            if tables["game"]:
                self._keeper.known.add(sessions.about(tables).uid)
        if changes:  # These have been on show, and play has gone on.
            self._cannot_resume = False
            self._keeper.damaged &= self.behind
        self._keeper.save()

    def erase(self, kept: Preferences) -> None:
        """Replace the save with one that holds only these. After OSError, nothing has changed."""
        tables = Tables()
        preferences.write(tables, Preferences(), kept)
        tables.put("box", ERASING, b"true")
        tables.put("box", FILES_TO_PLACE, self._tables["box"].get(FILES_TO_PLACE))
        self._keeper.replace(tables)
        self._preferences = kept
        self._cannot_resume = self._nearly_full = False

    def finish_erasing(self) -> None:
        """Once the devices have erased what they keep. It may raise OSError."""
        self._keeper.files.erase_copies()
        self._tables.put("box", ERASING, None)
        self._keeper.save()

    def recall(self) -> Recalled:
        return sessions.recall(self._tables)

    def session(self, game_id: int) -> Session | None:
        return _hosted(history.find(self._tables, game_id))

    def unfinished(self) -> tuple[Unfinished, ...]:
        return history.unfinished(self._tables)

    def themes(self) -> frozenset[str]:
        return history.themes(self._tables)

    def results(self, limit: int) -> list[Result]:
        return history.results(self._tables, limit)

    def result(self, game_id: int) -> Result | None:
        return history.result(self._tables, game_id)

    def copy(self) -> Tables | None:
        """For a backup. None if the folder may hold games that could not be read."""
        if not self._keeper.has_read or self._keeper.newer:
            return None
        copy = Tables()
        copy.copy_from(self._tables, NAMES)
        return copy

    def replace(self, tables: Tables, files: Mapping[str, bytes | None]) -> None:
        """With a backup's, all or nothing. The store is then stale. The pages stay on, or off."""
        preferences.put(tables, {"pages": self._preferences.pages})
        tables.put("box", ERASING, None)
        tables.put("box", FILES_TO_PLACE, msgpack.encode(files))
        self._keeper.replace(tables)
        self._keeper.merged = True

    def catch_up(self) -> None:
        """Put what is in memory on disk, if the disk will now take it."""
        self._keeper.catch_up()

    def close(self) -> None:
        self._keeper.close()

    @cached_property
    def _preferences(self) -> Preferences:
        """As they were last loaded or saved. A start calls `load`, and so reads them only once."""
        return preferences.read(self._tables)

    @property
    def _tables(self) -> Tables:
        return self._keeper.tables


def _hosted(game: Tables | None) -> Session | None:
    if game is None:
        return None
    try:
        return sessions.read(game)
    except Exception as error:  # The rows are sound, and wait for a release that can read them.
        about = sessions.about(game)
        log.warning("Game %s (%s) is kept, but cannot be resumed: %r", about.id, about.name, error)
        return None
