"""Keys and cards that come just after auto pace has left an island, or before it is called."""

import pytest

from hopbox.games.island_hop.intents import Claim, Stamp
from hopbox.render.speech import calls
from tests.box import CRETE, FIJI, ISLAND_HOP

CARDS = {"rabbit": "0004211300", "owl": "0004211301"}


@pytest.fixture(params=["key", "card"])
def tap(request, box):
    """Starts a game at auto pace, and gives the way to tap in it."""

    def start(**options):
        box.press(3)
        tap(*CARDS, gap=0.6)
        box.set_options(auto=True, **options)
        box.press("go")
        box.roll(ISLAND_HOP, 2)

    def tap(*animals, gap=0.2):
        if request.param == "key":
            box.press(*animals, gap=gap, wait=False)
        else:
            box.scan(*map(CARDS.get, animals), gap=gap)

    tap.start = start
    return tap


def wait_past(box, island, seconds):
    while (box.state["asking"] or 99) <= island:
        box.wait(0.1)
    box.wait(seconds)


def passports(box):
    return [box.passport("rabbit"), box.passport("owl")]


@pytest.mark.parametrize("island", [CRETE, FIJI])
def test_every_late_tap_counts_for_the_island_just_left(box, tap, island):
    tap.start()
    wait_past(box, island, 0.1)
    tap("rabbit", "owl")
    assert passports(box) == [{island}, {island}] and box.replayed() == box.game
    assert "Owl" in calls(box.scene)[0].text
    box.press("undo")
    assert passports(box) == [{island}, set()]
    box.pull_the_plug()
    assert passports(box) == [{island}, set()]


def test_the_grace_ends(box, tap):
    tap.start()
    wait_past(box, FIJI, 0.9)
    tap("rabbit")
    assert passports(box) == [set(), set()]


def test_a_late_tap_shares_a_win_that_has_just_been_called(box, tap):
    tap.start(stamps=1, ties="shared")
    tap("rabbit")
    wait_past(box, FIJI, 0.2)
    assert box.game["winners"] == ["Rabbit"]
    tap("owl")
    assert box.game["winners"] == ["Rabbit", "Owl"] and box.replayed() == box.game


def test_a_tap_for_the_second_island_moves_the_stamp(box, tap):
    tap.start()
    tap("rabbit", "owl")
    wait_past(box, CRETE, 0.1)
    tap("rabbit", gap=1.5)  # late, so still for the first
    tap("owl")
    assert passports(box) == [{CRETE}, {FIJI}]
    box.press("undo")
    assert passports(box) == [{CRETE}, {CRETE}]


def test_a_phones_late_claim_counts_but_never_undoes_a_correction(box, tap):
    tap.start()
    wait_past(box, CRETE, 0)
    seen = box.scene.version
    wait_past(box, FIJI, 0.1)
    assert box.tap(Claim(0, FIJI), seen, wait=False) is None
    box.tap(Stamp(0, 1))
    tap("owl")
    assert box.passport("rabbit") == {1, FIJI}
