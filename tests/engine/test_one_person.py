"""A child is one person, from the guest list to the certificate."""

from random import Random

import pytest

from hopbox.engine import sessions
from hopbox.engine.intents import (
    Add,
    AddChildren,
    Answer,
    ChangeChild,
    ChangeClass,
    Choose,
    DeleteChild,
    DeleteClass,
    Go,
    ListedChild,
    MoveMember,
    Open,
    Remove,
    RemoveMember,
    Rename,
    RenameMember,
    Reopen,
    Roster,
    SaveClass,
    SayLike,
    ShuffleTeams,
    StartParty,
    Teams,
    TieCard,
    Undo,
    UndoClass,
)
from hopbox.engine.state import Draft
from hopbox.games.island_hop.intents import Call
from hopbox.people import codes
from hopbox.people.groups import everyone
from hopbox.render import labels
from hopbox.render.speech import calls
from hopbox.words import Words
from tests.box import CRETE, ISLAND_HOP

pytestmark = pytest.mark.usefixtures("class_hop_without_the_dance")

CLASS = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Hal", "Theo")
GUESTS = ("Maya", "Zoë", "Omar", "Pia", "Raj", "Sam", "Tia", "Uma")
CARDS = [f"00042113{n:02}" for n in range(12)]


@pytest.fixture
def box(new_box):
    box = new_box(oled=False)
    for name in "3A", "3B":
        box.tap(SaveClass(name, name, tuple(map(ListedChild, CLASS))))
    return box


def use(box, class_id="3A", away=(), **how):
    for name, child in box.group(class_id).items():
        box.tap(ChangeChild(child.id, away="Monday" if name in away else ""))
    assert box.tap(Roster(class_id=class_id, today="Monday", puts_aside=True, **how)) is None
    box.tap(Choose("auto", False))


def players(box):
    listed = getattr(box.screen, "players", None) or box.scene.on_paper
    return list(listed or (standing.player for standing in box.scene.standings))


def names(box):
    return [name for player in players(box) for name in player.members or (player.name,)]


def seat_of(box, name):
    return next(player.id for player in players(box) if player.name == name)


def tie(box, name, card):
    box.tap(TieCard(seat_of(box, name)))
    box.scan(card, gap=4)


def stamped_by(box, card):
    box.roll(ISLAND_HOP, 2)
    box.scan(card)
    return [player["name"] for player in box.game["players"] if CRETE in player["stamps"]]


def said(box):
    return " ".join(line.text for line in calls(box.scene))


def dance(box, *, crayons):
    box.tap(Open("dance-hop"))
    box.tap(Choose("crayons", crayons))
    box.press("go")


def play_to_the_end(box):
    assert any(box.wait(2) or box.game["phase"] == "over" for _ in range(600))


def certificates(box, game):
    return box.run(box.daemon.past_game(game)).names


def test_undo_between_two_days_of_absences_leaves_each_card_with_its_child(box):
    use(box)
    tie(box, "Hal", CARDS[0])
    use(box, away=["Hal"])
    use(box, away=["Ana"])
    box.press("undo")
    assert "Ana" in names(box) and "Hal" not in names(box)
    assert [name for name, child in box.group("3A").items() if child.cards] == ["Hal"]


def test_undo_from_a_class_to_a_pasted_list_leaves_the_class_alone(box):
    box.tap(Roster((*CLASS[:6], "Guest", "Theo")))
    use(box)
    box.press("undo")
    assert "Guest" in names(box) and tuple(box.group("3A")) == CLASS


@pytest.mark.parametrize("printed", [False, True])
def test_one_anas_card_does_nothing_in_the_other_anas_class(box, printed):
    use(box)
    tie(box, "Ana", CARDS[0])
    card = codes.of_child(box.group("3A")["Ana"].id) if printed else CARDS[0]
    use(box, "3B", away=["Ana"])
    box.scan(card)
    assert box.event.reason == "other-class" and "Ana" not in names(box)
    use(box, "3B")
    box.press("go")
    assert stamped_by(box, card) == [] and tuple(box.group("3B")) == CLASS


def test_a_deleted_child_does_not_come_back_with_her_card_or_her_passport(box):
    use(box)
    tie(box, "Ana", CARDS[0])
    ana = box.group("3A")["Ana"]
    box.tap(DeleteChild(ana.id))
    box.scan(CARDS[0], codes.of_child(ana.id), codes.of_name("Ana"))
    assert tuple(names(box)) == tuple(box.group("3A")) == CLASS[1:]


