"""A reader's typing and a person's keys, as raw events with the timings that each has."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hopbox.devices.usb import events, keys
from hopbox.devices.usb.bursts import Bursts
from hopbox.devices.usb.events import DOWN, REPEAT, UP
from hopbox.devices.usb.reader import LONGEST_CODE, Card, Key, Sorter
from hopbox.devices.usb.virtual import code_of, typed

CARD = "0004211337"


def finger(name, at, hold=0.09):
    return [(at, code_of(name), DOWN), (at + hold, code_of(name), UP)]


def reader(code, at=0.0, step=0.004):
    return [(at + n * step, *change) for n, change in enumerate(typed(code))]


def heard(*parts):
    """Each card's code, and each counted key's button or else its number."""
    sorter, bursts, found = Sorter(), Bursts(), []
    changes = sorted((change for part in parts for change in part), key=lambda change: change[0])
    for at, code, value in changes:
        if code is None:
            data = events.encode(events.Event(at + 1, events.EV_SYN, events.SYN_DROPPED, 0))
        else:
            data = events.key_report(code, value, at + 1)
        for event in events.decode(data):
            found += sorter.take(event)
    found += sorter.expire(1e9)
    assert sorter.due is None
    return [
        ("card", one.code) if isinstance(one, Card) else keys.BUTTONS.get(one.code, one.code)
        for one in found
        if isinstance(one, Card) or bursts.counts(one)
    ]


def test_the_table_of_keys():
    names = {
        **{str(n): f"{n} KP{n}" for n in range(1, 7)},
        "go": "ENTER KPENTER SPACE PAGEDOWN RIGHT",
        "undo": "BACKSPACE PAGEUP LEFT",
        "stop": "KP0 0 ESC B DOT",
        "hourglass": "KPPLUS",
    }
    table = {f"KEY_{key}": button for button, row in names.items() for key in row.split()}
    assert {code_of(name): button for name, button in table.items()} == keys.BUTTONS
    for name, button in table.items():
        assert heard(finger(name, 0)) == heard(finger(name, 0, hold=0.001)) == [button]


def test_each_digit_and_letter_is_on_the_key_of_its_name():
    for character in "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ":
        assert keys.CHARACTERS[code_of(f"KEY_{character}")] == character
    assert [keys.CHARACTERS[code_of(f"KEY_KP{n}")] for n in range(10)] == list("0123456789")


@given(st.text("0123456789ABCDEF", min_size=4, max_size=LONGEST_CODE), st.floats(0, 0.045))
def test_the_first_card_of_any_reader_is_one_card_and_no_key(code, step):
    assert heard(reader(code, step=step)) == [("card", code)]


@pytest.mark.parametrize("code", ["1", "42", "123"])
def test_a_short_code_is_no_key_either(code):
    assert heard(reader(code)) == [("card", code)]


def test_a_slow_reader_that_lets_each_key_go_is_still_a_reader():
    slow = [finger(f"KEY_{key}", n * 0.15, hold=0.016) for n, key in enumerate([*CARD, "ENTER"])]
    assert heard(*slow) == [("card", CARD)]


def test_a_reader_that_types_on_the_keypad_or_with_shift_gives_the_same_code():
    pad = [finger(f"KEY_KP{key}", n * 0.01, hold=0.004) for n, key in enumerate([*CARD, "ENTER"])]
    french = [(0, keys.SHIFT, DOWN), *reader(CARD, 0.01), (0.2, keys.SHIFT, UP)]
    assert heard(*pad) == heard(french) == [("card", CARD)]
    assert heard(reader("04a3fe")) == heard(reader("04A3FE")) == [("card", "04A3FE")]


def test_two_cards_with_no_gap_are_two_cards():
    assert heard(reader("1111", step=0), reader("2222", step=0)) == [
        ("card", "1111"),
        ("card", "2222"),
    ]


@pytest.mark.parametrize("extra", ["KEY_ENTER", "KEY_DOWN", "KEY_RIGHT"])
def test_a_line_feed_after_the_enter_is_no_key_and_spoils_no_card(extra):
    cards = heard(reader(CARD), finger(extra, 0.1, hold=0.004), reader("5555", 0.2))
    assert cards == [("card", CARD), ("card", "5555")]


@pytest.mark.parametrize("cut", range(8, 22))
def test_a_radio_that_stalls_in_mid_code_still_gives_the_whole_code(cut):
    changes = reader(CARD)
    late = [(at + 0.4, *change) for at, *change in changes[cut:]]
    assert heard(changes[:cut], late) == [("card", CARD)]


def test_a_broken_code_is_neither_card_nor_key_and_the_next_card_is_read():
    no_enter = reader("123456")[:-2]
    too_long = reader("1" * LONGEST_CODE, step=0)[:-2] + reader("12", step=0)
    overflowed = [(0, None, None), *reader("12", 0.001)]
    for broken in (no_enter, too_long, overflowed):
        assert heard(broken, reader(CARD, 2)) == [("card", CARD)]


@given(st.lists(st.sampled_from([*"123456", "ENTER"]), max_size=12), st.floats(0.13, 0.5))
def test_a_person_is_never_taken_for_a_reader(names, pace):
    presses = [finger(f"KEY_KP{name}", n * pace, hold=0.06) for n, name in enumerate(names)]
    assert heard(*presses) == [name.replace("ENTER", "go") for name in names]


def test_fingers_rolled_over_the_keypad_are_keys():
    roll = [finger(f"KEY_KP{key}", n * 0.045) for n, key in enumerate([*"1234", "ENTER"])]
    assert heard(*roll) == [*"1234", "go"]


def test_two_children_who_press_at_once_both_count():
    assert heard(finger("KEY_KP1", 0), finger("KEY_KP2", 0.001)) == ["1", "2"]
    assert len(heard(finger("BTN_SOUTH", 0), finger("BTN_EAST", 0))) == 2


def test_a_palm_on_the_keypad_is_nothing():
    palm = [finger(f"KEY_KP{key}", n * 0.004, 0.3) for n, key in enumerate([*"2356", "ENTER"])]
    assert heard(*palm, finger("KEY_KP1", 1, hold=0.01)) == ["1"]


def test_a_reader_with_keys_of_its_own_has_both():
    both = heard(reader(CARD), finger("KEY_1", 1), reader("2222", 2), finger("KEY_ENTER", 3))
    assert both == [("card", CARD), "1", ("card", "2222"), "go"]


def test_a_key_waits_only_until_it_is_clearly_a_finger_and_a_keypads_go_then_does_not_wait():
    sorter = Sorter()
    assert sorter.take(events.Event(2.0, events.EV_KEY, code_of("KEY_1"), DOWN)) == []
    assert sorter.due == 2.05
    assert sorter.expire(2.05) == [Key(code_of("KEY_1"), 2.0)]
    assert sorter.take(events.Event(3.0, events.EV_KEY, keys.ENTER, DOWN)) == [Key(keys.ENTER, 3.0)]


def ctrl_j(at):
    return [*finger("KEY_LEFTCTRL", at, 0.012), *finger("KEY_J", at + 0.004, 0.004)]


@pytest.mark.parametrize("enters", [1, 2])
def test_an_enter_before_the_first_code_is_no_go(enters):
    before = [finger("KEY_ENTER", n * 0.008, 0.004) for n in range(enters)]
    assert heard(*before, reader(CARD, 0.016)) == [("card", CARD)]


def test_ctrl_j_after_the_enter_or_in_its_place_spoils_no_card():
    both = [("card", CARD), ("card", "5555")]
    assert heard(reader(CARD), ctrl_j(0.1), reader("5555", 0.2), ctrl_j(0.3)) == both
    assert heard(reader(CARD)[:-2], ctrl_j(0.1), reader("5555", 0.2)[:-2], ctrl_j(0.3)) == both


@pytest.mark.parametrize(("name", "button"), [("KEY_PAGEDOWN", "go"), ("KEY_KP3", "3")])
def test_a_held_key_counts_once_and_a_stuck_one_blocks_no_other(name, button):
    repeats = [(0.25 + n * 0.033, code_of(name), REPEAT) for n in range(300)]
    stuck = [(0, code_of(name), DOWN), *repeats]
    assert heard(stuck, finger("KEY_KP1", 5)) == [button, "1"]


def test_a_clicker_that_sends_a_held_button_as_many_presses_counts_once():
    burst = [finger("KEY_PAGEDOWN", n * 0.08, hold=0.02) for n in range(40)]
    assert heard(*burst, finger("KEY_PAGEDOWN", 4)) == ["go", "go"]


def test_a_combination_or_several_keys_for_one_button_count_once():
    f5 = code_of("KEY_F5")
    assert heard(finger("KEY_LEFTSHIFT", 0, 0.2), finger("KEY_F5", 0.06)) == [f5]
    assert heard(finger("KEY_PAGEDOWN", 0), finger("KEY_RIGHT", 0)) == ["go"]
    show = finger("KEY_F5", 0, 0.008), finger("KEY_LEFTMETA", 0.016), finger("KEY_ENTER", 0.024)
    assert heard(*show) == [f5]


def test_a_bare_modifier_is_a_key_and_num_lock_is_not():
    assert heard(finger("KEY_LEFTCTRL", 0)) == [code_of("KEY_LEFTCTRL")]
    wrapped = finger("KEY_NUMLOCK", 0, 0.008), finger("KEY_KP4", 0.016), finger("KEY_NUMLOCK", 0.11)
    assert heard(*wrapped) == ["4"]
