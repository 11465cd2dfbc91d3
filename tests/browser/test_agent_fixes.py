"""Putting things right from the phone, and what other phones then show."""

import pytest
from playwright.sync_api import expect

from tests.box import ARUBA, BALI, FIJI, JAMAICA, ZANZIBAR
from tests.browser.phone import (
    ask_about_jamaica,
    caught_up,
    notice,
    open_phone,
    scores,
    sent,
    stamps,
    start,
    start_a_turn,
    tap,
    win,
)
from tests.web.looking import SMALL_PHONE, axe_faults, button
from tests.web.served import ask

TWO = ("Ana", "Ben")


def open_sheet(page, name):
    button(page, "Players").tap()
    button(page, name).tap()
    return page.get_by_label("Name", exact=True)


def names_in(served):
    return [row["name"] for row in served.box.game["players"]]


def test_the_phone_changes_the_language_and_announces_a_tie_break_on_any_tab(open_page, served):
    served.play(lambda box: ask_about_jamaica(box, (*TWO, "Caro"), stamps=1))
    page = open_phone(open_page, served)
    button(page, "Game").tap()
    sent(page, served, lambda: page.get_by_label("Language").select_option(label="Español"))
    expect(page.get_by_label("Idioma").locator(":checked")).to_have_text("Español")
    assert (served.scene.language, served.scene.screen.asking) == ("es", JAMAICA)

    for seat in (0, 1):
        served.do("claim", player=seat, island=JAMAICA)
    served.play(lambda box: box.press("go", "go", gap=4))
    page.get_by_role("alert").get_by_text("Desempate: Ana y Ben").tap()
    expect(page.locator(".step")).to_have_text("Desempate: Ana y Ben")


def test_a_players_sheet_loses_nothing_and_removes_no_other_phones_stamp(open_page, served):
    served.play(lambda box: start(box, "island-hop", TWO))
    served.do("passport", player=1, stamps=[ARUBA, BALI])
    page = open_phone(open_page, served)
    open_sheet(page, "Ben").fill("Benji")
    tap(page, served, "Bali")
    served.do("stamp", player=1, island=ZANZIBAR, held=True)
    tap(page, served, "Fiji")
    tap(page, served, "Rename")
    assert stamps(served.box) == {"Benji": [ARUBA, FIJI, ZANZIBAR]}

    open_sheet(page, "Ana").fill("Anna")
    tap(page, served, "Bali")
    tap(page, served, "Close")
    open_sheet(page, "Anna").fill("Annie")
    sent(page, served, lambda: page.keyboard.press("Escape"))
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert stamps(served.box)["Annie"] == [BALI]


def test_a_refused_name_is_explained_and_does_not_hold_the_sheet_open(open_page, served):
    served.play(lambda box: start(box, "island-hop", TWO))
    page = open_phone(open_page, served)
    open_sheet(page, "Ben").fill("Ana")
    tap(page, served, "Close")
    expect(notice(page)).to_have_text("Someone has that name already.")
    button(page, "Close").tap()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert names_in(served) == ["Ana", "Ben"]


def test_a_players_sheet_closes_when_somebody_else_has_their_seat(open_page, served):
    served.do("roster", names=TWO)
    page = open_phone(open_page, served)
    open_sheet(page, "Ben")
    served.do("rename", player=1, name="Benji")
    expect(page.get_by_role("dialog", name="Benji")).to_be_visible()
    served.do("roster", names=("Caro", "Dev"))
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_a_name_and_a_stamp_are_fixed_after_the_winner(open_page, served):
    served.play(lambda box: win(box, ("Anna", "Ben")))
    page = open_phone(open_page, served)
    open_sheet(page, "Anna").fill("Ana")
    tap(page, served, "Fiji")
    tap(page, served, "Rename")
    assert stamps(served.box) == {"Ana": [FIJI, JAMAICA]}
    button(page, "Results").tap()
    expect(page.locator(".won")).to_have_text("Ana")


def test_a_score_is_fixed_after_the_winner_and_no_turn_is_offered_again(open_page, served):
    served.play(lambda box: start_a_turn(box, TWO))
    served.box.press("go", "stop", "1", "go", "go", "stop", "go", gap=4)
    page = open_phone(open_page, served)
    expect(page.locator(".headline")).to_have_text("The winner is Ana")
    for tab in ("Play", "Game"):
        button(page, tab).tap()
        expect(button(page, "Redo the turn")).to_have_count(0)
    open_sheet(page, "Ben")
    for step in ("More", "More", "More", "Less"):
        tap(page, served, step)
    assert scores(served.box) == [[1], [2]]
    button(page, "Close").tap()
    button(page, "Play").tap()
    expect(page.locator(".headline")).to_have_text("The winner is Ben")


@pytest.mark.parametrize(("way", "offers"), [("screen", 1), ("tokens", 1), ("alone", 0)])
def test_only_a_turn_played_alone_cannot_be_taken_again(open_page, served, way, offers):
    served.play(lambda box: start_a_turn(box, "ABCDEF", way=way))
    served.box.press("go", "stop")
    page = open_phone(open_page, served, **SMALL_PHONE)
    expect(page.locator(".headline h2")).to_have_text("A's turn is over")
    expect(button(page, "Redo the turn")).to_have_count(offers)
    for name in ("Redo the turn", *(("Yes", "No") if way == "screen" else ("Confirm",))) * offers:
        expect(button(page, name)).to_be_in_viewport(ratio=1)


