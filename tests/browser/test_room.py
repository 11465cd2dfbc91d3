"""A teacher, a phone, a projector and the whole virtual box."""

import csv
import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.box import NO_DANCE
from tests.browser.phone import open_phone
from tests.web.looking import button, open_screen
from tests.web.names import names

CLASS = [*names(24), "Zoë Brontë", "李 明", "<b>Al</b> Tag", "Ana Abe"]
REGISTER = "Class 2B, autumn\r\n\r\nLast name;First name;Born\r\n" + "".join(
    f"{name.split()[1]};{name.split()[0]};2018-03-04\r\n" for name in CLASS
)


def tap(phone, control):
    """Tap, and wait until the phone shows what came of it."""
    before = phone.locator("body").get_attribute("data-moment")
    control.tap()
    expect(phone.locator("body")).not_to_have_attribute("data-moment", before)


def choose(phone, label, choice):
    with phone.expect_response("**/api/tap"):
        phone.get_by_label(label).select_option(label=choice)


def roll_until_asked(sim, phone):
    for _ in range(30):
        tap(phone, phone.locator(".keys .go"))
        if island := sim.state["asking"]:
            phone.locator(".question").wait_for()
            return island
    raise AssertionError("Express never came to a stamp roll")


def downloaded(phone, name):
    with phone.expect_download() as download:
        button(phone, name).tap()
    return download.value.path().read_bytes()


def pdf_text(content):
    pages = PdfReader(io.BytesIO(content)).pages
    return " ".join(word for page in pages for word in page.extract_text().split())


def stamps(sim):
    return {row["name"]: row["stamps"] for row in sim.state["game"]["players"] if row["stamps"]}


def test_a_class_of_28_from_upload_to_winner(open_page, sim):
    phone, projector = open_phone(open_page, sim), open_screen(open_page, sim)

    button(phone, "Class list").tap()
    register = {"name": "2B.csv", "mimeType": "text/csv", "buffer": REGISTER.encode("utf-16")}
    phone.locator("input[type=file]").set_input_files(register)
    expect(phone.locator(".roll-call bdi")).to_have_text(CLASS)
    tap(phone, button(phone, "Use 28 names"))
    expect(projector.locator(".names bdi")).to_have_text([*CLASS[:-1], "Ana Abe (2)"])

    for option, value in NO_DANCE.items():
        intent = {"do": "choose", "option": option, "value": value}
        sim.post("/api/bench/tap", id=option, seen=sim.scene["version"], intent=intent)
    choose(phone, "Stamps to win", "2")
    tap(phone, phone.get_by_label("Auto pace"))
    tap(phone, button(phone, "Start"))
    expect(projector.locator("header")).to_contain_text("First to 2 stamps")

    first = roll_until_asked(sim, phone)
    five = ["Ana Abe (2)", "Kai Kim", "Zoë Brontë", "李 明", "<b>Al</b> Tag"]
    for name in five:
        tap(phone, button(phone, name))
    assert stamps(sim) == {name: [first] for name in five}
    expect(projector.locator(".called li")).to_have_count(5)
    tap(phone, button(phone, "Undo"))
    assert stamps(sim) == {name: [first] for name in five[:4]}
    sim.press("go", "go")  # the panel and the phone share one game
    expect(button(phone, "Roll")).to_be_enabled()

    if roll_until_asked(sim, phone) == first:
        tap(phone, button(phone, "Next"))
    tap(phone, button(phone, "Zoë Brontë"))
    while sim.state["asking"]:
        tap(phone, button(phone, "Next"))
    assert sim.state["game"]["winners"] == ["Zoë Brontë"]
    expect(projector.locator(".winners .names")).to_have_text("Zoë Brontë")
    expect(phone.locator(".headline")).to_have_text("The winner is Zoë Brontë")

    button(phone, "Certificate and results").tap()
    table = list(csv.reader(io.StringIO(downloaded(phone, "Spreadsheet").decode("utf-8-sig"))))
    assert (len(table), table[1][:3]) == (29, ["1", "Zoë Brontë", "2"])
    assert "Zoë Brontë" in pdf_text(downloaded(phone, "Certificate"))
    assert "Ana Abe (2)" in pdf_text(downloaded(phone, "Passports"))

    button(phone, "Erase all names and games").tap()
    tap(phone, button(phone, "Yes, erase everything"))
    expect(phone.locator("main")).to_contain_text("No games yet")
    expect(projector.locator("main h2:visible")).to_contain_text("pick one game")
    for page in (phone, projector):
        assert "Zoë" not in page.content()


def test_players_come_go_and_are_renamed_in_a_paused_game(open_page, sim):
    sim.press("3", "1", "2", "go")
    phone, projector = open_phone(open_page, sim), open_screen(open_page, sim)
    tap(phone, button(phone, "Pause"))
    expect(projector.locator(".cover h2")).to_have_text("Paused")

    button(phone, "Players").tap()
    phone.get_by_label("New player's name").fill("Owl")
    button(phone, "Add").tap()
    expect(phone.locator("footer .notice")).to_have_text("Someone has that name already.")
    phone.get_by_label("New player's name").fill("=Sum")
    tap(phone, button(phone, "Add"))
    button(phone, "Rabbit").tap()
    phone.get_by_label("Name", exact=True).fill("-v")
    tap(phone, button(phone, "Rename"))
    button(phone, "Owl").tap()
    tap(phone, button(phone, "Take out of the game"))

    tap(phone, button(phone, "Resume"))
    expect(projector.locator(".cover")).to_have_count(0)
    expect(projector.locator(".leaders bdi")).to_have_text(["-v", "=Sum"])


def test_a_turn_of_hop_to_it_in_spanish(open_page, sim):
    phone, projector = open_phone(open_page, sim), open_screen(open_page, sim)
    sim.press("stop", "stop", "3", "go", "2", "1", "2")
    tap(phone, button(phone, "Empezar"))
    expect(projector.locator(".tile.open")).to_have_count(2)
    first, second = projector.locator(".tile.open").all_text_contents()

    tap(phone, button(phone, "Girar el reloj"))
    expect(projector.locator(".disc")).to_have_count(2)
    for hidden in (first, second):
        assert hidden not in projector.locator("main").inner_html()
    tap(phone, phone.locator(".keys .go"))
    expect(projector.locator(".tile.lifted")).to_have_text(first)

    tap(phone, button(phone, "Parar"))
    tap(phone, button(phone, "Sí"))
    tap(phone, button(phone, "Confirmar"))
    expect(projector.locator(".turn h2")).to_have_text("Búho")
    expect(projector.locator(".board li").first).to_have_text("Conejo1")


def test_a_turn_started_by_mistake_is_taken_again_from_the_phone(open_page, sim):
    sim.press("2", "1", "2", "go", "go", "go")
    phone = open_phone(open_page, sim)
    again = button(phone, "Redo the turn")
    expect(button(phone, "Stop")).to_be_enabled()
    expect(again).to_have_count(0)

    tap(phone, button(phone, "Stop"))
    tap(phone, again)
    expect(phone.locator(".headline h2")).to_have_text("Rabbit looks at the pictures")
    expect(again).to_have_count(0)
    assert [seat["scores"] for seat in sim.state["game"]["players"]] == [[], []]
