"""A card that is left on a reader, at the box and at a page, and a child who taps again."""

from itertools import accumulate
from random import Random

import pytest

from hopbox.devices.usb.browser import Change, PageKeys
from hopbox.devices.usb.reader import Card
from hopbox.devices.usb.repeats import Repeats
from hopbox.engine.messages import Press, Scan

CARD = "0004211337"
BEATS = [0.1, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 5.0, 10.0]


def counted(repeats, times, code=CARD):
    return [at for at in times if repeats.counts(Card(code, at))]


def lying(beat, start=0.0, reads=40):
    wobble = Random(1)
    return [start + n * beat + wobble.uniform(0, 0.04) for n in range(reads)]


@pytest.mark.parametrize("beat", BEATS)
def test_a_card_that_is_left_counts_again_only_after_it_has_been_away(beat):
    repeats, reads = Repeats(), lying(beat)
    del reads[20]  # The reader misses it once.
    # The first repeat of a slow reader looks like a second tap. From then on its beat is known.
    assert counted(repeats, reads) == reads[: 1 if beat <= 1 else 2]
    again = lying(beat, reads[-1] + max(1.5, 3 * beat))
    assert counted(repeats, again) == again[:1]
    other = lying(beat, again[-1] + 1)
    assert counted(repeats, other, "5555") == other[:1]


def test_other_cards_count_beside_one_that_is_left():
    repeats = Repeats()
    for number, at in enumerate(lying(0.5)):
        assert repeats.counts(Card(CARD, at)) == (number == 0)
        assert repeats.counts(Card(str(number), at + 0.2))


def test_a_child_who_taps_again_counts_each_time():
    taps = list(accumulate([0, 1.5, 4.2, 5.0, 30, 30, 2.0, 1.6, 7.5]))
    assert counted(Repeats(), taps) == taps


def test_a_child_who_held_the_card_for_a_moment_counts_for_the_second_island():
    first, second = lying(0.2, reads=5), lying(0.2, start=2.3, reads=5)
    assert counted(Repeats(), first + second) == [first[0], second[0]]


def test_the_boxs_own_reader_has_the_rule(box, plug, emitted):
    reader = plug()
    for rest in [0.4] * 30 + [3, 0]:
        reader.scan(CARD)
        box.wait(rest)
    assert emitted == [Scan(CARD)] * 2


def typing(codes, at, down=0.004):
    return [
        Change(code, is_down, at + n * 2 * down + (0 if is_down else down))
        for n, code in enumerate(codes)
        for is_down in (True, False)
    ]


def card_at(at):
    return typing([*(f"Digit{digit}" for digit in CARD), "Enter"], at)


def at_a_page(*runs):
    page = PageKeys()
    return [given for run in runs for given in page.inputs(run)]


def test_a_reader_at_a_page_has_the_rule():
    assert at_a_page(*map(card_at, [*lying(0.5), 25])) == [Scan(CARD)] * 2


def test_at_a_page_a_readers_extra_enter_is_no_go_and_a_persons_is():
    assert at_a_page(card_at(1), typing(["Enter"], 1.1)) == [Scan(CARD)]
    assert at_a_page(typing(["Enter"], 0.99) + card_at(1)) == [Scan(CARD)]
    for go in (
        typing(["Enter"], 1.2, down=0.08),
        typing(["Enter"], 2),
        typing(["PageDown"], 1.2)[:1],  # A page sends a key that types nothing as it goes down.
    ):
        assert at_a_page(card_at(1), go) == [Scan(CARD), Press("go")]
