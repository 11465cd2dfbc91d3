"""The box's voice, effects and music, for a page to play.

A call holds names, so these URLs hold a secret that only the stream of scenes gives out. Whoever
may read the captions may hear them, and nobody else.
"""

import asyncio
import secrets
import shutil
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route

from hopbox.audio import levels, tracks
from hopbox.audio.orders import Spoken
from hopbox.common.errors import HopboxError
from hopbox.devices.sound.sounds import Sounds
from hopbox.engine.scene import Scene
from hopbox.render.speech import calls, glance_call
from hopbox.render.tones import effects
from hopbox.web.server.answers import json
from hopbox.web.server.box import Box

if TYPE_CHECKING:
    from hopbox.audio.soundtrack import Soundtrack

_TYPES = {".mp3": "audio/mpeg", ".flac": "audio/flac"}


class PageSounds:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._secret = secrets.token_urlsafe(16)
        self.routes: list[BaseRoute] = [
            Route("/api/sound/{secret}/effect/{name}", self._effect),
            Route("/api/sound/{secret}/music", self._playing),
            Route("/api/sound/{secret}/music/{id}", self._music),
            Route("/api/sound/{secret}/call/{moment:int}", self._call),
            Route("/api/sound/{secret}/call/{moment:int}/{line:int}", self._part),
            Route("/api/sound/{secret}/glance/{moment:int}", self._call),
            Route("/api/sound/{secret}/glance/{moment:int}/{line:int}", self._part),
        ]

    def cues(self, scene: Scene) -> dict[str, object]:
        """For the stream of scenes."""
        return {
            "url": f"/api/sound/{self._secret}",
            "effects": effects(scene),
            "may_come": [*tracks.effects()] if scene.game else (),
            "gain": levels.gain(scene.volume),
            "ducked": levels.DUCKED,
        }

    async def _effect(self, request: Request) -> Response:
        self._soundtrack(request)
        return _file(tracks.effects().get(request.path_params["name"]))

    async def _playing(self, request: Request) -> Response:
        """Which track is on and how far it has got, or null."""
        if (playing := self._soundtrack(request).playing()) is None:
            return json(None)
        return json({"id": playing[0].id, "seconds": playing[1], "loops": playing[0].loops})

    async def _music(self, request: Request) -> Response:
        every = (*self._soundtrack(request).songs.ready, *tracks.tunes().values())
        return _file(next((t.path for t in every if t.id == request.path_params["id"]), None))

    async def _call(self, request: Request) -> Response:
        """The call's parts, each with the voice that the box has for it, if any."""
        plain = "plain" if shutil.which("espeak-ng") else None
        return json(
            [
                {"at": part.at, "text": part.text, "language": part.language}
                | {"voice": "natural" if part.clips else plain}
                for part in self._parts(request)
            ]
        )

    async def _part(self, request: Request) -> Response:
        from hopbox.audio.voice import clips, espeak

        speed = self._soundtrack(request).words_per_minute
        with suppress(IndexError, clips.Damaged, HopboxError):
            part = self._parts(request)[request.path_params["line"]]
            if part.clips:
                wav = await asyncio.to_thread(clips.join, part.clips)
            else:
                wav = await asyncio.to_thread(espeak.render, part.text, part.language, speed)
            return Response(wav, media_type="audio/wav")
        raise HTTPException(404)

    def _parts(self, request: Request) -> list[Spoken]:
        scene = self._box.scene
        lines = glance_call(scene).lines if "/glance/" in request.url.path else calls(scene)
        if request.path_params["moment"] != scene.moment.id:
            lines = ()
        return self._soundtrack(request).spoken(lines, scene.language)

    def _soundtrack(self, request: Request) -> "Soundtrack":
        sounds = self._box.device(Sounds.name)
        allowed = secrets.compare_digest(
            request.path_params["secret"].encode(), self._secret.encode()
        )
        if not (allowed and isinstance(sounds, Sounds)):
            raise HTTPException(404)
        return sounds.soundtrack


def _file(path: Path | None) -> Response:
    if path is None or not path.exists():
        raise HTTPException(404)
    return FileResponse(path, media_type=_TYPES.get(path.suffix))
