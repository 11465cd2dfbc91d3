import msgspec
import pytest

from hopbox.games.hop_to_it.rules.state import Player
from tests.rules.referee import column, do, hop_to_it, refuses, replay

ROW = list(range(21, 0, -1))
DEAL, FLIP, TIME_UP = do("deal", row=ROW), do("flip"), do("time-up")


def answer(at, right=True):
    return do("answer", right=right, at=at)


def turn(score):
    return [DEAL, FLIP, *(answer(n) for n in range(score)), TIME_UP]


def test_the_discs_cover_the_first_tokens_at_the_flip_and_hop_on():
    assert replay(hop_to_it(), DEAL)["covered"] == []
    assert replay(hop_to_it(), DEAL, FLIP)["covered"] == [21, 20]
    assert replay(hop_to_it(discs=3), DEAL, FLIP, answer(1), FLIP)["covered"] == [20, 19, 18]


def test_a_wrong_answer_ends_the_turn_and_does_not_count():
    game = replay(hop_to_it(), DEAL, FLIP, answer(1), answer(2, right=False))
    assert (game["phase"], game["current"], column(game, "scores")) == ("dealing", "B", [[1], []])


def test_an_answer_at_thirty_seconds_counts_and_a_later_one_ends_the_turn():
    game = replay(hop_to_it(), DEAL, FLIP, answer(30.0), answer(30.001))
    assert column(game, "scores") == [[1], []]


def test_the_row_runs_out_at_the_twenty_first_answer():
    twenty = [hop_to_it(), *turn(20)[:-1]]
    assert replay(*twenty)["covered"] == [1]
    assert column(replay(*twenty, answer(25)), "scores") == [[21], []]


def test_totals_decide_and_equals_share_the_win():
    game = replay(hop_to_it("ABC", rounds=2), *(s for n in (1, 4, 2, 4, 1, 2) for s in turn(n)))
    assert (game["phase"], game["current"], game["winners"]) == ("over", None, ["A", "B"])
    assert column(game, "total") == [5, 5, 4]


def test_one_player_can_have_a_longer_turn():
    late = [DEAL, FLIP, answer(40)]
    game = replay(hop_to_it(player_seconds={"A": 45}), *late, TIME_UP, *late)
    assert column(game, "scores") == [[1], [0]]


def test_overrule_give_up_and_abandon():
    two = [hop_to_it(), *turn(2)[:-1]]
    assert column(replay(*two, do("overrule")), "scores") == [[1], []]
    assert column(replay(*two, do("give-up")), "scores") == [[2], []]
    again = replay(*two, do("abandon"), *turn(1))
    assert column(again, "scores") == [[1], []]


def test_a_late_joiner_catches_up_and_a_leaver_is_passed_over():
    steps = [hop_to_it(rounds=2), *turn(1), *turn(1), do("join", player="C"), *turn(1)]
    assert replay(*steps)["current"] == "C"
    assert replay(*steps, DEAL, do("leave", player="C"))["current"] == "B"


def test_a_fixed_score_changes_the_winner():
    steps = [hop_to_it(), *turn(1), *turn(2), do("score", player="A", turn=1, score=3)]
    assert replay(*steps)["winners"] == ["A"]


def test_real_tokens_need_no_row():
    assert replay(hop_to_it(way="tokens"), do("deal"), FLIP, answer(1))["covered"] == []


@pytest.mark.parametrize(
    ("reason", "lines"),
    [
        ("a deal comes next", [hop_to_it(), FLIP]),
        ("a deal comes next", [hop_to_it(), TIME_UP]),
        ("a flip comes next", [hop_to_it(), DEAL, DEAL]),
        ("a flip comes next", [hop_to_it(), DEAL, answer(1)]),
        ("comes next", [hop_to_it(), DEAL, FLIP, DEAL]),
        ("each token", [hop_to_it(), do("deal", row=[1] * 21)]),
        ("each token", [hop_to_it(), do("deal", row=ROW[1:])]),
        ("each token", [hop_to_it(), do("deal")]),
        ("goes back", [hop_to_it(), DEAL, FLIP, answer(2), answer(1.9)]),
        (">= 0", [hop_to_it(), DEAL, FLIP, answer(-0.1)]),
        ("true or false", [hop_to_it(), DEAL, FLIP, answer(1, right=1)]),
        ("got true or false", [hop_to_it(), DEAL, FLIP, answer(True)]),
        ("no answer", [hop_to_it(), DEAL, FLIP, do("overrule")]),
        ("not finished turn", [hop_to_it(), do("score", player="A", turn=1, score=1)]),
        ("already over", [hop_to_it("A"), *turn(0), DEAL]),
        ("limit of 6", [hop_to_it("ABCDEFG")]),
        ("discs", [hop_to_it(discs=4)]),
        ("rounds", [hop_to_it(rounds=0)]),
        ("not a player", [hop_to_it(player_seconds={"Z": 40})]),
    ],
)
def test_forbidden_steps_are_refused(reason, lines):
    refuses(reason, *lines)


def test_a_long_game_keeps_every_score_in_its_place():
    turn = [do("deal"), do("flip"), do("answer", right=True, at=1), do("time-up")]
    fixes = {1: 5, 128: 6, 129: 7, 256: 8, 257: 9, 300: 10}
    steps = [*turn * 300, *(do("score", player="A", turn=at, score=to) for at, to in fixes.items())]
    report = replay(hop_to_it("A", rounds=300, way="tokens"), *steps)
    assert report["phase"] == "over"
    assert column(report, "scores") == [[fixes.get(at, 1) for at in range(1, 301)]]


def test_a_snapshot_with_all_its_scores_in_one_list_plays_on():
    player = msgspec.convert({"name": "A", "scores": [1] * 300}, Player)
    assert player.with_score(200, 5).with_score(300, 7).scores == (*[1] * 200, 5, *[1] * 99, 7)