@pytest.mark.parametrize("away", [["Ana"], CLASS[:5]])
def test_a_late_child_gets_no_absent_childs_animal_and_an_absent_one_her_own(box, away):
    use(box, away=away)
    box.press("go")
    box.tap(Add("Nel"))
    box.tap(Add("Ana"))
    group = box.group("3A")
    assert len({child.animal for child in group.values()}) == 9 and not group["Ana"].away
    assert all(player.animal == group[player.name].animal for player in players(box))


@pytest.mark.parametrize("teams", [0, 3])
def test_a_name_corrected_in_the_class_reaches_the_game_and_outlasts_undo(box, teams):
    use(box)
    tie(box, "Hal", CARDS[0])
    use(box, teams=teams)
    box.press("go")
    box.roll(1)
    box.tap(ChangeChild(box.group("3A")["Hal"].id, name="Hallie"))
    box.press("undo")
    box.scan(codes.of_name("Hal"))  # The passport was printed before.
    assert sorted(names(box)) == sorted(box.group("3A")) and "Hallie" in names(box)
    assert box.tap(Add("Hallie")) == "name-taken"
    box.press("go")  # The undone roll comes again.
    box.wait(4)
    assert stamped_by(box, CARDS[0]) == ["Rabbit" if teams else "Hallie"]
    assert box.replayed() == box.game


@pytest.mark.parametrize("typed", ["theo", "Teo"])
def test_a_late_child_who_was_mistyped_is_in_the_class_once(box, typed):
    use(box, away=["Theo"])
    box.press("go")
    before = box.group("3A")
    box.tap(Add(typed))
    box.tap(Rename(7, "Theo"))
    assert tuple(box.group("3A")) == CLASS and players(box)[7].children == (before["Theo"].id,)
    box.pull_the_plug()
    box.press("go", *["undo"] * (1 if typed == "theo" else 2))
    assert box.group("3A") == before


def test_last_times_list_has_the_corrected_spellings(box):
    box.tap(Roster(("Mya", "Omar")))
    box.tap(Rename(0, "Maya"))
    box.pull_the_plug()
    box.tap(Roster(class_id="party"))
    assert names(box) == ["Maya", "Omar"]


def test_an_editors_undo_takes_back_only_its_own_change(box):
    use(box)
    box.press("go")
    box.tap(DeleteChild(box.group("3A")["Ana"].id, edit="mine"))
    box.tap(ChangeChild(box.group("3A")["Cy"].id, name="Sy", edit="overtaken"))
    box.tap(SaveClass("4C", "4C", (ListedChild("Kim"),)))
    box.tap(Rename(1, "Benji"))
    box.tap(Rename(2, "Cyrus"))
    assert box.tap(UndoClass(edit="mine")) is None
    assert box.tap(UndoClass(edit="overtaken")) == "changed-since"
    assert [*box.group("3A")][:3] == ["Ana", "Benji", "Cyrus"] and [*box.group("4C")] == ["Kim"]


def test_ten_children_added_from_two_phones_on_one_scene_are_all_saved(box):
    seen = box.scene.version
    assert [box.tap(AddChildren("3A", (f"New {n}",)), seen) for n in range(10)] == [None] * 10
    box.pull_the_plug()
    assert len({child.animal for child in box.group("3A").values()}) == 18


def test_each_ana_is_said_in_her_own_way(box):
    use(box)
    box.tap(SayLike("Ana", "Ah-na"))
    box.tap(Rename(0, "Anna"))
    assert box.scene.say_like == {"Anna": "Ah-na"}
    box.press("undo")
    use(box, "3B")
    assert box.scene.say_like == {}


def test_a_finished_game_is_corrected_after_a_restart_and_another_game(box):
    box.tap(Roster(("Mya", "Omr")))
    box.tap(Choose("stamps", 1))
    box.press("go")
    box.tap(Call("time"))
    box.tap(Choose("auto", True))
    play_to_the_end(box)
    use(box)
    box.press("go")
    box.pull_the_plug()
    box.tap(ChangeChild(box.group()["Mya"].id, name="Maya"))
    assert certificates(box, 1) == ["Maya", "Omr"]
    box.tap(Reopen(1))
    box.tap(Answer(yes=True))
    box.tap(Rename(1, "Omar"))
    box.tap(DeleteClass("party"))
    assert certificates(box, 1) == ["Maya", "Omar"]


def test_an_unfinished_game_is_listed_with_its_class_or_its_children(box):
    use(box, teams=4)
    box.press("go")
    box.tap(Roster(GUESTS, puts_aside=True))
    box.press("go", "stop")
    for line in "box", "unfinished":
        box.choose(line)
    assert [labels.line(Words(), item) for item in box.screen.items] == ["3A: Class Hop"]
    use(box)
    box.press("go", "stop")
    for line in "box", "unfinished":
        box.choose(line)
    assert labels.line(Words(), box.screen.items[0]) == "Maya, Zoë: Class Hop"


