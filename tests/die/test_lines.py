"""Both ends' parsers, which were written apart, against each other and against rubbish."""

import re
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from hopbox.devices.die import lines
from hopbox.devices.die.virtual_pico import load_firmware

die_lines = load_firmware("die_lines", {})
fuzz = settings(derandomize=True, deadline=None, max_examples=150, database=None)

ids = st.text("0123456789abcdef", min_size=8, max_size=8)
numbers = st.integers(0, 999_999_999)
faces = st.integers(0, 6)
verbs = st.sampled_from(["IDLE", "ARM", "ROLL", "SLEEP"])
orders = st.builds(lines.Order, ids, numbers, verbs, numbers, faces)
answers = st.builds(lines.Answer, ids, ids, numbers, faces)
pieces = st.sampled_from([b"<", b">", b"*", b"\r", b"\n", b" ", b"1", b"\x03", b"\xff", b"7" * 90])
rubbish = st.lists(pieces | st.binary(max_size=30), max_size=12).map(b"".join)
words = st.sampled_from(["1", "7", "-1", "+1", "1_0", "", "0a1b2c3d", "0A1B2C3D", "ROLL", "9" * 10])


def die_hears(data):
    reader, heard = die_lines.Reader(), []
    for byte in data:
        body = reader.feed(byte)
        assert len(reader.line or b"") <= 80
        if body is not None and (order := die_lines.parse(body)):
            heard.append(lines.Order(*order))
    return heard


def box_hears(data, chunk=1000):
    reader, heard = lines.Reader(), []
    for start in range(0, len(data), chunk):
        heard += reader.feed(data[start : start + chunk])
        assert len(reader.tail) <= 80
    return heard


def line_of(answer):
    return die_lines.answer(answer.boot, answer, answer.face)


@fuzz
@given(rubbish, orders, rubbish)
def test_the_die_finds_an_order_in_rubbish(before, order, after):
    assert die_hears(before + order.line() + after) == [order]


@fuzz
@given(rubbish, answers, rubbish, st.integers(1, 100))
def test_the_box_finds_an_answer_in_rubbish_however_it_is_split(before, answer, after, chunk):
    assert box_hears(before + line_of(answer) + after, chunk) == [answer]


@fuzz
@given(st.lists(st.tuples(st.integers(0, 5), words), min_size=1, max_size=2))
def test_a_good_checksum_does_not_excuse_a_bad_field(changes):
    def changed(line):
        fields = dict(enumerate(line.split())) | dict(changes)
        return " ".join(fields.values())

    order = changed("1 0a1b2c3d 5 ROLL 2 3")
    valid = re.fullmatch(r"1 0a1b2c3d \d ROLL \d [0-6]", order)
    assert bool(die_hears(lines.seal(">" + order))) == bool(valid)
    answer = changed("1 0a1b2c3d 0a1b2c3d 5 3")
    heard = [one for one in box_hears(lines.seal("<" + answer)) if isinstance(one, lines.Answer)]
    assert bool(heard) == bool(re.fullmatch(r"1 0a1b2c3d 0a1b2c3d \d [0-6]", answer))


def test_no_line_survives_one_wrong_or_missing_byte():
    order = lines.Order("0a1b2c3d", 17, "ROLL", 4, 3).line()
    answer = line_of(lines.Answer("9b1e44d0", "0a1b2c3d", 17, 3))
    for line, hears in ((order, die_hears), (answer, box_hears)):
        assert hears(line)
        for at in range(len(line.rstrip())):
            for wrong in [b"", *(bytes([byte]) for byte in range(256) if byte != line[at])]:
                assert hears(line[:at] + wrong + line[at + 1 :]) == []


@fuzz
@given(orders, answers)
def test_neither_end_hears_its_own_echo(order, answer):
    assert box_hears(order.line()) == []
    assert die_hears(line_of(answer)) == []


def test_the_documented_examples_are_real_lines():
    page = (Path(__file__).parents[2] / "docs/die.md").read_text()
    examples = [line.encode() + b"\n" for line in re.findall(r"^[<>]\S.*?\*\w{8}", page, re.M)]
    examples.remove(lines.UPDATE)
    assert len(examples) >= 8
    for line in examples:
        assert die_hears(line) or box_hears(line), line
