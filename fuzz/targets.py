"""What must hold for any bytes at all. Each target has seeds, and words worth trying."""

import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec

from hopbox.common.errors import HopboxError
from hopbox.common.lists import ListError
from hopbox.devices.die import lines
from hopbox.engine import record
from hopbox.engine.saved import OwnList
from hopbox.games import installed
from hopbox.games.quiz_hop import lists as quiz_lists
from hopbox.games.quiz_hop.questions import own
from hopbox.people import lists as roster
from hopbox.people.names import check_name
from hopbox.settings import I2C_PINS, NO_PIN
from hopbox.system import settings_file
from hopbox.system.commands.replay import replay_file
from hopbox.themes import pasted
from hopbox.words import Words

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "firmware"))
import die_lines  # noqa: E402


class Target(NamedTuple):
    check: Callable[[bytes], None]
    seeds: list[bytes]
    words: list[str]


def class_list(data: bytes) -> None:
    if data.startswith(b"PK\x03\x04"):
        return  # a library reads workbooks, in a process of its own
    with suppress(ListError):
        assert all(entry.name for entry in pasted.read(data).entries)
    with suppress(roster.Unreadable):
        for guest in roster.read_list(data, "list", guests=True).children:
            check_name(guest.name)
    try:
        reading = roster.read_list(data, "list")
    except roster.Unreadable as error:
        assert str(error).startswith("list: ")
        offered = error.columns
    else:
        offered = reading.columns
        kept = {child.line for child in reading.children}
        assert kept and not kept & {it.line for it in reading.left_out if it.name}
        for child in (*reading.children, *(line for line in reading.left_out if line.name)):
            check_name(child.name)
            check_name(child.swapped or child.name)
        assert set(reading.chosen) <= {column.number for column in offered}
        assert roster.read_list(data, "list", columns=reading.chosen) == reading
        msgspec.json.encode(reading)
    if offered:
        with suppress(roster.Unreadable):
            roster.read_list(data, "list", columns=[offered[-1].number])


def questions(data: bytes) -> None:
    if data.startswith(b"PK\x03\x04"):
        return
    for chosen in ({}, *({"shape": shape} for shape in quiz_lists.SHAPES)):
        with suppress(ListError):
            reading = quiz_lists.read(data, chosen, "en")
            listed = OwnList("questions", reading.title, reading.rows, reading.values)
            assert msgspec.json.decode(msgspec.json.encode(listed), type=OwnList) == listed
            for row in reading.rows:
                asked = own.make(listed, row, Words(), Random(1))
                answers = [each.words.casefold() for each in (asked.right, *asked.wrong)]
                assert asked.shown and all(answers) and 2 <= len(set(answers)) == len(answers) <= 4


def settings(data: bytes) -> None:
    with tempfile.NamedTemporaryFile(buffering=0) as file:
        file.write(data)
        loaded, problems = settings_file.load(Path(file.name))
    assert all(str(problem).isprintable() for problem in problems)
    pins = loaded.pins
    outputs = [pin for pin in (*pins.islands, *pins.airport, pins.buzzer) if pin != NO_PIN]
    used = [*outputs, *pins.buttons().values(), pins.hourglass, *I2C_PINS]
    assert len(used) == len(set(used))


def game_record(data: bytes) -> None:
    with tempfile.NamedTemporaryFile(buffering=0) as file:
        file.write(data)
        try:
            rules, game = replay_file(Path(file.name))
        except HopboxError as error:
            assert str(error).startswith(file.name) and str(error).isprintable()
            return
    msgspec.json.encode([rules.report(game), rules.results(game)])
    # The store keeps a game as a snapshot in this way.
    assert msgspec.json.decode(msgspec.json.encode(game), type=rules.game) == game


