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


class Narrator:
    def __init__(
        self, folder: Path, speakers: dict[str, Model], islands: Islands, worker: Worker
    ) -> None:
        self.speakers = speakers  # by language
        self.book = Phrasebook(folder)
        self._folder = folder
        self._islands = islands
        self._worker = worker
        self._language = ""
        self._broken: set[Model] = set()
        self._erasures = 0
        self._erasing = threading.Lock()

    def speak(self, language: str) -> None:
        """From now on. What has yet to be rendered of another language is dropped."""
        if language != self._language:
            self._language = language
            self._broken.clear()
            if language in self.speakers:
                self._worker.add(language, Urgency.CATALOGUE, partial(self._study, language))

    def learn(self, texts: Iterable[str], urgency: Urgency = Urgency.NAME) -> None:
        """Names, or lines that may hold one."""
        self._order(texts, self._language, PERSONAL, urgency)

    def learn_now(self, text: str) -> Future[None]:
        language, erasures = self._language, self._erasures

        def job() -> None:
            for phrase in phrases.cut(text) if language in self.speakers else ():
                self._render(phrase, language, PERSONAL, erasures)

        return self._worker.ask(job)

    def clips(self, text: str) -> list[tuple[str, float]] | None:
        """The line in the natural voice. If it is not ready, it will be the next time."""
        if (speaker := self.speakers.get(self._language)) is None:
            return None
        if (clips := self.book.clips(speaker.id, text)) is None:
            self.learn([text], Urgency.MISSED_LINE)
        return clips

    def render_again(self, damaged: Path) -> None:
        self._worker.add(damaged, Urgency.AWAITED, partial(self.book.discard, damaged))

    def erase_names(self) -> None:
        """Blocks. A name that is waiting, or being rendered, is not kept either."""
        with self._erasing:
            self._erasures += 1
            self.book.erase_names()

    def _study(self, language: str) -> None:
        self._order(vocabulary.texts(language, self._islands), language, COMMON, Urgency.CATALOGUE)

    def _order(self, texts: Iterable[str], language: str, shelf: str, urgency: Urgency) -> None:
        if (speaker := self.speakers.get(language)) is None:
            return
        for text in texts:
            for phrase in phrases.cut(text):
                if not self.book.has(speaker.id, phrase):
                    job = partial(self._render, phrase, language, shelf, self._erasures)
                    self._worker.add((phrase, language, shelf, self._erasures), urgency, job)

    def _render(self, phrase: str, language: str, shelf: str, erasures: int) -> None:
        speaker = self.speakers[language]
        stale = language != self._language or speaker in self._broken
        if stale or self.book.has(speaker.id, phrase):
            return
        need_room(self._folder)
        try:
            sound = self._worker.tool(speaker, lambda: Piper(speaker)).render(phrase)
        except HopboxError:
            self._worker.check()
            self._broken.add(speaker)
            raise
        path = self.book.path(speaker.id, phrase, shelf)
        with self._erasing:
            if shelf == COMMON or erasures == self._erasures:
                with replacing(path) as part:
                    part.write_bytes(sound)
                self.book.add(path)
