"""The closing postcard is a keepsake: it decides nothing, and is in no count."""

from pathlib import Path

import pytest

from hopbox.engine import record
from hopbox.games import installed
from hopbox.games.island_hop.intents import Call, Claim, Stamp
from hopbox.render.speech import calls
from tests.box import ARUBA, CRETE, ISLAND_HOP, TAHITI


@pytest.fixture
def box(new_box):
    return new_box(oled=False)


def play(box, *claims, **options):
    box.start_island_hop("rabbit", "owl", "cat", **{"catch-up": True, **options})
    box.tap(Call("time"))
    box.roll(ISLAND_HOP, 2)
    for seat in claims:
        box.tap(Claim(seat, CRETE))
    box.press("go", "go")


def rows(box):
    return [(row.score, row.stamps, row.won) for row in box.run(box.daemon.past_game(1)).rows]


def test_with_no_stamps_nobody_is_champion(box):
    play(box, ties="shared")
    assert (box.screen.winners, box.game["winners"]) == ((), [])
    assert rows(box) == [(0, (), False)] * 3


def test_the_winner_stands_above_the_postcards(box):
    play(box, 0)
    assert [standing.score for standing in box.screen.standings] == [1, 0, 0]
    assert "A postcard for Owl and Cat!" in [line.text for line in calls(box.scene)]
    assert rows(box) == [(1, (CRETE,), True), (0, (), False), (0, (), False)]
    award = box.run(box.daemon.past_game(1)).rows[1].award
    assert (award.name, award.place, box.player("owl")["postcard"]) == ("postcard", CRETE, CRETE)


def test_a_missed_stamp_added_after_the_end_shares_the_win(box):
    play(box, 0, ties="shared")
    box.tap(Stamp(1, TAHITI))
    assert rows(box) == [(1, (CRETE,), True), (1, (TAHITI,), True), (0, (), False)]
    assert "postcard" not in box.player("owl") and box.replayed() == box.game


def test_a_postcard_does_not_fill_the_rooms_passport(box):
    play(box, together=True, stamps=2)
    box.tap(Stamp(0, ARUBA))
    assert (box.game["phase"], box.game["winners"]) == ("over", [])


def test_on_paper_the_hands_are_counted_before_the_last_call(box):
    box.start_island_hop(**{"catch-up": True})
    box.tap(Call("time"))
    box.roll(ISLAND_HOP, 2)
    heard = " ".join(line.text for line in calls(box.scene)).lower()
    assert heard.index("hand") < heard.index("last call")


def test_a_record_that_played_on_from_counted_postcards_ends_as_it_did():
    text = (Path(__file__).parent / "counted-postcards.jsonl").read_text()
    rules, game = record.replay(text, installed())
    assert rules.report(game)["winners"] == ["Owl"]