def die(data: bytes) -> None:
    # No fuzzer guesses a checksum, so the lines are also tried with the right one.
    texts = [line.decode() for line in data.split(b"\n") if line.isascii()]
    stream = data + b"\n" + b"".join(map(lines.seal, texts))
    whole, parted = lines.Reader(), lines.Reader()
    heard = whole.feed(stream)
    assert heard == [it for at in range(0, len(stream), 7) for it in parted.feed(stream[at:][:7])]
    assert len(whole.tail) <= lines.LONGEST
    assert all(0 <= it.face <= 6 for it in heard if isinstance(it, lines.Answer))
    reader = die_lines.Reader()
    for body in filter(None, map(reader.feed, stream)):
        if order := die_lines.parse(body):
            (answer,) = lines.Reader().feed(die_lines.answer("0000beef", order, order.face))
            assert answer == lines.Answer("0000beef", order.session, order.seq, order.face)


def _record_words() -> list[str]:
    """Every step with its keys, and every key of a header, from the games themselves."""
    words = ["\n", "true", "null", "1e400", "-1", "[]", '"A"', "\\ud800"]
    for game in installed().values():
        words += [f',"{key}":' for key in game.rules.header.__struct_fields__]
        for step in game.rules.steps:
            keys = (f',"{it.name}":{_sample(it.type)}' for it in msgspec.structs.fields(step))
            words.append(f'{{"do":"{step.__struct_config__.tag}"{"".join(keys)}}}\n')
    return words


def _sample(kind: object) -> str:
    for sample in ("1", '"A"', "true", "[]"):
        with suppress(msgspec.ValidationError):
            msgspec.json.decode(sample, type=kind)
            return sample
    return "null"


def _headers() -> list[bytes]:
    start = f'{{"format":{record.FORMAT},"players":["A","B"],"game":'
    options = ("", ',"tracking":"claims","stamps_to_win":1', ',"way":"tokens","express":true')
    return [f'{start}"{name}"{more}}}\n'.encode() for name in installed() for more in options]


_EXAMPLE = (ROOT / "controller/hopbox/hopbox.example.toml").read_text()
_SETTINGS = [line.lstrip("#") + "\n" for line in _EXAMPLE.splitlines() if line and line[:2] != "# "]

TARGETS = {
    "class-lists": Target(
        class_list,
        [
            "Class 3B\n1. Núñez, Zoë\n2. Li, Sam\nTotal: 2".encode("cp1252"),
            b"Last name;First name;Known as;Age\nDate;;;1\nLi;Sam;;7\nDay;Rob;Bo;8",
            b'Student,ID,Mark\n"Li, Sam",1,2\n"Student, Test",2,3',
            "Owls\n1. Ana 🎈\t3. Al & Bo\n2. Cy, no nuts (late)\nBye".encode(),
            "Ana\tLi\nNick\tPark".encode("utf-16"),
        ],
        [
            "Name",
            "First",
            "Surname",
            "Nombre",
            "Apellido 2",
            "Total",
            "sep=",
            ", ",
            "Jr",
            "é",
            "\n",
        ],
    ),
    "questions": Target(
        questions,
        [
            b"Week 3\n1. rain\n2. it's\n3. ice cream",
            "What is red, round and sweet? apple\n7 x 8\n9 ÷ 3 = 3\nIs it hot? yes".encode(),
            b"gato\tcat;perro\tdog;sol\tsun;",
            b",Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\n1,Who?,Al,Bo,Cy,2\n2,,,,,",
        ],
        ["Question", "Answer", "Wrong", "Spanish", "English", "? ", " = ", " - ", "\t", "\n", "0"],
    ),
    "settings": Target(
        settings, ["".join(_SETTINGS).encode()], [*_SETTINGS, '"""', "nan", "\\u0000", "{", "[["]
    ),
    "records": Target(game_record, _headers(), _record_words()),
    "die": Target(
        die, [b">1 5f3a09c2 5 ARM 1 4\n<1 0000beef 5f3a09c2 5 4\n"], ["ROLL", "UPDATE", "\r", "*"]
    ),
}
