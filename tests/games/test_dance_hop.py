"""Dance Hop, and its options in the other floor games."""

from itertools import groupby
from random import Random

import pytest

from hopbox.engine import record
from hopbox.engine.intents import Choose, Go, Open, Roster
from hopbox.engine.scene import LETTERS_A_SECOND
from hopbox.floor import moves
from hopbox.games import installed
from hopbox.games.island_hop.intents import Call, Claim, Stamp
from hopbox.games.island_hop.scene import Rolled
from hopbox.render.speech import calls
from hopbox.words import Words
from tests.box import BALI, CRETE, FIJI, ISLAND_HOP
from tests.floor.watching import heard_before

CLASS = tuple(f"Child {n}" for n in range(28))


@pytest.fixture
def box(new_box):
    return new_box(oled=False)


def said(box):
    return " ".join(line.text for line in calls(box.scene))


def watch(box, seconds, what):
    """Each run of the same value, with how long it lasted."""
    seen = []
    for _ in range(seconds * 10):
        seen.append(what())
        box.wait(0.1)
    return [(value, len(list(run)) / 10) for value, run in groupby(seen)]


def wait_for(box, condition):
    for _ in range(1200):
        if condition():
            return
        box.wait(0.1)
    raise AssertionError(f"it never came: {box.screen}")


def wordings(move, language="en"):
    return [Words(language)(f"move.{move}", variant=turn) for turn in range(3)]


def stamp_roll(box, face, *claims):
    box.roll(ISLAND_HOP, face)
    for seat, island in claims:
        box.tap(Claim(seat, island))
    box.press("go", "go")


def test_the_music_stops_then_three_seconds_then_the_freeze_and_only_then_the_roll(box):
    box.press(6)
    box.press("go", gap=0)
    assert sum(call in said(box) for call in wordings(box.screen.move)) == 1
    assert box.scene.countdown is None
    dance, find, freeze, roll, *_ = watch(
        box, 25, lambda: (box.scene.music, box.state["moving"], box.screen.rolls)
    )
    assert [dance[0], find[0]] == [(True, True, 0), (False, True, 0)]
    assert [freeze[0], roll[0]] == [(False, False, 0), (False, False, 1)]
    assert 9 <= dance[1] <= 16 and find[1] == pytest.approx(3, abs=0.11)


def test_nobody_can_foresee_how_long_the_music_lasts(box):
    box.start(6)
    runs = watch(box, 150, lambda: box.scene.music)
    assert len({round(seconds) for music, seconds in runs[:-1] if music}) >= 3


def test_on_paper_it_needs_no_press_and_ends_with_a_last_call(box):
    box.start(6)
    box.wait(9.9 * 60)
    wait_for(box, lambda: box.game["phase"] == "over")
    assert "Last call" in said(box) and not box.scene.music
    assert box.replayed() == box.game


@pytest.mark.parametrize(("children", "cards"), [(8, False), (8, True), (28, True)])
def test_whole_parties_move_get_stamps_and_end_in_about_ten_minutes(children, cards, rehearse):
    for seed in range(2):
        party = rehearse("dance-hop", children=children, seed=seed, cards=cards).play()
        room, winners = party.room, party.box.scene.moment.event
        assert room.still < 0.4 and 9 * 60 < party.seconds < 12 * 60
        assert room.stamps > room.flights and not room.late_at_the_desk
        with_postcards = {card.player.id for card in winners.postcards}
        assert all(
            each.score or each.player.id in with_postcards for each in party.box.scene.standings
        )


def test_the_gentle_pace_warns_gives_time_and_calls_moves_for_everyone(box):
    box.start(6, pace="gentle")
    runs = watch(box, 200, lambda: (box.screen.stage, box.screen.move))
    stages = [stage for (stage, _), _ in runs]
    assert stages[:3] == ["dancing", "warned", "finding"] and runs[2][1] >= 5.9
    called = {move for (_, move), _ in runs} - {""}
    assert len(called) >= 5 and called <= set(moves.FOR_EVERYONE)


@pytest.mark.parametrize("language", ["en", "es"])
def test_there_are_many_moves_in_three_wordings_and_half_are_for_everyone(language):
    calls = {call for move in moves.PICTURES for call in wordings(move, language)}
    assert len(calls) == 3 * len(moves.PICTURES) >= 3 * 48
    assert 2 * len(moves.FOR_EVERYONE) >= len(moves.PICTURES)


