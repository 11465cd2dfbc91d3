"""The phone gives a name a "say it like", and shows how the voice and the songs are."""

import asyncio
import secrets
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from hopbox.common.errors import HopboxError
from hopbox.devices.actions import Box, DeviceAction, Nothing
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.sound.sounds import Sounds
from hopbox.engine.intents import SayLike, Tap
from hopbox.engine.scene import Player
from hopbox.render.speech import names
from hopbox.words import Words

if TYPE_CHECKING:
    from hopbox.audio.soundtrack import Soundtrack

_Text = Annotated[str, Meta(max_length=200)]


class Name(Struct, frozen=True, forbid_unknown_fields=True):
    name: _Text


class Spelling(Name, frozen=True):
    like: _Text


def actions(box: Box, setup: DeviceSetup) -> Mapping[str, DeviceAction]:
    def soundtrack() -> "Soundtrack":
        sounds = box.device(Sounds.name)
        assert isinstance(sounds, Sounds)
        return sounds.soundtrack

    async def state(_: Nothing) -> object:
        from hopbox.audio.songs import listed

        model, own = soundtrack().narrator.models.get(box.scene.language), soundtrack().songs
        songs = await asyncio.to_thread(listed, own.folder, own.copies)
        if any(not song.track and not song.refusal for song in songs):
            own.look()
        return {
            "voice": model and model.path.stem,
            "folder": str(own.folder),
            "songs": [
                {"name": s.name, "ready": bool(s.track), "refusal": s.refusal} for s in songs
            ],
        }

    async def spelling(asked: Name) -> object:
        return {"like": box.scene.say_like.get(asked.name, "")}

    async def say_like(asked: Spelling) -> object:
        like = " ".join(asked.like.split())
        if like and not names.sayable(like):
            words = Words(box.scene.language)
            raise HopboxError(words("page.say-like.unsayable", most=names.LONGEST))
        intent = SayLike(asked.name, names.sayable(like))
        if refusal := await box.tap(Tap(secrets.token_hex(8), box.scene.version, intent)):
            raise HopboxError(Words(box.scene.language)(f"refused.{refusal}"))
        return await spelling(asked)

    async def hear(asked: Name) -> object:
        from hopbox.audio.soundtrack import players

        language = box.scene.language
        named = (player for player in players(box.scene) if player.name == asked.name)
        if not (text := soundtrack().name(next(named, Player(0, asked.name, None)), language)):
            raise HopboxError(Words(language)("page.say-like.needed"))
        return {"wav": await soundtrack().speech(f"{text}!", language)}

    return {
        "state": DeviceAction(Nothing, "{}", state),
        "spelling": DeviceAction(Name, '{"name":"Niamh"}', spelling),
        "say-like": DeviceAction(Spelling, '{"name":"Niamh","like":"Neev"}', say_like),
        "hear": DeviceAction(Name, '{"name":"Niamh"}', hear),
    }
