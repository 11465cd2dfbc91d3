"""Has phrases rendered before they are needed, and says which are ready. Nothing here waits."""

import threading
from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from hopbox.audio.files import need_room
from hopbox.audio.voice import phrases, vocabulary
from hopbox.audio.voice.phrasebook import COMMON, PERSONAL, Phrasebook
from hopbox.audio.voice.piper import Model, Piper
from hopbox.audio.worker import Urgency, Worker
from hopbox.common.disk import replacing
from hopbox.common.errors import HopboxError
from hopbox.settings import Islands

Clips = list[tuple[str, float]]  # files, each with the pause after it


class Narrator:
    def __init__(
        self, folder: Path, models: dict[str, Model], islands: Islands, worker: Worker
    ) -> None:
        self.models = models  # by language
        self.book = Phrasebook(folder)
        self._folder = folder
        self._islands = islands
        self._worker = worker
        self._language = ""
        self._broken: set[Model] = set()
        self._catalogue_full = False
        self._erasures = 0
        self._erasing = threading.Lock()

    def speak(self, language: str) -> None:
        """From now on. What has yet to be rendered of another language's catalogue is dropped."""
        if language != self._language:
            self._language, self._catalogue_full = language, False
            self._broken.clear()
            if language in self.models:
                self._worker.add(language, Urgency.CATALOGUE, partial(self._study, language))

    def learn(self, texts: Iterable[str], urgency: Urgency) -> None:
        """Names, or lines that may hold one."""
        self._order(self._phrases(texts), PERSONAL, urgency)

    def keep(self, texts: Iterable[str]) -> None:
        """However many other lines are learnt, these stay."""
        self.book.keep(PERSONAL, ((model.id, phrase) for model, phrase in self._phrases(texts)))

    def learn_now(self, text: str) -> Future[None]:
        wanted, erasures = self._phrases([text]), self._erasures

        def job() -> None:
            for model, phrase in wanted:
                self._render(model, phrase, PERSONAL, erasures)

        return self._worker.ask(job)

    def clips(self, text: str, language: str = "") -> Clips | None:
        """The text in the natural voice. If it is not ready, it will be the next time."""
        if (model := self.models.get(language or self._language)) is None:
            return None
        if (clips := self.book.clips(model.id, text)) is None:
            self._order(
                [(model, each) for each in phrases.cut(text)], PERSONAL, Urgency.MISSED_LINE
            )
        return clips

    def render_again(self, damaged: Path) -> None:
        self._worker.add(damaged, Urgency.AWAITED, partial(self.book.discard, damaged))

    def erase_names(self) -> None:
        """Blocks. A name that is waiting, or being rendered, is not kept either."""
        with self._erasing:
            self._erasures += 1
            self.book.erase_names()

    def _study(self, language: str) -> None:
        if language == self._language:
            wanted = self._phrases(vocabulary.texts(language, self._islands))
            self.book.keep(COMMON, ((model.id, phrase) for model, phrase in wanted))
            self._order(wanted, COMMON, Urgency.CATALOGUE)

    def _phrases(self, texts: Iterable[str]) -> list[tuple[Model, str]]:
        """The other language's come last, since Piper takes seconds to change its voice."""
        parts = [part for text in texts for part in vocabulary.parts(text, self._language)]
        return [
            (self.models[language], phrase)
            for text, language in sorted(parts, key=lambda part: part[1] != self._language)
            if language in self.models
            for phrase in phrases.cut(text)
        ]

    def _order(self, wanted: Iterable[tuple[Model, str]], kind: str, urgency: Urgency) -> None:
        for model, phrase in wanted:
            if not self.book.has(model.id, phrase):
                job = (model, phrase, kind, self._erasures)
                self._worker.add(job, urgency, partial(self._render, *job))

    def _render(self, model: Model, phrase: str, kind: str, erasures: int) -> None:
        if kind == COMMON and (self._catalogue_full or model != self.models.get(self._language)):
            return
        if model in self._broken or self.book.has(model.id, phrase):
            return
        need_room(self._folder)
        try:
            sound = self._worker.tool(model, lambda: Piper(model)).render(phrase)
        except HopboxError:
            self._worker.check()
            self._broken.add(model)
            raise
        path = self.book.path(model.id, phrase, kind)
        with self._erasing:
            if kind == COMMON or erasures == self._erasures:
                with replacing(path) as part:
                    part.write_bytes(sound)
                if not self.book.add(path) and kind == COMMON:
                    self._catalogue_full = True