def test_every_move_comes_before_any_comes_again():
    for gentle, known in (False, moves.PICTURES), (True, moves.FOR_EVERYONE):
        assert sorted(moves.in_order(Random(1), gentle=gentle)) == sorted(known)


def test_without_auto_pace_go_stops_the_music(box):
    box.start_island_hop("rabbit", music=True)
    box.wait(60)
    assert box.scene.music and box.screen.rolls == 0
    box.die.faces = [1]
    box.press("go", gap=4)
    assert not box.scene.music and "Freeze" in said(box)
    box.wait(5)
    assert box.scene.music and box.screen.rolls == 1


def test_the_others_dance_on_while_stamps_are_given(box):
    box.die.faces = [2]
    box.start(6, "rabbit", "owl")
    wait_for(box, lambda: box.state["asking"])
    box.wait(3.6)
    assert (box.state["asking"], box.scene.music, box.state["moving"]) == (CRETE, True, True)
    box.press("owl")
    runs = watch(box, 20, lambda: (box.state["asking"], box.scene.music))
    assert [value for value, _ in runs[:3]] == [(CRETE, True), (FIJI, True), (None, True)]
    assert box.passport("owl") == {CRETE}


def test_undo_a_pause_and_a_power_cut_each_stop_the_music_until_go(box):
    box.die.faces = [2]
    box.start(6)
    wait_for(box, lambda: box.screen.rolls and box.scene.music)
    box.press("stop")
    assert not box.scene.music and not box.state["moving"]
    box.pull_the_plug()
    box.press("go")
    assert box.scene.music
    box.press("undo")
    box.wait(60)
    assert (box.scene.music, box.scene.held, box.screen.rolls) == (False, True, 0)
    box.press("go", gap=4)
    assert box.event.face == 2
    wait_for(box, lambda: box.scene.music)
    assert box.screen.rolls == 1


def test_two_turns_in_three_are_for_stamps_and_the_airport_takes_one(box):
    box.die.faces = [1, 2, 3, 4]
    box.start(6)
    runs = watch(box, 130, lambda: box.event if isinstance(box.event, Rolled) else None)
    rolls = [roll for roll, _ in runs if roll and roll.pair]
    assert [roll.outcome for roll in rolls[:4]] == ["stamp", "stamp", "airport", "stamp"]
    assert rolls[3].advanced == (False, False, True)


def test_the_airport_has_a_move_and_only_its_last_marker(box):
    box.start_island_hop("rabbit", moves=True, airport=1)
    box.roll(1)
    assert box.bench.markers()["airport"] == [False, False, True]
    assert "At the airport," in said(box) and "Skip" not in said(box)


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_the_airport_wait_is_a_house_rule(turns):
    header = f'{{"format":1,"game":"island-hop","players":["A"],"airport_turns":{turns}}}'
    lines = [header, '{"do":"move","player":"A","island":1}', '{"do":"roll","face":1}']
    rules, game = record.replay("\n".join(lines), installed())
    assert rules.report(game)["players"][0]["airport"] == turns


def test_those_furthest_behind_get_a_postcard_and_nobody_ends_empty(box):
    box.start_island_hop("rabbit", "owl", "cat", **{"catch-up": True})
    for face in 1, 2, 3:
        stamp_roll(box, face, (0, face * 2))
    assert "Owl" in said(box) or "Cat" in said(box)
    stamp_roll(box, 4, (1, 7))
    assert (box.passport("cat"), box.passport("owl")) == ({7}, {7})
    assert "A postcard for Cat" in said(box)
    box.press("undo")
    assert box.passport("cat") == set()
    box.tap(Choose("stamps", 4))
    box.tap(Stamp(0, 10))
    box.press("go")
    assert box.game["winners"] == ["Rabbit"] and box.passport("cat")
    assert box.replayed() == box.game


@pytest.mark.parametrize("filled", [True, False])
def test_together_all_win_or_all_try_again(box, filled):
    box.start_island_hop("rabbit", "owl", "cat", together=True, stamps=2)
    assert box.scene.time_limit.seconds == 600
    stamp_roll(box, 1, (0, BALI), (1, BALI))
    assert box.screen.shared == (BALI,) and "one more island" in said(box)
    box.tap(Call("time"))
    stamp_roll(box, 2, *[(1, CRETE)] * filled)
    assert box.game["winners"] == ["Rabbit", "Owl", "Cat"] * filled
    assert ("Everybody wins" if filled else "Good try") in said(box)


