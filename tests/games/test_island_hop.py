"""Whole games and turns of Island Hop, through the mock pins."""

from hopbox.engine.events import Winners
from hopbox.engine.intents import Guide
from hopbox.games.island_hop.intents import Claim, Hop
from hopbox.games.island_hop.scene import Islands, Pointer
from hopbox.render.speech import calls
from tests.box import BALI, CRETE, FIJI, ISLAND_HOP, ZANZIBAR, face_of

EVERY_ISLAND = set(range(1, 11))


def stamp(box, island, *hoppers):
    box.roll(ISLAND_HOP, face_of(island))
    box.press(*([*hoppers, "go", "go"] if island % 2 else ["go", *hoppers, "go"]))


def test_only_the_island_you_stand_on_is_stamped(box):
    box.start_island_hop("rabbit", "owl")
    assert box.lit_islands() == EVERY_ISLAND
    box.roll(ISLAND_HOP, face_of(CRETE))
    assert (box.lit_islands(), box.state["asking"]) == ({CRETE}, CRETE)
    box.press("rabbit", "go")
    assert (box.lit_islands(), box.state["asking"]) == ({FIJI}, FIJI)
    assert box.tap(Claim(0, FIJI)) == "other-island"
    box.press("go")
    assert (box.passport("rabbit"), box.passport("owl")) == ({CRETE}, set())


def test_the_rulebooks_game_to_the_winner_and_again(box):
    box.start_island_hop("rabbit", "owl")
    for island in EVERY_ISLAND:
        box.roll(1)
        stamp(box, island, "owl")
    assert box.game["winners"] == ["Owl"] == [player.name for player in box.screen.winners]
    assert box.replayed() == box.game
    box.press("go")
    assert [player.name for player in box.screen.players] == ["Rabbit", "Owl"]
    box.press("undo")
    assert isinstance(box.screen, Winners)


def test_the_stamp_roll_needs_no_go_and_its_questions_wait(box):
    box.start_island_hop("rabbit", "owl")
    box.roll(ISLAND_HOP)
    box.die.faces = [ISLAND_HOP, face_of(CRETE)]
    box.wait(60)
    assert box.state["asking"] == CRETE
    box.press("rabbit", "go", "owl", "go")
    box.wait(20)
    assert (box.passport("rabbit"), box.passport("owl"), box.screen.rolls) == ({CRETE}, {FIJI}, 3)


def test_a_go_that_crosses_the_boxs_own_stamp_roll_skips_no_island(box):
    box.start_island_hop("rabbit")
    box.roll(ISLAND_HOP)
    box.die.faces = [face_of(CRETE)]
    while box.die.faces:
        box.wait(0.1)
    box.press("go", "go", gap=1.5, wait=False)
    assert box.state["asking"] == CRETE
    box.press("undo")
    box.wait(20)
    assert (box.state["asking"], box.screen.rolls) == (None, 1)


def test_a_second_tap_takes_the_stamp_back(box):
    box.start_island_hop("rabbit")
    box.roll(ISLAND_HOP, 1)
    box.press("rabbit", "rabbit")
    assert box.passport("rabbit") == set()


def test_the_airport_markers_follow_the_rolls(box):
    box.start_island_hop("rabbit")
    for face, lit in (1, "100"), (2, "110"), (ISLAND_HOP, "011"), (ISLAND_HOP, "011"):
        box.roll(face)
        assert "".join(str(int(on)) for on in box.bench.markers()["airport"]) == lit


def test_in_the_tie_break_a_tap_means_out(box):
    box.start_island_hop("rabbit", "owl", "cat", stamps=1)
    stamp(box, CRETE, "rabbit", "cat")
    assert box.game["tied"] == ["Rabbit", "Cat"]
    box.roll(1)
    box.press("rabbit", "go", "cat", "go")
    assert (box.event.then, box.game["tied"]) == ("void", ["Rabbit", "Cat"])
    box.roll(5)
    box.press("owl", "rabbit", "go", "go")
    assert box.game["winners"] == ["Cat"]


def test_party_hop_declares_the_third_turn(box):
    box.start(3, "rabbit")
    box.roll(1, 2)
    box.press("go")
    assert (box.game["phase"], box.event.declared) == ("frozen", True)


