"""A class list, from the file to the lobby."""

import io

from openpyxl import Workbook
from playwright.sync_api import expect

from hopbox.engine.intents import Roster
from tests.browser.phone import clipped, later, open_phone, tap, upload
from tests.web.looking import SMALL_PHONE, axe_faults, button
from tests.web.names import AWKWARD, names


def open_list(open_page, served):
    page = open_phone(open_page, served, **SMALL_PHONE, reduced_motion="reduce")
    button(page, "Class list").tap()
    return page


def listed(page):
    return expect(page.locator(".roll-call bdi"))


def test_names_that_were_read_the_wrong_way_round_can_be_swapped(open_page, served):
    page = open_list(open_page, served)
    upload(page, b"Li\tSam\nDay\tBo\nCher\nRuiz\tAna")
    page.get_by_label("Day Bo").uncheck()
    button(page, "Swap first and last names").click()
    expect(page.get_by_label("Bo Day")).not_to_be_checked()
    assert axe_faults(page) == clipped(page) == []
    assert tap(page, served, "Use 3 names") == Roster(("Sam Li", "Cher", "Ana Ruiz"))


def test_pasted_names_are_checked_before_they_are_dealt_into_teams(open_page, served):
    page = open_list(open_page, served)
    page.get_by_label("Or paste the names").fill("\n".join(AWKWARD))
    button(page, "Read these names").tap()
    expect(page.locator(".roll-call li")).to_have_text(list(AWKWARD))
    assert served.taps == []
    page.get_by_label("-v").uncheck()
    page.get_by_role("combobox").select_option(label="2 teams")
    here = tuple(name for name in AWKWARD if name != "-v")
    assert tap(page, served, "Use 4 names") == Roster(here, 2)


def test_too_many_names_and_too_big_a_file_are_refused_in_plain_words(open_page, served):
    page = open_list(open_page, served)
    notice = page.locator("dialog .notice")
    upload(page, "\n".join(names(1001)).encode(), "school.csv")
    expect(notice).to_contain_text("school.csv")
    expect(notice).to_contain_text("1,000")
    upload(page, b"x" * (1024 * 1024 + 1), "film.csv")
    expect(notice).to_contain_text("film.csv is over 1 MB")
    upload(page, "\n".join(names(1000)).encode())
    expect(button(page, "Use 1000 names")).to_be_in_viewport()


def test_every_line_left_out_is_shown_and_one_tap_takes_it_back(open_page, served):
    page = open_list(open_page, served)
    upload(page, b"Class 2B\n\nName\nAna\n-----\nBen\nTotal: 2\n")
    left_out = page.locator(".left-out bdi")
    expect(left_out).to_have_text(["Class 2B", "Name", "-----", "Total: 2"])
    expect(page.locator(".left-out small").nth(1)).to_have_text("Line 3: a heading")
    expect(page.locator(".left-out button")).to_have_count(3)
    assert axe_faults(page) == clipped(page) == []
    button(page, "Add: Total: 2").tap()
    later(1000, page)
    button(page, "Add: Name").dblclick()
    assert tap(page, served, "Use 4 names") == Roster(("Name", "Ana", "Ben", "Total: 2"))


def test_other_columns_can_be_picked(open_page, served):
    page = open_list(open_page, served)
    upload(page, b"Last name,First name,Twin\nRuiz,Ana,Eva\nLi,Sam,Max\n")
    listed(page).to_have_text(["Ana Ruiz", "Sam Li"])
    page.get_by_text("Names from").tap()
    for column, expected in (
        ("Last name", ["Ana", "Sam"]),
        ("Twin", ["Ana Eva", "Sam Max"]),
        ("First name", ["Eva", "Max"]),
    ):
        page.get_by_role("button", name=column).tap()
        listed(page).to_have_text(expected)
    assert axe_faults(page) == clipped(page) == []
    assert tap(page, served, "Use 2 names") == Roster(("Eva", "Max"))


def test_another_sheet_of_a_workbook_can_be_picked_also_when_one_has_no_names(open_page, served):
    book = Workbook()
    book.active.title = "2A"
    for row in (["Name"], ["Ana"], ["Ben"]):
        book.active.append(row)
    book.create_sheet("Marks").append([1, 2, 3])
    book.create_sheet("2B").append(["Caro"])
    book.save(saved := io.BytesIO())
    page = open_list(open_page, served)
    upload(page, saved.getvalue(), "year 2.xlsx")
    listed(page).to_have_text(["Ana", "Ben"])
    page.get_by_text("Names from").tap()
    page.get_by_label("Sheet").select_option(label="Marks")
    expect(page.locator("dialog .fault")).to_contain_text("year 2.xlsx")
    page.get_by_label("Sheet").select_option(label="2B")
    assert tap(page, served, "Use 1 name") == Roster(("Caro",))
