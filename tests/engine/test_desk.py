"""The passport desk: cards, wristbands and printed codes."""

import pytest

from hopbox.engine.intents import Erase, ListedChild, Rename, Roster, SaveClass, TieCard
from hopbox.games.island_hop.estimate import question_seconds
from hopbox.games.island_hop.intents import Claim
from hopbox.people import animals, codes, register
from hopbox.people.groups import everyone
from hopbox.render.speech import calls
from hopbox.words import Words
from tests.box import CRETE, FIJI, ISLAND_HOP

pytestmark = pytest.mark.usefixtures("class_hop_without_the_dance")

CARDS = [f"00042113{n:02}" for n in range(40)]
CLASS = tuple(f"Child {n}" for n in range(28))


def names(box):
    return [player.name for player in box.screen.players]


def start(box, count, **options):
    box.press(3)
    box.scan(*CARDS[:count])
    box.set_options(**options)
    box.press("go")


def test_there_are_36_animals_each_with_its_own_picture_colour_and_name():
    looks = animals.LOOKS.values()
    assert len({look.icon for look in looks}) == len({look.colour for look in looks}) == 36
    for language in "en", "es":
        assert len({Words(language)(f"animal.{name}") for name in animals.LOOKS}) == 36
    assert Words("es").player(animals.nth(36)) == "Conejo 2"


def test_any_number_join_by_card_and_keep_their_animal(new_box):
    box = new_box(oled=False)
    box.press(3)
    box.scan(*CARDS, CARDS[0])
    first = names(box)
    assert len(set(first)) == 40 and first[0] == "Rabbit"
    box.pull_the_plug()
    box.press(1)
    box.scan(CARDS[38], CARDS[7])
    assert names(box) == [first[38], first[7]]
    box.press("undo")
    assert names(box) == [first[38]]
    box.tap(Erase())
    box.press(1)
    box.scan(CARDS[7])
    assert names(box) == ["Rabbit"]


def test_a_new_card_does_not_take_an_animal_that_is_playing(box):
    box.press(3, "rabbit")
    box.scan(CARDS[0])
    assert [(player.name, player.key) for player in box.screen.players] == [
        ("Rabbit", 1),
        ("Owl", 2),
    ]


def test_cards_offer_the_shared_win_first_but_a_choice_stands(box):
    def ties():
        return next(option.value for option in box.scene.options if option.name == "ties")

    box.press(3)
    box.scan(CARDS[0])
    assert ties() == "shared"
    box.set_options(ties="tie-break")
    box.pull_the_plug()
    box.press(3)
    box.scan(CARDS[0])
    assert ties() == "tie-break"


def test_a_tap_stamps_once_with_a_name_and_a_cheer(box):
    start(box, 8)
    box.roll(ISLAND_HOP, 2)
    box.scan(CARDS[7])
    stamped = box.scene.moment
    assert box.passport("koala") == {CRETE}
    assert "Koala" in calls(box.scene)[0].text and len(calls(box.scene)) == 2
    box.scan(CARDS[7])
    assert box.scene.moment == stamped
    box.press("go")
    box.scan(CARDS[1])
    assert (box.passport("koala"), box.passport("owl")) == ({CRETE}, {FIJI})
    box.press("undo")
    assert box.passport("owl") == set()


def test_a_tap_at_any_other_time_does_nothing(box):
    def is_ignored(*cards):
        before = box.scene.moment, box.game
        box.scan(*cards, gap=0.1)
        return (box.scene.moment, box.game) == before

    assert is_ignored(CARDS[0])
    start(box, 2, stamps=1, ties="tie-break")
    assert is_ignored(CARDS[0])
    box.roll(ISLAND_HOP)
    box.die.faces = [2]
    box.press("go", gap=0.1)
    assert is_ignored(CARDS[0])  # the roll is still a secret
    box.wait(3)
    assert is_ignored(CARDS[9], "?")
    box.scan(*CARDS[:2])
    box.press("go", "go")
    box.roll(1)
    assert box.game["phase"] == "tie-break" and is_ignored(CARDS[0])


@pytest.mark.parametrize(("cards", "seconds"), [(CARDS[:1] * 30, (6, 15)), (CARDS[:30], (29, 31))])
def test_only_a_new_card_keeps_the_question_open_and_not_for_ever(new_box, cards, seconds):
    box = new_box(oled=False)
    start(box, 30, auto=True)
    box.roll(ISLAND_HOP, 2)
    asked = box.scene.moment.at
    for card in cards:
        box.scan(card, gap=0.01)
        for _ in range(20):
            box.wait(0.1 * (box.state["asking"] == CRETE))
        if box.state["asking"] != CRETE:
            break
    assert seconds[0] < box.loop.time() - asked < seconds[1]


