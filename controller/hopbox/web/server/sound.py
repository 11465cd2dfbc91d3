"""The box's voice, effects and music, for a page to play.

A call holds names, so these URLs hold a secret that only the stream of scenes gives out. Whoever
may read the captions may hear them, and nobody else. An <audio> element could not send a PIN.
"""

import asyncio
import secrets
from contextlib import suppress
from typing import TYPE_CHECKING

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route

from hopbox.audio import levels
from hopbox.devices.sound.sounds import Sounds
from hopbox.render.sound import EFFECTS
from hopbox.render.speech import calls
from hopbox.render.tones import effects
from hopbox.scene import Scene
from hopbox.web.server.answers import json
from hopbox.web.server.box import Box

if TYPE_CHECKING:
    from hopbox.audio.records import Record
    from hopbox.audio.soundtrack import Soundtrack


class PageSounds:
    def __init__(self, box: Box) -> None:
        self._box = box
        self._secret = secrets.token_urlsafe(16)
        self.routes: list[BaseRoute] = [
            Route("/api/sound/{secret}/effect/{name}", self._effect),
            Route("/api/sound/{secret}/music", self._playing),
            Route("/api/sound/{secret}/music/{id}", self._music),
            Route("/api/sound/{secret}/call/{moment:int}", self._call),
            Route("/api/sound/{secret}/call/{moment:int}/{line:int}", self._line),
        ]

    def cues(self, scene: Scene) -> dict[str, object]:
        """For the stream of scenes."""
        return {
            "url": f"/api/sound/{self._secret}",
            "effects": effects(scene),
            "may_come": EFFECTS if scene.game else (),
            "gain": levels.gain(scene.volume),
            "ducked": levels.DUCKED,
        }

    async def _effect(self, request: Request) -> Response:
        soundtrack, name = self._stock(request), request.path_params["name"]
        if name in EFFECTS and soundtrack.library.effect(name) is None:
            await soundtrack.wait_for(soundtrack.library.make_first("effect", name))
        return _file(soundtrack.library.effect(name) if name in EFFECTS else None)

    async def _playing(self, request: Request) -> Response:
        """Which tune is on and how far it has got, or null."""
        soundtrack = self._stock(request)
        if not soundtrack.library.music():
            await soundtrack.wait_for(soundtrack.library.make_first("tune"))
        if not soundtrack.library.stocked:
            soundtrack.library.restock()
        soundtrack.follow(self._box.scene)
        playing = soundtrack.playing()
        return json(playing and {"id": playing[0].source.id, "seconds": playing[1]})

    async def _music(self, request: Request) -> Response:
        music = self._stock(request).library.music()
        return _file(next((r for r in music if r.source.id == request.path_params["id"]), None))

    async def _call(self, request: Request) -> Response:
        """Each line as a voice should be given it, and whether the natural voice has it."""
        narrator = self._stock(request).narrator
        texts = self._texts(request)
        return json([{"text": text, "natural": bool(narrator.clips(text))} for text in texts])

    async def _line(self, request: Request) -> Response:
        from hopbox.audio.voice import clips

        narrator, texts = self._stock(request).narrator, self._texts(request)
        with suppress(IndexError, clips.Damaged):
            if found := narrator.clips(texts[request.path_params["line"]]):
                return Response(await asyncio.to_thread(clips.join, found), media_type="audio/wav")
        raise HTTPException(404)

    def _texts(self, request: Request) -> list[str]:
        scene = self._box.scene
        lines = calls(scene) if request.path_params["moment"] == scene.moment.id else ()
        return [self._stock(request).spoken(line, scene.language) for line in lines]

    def _stock(self, request: Request) -> "Soundtrack":
        sounds = self._box.device(Sounds.name)
        allowed = secrets.compare_digest(
            request.path_params["secret"].encode(), self._secret.encode()
        )
        if not (allowed and isinstance(sounds, Sounds)):
            raise HTTPException(404)
        return sounds.soundtrack


def _file(record: "Record | None") -> Response:
    if record is None or not record.path.exists():
        raise HTTPException(404)
    return FileResponse(record.path, media_type="audio/flac")
