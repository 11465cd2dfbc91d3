import pytest

from hopbox.engine.intents import Add, Answer, Choose, EndGame, Open, Remove, Rename, Roster, Stands
from hopbox.games.island_hop.intents import Hop
from hopbox.render.speech import calls
from tests.box import CRETE, ISLAND_HOP
from tests.floor.phases import open_entry

pytestmark = pytest.mark.usefixtures("class_hop_without_the_dance")


def test_undo_goes_back_press_by_press_from_the_winner_and_the_faces_come_again(new_box):
    box = new_box(oled=False)
    box.start(3, "rabbit", "owl")
    presses, states = [], []
    while box.game["phase"] != "over":
        asking = box.state["asking"]
        wanted = asking and asking % 2 and asking not in box.passport("owl")
        presses.append("owl" if wanted else "go")
        states.append(box.state)
        box.press(presses[-1])
    won = box.record()
    assert len(presses) > 50
    for state in reversed(states):
        box.press("undo")
        assert box.state | {"moving": None} == state | {"moving": None}
    box.pull_the_plug()
    box.press("go", *presses)
    assert box.record() == won


def test_no_hopper_can_dodge_a_roll_that_was_undone(box):
    box.start(5, "rabbit")
    box.tap(Hop(0, CRETE))
    box.roll(2)
    box.press("undo")
    assert box.event.roll and box.scene.hint == "repeat-roll"
    assert box.tap(Hop(0, 9)) == "stay-put"
    box.press("undo")
    assert box.player("rabbit")["island"] is None and box.tap(Hop(0, 9)) == "stay-put"
    box.press("undo")
    assert box.event.reason == "nothing-to-undo"
    box.press("go")
    assert box.player("rabbit")["airport"] == 3


def test_a_hop_that_no_roll_followed_is_free_to_change(box):
    box.start(5, "rabbit")
    box.roll(1)
    box.press("rabbit", "undo")
    assert box.tap(Hop(0, 9)) is None


def test_auto_pace_waits_after_an_undo(box):
    box.start(4)
    box.roll(ISLAND_HOP)
    box.press("undo")
    box.wait(120)
    assert box.screen.rolls == 0
    box.press("go")
    box.wait(20)
    assert box.screen.rolls > 1


def test_a_game_dropped_by_mistake_comes_back(box):
    box.start_island_hop("rabbit")
    box.roll(ISLAND_HOP, 1)
    box.press("rabbit")
    before = box.state
    box.press("stop", 1, 1)
    assert box.state == before | {"screen": "menu"}  # Rabbit's key alone cannot drop it
    box.press(2, 2, 3, "cat", "go")
    assert box.player("cat")
    box.press("undo", "undo", "undo")
    assert box.state == before and box.replayed() == box.game
    box.press("undo")
    assert box.passport("rabbit") == set()


def test_changing_to_a_thrown_die_gives_no_second_chance_either(box):
    box.start_island_hop("rabbit")
    box.roll(2)
    box.tap(Choose("die", "keyed"))
    box.press("undo")
    assert (box.state["die"], box.screen.rolls) == ("built-in", 1)
    box.press("undo")
    box.tap(Choose("die", "keyed"))
    box.press("go")
    assert box.event.face == 2


def test_a_new_name_is_no_way_to_dodge(box):
    box.start(5, "rabbit")
    box.tap(Hop(0, CRETE))
    box.roll(2)
    box.press("undo", "undo")
    box.tap(Rename(0, "Hare"))
    box.press("undo")
    box.tap(Rename(0, "Bunny"))
    box.press("go")
    assert box.player("bunny")["airport"] == 3


def test_a_game_that_was_put_aside_outlives_a_power_cut(box):
    box.start_island_hop("rabbit")
    box.roll(ISLAND_HOP, 1)
    before = box.state
    box.tap(Open("party-hop"))
    box.tap(Answer(yes=True))
    box.pull_the_plug()
    assert (box.state["screen"], box.game) == ("home", None)
    box.press("undo")
    assert box.state == before


def test_undo_in_the_players_menu_takes_back_a_change_that_dealt_a_row(box):
    box.start_hop_to_it("rabbit", "owl", "cat")
    box.press("stop")
    box.choose("players")
    box.press("cat", "rabbit", "undo")
    assert (box.screen.title, box.game["current"]) == ("players", "Rabbit")


@pytest.mark.parametrize("entry", ["quiz-hop", "lesson"])
def test_each_undo_says_what_it_took_back(box, entry):
    open_entry(box, entry)
    box.tap(Roster(("Ana", "Ben", "Cy")))
    while not getattr(box.screen, "stamping", ()):
        box.press("go", gap=2)
    for wish in (Stands(0), Stands(1), Stands(0, False), Remove(2), Add("Di"), EndGame()):
        assert box.tap(wish) is None
    heard = []
    for _ in range(7):
        box.press("undo")
        heard.append(calls(box.scene)[0].text)
    assert heard == [
        "The game is not over after all.",
        "Taken back: the new player.",
        "Cy is back in the game.",
        "Ana has that stamp again.",
        "Taken back: the stamp for Ben.",
        "Taken back: the stamp for Ana.",
        "Back to that question.",
    ]