@pytest.mark.parametrize("crayons", [False, True])
@pytest.mark.parametrize("way", ["again", "phone", "panel"])
def test_the_guests_go_into_the_next_game(box, crayons, way):
    box.tap(AddChildren("party", GUESTS))
    dance(box, crayons=crayons)
    box.tap(Add("Late"))
    box.pull_the_plug()
    box.press("go")
    box.tap(Call("time"))
    play_to_the_end(box)
    box.tap(AddChildren("party", ("Later",)))
    if way == "again":
        box.press("go")
    elif way == "phone":
        box.tap(Open("party-hop"))
    else:
        box.press("stop", 1, 3)
    box.press("go")
    assert (box.screen.tracking == "paper") == crayons
    assert certificates(box, 1) == [*GUESTS, "Late"]
    assert certificates(box, 2) == [*GUESTS, "Late", "Later"]


def test_guests_with_crayons_are_greeted_and_get_seats_in_a_game_that_needs_them(box):
    box.tap(AddChildren("party", GUESTS[:3]))
    dance(box, crayons=True)
    assert "Hello, Maya, Zoë and Omar!" in said(box)
    play_to_the_end(box)
    assert "Maya, Zoë and Omar" in said(box)
    box.tap(Open("hop-to-it"))
    box.press("go")
    assert [player["name"] for player in box.game["players"]] == list(GUESTS[:3])
    box.tap(Open("dance-hop"))
    box.tap(Answer(yes=True))
    box.press("go")
    assert box.screen.tracking == "paper"


def test_a_game_with_crayons_loses_a_guest_who_is_struck_off_but_none_to_a_later_list(box):
    box.tap(AddChildren("party", GUESTS[:3]))
    box.tap(StartParty(crayons=True))
    box.tap(DeleteChild(box.group()["Zoë"].id))
    box.tap(Roster(("Maya", "Kim"), puts_aside=True))
    box.press("go")
    box.tap(Reopen(1))
    box.tap(Answer(yes=True))
    assert certificates(box, 1) == ["Maya", "Omar"]


def test_eight_names_and_eight_cards_make_eight_players(box):
    box.tap(AddChildren("party", GUESTS))
    box.press(6)
    for guest, card in zip(GUESTS, CARDS, strict=False):
        box.scan(card, card)
        assert f"That card is yours, {guest}!" in said(box)
    box.tap(StartParty(crayons=True))
    assert tuple(names(box)) == GUESTS and box.store.load().session.company.cards


@pytest.mark.parametrize("guests", [0, 5, 8])
def test_play_keeps_those_who_joined_by_card(box, guests):
    box.press(3)
    box.scan(*CARDS[:8])
    box.tap(AddChildren("party", GUESTS[:guests]))
    box.tap(StartParty(crayons=True))
    assert len({player.animal for player in players(box)}) == 8
    assert tuple(names(box)[:guests]) == GUESTS[:guests]
    box.tap(Open("dance-hop"))
    box.tap(Answer(yes=True))
    box.press("go")
    assert any(box.wait(1) or box.state["asking"] for _ in range(300))
    box.wait(2)
    box.scan(*CARDS[:8], gap=0.1)
    assert all(player["stamps"] for player in box.game["players"])


def test_a_card_is_given_out_in_mid_game(box):
    use(box)
    box.press("go")
    box.scan(CARDS[1])
    box.press("undo")
    box.scan(CARDS[0], CARDS[1])
    assert stamped_by(box, CARDS[1]) == ["Ben"]


def test_more_names_than_keys_are_never_told_to_press_their_animal(box):
    use(box, away=["Ana"])
    heard = [said(box)]
    box.tap(Add("Ana"))
    box.press("hourglass")
    heard.append(said(box))
    box.press("go")
    box.roll(ISLAND_HOP, 2)
    for _ in range(60):
        heard.append(said(box))
        box.wait(1)
    assert not any("your animal" in text.lower() for text in heard)
    assert not any(player.key for player in players(box))


@pytest.mark.parametrize("lobby_is_open", [False, True])
def test_the_party_starts_whatever_options_were_once_set(box, lobby_is_open):
    box.press(6)
    box.set_options(where="table", music=False)
    if not lobby_is_open:
        box.pull_the_plug()
    assert box.tap(StartParty(crayons=True)) is None
    assert any(box.wait(5) or box.scene.music for _ in range(60))


def test_the_next_birthday_child_does_not_turn_the_last_ones_age(box):
    box.tap(AddChildren("party", ("Mia", "Leo")))
    mia, leo = (child.id for child in box.group().values())

    def turning(**change):
        assert box.tap(ChangeClass("party", **change)) is None
        return box.daemon._state.preferences.groups["party"].birthday_age

    assert turning(birthday=mia, birthday_age=7) == turning(birthday=mia) == turning(age=6) == 7
    assert turning(birthday=leo) == 0


