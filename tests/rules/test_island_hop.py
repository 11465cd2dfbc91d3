from random import Random
from statistics import mean

import pytest

from tests.rules.referee import claim, column, do, island_hop, move, refuses, replay, rolls
from tools.simulate_lengths import play

SETTLE = do("settle")


def tie(players):
    """Everyone gets the one stamp that wins."""
    return [island_hop(players, stamps_to_win=1), *(move(p, 1) for p in players), *rolls(6, 1)]


@pytest.mark.parametrize(("turns", "left"), [((), 3), ((1,), 2), ((1, 1), 1), ((1, 1, 1), 0)])
def test_a_caught_hopper_misses_three_turns(turns, left):
    game = replay(island_hop(), move("A", 4), move("B", 9), *rolls(2, *turns))
    assert column(game, "airport") == [left, 0]
    assert column(game, "island") == [None, 9]


def test_island_hop_is_a_missed_turn_but_the_stamp_roll_is_not():
    game = replay(island_hop(), move("A", 4), move("B", 9), *rolls(2, 6, 6, 6, 5))
    assert column(game, "airport") == [2, 0]
    assert column(game, "stamps") == [[], [9]]
    assert game["phase"] == "choosing"


def test_a_hopper_just_out_of_the_airport_picks_once_while_frozen():
    steps = [move("A", 4), *rolls(2, 1, 1, 6), move("A", 10)]
    assert column(replay(island_hop(), *steps, *rolls(5)), "stamps") == [[10], []]
    refuses("stay put", island_hop(), *steps, move("A", 9))


def test_a_second_stamp_of_one_island_changes_nothing():
    game = replay(island_hop(stamps_to_win=2), move("A", 3), *rolls(6, 2, 6, 2))
    assert (game["phase"], column(game, "stamps")) == ("choosing", [[3], []])


def test_one_hopper_wins_alone_and_nothing_may_follow():
    steps = [island_hop("A", stamps_to_win=1), move("A", 1), *rolls(6, 1)]
    assert replay(*steps)["winners"] == ["A"]
    for step in move("A", 2), *rolls(1), do("join", player="B"), do("call-time"):
        refuses("already over", *steps, step)
    assert replay(*steps, do("rename", player="A", name="Zoë"))["winners"] == ["Zoë"]


def test_the_tie_break_puts_hoppers_out_until_one_is_left():
    steps = [*tie("ABC"), move("A", 1), move("B", 4), move("C", 9), *rolls(6, 3, 1)]
    assert replay(*steps)["tied"] == ["B", "C"]
    assert column(replay(*steps), "airport") == [0, 0, 0]
    assert replay(*steps, *rolls(5))["winners"] == ["B"]
    refuses("not in the tie-break", *steps, move("A", 5))


def test_five_or_fewer_need_a_face_each_and_the_roll_waits_for_all():
    refuses("must pick an island", *tie("AB"), move("A", 1), *rolls(6))
    refuses("A already holds", *tie("AB"), move("A", 1), move("B", 2))
    assert replay(*tie("AB"), move("A", 1), move("A", 2))["phase"] == "tie-break"


def test_more_than_five_may_share_until_they_fall_to_five():
    crowd = [*tie("ABCDEFG"), *(move(p, 1) for p in "ABCDE"), move("F", 3), move("G", 5)]
    assert replay(*crowd, *rolls(3, 4))["tied"] == list("ABCDEF")
    refuses("must pick an island", *crowd, *rolls(3, 2, 4))


def test_a_roll_that_would_put_everyone_out_is_void():
    game = replay(*tie("ABCDEF"), *(move(p, 2) for p in "ABCDEF"), *rolls(1))
    assert game["tied"] == list("ABCDEF")


def test_express_declares_every_third_turn():
    two = [island_hop(express=True), move("A", 1), *rolls(1, 2)]
    game = replay(*two, do("declare"))
    assert (game["phase"], column(game, "airport")) == ("frozen", [1, 0])
    refuses("declare", *two, *rolls(3))
    refuses("two pairs in a row", island_hop(express=True), *rolls(1, 6, 2, 3), do("declare"))
    refuses("only Express", island_hop(), *rolls(1, 2), do("declare"))


def test_after_time_is_called_the_next_stamp_roll_is_the_last():
    steps = [island_hop(), move("A", 1), do("call-time"), *rolls(3, 6)]
    assert replay(*steps)["phase"] == "frozen"
    assert replay(*steps, *rolls(1))["winners"] == ["A"]
    assert replay(*steps, *rolls(2))["tied"] == ["A", "B"]
    shared = [island_hop(shared_win=True), move("B", 2), *steps[1:]]
    assert replay(*shared, *rolls(1))["winners"] == ["A", "B"]
    assert replay(*shared, *rolls(2))["winners"] == []  # nobody has a stamp


def test_a_leader_in_the_airport_is_freed_for_the_tie_break():
    steps = [island_hop(), move("A", 1), do("call-time"), *rolls(1, 6, 3)]
    assert replay(*steps, move("A", 1), move("B", 3), *rolls(2))["winners"] == ["A"]