def test_a_stamp_given_by_hand_gives_the_grown_up_as_long_as_with_no_cards(box):
    start(box, 8, auto=True)
    box.roll(ISLAND_HOP, 2)
    at_the_desk = box.scene.countdown.ends_at
    box.tap(Claim(7, CRETE))
    box.wait(4)
    by_hand = box.scene.countdown
    assert by_hand.ends_at > at_the_desk
    box.wait(by_hand.ends_at - box.loop.time() + 3)
    assert (box.state["asking"], box.scene.countdown.seconds) == (FIJI, by_hand.seconds)
    assert by_hand.seconds == question_seconds(8, box.settings.timings)


def test_eight_children_play_to_the_winner_with_no_key_after_the_start(new_box):
    box = new_box(oled=False)
    start(box, 8, auto=True)
    for second in range(3600):
        if island := box.state["asking"]:
            box.scan(CARDS[island % 8] if second % 3 else CARDS[0], gap=0)
        box.wait(1)
        if box.game["phase"] == "over":
            break
    assert box.game["winners"] and box.replayed() == box.game


def test_above_twelve_teams_are_offered_and_any_members_card_stamps(new_box):
    box = new_box(oled=False)
    box.press(3)
    box.scan(*CARDS[:12])
    assert not box.screen.offers_teams
    box.scan(CARDS[12])
    assert "teams" in calls(box.scene)[-1].text
    box.press("stop", 1)
    assert [len(team.members) for team in box.screen.players] == [4, 3, 3, 3]
    box.press("undo")
    assert len(names(box)) == 13
    box.press("stop", 1, "go")
    box.roll(ISLAND_HOP, 2)
    box.scan(CARDS[5], CARDS[9])
    assert [player["stamps"] for player in box.game["players"]] == [[], [CRETE], [], []]


def test_a_class_gets_animals_and_a_card_is_tied_to_a_name(box):
    box.tap(Roster(CLASS))
    theirs = {player.name: player.animal for player in box.screen.players}
    assert len(set(theirs.values())) == 28
    box.tap(TieCard(9))
    box.scan(CARDS[0])
    box.press("undo")
    box.tap(TieCard(20))
    box.scan(CARDS[1], gap=4)
    assert box.state["screen"] == "lobby"
    box.pull_the_plug()
    box.press(3)
    box.scan(CARDS[1], CARDS[0])
    assert [(p.name, p.animal) for p in box.screen.players] == [
        ("Child 20", theirs["Child 20"]),
        ("Rabbit", "Rabbit"),
    ]


def test_a_card_follows_its_childs_new_name_also_when_that_is_undone(box):
    start(box, 8)
    box.tap(Rename(7, "Kim"))
    box.tap(Rename(6, "Oops"))
    box.press("undo")
    box.roll(ISLAND_HOP, 2)
    box.scan(CARDS[6], CARDS[7])
    assert box.passport("kim") == box.passport("penguin") == {CRETE}


def test_printed_codes_need_no_tying(box):
    box.tap(Roster(CLASS))
    box.scan(codes.of_name("Child 3"))
    assert len(names(box)) == 28
    box.press("go")
    box.roll(ISLAND_HOP, 2)
    box.scan(codes.of_name("Child 27"))
    assert box.passport("child 27") == {CRETE}
    box.press("stop", 2, 2, 3, "stop")
    box.choose("other-players")
    box.scan(codes.of_animal(7), codes.of_name("Child 5"), codes.of_name("Child 5"))
    assert names(box) == ["Koala", "Child 5"]


def test_the_oldest_card_is_forgotten_at_the_limit(box, monkeypatch):
    monkeypatch.setattr(register, "MOST_IN_NO_GROUP", 3)
    box.press(3)
    box.scan(*CARDS[:4])
    box.pull_the_plug()
    box.press(3)
    box.scan(CARDS[9], CARDS[3])
    assert names(box) == ["Rabbit", "Dog"]


def test_the_limit_never_takes_the_card_of_a_child_in_a_class(box, monkeypatch):
    monkeypatch.setattr(register, "MOST_IN_NO_GROUP", 1)
    box.tap(SaveClass("b", "2B", (ListedChild("Ana"), ListedChild("Ben"))))
    box.tap(Roster(class_id="b"))
    for seat in range(2):
        box.tap(TieCard(seat))
        box.scan(CARDS[seat], gap=4)
    box.press("stop")
    box.choose("other-players")
    box.scan(*CARDS[2:5])
    held = [child.cards for _, child in everyone(box.store.load().preferences.groups)]
    assert held == [(CARDS[0],), (CARDS[1],), (CARDS[4],)]
