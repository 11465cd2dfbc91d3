"""The routes behind "Start a party", and the big screen's keys."""

import socket

import httpx
import pytest

from hopbox.devices.usb import browser, keys, virtual
from hopbox.engine.messages import Press, Scan
from hopbox.web.server.bench import sim_app
from hopbox.web.server.pages import Pages
from hopbox.web.server.phones import Phones
from tests.printing import proof


@pytest.fixture
def pages(box):
    return Pages(box.daemon)


@pytest.fixture
def post(box, pages):
    """The requests never leave this process, whatever `sender` and `host` say."""
    app = sim_app(box.daemon, pages, box.bench, Phones(box.daemon, pages, box.folder))

    async def post(path, body, sender="127.0.0.1", host="127.0.0.1", pin=""):
        transport = httpx.ASGITransport(app, client=(sender, 1))
        async with httpx.AsyncClient(transport=transport, base_url=f"http://{host}") as http:
            return await http.post(f"/api/{path}", json=body, headers={"Hopbox-Pin": pin})

    return lambda *args, **named: box.run(post(*args, **named))


def guests_in(plan):
    return [child["name"] for child in plan["guests"]["children"]]


def typing(names, *, down=0.004, gap=0.004, at=1.0):
    changes = []
    for name in names.split():
        changes += [browser.Change(name, True, at), browser.Change(name, False, at + down)]
        at += down + gap
    return changes


def test_a_party_with_names_runs_on_paper_unless_they_choose_to_tap(box, post):
    box.press("1", "1", "2")  # two animals wait in another game's lobby
    plan = post("bench/party/guests", {"text": "Ana, Ben\nAna"}).json()
    assert guests_in(plan) == ["Ana", "Ben", "Ana (2)"]
    assert post("bench/party/start", {"on_paper": True}).status_code == 200
    assert len(box.scene.on_paper) == 3 and not box.scene.standings

    box.wait(5)
    assert post("bench/party/start", {"on_paper": False}).status_code == 200
    assert [each.player.name for each in box.scene.standings] == ["Ana", "Ben", "Ana (2)"]
    assert [game.preset for game in box.run(box.daemon.past_games())] == ["party"] * 2


@pytest.mark.parametrize(
    ("guests", "needs"),
    [
        ("ABCDEF", {"plan": 1, "markers": 11, "passports": 2}),
        ("ABCDEFGHIJ", {"plan": 1, "large-markers": 44, "passports": 3}),
    ],
)
def test_the_printout_is_what_this_party_needs(post, guests, needs):
    parts = post("bench/party/guests", {"text": "\n".join(guests)}).json()["parts"]
    assert {part["name"]: part["pages"] for part in parts if part["usual"]} == needs
    printout = post("bench/party/kit.pdf", {"parts": [*needs], "minutes": 20})
    plan, *pages = proof.texts(printout.content)
    assert len(pages) + 1 == sum(needs.values()) and "Skip 2" not in " ".join(pages)
    assert f"20 minutes · {len(guests)} children" in plan
    assert "Captain Hop" in plan and "Drink break" not in plan


def test_the_length_and_the_age_reach_the_party_and_others_are_refused(box, post):
    wish = {"on_paper": True, "options": {"minutes": 25}}
    assert post("bench/party/start", wish).status_code == 422
    assert post("bench/party/kit.pdf", {"parts": ["plan"], "minutes": 25}).status_code == 422
    assert box.state["screen"] == "home"
    post("bench/party/start", wish | {"options": {"minutes": 20, "age": 8}})
    assert box.scene.time_limit.seconds == 20 * 60
    assert {option.name: option.value for option in box.scene.options}["age"] == 8


def test_guests_pasted_from_a_chat_lose_their_numbers_and_the_rest_is_shown(post):
    text = "Pia is five!\n1. Ava\n2. Ben, no eggs\n3. Cy and Dee\nSee you there"
    plan = post("bench/party/guests", {"text": text}).json()
    assert guests_in(plan) == ["Ava", "Ben", "Cy", "Dee"]
    assert plan["left_out"] == ["Pia is five!", "no eggs", "See you there"]


