"""The game record: a header and steps, one JSON object a line."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, TypeVar

import msgspec

from hopbox.common.errors import HopboxError, Refusal
from hopbox.engine.game import Games
from hopbox.engine.rules import Header, Rules, Step

FORMAT = 1

_KEYWORDS = ("do", "game", "tracking", "way")  # whose values may be typed in any case
_PLAIN_WORDS = {
    "`int`": "a whole number",
    "`float`": "a decimal number",
    "`bool`": "true or false",
    "`str`": "text in quotes",
    "`array`": "a list",
    "`object`": "an object",
    "`null`": "null",
    "`int | null`": "a whole number",
    "`bool | null`": "true or false",
    "Object missing required field": "add the missing key",
    "Invalid enum value": "unknown value",
    "Expected": "expected",
}

T = TypeVar("T")


class RecordError(HopboxError):
    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"line {line}: {reason}")


def write_header(game: str, header: Header) -> str:
    return _encode({"format": FORMAT, "game": game, **msgspec.structs.asdict(header)})


def write_step(step: Step) -> str:
    return _encode(step)


def read_header(line: str, games: Games) -> tuple[Rules[Any, Any], Header]:
    fields = _read_object(line)
    version, game = fields.get("format"), fields.get("game")
    if "format" not in fields:
        raise _malformed(f'the first line must be a header with "format":{FORMAT}')
    if type(version) is not int or version < 1:
        raise _malformed(f'"format" is {_encode(version):.60}; write the plain number {FORMAT}')
    if version > FORMAT:
        raise _malformed(f"format {version} is newer than this Hopbox reads; upgrade Hopbox")
    if not isinstance(game, str) or game not in games:
        raise _malformed(f'unknown game {game!r:.60}; "game" is one of {", ".join(games)}')
    return games[game].rules, _convert(fields, games[game].rules.header)


def read_step(rules: Rules[Any, Any], line: str) -> Step:
    fields, known = _read_object(line), _by_name(*rules.steps)
    name = fields.get("do")
    if not isinstance(name, str) or name not in known:
        wrong = "no step is named" if name is None else f"unknown step {name!r:.60}"
        raise _malformed(f'{wrong}; "do" is one of {", ".join(known)}')
    return _convert(fields, known[name])


def replay(text: str, games: Games) -> tuple[Rules[Any, Any], Any]:
    """A record's rules, and the game after its last step."""
    return replay_lines(enumerate(re.split("\r\n|[\r\n]", text), 1), games)


def replay_lines(numbered: Iterable[tuple[int, str]], games: Games) -> tuple[Rules[Any, Any], Any]:
    """Takes each line only when it comes to it, so a wrong file is refused at once."""
    lines = _filled(numbered)
    number, line = next(lines, (1, ""))
    if not line:
        raise RecordError(number, "the record is empty; it starts with a header line")
    try:
        rules, header = read_header(line, games)
        game = rules.start(header)
        for number, line in lines:  # noqa: B007 - the handler names the line
            game = rules.apply(game, read_step(rules, line))
    except Refusal as refusal:
        raise RecordError(number, str(refusal)) from None
    return rules, game


def _filled(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    # Further into a line, a byte-order mark is part of a name, and may tell two players apart.
    stripped = ((number, line.strip().strip("\ufeff").strip()) for number, line in lines)
    return ((number, line) for number, line in stripped if line)


def _encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


@cache
def _by_name(*steps: type[Step]) -> dict[str, type[Step]]:
    return {str(step.__struct_config__.tag): step for step in steps}


def _number(text: str) -> float:
    """Some programs write 3 as 3.0."""
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(f"{text:.20} is too large")
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


_DECODER = msgspec.json.Decoder(float_hook=_number)


def _read_object(line: str) -> dict[str, Any]:
    try:
        fields = _DECODER.decode(line)
    except (msgspec.MsgspecError, RecursionError, ValueError) as error:
        raise _malformed(f"{error}; write one whole JSON object on each line") from None
    if not isinstance(fields, dict):
        raise _malformed("this is not a JSON object; write one {…} on each line")
    fields = {key.strip().lower(): value for key, value in fields.items()} | fields
    for key in _KEYWORDS:
        if isinstance(fields.get(key), str):
            fields[key] = fields[key].strip().lower()
    return fields


def _convert(fields: dict[str, Any], kind: type[T]) -> T:
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        reason, _, key = str(error).partition(" - at `$.")
        for jargon, plain in _PLAIN_WORDS.items():
            reason = reason.replace(jargon, plain)
        raise _malformed(f'"{key[:-1]}": {reason}' if key else reason) from None


def _malformed(message: str) -> Refusal:
    return Refusal("bad-value", message)