def test_at_the_table_the_box_does_the_rest(box):
    box.start(5, "rabbit", "owl")
    box.press("rabbit", "owl", "owl", "owl", gap=0.1)
    assert (box.player("rabbit")["island"], box.player("owl")["island"]) == (1, CRETE)
    box.roll(face_of(CRETE))
    assert [player.name for player in box.event.hit] == ["Owl"]
    box.roll(ISLAND_HOP, 1)
    assert (box.passport("rabbit"), box.state["asking"]) == ({1}, None)
    for _ in range(10):
        box.press("rabbit")
    assert box.player("rabbit")["island"] == BALI  # round the oval, past the island it has


def test_class_hop_needs_no_press_and_ends_on_time(box):
    box.start(4)
    box.wait(14 * 60)
    assert box.game["phase"] != "over" and box.screen.rolls > 30
    box.wait(3 * 60)
    assert (box.game["phase"], box.scene.hint) == ("over", "hands-up")
    assert box.scene.mode == "awake"
    box.press("go", "undo", "stop")
    box.choose("tie-break")
    box.press("stop")
    box.choose("someone-won")
    assert isinstance(box.screen, Winners) and box.replayed() == box.game


def test_paused_time_does_not_count(box):
    box.start_island_hop("rabbit", minutes=5)
    box.wait(200)
    box.press("stop")
    box.wait(600)
    box.press("go")
    box.roll(1)
    box.pull_the_plug()
    box.wait(500)
    box.press("go")
    box.wait(90)
    assert not box.screen.time_called
    box.wait(10)
    assert box.screen.time_called


def test_auto_pace_closes_a_question_but_a_tap_buys_more_time(box):
    box.start_island_hop("rabbit", auto=True)
    box.roll(ISLAND_HOP, 1)
    while not box.scene.countdown:
        box.wait(0.5)
    box.wait(4)
    box.press("rabbit")
    box.wait(4)
    assert box.state["asking"] == 1
    box.wait(16)
    assert (box.state["asking"], box.passport("rabbit")) == (None, {1})


def test_a_thrown_die_is_keyed_in_and_can_be_put_right(box):
    box.start_island_hop("rabbit", die="keyed")
    assert box.state["die"] == "keyed"
    box.press(6, 2, "undo", 5)
    assert box.state["asking"] == 9 and box.event.declared


def test_at_the_table_a_thrown_face_follows_go(box):
    box.start(5, "rabbit", "owl", die="keyed")
    box.press(1, "go")
    box.press(2, 2, gap=0.1, wait=False)
    assert (box.screen.face, box.player("owl")["island"]) == (2, None)


def test_late_hoppers_join_and_a_passport_is_fixed_from_the_menu(box):
    box.start_island_hop("rabbit", "owl")
    box.press("stop")
    box.choose("players")
    box.press("panda", "owl", "go", "stop")
    box.choose("fix-passport")
    box.press("panda", 1, 3, "go")
    assert [player["name"] for player in box.game["players"]] == ["Rabbit", "Panda"]
    assert (box.state["screen"], box.passport("panda")) == ("game", {ZANZIBAR})
    box.press("undo")
    assert box.passport("panda") == set()


def test_counting_through_the_targets_cannot_end_the_game(box):
    box.start_island_hop("rabbit")
    stamp(box, CRETE, "rabbit")
    box.press("stop")
    box.choose("options")
    box.choose("stamps")
    assert (box.screen.items[0].value, box.game["phase"]) == (2, "choosing")


def test_the_guided_game_shows_the_airport_a_stamp_and_a_win(box):
    box.tap(Guide())
    box.press("go")
    assert box.event.reason == "follow-guide"
    seen = []
    while isinstance(box.screen, Islands):
        pointer = box.screen.pointer
        if pointer == Pointer():
            box.press("go")
            seen += [(box.event.outcome, player.name) for player in box.event.hit]
        else:
            assert box.tap(Hop(pointer.hopper, pointer.island)) is None
    assert seen == [("airport", "Owl"), ("stamp", "Rabbit"), ("stamp", "Rabbit")]
    assert box.game["winners"] == ["Rabbit"]


def test_nobody_is_told_to_hop_when_all_are_at_the_airport(box):
    box.start(5, "rabbit")
    box.press("rabbit")
    box.roll(1)
    assert calls(box.scene)[-1].text == "Everyone is at the airport. Roll on!"


def test_stray_keys_do_not_hold_auto_pace_up(new_box):
    box = new_box(oled=False)
    box.start(4)
    box.press(*[1, 2] * 30, gap=1)
    assert box.screen.rolls >= 3
