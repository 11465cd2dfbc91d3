"""A teacher's week, from one phone."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from hopbox.engine.intents import Roster
from hopbox.people.groups import everyone
from hopbox.printing import passports
from tests.box import ISLAND_HOP
from tests.browser.phone import UNHURRIED, caught_up, clipped, notice, open_phone, tap, upload
from tests.web.looking import axe_faults, button, untranslated
from tests.web.served import ask

pytestmark = pytest.mark.usefixtures("class_hop_without_the_dance")

REGISTER = b"Class 2B\nName\nAna\nBen\nAna\nCy\nDi\nEd\nFlo\nGus\n"
SPELLINGS = "Week 3:\n1. because\n2. friend\n3. said\n4. cats\n5. where\n6. laugh\n7. eight\n8. sun"
WORDS = ["because", "friend", "said", "cats", "where", "laugh", "eight", "sun", "Aruba", "Bali"]


def printed(page, name):
    with page.expect_download() as download:
        button(page, name).first.tap()
    return [
        sheet.extract_text()
        for sheet in PdfReader(io.BytesIO(download.value.path().read_bytes())).pages
    ]


def animals(served, name):
    [saved] = (one for one in served.box.daemon.groups.values() if one.name == name)
    return {child.name: child.animal for child in saved.children.values()}


def next_day(page, served):
    served.box.pull_the_plug()
    page.reload()
    page.evaluate(UNHURRIED)
    caught_up(served, page)
    button(page, "Players").tap()
    button(page, "Class list").tap()


def open_class(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}")).tap()


def looks_right(page, name):
    assert axe_faults(page) == clipped(page) == untranslated(page) == [], name


def first_stamp(box, player):
    """It wins the game."""
    box.wait(4)
    box.roll(ISLAND_HOP, 1)
    ask(box, "claim", player=player, island=1)
    box.press("go", "go", gap=4)
    assert box.screen.winners


@pytest.mark.slow
def test_three_lessons_for_two_classes(open_page, served, monkeypatch):
    holders, draw = [], passports.draw

    def noting(sheet, islands, given):
        holders[:] = given
        draw(sheet, islands, given)

    monkeypatch.setattr(passports, "draw", noting)
    page = open_phone(open_page, served)

    # 2B, with the first Ana away. The bell goes before anyone has won.
    button(page, "Class list").tap()
    upload(page, REGISTER)
    page.get_by_label("Ana").first.uncheck()
    page.get_by_label("Class name, to keep it").fill("2B")
    looks_right(page, "check")
    button(page, "Use 7 names").tap()
    expect(page.locator(".chips li")).to_have_count(7)
    at_first = animals(served, "2B")
    assert list(at_first) == ["Ana", "Ben", "Ana (2)", "Cy", "Di", "Ed", "Flo", "Gus"]
    assert [player.name for player in served.scene.screen.players] == list(at_first)[1:]
    tap(page, served, "Start")

    # 3C in teams, while that game waits. One child is new, and comes late.
    next_day(page, served)
    page.get_by_label("Or paste the names").fill("Hal\nIvy\nJo\nKit\nLou\nMo")
    button(page, "Read these names").tap()
    page.get_by_label("Class name, to keep it").fill("3C")
    button(page, "Save").tap()
    button(page, "Edit the class").wait_for()
    page.get_by_label("Mo", exact=True).uncheck()
    page.get_by_role("combobox").select_option(label="2 teams")
    button(page, "Use 5 names").tap()
    button(page, "Put it aside and go on").wait_for()
    looks_right(page, "register")
    assert isinstance(tap(page, served, "Put it aside and go on"), Roster)
    served.do("choose", option="stamps", value=1)
    tap(page, served, "Start")
    button(page, "Players").tap()
    page.get_by_label("New player's name").fill("Nel")
    tap(page, served, "Add")
    expect(page.get_by_text("Nel is in team Owl.")).to_be_visible()
    looks_right(page, "teams")
    button(page, "Jo").tap()
    page.get_by_label("Name", exact=True).fill("Joe")
    looks_right(page, "member")
    page.locator("dialog").get_by_role("button", name="Owl").tap()
    expect(page.locator(".members")).to_have_text(["IvyKitNelJoe", "HalLou"])
    assert list(animals(served, "3C")) == ["Hal", "Ivy", "Joe", "Kit", "Lou", "Mo", "Nel"]
    button(page, "Lou").tap()
    tap(page, served, "Tie a card")
    served.box.scan("0042", gap=4)
    [holder] = (child for _, child in everyone(served.box.daemon.groups) if child.cards)
    assert (holder.name, holder.cards) == ("Lou", ("0042",))
    button(page, "Players").tap()
    tap(page, served, "Shuffle teams")
    assert [len(each.player.members) for each in served.scene.standings] == [3, 3]
    served.box.press("undo")
    button(page, "Kit").tap()
    tap(page, served, "Take out of the game")
    served.play(lambda box: first_stamp(box, player=1))
    button(page, "Results").tap()
    expect(page.locator(".past")).to_have_count(2)
    assert "Nel" in "".join(printed(page, "Passports"))
    assert {each.name: (each.team, each.stamps) for each in holders} == {
        **dict.fromkeys(["Ivy", "Nel", "Joe"], ("Owl", (1,))),
        **dict.fromkeys(["Hal", "Lou"], ("Rabbit", ())),
    }

    # 2B again, with this week's spellings. Ana is back and Ben is away.
    button(page, "Game").tap()
    button(page, "Themes").tap()
    button(page, "New theme").tap()
    page.get_by_label("Paste or type ten words").fill(SPELLINGS)
    button(page, "Add these words").tap()
    button(page, "Picture for laugh").tap()
    page.get_by_label("Search the pictures").fill("happy")
    button(page, "emoticon-happy").wait_for()
    looks_right(page, "picker")
    button(page, "emoticon-happy").tap()
    looks_right(page, "editor")
    button(page, "Fill up with 2 islands").tap()
    button(page, "Save and use").tap()
    expect(page.locator(".ten li")).to_have_text(WORDS)
    looks_right(page, "themes")
    markers = printed(page, "Print markers")
    assert len(markers) == 13
    assert all(word in text for word, text in zip(WORDS, markers, strict=False))

    page.add_init_script("Date.prototype.toDateString = () => 'another day'")
    next_day(page, served)
    looks_right(page, "classes")
    open_class(page, "2B")
    page.get_by_label("Ben").uncheck()
    here = {name: animal for name, animal in at_first.items() if name != "Ben"}
    text = "".join(printed(page, "Print named passports"))
    assert all(word in text for word in (*here, *WORDS)) and "Ben" not in text
    assert {each.name: each.animal for each in holders} == here
    tap(page, served, "Use 7 names")
    assert {player.name: player.animal for player in served.scene.screen.players} == here
    pictures = [thing.icon.name for thing in served.scene.theme.islands if thing.icon.code]
    assert pictures[:4] == ["account-multiple", "cat", "emoticon-happy", "white-balance-sunny"]
    tap(page, served, "Start")
    served.play(lambda box: first_stamp(box, player=1))

    # The game's passports keep its theme, also when that is gone.
    button(page, "Game").tap()
    button(page, "Themes").tap()
    button(page, "Delete").tap()
    expect(page.locator(".themes li")).to_have_count(4)
    button(page, "Close").tap()
    button(page, "Results").tap()
    expect(page.locator(".past")).to_have_count(3)
    text = "".join(printed(page, "Passports"))
    assert all(word in text for word in WORDS)
    assert {each.name: each.animal for each in holders} == here
    assert {each.name: each.stamps for each in holders if each.stamps} == {"Ana (2)": (1,)}
    assert animals(served, "2B") == at_first


def test_ticks_and_half_typed_names_outlive_a_reload_a_rename_and_the_sheet(open_page, served):
    served.do("saveclass", class_id="b", name="2B", children=[{"name": "Ana"}, {"name": "Ben"}])
    page = open_phone(open_page, served)
    button(page, "Class list").tap()
    page.get_by_label("Or paste the names").fill("Hal\nIvy")
    button(page, "Close").tap()
    button(page, "Class list").tap()
    expect(page.get_by_label("Or paste the names")).to_have_value("Hal\nIvy")
    open_class(page, "2B")
    page.get_by_label("Ben").uncheck()
    button(page, "Edit the class").tap()
    page.get_by_label("Name: Ben").fill("Benji")
    page.get_by_label("New child's name").fill("Cy")
    page.get_by_label("Whose birthday?").select_option(label="Ana")
    page.get_by_label("Turning").select_option(label="6")
    button(page, "Done").tap()
    expect(page.locator(".roll-call li")).to_have_text(["Ana", "Benji", "Cy"])
    next_day(page, served)  # by the box, but not by the phone's calendar
    open_class(page, "2B")
    expect(page.get_by_label("Benji")).not_to_be_checked()
    tap(page, served, "Use 2 names")
    assert [player.name for player in served.scene.screen.players] == ["Ana", "Cy"]
    group = served.box.daemon.groups["b"]
    assert (group.children[group.birthday].name, group.birthday_age) == ("Ana", 6)


@pytest.mark.slow
def test_classes_and_themes_are_changed_and_brought_back(open_page, served):
    served.do("saveclass", class_id="b", name="2B", children=[{"name": "Ana"}, {"name": "Ben"}])
    before = animals(served, "2B")
    page = open_phone(open_page, served)
    undo = page.locator(".undo-bar button")
    button(page, "Class list").tap()
    open_class(page, "2B")
    button(page, "Edit the class").tap()
    page.get_by_label("Name: Ben").fill("Benji")
    page.get_by_label("New child's name").fill("Cy")
    button(page, "Add").tap()
    page.get_by_label("Name: Cy").wait_for()
    button(page, "Add names from a list").tap()
    upload(page, b"Ana\nCy\nAna\nDi")
    button(page, "Add 2 new names").tap()
    button(page, "Delete Cy").tap()
    expect(page.get_by_label("Name: Cy")).to_have_count(0)
    looks_right(page, "edit")
    undo.tap()
    page.get_by_label("Name: Cy").wait_for()
    expect(notice(page)).to_have_text("Taken back: Deleted: Cy")
    button(page, "Delete the class").tap()
    button(page, "Yes, delete").tap()
    page.get_by_text("Deleted: 2B").wait_for()
    button(page, "Close").tap()
    button(page, "Class list").tap()
    expect(page.get_by_text("Deleted: 2B")).to_be_visible()
    undo.tap()
    open_class(page, "2B")
    expect(page.locator(".roll-call li")).to_have_text(["Ana", "Benji", "Cy", "Ana (2)", "Di"])
    assert animals(served, "2B")["Benji"] == before["Ben"]
    served.do("deleteclass", class_id="b")  # from another phone
    expect(page.locator("dialog")).to_contain_text("That class has been deleted.")
    button(page, "Close").tap()

    button(page, "Themes").tap()
    button(page, "New theme").wait_for()
    upload(page, b" " * 70_000, "film.json")
    expect(notice(page)).to_contain_text("film.json: this is larger than 64 KB")
    upload(page, b'{"format": 1, "name": "Mine", "islands": [1]}', "mine.json")
    expect(notice(page)).to_contain_text("mine.json")
    upload(page, str({"format": 1, "name": "Mine", "islands": WORDS}).replace("'", '"').encode())
    button(page, "Edit").tap()
    page.get_by_label("Word 1", exact=True).fill("<i>why</i>")
    button(page, "Close").tap()
    button(page, "Themes").tap()
    button(page, "Edit").tap()
    button(page, "Save and use").tap()
    expect(page.locator(".ten li").first).to_have_text("<i>why</i>")
    for change in (None, "Delete"):
        if change:
            button(page, change).tap()
        undo.tap()
        expect(undo).to_have_count(0)
        expect(page.locator(".ten li")).to_have_text(WORDS)
        expect(page.locator(".themes li")).to_have_count(5)
