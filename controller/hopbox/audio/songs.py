"""Has the studio make what is missing, and knows what is ready to play."""

import logging
import signal
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from hopbox.audio import programs, records, studio
from hopbox.audio.files import need_room
from hopbox.audio.records import Record, Source
from hopbox.audio.worker import Urgency, Worker
from hopbox.common.disk import replacing
from hopbox.common.errors import HopboxError

_URGENCY = {"effect": Urgency.EFFECT, "tune": Urgency.TUNE, "song": Urgency.SONG}

log = logging.getLogger(__name__)


class _Studio:
    def __init__(self, source: Source, target: Path) -> None:
        self.program = programs.start("studio", source.kind, source.name, target)

    def close(self) -> None:
        programs.stop(self.program)


class Library:
    """Nothing here blocks. `changed` is called on the worker's thread."""

    def __init__(
        self, folder: Path, songs: Path, worker: Worker, changed: Callable[[], None]
    ) -> None:
        self._refusals: dict[Source, str] = {}
        self.stocked = False
        self.folder, self._songs = folder, songs
        self._worker = worker
        self._changed = changed
        self._ready: dict[Source, Record] = {}  # replaced whole, so any thread may read it

    def music(self) -> list[Record]:
        """The owner's songs, then the box's tunes."""
        found = (record for record in self._ready.values() if record.source.kind != "effect")
        return sorted(found, key=lambda record: (record.source.kind, record.source.name))

    def effect(self, name: str) -> Record | None:
        return next((r for s, r in self._ready.items() if s.name == name), None)

    def restock(self) -> None:
        """Looks for songs that have come or gone, and makes all that is missing."""
        self.stocked = True
        self._worker.add("restock", Urgency.AWAITED, self._restock)

    def make_first(self, kind: str, name: str | None = None) -> Future[None]:
        """For a page that is waiting: the effect of that name, or any one tune."""

        def job() -> None:
            found = records.sources(self._songs)
            self._make(next(s for s in found if s.kind == kind and name in (None, s.name)))

        return self._worker.ask(job)

    def remake(self, path: Path) -> None:
        """The file has turned out to be damaged."""

        def job() -> None:
            self._ready = {s: r for s, r in self._ready.items() if r.path != path}
            path.unlink(missing_ok=True)
            self._restock()

        self._worker.add(path, Urgency.AWAITED, job)

    def _restock(self) -> None:
        sources = list(records.sources(self._songs))
        self._ready = {s: record for s, record in self._ready.items() if s in sources}
        self._refusals = {s: why for s, why in self._refusals.items() if s in sources}
        for source in sources:
            if not self._look_up(source):
                self._worker.add(source, _URGENCY[source.kind], partial(self._make, source))
        wanted = {source.id for source in sources}
        for path in self.folder.glob("*.*"):
            if path.stem not in wanted:
                path.unlink(missing_ok=True)
        self._changed()

    def _look_up(self, source: Source) -> bool:
        """Whether it is ready, or refused."""
        try:
            record = self._ready.get(source) or records.kept(source, self.folder)
        except HopboxError as error:
            if source not in self._refusals:
                log.warning("%s", error)
                self._refusals = {**self._refusals, source: str(error)}
            return True
        if record is not None:
            self._ready = {**self._ready, source: record}
        return record is not None

    def _make(self, source: Source) -> None:
        if not self._look_up(source):
            path = records.path_of(source, self.folder)
            if source.kind == "song":
                need_room(self.folder)
            try:
                with replacing(path) as part:
                    self._run_studio(source, part)
            except _Refused as refusal:
                path.with_suffix(".refused").write_text(str(refusal), "utf-8")
            self._look_up(source)
        self._changed()

    def _run_studio(self, source: Source, target: Path) -> None:
        program = self._worker.tool(source, lambda: _Studio(source, target)).program
        last_words = program.communicate()[0].decode(errors="replace").strip().rpartition("\n")[2]
        if program.returncode:
            self._worker.check()
            if program.returncode == studio.REFUSED:
                raise _Refused(last_words)
            if source.kind == "song" and -program.returncode in (signal.SIGSEGV, signal.SIGABRT):
                raise _Refused("it crashed the decoder. Save it again")
            raise HopboxError(f"{source.name}: not made ready ({last_words or 'it crashed'}).")


class _Refused(Exception):
    pass
