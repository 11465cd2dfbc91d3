"""All that can be played, kept up with the scene. The speaker and the pages both draw on it."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from hopbox.audio.files import LAST_TRACKS, RENDERED, SONG_COPIES
from hopbox.audio.orders import Spoken
from hopbox.audio.songs import Songs
from hopbox.audio.tracks import Playlist, Track
from hopbox.audio.voice import clips, espeak, piper, vocabulary
from hopbox.audio.voice.narrator import Narrator
from hopbox.audio.worker import Urgency, Worker
from hopbox.common.disk import write_whole
from hopbox.engine.events import Winners
from hopbox.engine.scene import Player, Scene
from hopbox.panel.scene import Lobby, Opened
from hopbox.render.sound import Sentence
from hopbox.render.speech import names
from hopbox.settings import Islands
from hopbox.words import Words

PATIENCE_SECONDS = 20.0


class Soundtrack:
    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        folder: Path,
        songs: Path,
        islands: Islands,
        words_per_minute: int,
    ) -> None:
        self.words_per_minute = words_per_minute
        self.worker = Worker()
        self.songs = Songs(songs, folder / SONG_COPIES, self.worker)
        models = piper.ready(folder, self.words_per_minute)
        self.narrator = Narrator(folder / RENDERED, models, islands, self.worker)
        self.say_like: dict[str, str] = {}
        self._last_tracks = folder / LAST_TRACKS
        self._playlist = Playlist()
        with suppress(OSError):
            self._playlist = Playlist(*self._last_tracks.read_text("ascii", "replace").split()[:2])
        self.making_room = False  # for a backup; what is already rendered still plays
        self._loop = loop
        self._scene: Scene | None = None
        self._learnt: tuple[object, ...] = ()

    def follow(self, scene: Scene) -> None:
        before, self._scene, self.say_like = self._scene, scene, scene.say_like
        self.worker.rest(scene.mode == "asleep" or self.making_room)
        self.narrator.speak(scene.language)
        self._follow_music(scene)
        fresh = before is None or before.moment.id != scene.moment.id
        if before is None or (fresh and isinstance(scene.moment.event, Opened)):
            self.songs.look()
        if self.narrator.models and (fresh or before is None or before.screen != scene.screen):
            self.worker.add("soon", Urgency.AWAITED, self._learn_what_comes)
        self._learn_names(scene)

    def playing(self) -> tuple[Track, float] | None:
        return self._playlist.playing(self._loop.time())

    def spoken(self, lines: Iterable[Sentence], language: str, began: float = 0.0) -> list[Spoken]:
        """A call in parts, each for one voice. It never waits: what has no clips is espeak-ng's."""
        texts = ((line.at, names.spoken(line, language, self.say_like)) for line in lines)
        return [
            Spoken(began + at, part, self.narrator.clips(part, its), its)
            for at, text in texts
            for part, its in vocabulary.parts(text, language)
        ]

    def name(self, player: Player, language: str) -> str:
        """As the voice is given it, or "" if the player goes by a number."""
        words = Words(language)
        written = self.say_like.get(player.name) or names.written(player, words)
        return written and names.pronounced(written, words)

    async def speech(self, text: str, language: str) -> bytes:
        """A WAV, for someone who will wait a little for the natural voice."""
        with suppress(TimeoutError):  # The worker rests while the box sleeps.
            rendered = asyncio.wrap_future(self.narrator.learn_now(text))
            await asyncio.wait_for(rendered, PATIENCE_SECONDS)
        if found := self.narrator.clips(text):
            with suppress(clips.Damaged):
                return await asyncio.to_thread(clips.join, found)
        return await asyncio.to_thread(espeak.render, text, language, self.words_per_minute)

    def erase(self) -> None:
        """Blocks."""
        self.narrator.erase_names()
        self._learnt = ()

    def _follow_music(self, scene: Scene) -> None:
        playlist = self._playlist
        if isinstance(scene.screen, Lobby | Winners):
            playlist.new_game()
        before = f"{playlist.first} {playlist.last}"
        playlist.play(scene.mode == "awake" and scene.music, self.songs.ready, self._loop.time())
        if (now := f"{playlist.first} {playlist.last}") != before:
            # Kept on disk, so that next week's party opens with another tune.
            note = partial(write_whole, self._last_tracks, now.encode())
            self.worker.add(now, Urgency.AWAITED, note)

    def _learn_names(self, scene: Scene) -> None:
        if not self.narrator.models:
            return
        known = (scene.language, self.say_like, players(scene), scene.theme)
        if known != self._learnt:
            self._learnt = known
            texts = [f"{self.name(each, scene.language)}!" for each in known[2]]
            texts += vocabulary.of_theme(scene.theme, scene.language)
            self.narrator.keep(texts)
            self.narrator.learn(texts, Urgency.NAME)

    def _learn_what_comes(self) -> None:
        if self._scene is not None:
            self.narrator.learn(vocabulary.coming(self._scene), Urgency.SOON)


def players(scene: Scene) -> list[Player]:
    under = scene.behind or scene.screen
    if isinstance(under, Lobby):
        return list(under.players)
    return [*scene.on_paper, *(standing.player for standing in scene.standings)]