def test_extra_time_is_set_in_the_lobby_and_stays_with_the_child(open_page, served):
    served.do("open", preset="hop-to-it")
    served.do("roster", names=("Ana", "Ben", "Caro"))
    page = open_phone(open_page, served)
    bens = page.get_by_label("Ben: Extra time")
    sent(page, served, lambda: bens.select_option(label="+30"))
    served.do("remove", player=0)
    served.do("add", name="Dev")
    shown = page.locator(".card", has_text="Extra time").locator("option:checked")
    expect(shown).to_have_text(["+30", "+0", "+0"])
    tap(page, served, "Start")
    assert [(row.player.name, row.seconds) for row in served.scene.screen.board] == [
        ("Ben", 60),
        ("Caro", 30),
        ("Dev", 30),
    ]


def test_results_drop_a_winner_who_was_undone(open_page, served):
    served.play(lambda box: win(box, TWO, ties="shared"))
    page = open_phone(open_page, served)
    button(page, "Results").tap()
    expect(page.locator(".won")).to_have_text("Ana")
    served.do("stamp", player=1, island=FIJI, held=True)
    expect(page.locator(".won")).to_have_text("Ana and Ben")
    served.box.press("undo")
    expect(page.locator(".won")).to_have_text("Ana")
    served.box.press("undo")
    expect(page.locator(".past")).to_contain_text("not finished")
    expect(page.locator(".won")).to_have_count(0)
    expect(button(page, "Certificate")).to_have_count(0)


def test_after_erase_other_phones_forget_the_names(open_page, served):
    served.play(lambda box: win(box, ("Zoë", "Ben")))
    served.box.press("stop", "1")
    assert served.box.state["screen"] == "home"  # which Erase leaves as it is
    results, checking = open_phone(open_page, served), open_phone(open_page, served)
    button(results, "Results").tap()
    button(checking, "Class list").tap()
    checking.get_by_role("button", name="Guests").tap()
    for page in (results, checking):
        expect(page.locator("body")).to_contain_text("Zoë")
    served.do("erase")
    for page in (results, checking):
        expect(page.locator("body")).not_to_contain_text("Zoë")
        expect(page.locator("body")).not_to_contain_text("Guests")


def test_a_child_called_cat_is_not_translated(open_page, served):
    def play(box):
        box.choose("language")
        box.press("go")
        ask(box, "open", preset="island-hop")
        ask(box, "add", name="Cat")
        box.press("owl", "go", gap=4)
        ask(box, "passport", player=0, stamps=list(range(1, 11)))

    served.play(play)
    page = open_phone(open_page, served)
    expect(page.locator("main li bdi")).to_have_text(["Cat", "Búho"])
    button(page, "Resultados").tap()
    expect(page.locator(".won")).to_have_text("Cat")


def test_the_box_asks_before_a_running_game_is_replaced(open_page, served):
    served.play(lambda box: start(box, "island-hop", TWO))
    page, other = open_phone(open_page, served, **SMALL_PHONE), open_phone(open_page, served)
    button(other, "Players").tap()
    for answer, playing in (("No", True), ("Yes", False)):
        button(page, "Game").tap()
        sent(page, served, page.get_by_role("button", name="Learn in two minutes").dblclick)
        expect(page.locator(".yes-or-no h2")).to_have_text("Leave this game?")
        expect(button(other, "Leave this game?")).to_be_visible()
        expect(button(page, "No")).to_be_in_viewport(ratio=1)
        assert axe_faults(page) == []
        served.box.wait(4)
        tap(page, served, answer)
        assert (names_in(served) == list(TWO)) == playing


def test_any_unfinished_game_is_played_on_from_the_results(open_page, served):
    def play(box):
        for who in (TWO, ("Caro", "Dev"), ("Elif", "Femi", "Gus")):
            start(box, "island-hop", who)
            ask(box, "passport", player=0, stamps=[FIJI])
            box.press("stop", "2", "2", gap=4)

    served.play(play)
    page = open_phone(open_page, served)
    button(page, "Results").tap()
    expect(button(page, "Play on")).to_have_count(3)
    sent(page, served, button(page, "Play on").last.tap)
    caught_up(served, page)
    expect(page.locator("main li bdi")).to_have_text(list(TWO))
    assert stamps(served.box) == {"Ana": [FIJI]}


def test_a_card_is_tied_to_a_child_from_their_sheet(open_page, served):
    served.do("roster", names=TWO)
    page = open_phone(open_page, served)
    open_sheet(page, "Ben").fill("Benji")
    button(page, "Tie a card").tap()
    expect(page.locator(".headline")).to_have_text("Tap Benji's card at the desk")
    served.box.scan("0004211337")
    expect(page.locator(".headline")).to_have_text("That card is now Benji's")
    served.box.wait(4)
    expect(button(page, "Benji")).to_be_visible()  # back at the list, for the next child


def test_a_child_who_was_away_is_one_tap_and_the_results_name_the_class(open_page, served):
    served.do("saveclass", class_id="b", name="3B", children=[{"name": n} for n in (*TWO, "Zoë")])
    served.do("changechild", child=served.box.group("b")["Zoë"].id, away="Monday")
    served.do("roster", class_id="b", today="Monday")
    served.box.press("go", gap=4)
    page = open_phone(open_page, served)
    button(page, "Players").tap()
    expect(page.locator(".absentees li")).to_have_text(["Zoë"])
    tap(page, served, "Zoë")
    expect(page.locator(".absentees")).to_have_count(0)
    assert names_in(served) == [*TWO, "Zoë"]
    button(page, "Results").tap()
    expect(page.locator(".past h2")).to_have_text("3B · Class Hop")