def test_a_list_that_repeats_guests_adds_only_the_new_ones(post):
    def invite(text):
        return guests_in(post("bench/party/guests", {"text": text}).json())

    invite("Mia, Leo")
    assert invite("Ruby, leo, Ivy") == invite("Ruby, Leo, Ivy") == ["Mia", "Leo", "Ruby", "Ivy"]
    assert invite("Leo, Mia, Leo")[4:] == ["Leo (2)"]
    assert invite("Ivy")[5:] == ["Ivy (2)"]


def test_a_bad_name_is_refused_and_the_guests_stay(box, post):
    post("bench/party/guests", {"text": "Ana"})
    assert post("bench/party/guests", {"text": "x" * 300}).status_code == 422
    assert post("bench/party/guests", {"text": " \n"}).status_code == 422
    assert [*box.group()] == ["Ana"]


def test_a_party_too_big_for_the_keys_has_crayons_while_there_is_no_phone(box, post):
    assert not post("bench/party/guests", {"text": "\n".join("ABCDEFG")}).json()["can_tap"]
    post("bench/party/start", {"on_paper": False})
    assert not box.scene.standings and len(box.scene.on_paper) == 7


def test_a_browsers_key_has_the_code_that_linux_gives_it():
    other = {"Escape": "ESC", "Period": "DOT", "Quote": "APOSTROPHE", "Backquote": "GRAVE"}
    other |= {"BracketLeft": "LEFTBRACE", "BracketRight": "RIGHTBRACE", "NumpadAdd": "KPPLUS"}
    other |= {"NumpadSubtract": "KPMINUS", "NumpadDecimal": "KPDOT", "NumpadDivide": "KPSLASH"}
    other |= {"NumpadMultiply": "KPASTERISK"}
    for name, code in browser.CODES.items():
        plain = name.removeprefix("Digit").removeprefix("Key").removeprefix("Arrow")
        assert code == virtual.code_of(
            f"KEY_{other.get(name, plain.replace('Numpad', 'KP').upper())}"
        )
    assert {*keys.BUTTONS, *keys.CHARACTERS} <= {*browser.CODES.values()}


@pytest.mark.parametrize(
    ("run", "inputs"),
    [
        (typing("PageDown"), [Press("go")]),
        (typing("Numpad3", down=0.08), [Press("3")]),
        (typing("Digit1 Digit2 Enter", down=0.08, gap=0.1), [*map(Press, ("1", "2", "go"))]),
        (typing("Digit0 Digit4 Digit2 Digit1 KeyA Enter"), [Scan("0421A")]),
        (typing("Digit0 Digit4 Digit2 Digit1 Digit3"), []),  # a code that was cut off
        (typing("KeyA F5"), []),
        (typing("Period", down=0.08), [Press("stop", steps=True)]),
    ],
)
def test_a_run_is_keys_or_a_card_and_never_both(run, inputs):
    assert list(browser.PageKeys().inputs(run)) == inputs


def test_a_clicker_that_sends_a_held_button_as_presses_counts_once():
    page = browser.PageKeys()
    runs = [typing("PageUp", at=at) for at in (1.0, 1.05, 1.1, 1.15, 2.0)]
    assert [len(list(page.inputs(run))) for run in runs] == [1, 0, 0, 0, 1]


def test_keys_count_from_the_boxs_own_computer_or_with_the_pin(box, pages, post):
    six = {"page": "a", "changes": [["Digit6", True, 1]]}
    assert post("keys", six, sender="192.0.2.2").status_code == 401
    assert (
        post("keys", six, host=socket.gethostname().partition(".")[0] + ".local").status_code == 401
    )
    assert box.state["screen"] == "home"
    assert post("keys", six, sender="192.0.2.2", pin=pages.lock.pin).status_code == 200
    assert box.scene.screen.preset == "dance-hop"


def test_a_key_is_held_back_as_a_persons_is(box, post):
    box.start_island_hop("rabbit", "owl")
    box.wait(5)
    box.die.faces += [1, 2]
    for at in (1, 2):
        post("keys", {"page": "a", "changes": [["PageDown", True, at]]})
        box.wait(0.6)
    assert box.scene.screen.rolls == 1