def test_a_claim_shows_at_once_and_the_winner_waits_for_settle():
    steps = [island_hop(tracking="claims", stamps_to_win=1), *rolls(6, 2), claim("B", 4)]
    game = replay(*steps)
    assert (game["phase"], column(game, "stamps")) == ("frozen", [[], [4]])
    assert replay(*steps, SETTLE)["winners"] == ["B"]
    assert replay(*steps, claim("A", 3), SETTLE)["tied"] == ["A", "B"]
    refuses("other island", *steps, claim("B", 3))
    refuses("not in the pair", *steps, claim("A", 5))
    refuses("still open", *steps, *rolls(1))


def test_taking_a_claim_back_spares_an_older_stamp():
    once = [*rolls(6, 2), claim("A", 3)]
    back = do("unclaim", player="A")
    header = island_hop(tracking="claims")
    assert column(replay(header, *once, back), "stamps") == [[], []]
    assert column(replay(header, *once, SETTLE, *once, back), "stamps") == [[3], []]


def test_paper_keeps_the_phase_and_the_host_ends_it():
    header = island_hop("", tracking="paper")
    assert replay(header, *rolls(6))["phase"] == "frozen"
    assert replay(header, *rolls(6, 1))["phase"] == "choosing"
    timed = [header, do("call-time"), *rolls(6, 1)]
    assert replay(*timed)["phase"] == "over"
    assert replay(*timed, do("tie-break"), *rolls(1, 2))["phase"] == "tie-break"
    assert replay(header, do("end"))["phase"] == "over"


def test_whoever_leaves_has_their_passport_back_on_rejoining():
    steps = [island_hop(), move("A", 1), *rolls(6, 1), do("leave", player="A")]
    assert column(replay(*steps), "name") == ["B"]
    game = replay(*steps, do("join", player="C"), do("join", player="A"))
    assert column(game, "name") == ["A", "B", "C"]
    assert (column(game, "stamps")[0], column(game, "island")[0]) == ([1], None)


def test_leaving_a_tie_break_of_two_hands_the_other_the_win():
    assert replay(*tie("AB"), do("leave", player="A"))["winners"] == ["B"]


def test_a_fixed_passport_or_a_lower_target_can_win():
    fix = do("passport", player="B", stamps=[9, 2, 2])
    assert column(replay(island_hop(), fix), "stamps") == [[], [2, 9]]
    assert replay(island_hop(stamps_to_win=2), fix)["winners"] == ["B"]
    assert replay(island_hop(), fix, do("house-rules", stamps_to_win=1))["winners"] == ["B"]


def test_an_owners_own_pairs_are_used():
    header = island_hop(pairs=[[1, 10], [2, 9], [3, 8], [4, 7], [5, 6]])
    assert column(replay(header, move("A", 10), move("B", 2), *rolls(1)), "airport") == [3, 0]


@pytest.mark.parametrize(
    ("reason", "lines"),
    [
        ("in the airport", [island_hop(), move("A", 1), *rolls(1), move("A", 5)]),
        ("in the airport", [island_hop(), move("A", 1), *rolls(1, 6), move("A", 5)]),
        ("stay put", [island_hop(), move("A", 1), *rolls(6), move("A", 5)]),
        ("nobody called", [island_hop(), move("C", 1)]),
        ("nobody called", [island_hop(), do("leave", player="A"), move("A", 1)]),
        ("no moves", [island_hop(tracking="claims"), move("A", 1)]),
        ("is open", [island_hop(), *rolls(6, 1), claim("A", 1)]),
        ("is open", [island_hop(tracking="claims"), *rolls(1), SETTLE]),
        ("no claim", [island_hop(tracking="claims"), *rolls(6, 1), do("unclaim", player="A")]),
        ("given twice", [island_hop(), do("join", player="A")]),
        ("given twice", [island_hop(), do("rename", player="A", name="B")]),
        ("last player", [island_hop("A"), do("leave", player="A")]),
        ("already begun", [*tie("AB"), do("join", player="C")]),
        ("only in a game on paper", [island_hop(), do("tie-break")]),
        ("no list", [island_hop("", tracking="paper"), do("join", player="A")]),
        ("must be empty", [island_hop(tracking="paper")]),
        ("at least one", [island_hop("")]),
        ("each island once", [island_hop(pairs=[[1, 2]] * 5)]),
        ("limit of 1,000", [island_hop(map(str, range(1001)))]),
        ("limit of 1,000", [island_hop(map(str, range(1000))), do("join", player="A")]),
    ],
)
def test_forbidden_steps_are_refused(reason, lines):
    refuses(reason, *lines)


def test_one_hopper_needs_about_463_rolls():
    chance = Random(7)
    # A game's rolls have a deviation of about 140, so the mean of 600 is within 3 times 5.7.
    assert mean(play(1, False, chance)[1] for _ in range(600)) == pytest.approx(3240 / 7, abs=17)
