"""Fetches a Piper voice by name from its makers' hub."""

import json
import os
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import urlopen

import truststore

from hopbox.audio.voice.piper import NAME, cut_in_halves
from hopbox.common.disk import replacing
from hopbox.common.errors import HopboxError

HUB = "https://huggingface.co"  # HF_ENDPOINT names a mirror, as it does for the hub's own client.
VOICES = "rhasspy/piper-voices"
USUAL = {"en": "en_US-john-medium", "es": "es_ES-davefx-medium"}
LARGEST_MODEL_BYTES = 200 * 2**20
LARGEST_TEXT_BYTES = 2**20


class NotThere(HopboxError):
    pass


def fetch(name: str, folder: Path) -> Path:
    """The model comes last, so a voice is either whole or not there."""
    model = folder / f"{name}.onnx"
    config = _text(name, f"{name}.onnx.json")
    try:
        json.loads(config)["phoneme_id_map"]
    except (ValueError, LookupError, TypeError):
        raise HopboxError(
            f"{name}: the answer was no voice. If this network has a sign-in page, sign in first."
        ) from None
    with replacing(model) as part:
        _download(name, model.name, part)
        with replacing(folder / f"{name}.onnx.json") as config_part:
            config_part.write_text(config, "utf-8")
        for stale in (*folder.glob(f"{name}.first*"), *folder.glob(f"{name}.second*")):
            stale.unlink()
    cut_in_halves(model)
    return model


def licence(name: str) -> str:
    """What the voice's card says of its recordings, and of any voice that it was tuned from."""
    page = f"{HUB}/{VOICES}/tree/main/{_place(name)}"
    try:
        card = _text(name, "MODEL_CARD")
    except NotThere:
        card = ""
    if not (stated := re.search(r"(?im)^\W*licen[cs]e: *(\S.*)$", card)):
        return f"the hub gave none. Read it at {page}"
    terms = stated[1][:200].strip()
    if tuned := re.search(r"(?i)\b(?:fine.?)?tuned\b.{0,60}?\bfrom (.{1,160})", card):
        terms += f". It was tuned from {tuned[1].strip().rstrip('.')}, whose licence applies too"
        if "lessac" in tuned[1].lower():
            terms += " and restricts commercial use"
    return f"{''.join(filter(str.isprintable, terms))} ({page})"


def _place(name: str) -> str:
    if not (parts := NAME.fullmatch(name)):
        raise HopboxError(
            f"{name[:60]!r} is not a voice's name. One looks like {USUAL['en']}; "
            f"they are listed at {HUB}/{VOICES}."
        )
    return "{0}/{0}_{1}/{2}/{3}".format(*parts.groups())


def _text(name: str, file: str) -> str:
    with _answer(name, file) as answer:
        return answer.read(LARGEST_TEXT_BYTES).decode(errors="replace")


def _download(name: str, file: str, target: Path) -> None:
    with _answer(name, file) as answer, target.open("wb") as copy:
        while block := answer.read(2**16):
            copy.write(block)
            if copy.tell() + (answer.length or 0) > LARGEST_MODEL_BYTES:
                raise HopboxError(f"{name}: larger than {LARGEST_MODEL_BYTES >> 20} MiB.")
        if answer.length or not copy.tell():
            raise HopboxError(f"{name}: the download was cut short. Try again.")


@contextmanager
def _answer(name: str, file: str) -> Iterator[HTTPResponse]:
    hub = os.environ.get("HF_ENDPOINT", HUB).rstrip("/")
    url = f"{hub}/{VOICES}/resolve/main/{quote(f'{_place(name)}/{file}')}"
    # Python from python.org comes with no certificates on a Mac, so it uses the system's.
    trusting = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urlopen(url, timeout=60, context=trusting) as answer:
            yield answer
    except HTTPError as error:
        if error.code in (401, 403, 404):
            raise NotThere(f"{name}: no such voice. They are listed at {HUB}/{VOICES}.") from None
        raise HopboxError(f"{name}: {hub} answered {error.code}. Try again later.") from None
    except (OSError, HTTPException) as error:
        why = getattr(error, "reason", error)
        fix = "Check the network and the room on the disk"
        if isinstance(why, ssl.SSLCertVerificationError):
            fix = "Check this computer's date, or try a network that does not filter the web"
        raise HopboxError(f"{name}: not fetched ({why}). {fix}, then try again.") from None