def test_a_re_roll_has_no_countdown(box):
    box.start_island_hop("rabbit", auto=True)
    box.die.faces = [ISLAND_HOP, ISLAND_HOP, 1]
    wait_for(box, lambda: box.screen.rolls)
    runs = watch(box, 12, lambda: (box.screen.rolls, box.scene.countdown))
    assert [value for value, _ in runs[:3]] == [(1, None), (2, None), (3, None)]


def test_hopping_is_called_before_the_airport_is(box):
    box.start_island_hop("rabbit")
    box.roll(1, 2)
    assert "irport" in calls(box.scene)[-1].text and "step" in calls(box.scene)[-1].text


def test_a_named_player_is_never_told_to_press_an_animal(box):
    box.tap(Roster(CLASS))
    heard = said(box)
    for preset in "class-hop", "dance-hop", "table-hop":
        box.tap(Open(preset))
        box.press("hourglass")
        heard += said(box)
    assert "grown-up" in heard and "animal" not in heard


def test_every_child_has_a_true_award_and_is_named_at_the_end(box):
    box.start_island_hop("rabbit", "owl", "cat", "dog", "pig", stamps=2)
    stamp_roll(box, 1, (0, 1), (1, 1))
    stamp_roll(box, 2, (2, CRETE))
    stamp_roll(box, 3, (0, 5), (3, 5))
    assert "well played, Owl, Cat, Dog and Pig" in said(box)
    awards = [row.award.name for row in box.run(box.daemon.past_game(1)).rows]
    assert awards == ["first-stamp", "first-stamp", "only-one", "last-stamp", "good-sport"]


def test_hop_to_it_plays_more_than_six_as_teams(box):
    box.press(2)
    box.tap(Roster(CLASS[:8]))
    assert "teams" in said(box)
    box.tap(Go())
    box.tap(Go())
    assert [len(standing.player.members) for standing in box.scene.standings] == [4, 4]
    assert box.replayed() == box.game


def test_on_paper_the_next_move_waits_for_the_crayon_while_the_others_dance(box):
    box.die.faces = [2]
    box.start(6)
    wait_for(box, lambda: box.screen.stamping)
    assert "Crete the pillar and Fiji the dolphin" in said(box)
    assert not any(line in said(box) for line in wordings(box.screen.move))
    wait_for(box, lambda: box.scene.music)
    meanwhile, move = calls(box.scene)[0], calls(box.scene)[-1]
    assert meanwhile.at == 0 and move.at >= 6 and move.text in wordings(box.screen.move)


def test_named_guests_on_paper_are_all_named_at_the_end(box):
    guests = tuple(f"Guest {letter}" for letter in "ABCDEFGHIJKLMN")
    box.tap(Open("dance-hop"))
    box.tap(Roster(guests, crayons=True))
    box.press("go")
    box.tap(Call("time"))
    wait_for(box, lambda: box.screen.phase == "over")
    assert all(guest in said(box) for guest in guests) and "Who has" not in said(box)


@pytest.mark.parametrize("cards", [True, False])
def test_a_second_game_is_mostly_new_but_for_the_two_cues(rehearse, tmp_path, cards):
    first = rehearse("dance-hop", tmp_path, cards=cards).play()
    first.close()
    second = rehearse("dance-hop", tmp_path, cards=cards, seed=2).play()
    assert heard_before(second, first) <= 0.55 and second.room.still <= 0.4
    lines = [line["say"] for line in second.transcript()]
    assert lines.count("Find an island!") == lines.count("Freeze!") > 15


def test_a_class_keeps_moving_as_key_4_starts_it(rehearse):
    assert rehearse("class-hop", children=28).play().room.still <= 0.5


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_lesson_takes_20_seconds_at_most(language):
    def longest(*parts):
        return max(len(Words(language)(f"lesson.{part}")) for part in parts)

    stamping = longest("paper", "by-card", "by-key", "by-name")
    assert longest("dance") + stamping + longest("win", "together") <= 20 * LETTERS_A_SECOND
