import pytest
from playwright.sync_api import expect

from hopbox.engine.intents import SaveTheme
from hopbox.themes import file
from tests.browser.phone import CLIPPED, open_phone
from tests.themes.test_themes import theme_file
from tests.web.looking import axe_faults, button


def open_sheet(page):
    button(page, "Game").tap()
    button(page, "Backup and help").tap()
    expect(page.locator("dialog")).to_contain_text("Download a backup")
    return page


@pytest.mark.slow
def test_a_backup_moves_a_game_to_a_fresh_box_and_all_can_be_signed_out(open_page, start_sim):
    old, fresh = start_sim(), start_sim()
    playing = old.press("1", "1", "2", "go")
    page = open_sheet(open_phone(open_page, old))
    with page.expect_download() as download:
        button(page, "Download a backup").tap()

    page = open_sheet(open_phone(open_page, fresh))
    page.get_by_label("Restore a backup").set_input_files(__file__)
    button(page, "Yes, restore").tap()
    expect(page.locator("dialog")).to_contain_text("This is not a Hopbox backup")
    page.get_by_label("Restore a backup").set_input_files(download.value.path())
    button(page, "Yes, restore").tap()
    expect(page.locator("dialog")).to_contain_text("Restored, with 1 game.")
    expect(button(page, "Before restore 1: 0 games")).to_be_visible()
    assert fresh.state["game"] == playing["game"]
    assert (axe_faults(page), page.evaluate(CLIPPED)) == ([], [])

    page.reload()
    button(open_sheet(page), "Sign all phones out").tap()
    button(page, "Yes, sign out").tap()
    expect(page.locator(".problem")).to_contain_text("This device is not signed in")


def test_erase_offers_to_take_own_themes_too(open_page, served):
    served.play(lambda box: box.tap(SaveTheme(file.read(theme_file(), ""))))
    page = open_phone(open_page, served)
    button(page, "Results").tap()
    button(page, "Erase all names and games").tap()
    expect(button(page, "Erase, but keep my themes and lists")).to_be_visible()
    assert (axe_faults(page), page.evaluate(CLIPPED)) == ([], [])
    with page.expect_response("**/api/tap*"):
        button(page, "Erase my themes and lists too").tap()
    assert list(served.box.daemon.themes) == ["islands", "planets", "sums", "words"]
