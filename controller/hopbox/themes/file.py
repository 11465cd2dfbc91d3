"""A theme as one JSON file, which can be passed to a colleague."""

import re
import unicodedata
from typing import Any

import msgspec

from hopbox.common import textfile
from hopbox.common.errors import HopboxError
from hopbox.common.icons import Icon
from hopbox.themes.theme import Theme, Thing, find_picture
from hopbox.words import Words, languages

FORMAT = 1
LIMIT_BYTES = 64 * 1024
ISLANDS, TOKENS = 10, 21
LONGEST = {"name": 24, "picture": 60, "clue": 80, "fact": 200, "say": 40, "language": 12}


class _Wrong(Exception):
    def __init__(self, key: str, /, **values: Any) -> None:
        self.key, self.values = key, values


def read(data: bytes, source: str, words: Words | None = None) -> Theme:
    """Raises a HopboxError that names the file, the place in it and the fix."""
    try:
        return _theme(_parse(data))
    except _Wrong as wrong:
        say, values = words or Words(), wrong.values
        if "where" in values:
            kind, number = values["where"]
            values["where"] = say(f"theme.where.{kind}", number=number)
        if "key" in values:
            values["key"] = say(f"theme.field.{values['key']}")
        reason = say(f"theme.{wrong.key}", **values)
        raise HopboxError(f"{source}: {reason}") from None


def write(theme: Theme) -> bytes:
    def fields(thing: Thing) -> dict[str, str]:
        picture = thing.icon.name if thing.icon.code else ""
        every = (thing.name, picture, thing.clue, thing.fact, thing.say, thing.language)
        return {key: text for key, text in zip(LONGEST, every, strict=True) if text}

    whole = {"format": FORMAT, "name": theme.name, "islands": [*map(fields, theme.islands)]}
    whole |= {"tokens": [*map(fields, theme.tokens)]} if theme.tokens else {}
    return msgspec.json.format(msgspec.json.encode(whole)) + b"\n"


def _parse(data: bytes) -> Any:
    if len(data) > LIMIT_BYTES:
        raise _Wrong("too-big", limit=LIMIT_BYTES // 1024)
    text = textfile.decode(data).encode(errors="replace")
    try:
        return msgspec.json.decode(text)
    except (msgspec.MsgspecError, RecursionError) as error:
        place = re.search(r"byte (\d+)", str(error))
        raise _Wrong(
            "not-json", line=text[: int(place[1]) if place else None].count(b"\n") + 1
        ) from None


def _theme(found: Any) -> Theme:
    fields = _fields(found)
    if type(fields.get("format")) is not int or "islands" not in fields:
        raise _Wrong("not-a-theme")
    if fields["format"] > FORMAT:
        raise _Wrong("newer")
    islands = _things(fields["islands"], "islands", ISLANDS)
    tokens = _things(fields["tokens"], "tokens", TOKENS) if fields.get("tokens") else ()
    return Theme(_text(fields, "name", ("theme", 0), needed=True), islands, tokens)


def _things(found: Any, kind: str, count: int) -> tuple[Thing, ...]:
    if not isinstance(found, list) or len(found) != count:
        raise _Wrong("count", kind=kind, wanted=count)
    things: list[Thing] = []
    for number, entry in enumerate(found, 1):
        where = kind, number
        fields = _fields({"name": entry} if isinstance(entry, str) else entry)
        name, picture, *rest = (_text(fields, key, where, needed=key == "name") for key in LONGEST)
        icon = find_picture(picture.lower()) if picture else Icon(name, 0)
        if icon is None:
            raise _Wrong("no-picture", where=where, picture=picture)
        # A child who cannot read tells them apart by the picture, and one who can by the name.
        for other in things:
            if other.name.casefold() == name.casefold():
                raise _Wrong("twice", where=where, name=name)
            if other.icon == icon:
                raise _Wrong("same-picture", where=where, name=name, other=other.name)
        clue, fact, say, language = rest
        if language.lower() not in ("", *languages()):
            raise _Wrong("language", where=where, known=", ".join(languages()))
        things.append(Thing(name, icon, clue, fact, say, language.lower()))
    return tuple(things)


def _fields(found: Any) -> dict[str, Any]:
    if not isinstance(found, dict):
        raise _Wrong("not-a-theme")
    return {key.strip().lower(): value for key, value in found.items()}


def _text(fields: dict[str, Any], key: str, where: tuple[str, int], *, needed: bool) -> str:
    value = fields.get(key)
    value = str(value) if type(value) is int else "" if value is None else value
    if isinstance(value, str) and len(value) <= 4 * LONGEST[key]:
        text = unicodedata.normalize("NFC", " ".join(value.split()))
        plain = not any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text)
        if plain and needed <= len(text) <= LONGEST[key]:
            return text
    fault = "text"
    if isinstance(value, str) and not 0 < len(value.strip()) <= LONGEST[key]:
        fault = "too-long" if value.strip() else "empty"
    raise _Wrong(fault, where=where, key=key, longest=LONGEST[key])
