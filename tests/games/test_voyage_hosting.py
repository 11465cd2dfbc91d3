"""What a voyage tells its host, and what it leaves behind on paper."""

import csv

import pytest

from hopbox.engine.intents import ChangeClass, Choose, EndGame, Roster
from hopbox.games import installed
from hopbox.people.groups import GUESTS
from hopbox.printing import certificate_pdf, kit_pdf
from hopbox.settings import Islands
from hopbox.voyage import PROGRAMMES, order
from hopbox.web.server.spreadsheet import results_csv
from hopbox.words import Words
from tests.floor.phases import open_entry
from tests.games.test_voyage import skip, start, to_a_game
from tests.printing import proof
from tests.web.served import ask

NAMES = ("Ana", "Ben", "Caro", "Dev")


@pytest.fixture
def box(new_box):
    return new_box(oled=False)


def agenda(box):
    return [slot.label.partition(".")[2] for slot in box.scene.agenda]


def latest(box):
    return box.run(box.daemon.past_games())[0]


def certificates(box):
    return proof.texts(certificate_pdf(installed(), latest(box), Islands(), Words()))


def test_the_lobby_promises_what_each_week_then_brings(box):
    weeks = []
    for _ in range(2):
        open_entry(box, "party")
        weeks.append(promised := agenda(box))
        box.press("go")
        for now in range(promised.index("calm")):
            assert agenda(box) == promised[now : now + 2]
            if now and promised[now] != "drink":
                to_a_game(box)
            skip(box)
        box.tap(EndGame())
    assert weeks[0] != weeks[1]


def test_a_page_can_skip_each_game_while_it_is_played(box):
    start(box, minutes=30)
    played = set()
    while box.scene.agenda:
        if box.scene.agenda[0].label.startswith("preset."):
            played.add(to_a_game(box))
        (wish,) = (each.intent for each in box.scene.actions if each.label == "menu.skip")
        ask(box, "skip", to_come=wish.to_come)
    assert len(played) == 4


def test_a_lessons_lobby_shows_how_far_the_class_has_come(box):
    start(box, "lesson", NAMES)
    while box.scene.agenda:
        skip(box)
    open_entry(box, "lesson")
    assert box.screen.journey == 1
    open_entry(box, "party")
    assert box.screen.journey is None


def test_the_end_leads_home_and_undo_leads_back(box):
    start(box, names=NAMES)
    box.tap(EndGame())
    box.press("go")
    assert box.state["screen"] == "home"
    box.press("undo")
    assert tuple(child.name for child in box.screen.crew) == NAMES


@pytest.mark.parametrize("way", [{"crayons": True}, {"teams": 2}, {}])
def test_the_birthday_childs_certificate_says_so_even_after_the_next_birthday(box, way):
    open_entry(box, "party")
    box.tap(Roster(NAMES, **way))
    box.tap(ChangeClass(GUESTS, birthday=box.group()["Ben"].id))
    box.press("go")
    to_a_game(box)
    box.tap(EndGame())
    box.tap(ChangeClass(GUESTS, birthday=box.group()["Dev"].id))
    pages = certificates(box)
    (star,) = (page for page in pages if "Birthday star" in page)
    assert "Ben" in star and sum("Brave sailor" in page for page in pages) == 3
    assert all(("stamp" in page) != ("crayons" in way) for page in pages)

    open_entry(box, "captain-hop")
    box.press("go")
    box.tap(EndGame())
    assert "Birthday" not in " ".join(certificates(box))


def test_the_results_have_a_column_for_each_game_played(box):
    start(box, names=NAMES)
    to_a_game(box)
    skip(box)
    to_a_game(box)
    box.tap(EndGame())
    table = results_csv(latest(box), Islands(), Words()).decode("utf-8-sig")
    header, *rows = csv.reader(table.splitlines())
    assert header[-2:] == ["1. Dance Hop", "2. Memory Hop"]
    assert [len(row) for row in rows] == [len(header)] * len(NAMES)


def test_every_running_order_fills_its_minutes():
    for programme in PROGRAMMES.values():
        for minutes in programme.minutes:
            lengths = [length for _, length in order.planned(programme, minutes)]
            assert sum(lengths) == pytest.approx(minutes)


def test_a_teacher_gets_a_plan_and_a_poster_of_the_ten_islands():
    plan, poster = proof.texts(kit_pdf(installed(), Islands(), Words(), only=["lesson", "journey"]))
    assert "25 minutes" in plan and plan.index("Warm-up") < plan.index("Quiz Hop")
    assert all(name in poster for name in Islands().names)


@pytest.mark.parametrize("begun", [False, True])
def test_a_lesson_that_the_bell_ends_counts_once_a_game_has_begun(box, begun):
    start(box, "lesson", NAMES)
    if begun:
        to_a_game(box)
    assert box.tap(EndGame()) is None
    assert box.game["phase"] == "over"
    open_entry(box, "lesson")
    assert box.screen.journey == begun


@pytest.mark.parametrize("entry", ["lesson", "quiz-hop"])
def test_the_lobby_shows_the_groups_age_until_another_is_chosen(box, entry):
    def age():
        return next(each.value for each in box.scene.options if each.name == "age")

    open_entry(box, entry)
    box.tap(Roster(NAMES))
    box.tap(ChangeClass(GUESTS, age=8))
    assert age() == 8
    box.tap(Choose("age", 4))
    box.press("go")
    assert box.state["screen"] == "game" and box.daemon._state.session.values["age"] == 4