def test_a_host_reads_the_children_and_keeps_notes_that_go_with_the_group(box):
    use(box, away=["Ana"], teams=2)
    box.tap(ChangeClass("3A", age=5, birthday=box.group("3A")["Cy"].id, birthday_age=6))
    box.press("go")
    draft = Draft(box.daemon._state, 0.0)
    with sessions.hosting(draft, Go()) as (_, game):
        assert sorted(child.name for child in game.children()) == list(CLASS[1:])
        assert (game.birthday_child().name, game.group.birthday_age, game.notes) == ("Cy", 6, {})
        game.notes = {"hard": (7, 8)}
    assert draft.state.preferences.groups["3A"].notes == {"island-hop": {"hard": [7, 8]}}
    assert draft.changes[0].edits[0].before.notes == {}


def random_press(chance, box, fresh):
    """A press on a phone or at the desk, and the child that it may rename."""
    group = chance.choice(["3A", "3B", "party"])
    child = chance.choice([*box.group(group).values(), *box.group("3B").values()])
    player = chance.choice(players(box) or [None])
    seat, member = (player.id, chance.choice(player.members or [""])) if player else (0, "")
    return chance.choice([
        AddChildren(group, (fresh,)), ChangeChild(child.id, name=fresh),
        ChangeChild(child.id, away="Monday"), DeleteChild(child.id, edit="gone"),
        Roster(class_id=group, teams=chance.choice([0, 0, 3]), today="Monday", puts_aside=True),
        StartParty(chance.random() < 0.5), Open("party-hop"), Answer(yes=True), Go(), Go(),
        Add(fresh), Add(child.name), Rename(seat, fresh), RenameMember(member, fresh),
        Remove(seat), RemoveMember(member), MoveMember(member, 0), ShuffleTeams(), Teams(),
        Undo(), Undo(), Undo(), Reopen(chance.randint(1, 5)), TieCard(seat, member), "card", "card",
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(6))
def test_random_play_loses_doubles_and_swaps_no_child(box, seed):
    chance = Random(seed)
    box.tap(AddChildren("party", GUESTS))
    kept = {child.id: group.id for group, child in everyone(box.daemon.groups)}
    spelt = {}  # what an editor was told is saved, until the child is renamed in a game
    owners = {}
    phones = [box.scene.version] * 2
    for turn in range(250):
        before = {child.id: child for _, child in everyone(box.daemon.groups)}
        press, phone = random_press(chance, box, f"Name {turn}"), chance.randrange(2)
        if chance.random() < 0.8:  # or else this phone is showing an old scene
            phones[phone] = box.scene.version
        if chance.random() < 0.02:
            press = box.pull_the_plug()
        elif press == "card":
            box.scan(chance.choice(CARDS))
        elif box.tap(press, phones[phone]):
            assert before == {child.id: child for _, child in everyone(box.daemon.groups)}
            continue
        if isinstance(press, DeleteChild):
            assert box.tap(UndoClass(edit="gone")) is None
        after = {child.id: child for _, child in everyone(box.daemon.groups)}
        match press:
            case AddChildren(group, (name,)):
                kept[box.group(group)[name].id] = group
            case ChangeChild(child, name) if name:
                spelt[child] = name
            case Rename() | RenameMember():
                spelt = {child: name for child, name in spelt.items() if after[child].name == name}
                assert sum(after[c].name != before[c].name for c in before.keys() & after) <= 1
            case None | DeleteChild():
                assert after == before
        assert all(child in box.daemon.groups[group].children for child, group in kept.items())
        assert all(after[child].name == name for child, name in spelt.items())
        # A fresh name is typed once, so in its group it is only ever one child's.
        for group, child in everyone(box.daemon.groups):
            if child.name.startswith("Name") and not isinstance(press, Add):
                assert owners.get((group.id, child.name), child.id) == child.id
            owners[group.id, child.name] = child.id
        check_that_nobody_is_doubled(box, after)


def check_that_nobody_is_doubled(box, children):
    cards = [card for child in children.values() for card in child.cards]
    assert len(cards) == len(set(cards))
    for group in "3A", "3B", "party":
        listed = box.daemon.groups[group].children.values()
        assert len({c.name for c in listed}) == len({c.animal for c in listed}) == len(listed)
    here = [
        (child, name)
        for player in players(box)
        for child, name in zip(player.children, player.members or [player.name], strict=False)
        if child in children
    ]
    assert len(dict(here)) == len(here)
    assert all(children[child].name in (name, "") for child, name in here)
