"""Plays the manual's example. test_example_game.py runs this in a copy of Hopbox that has it."""

from hopbox.games import installed
from hopbox.render import oled, speech
from hopbox.settings import Islands
from hopbox.words import Words
from tests.floor.phases import check_every_phase, open_entry, wait_for
from tests.printing import proof

COLOURS = {1: "Red", 5: "Blue", 6: "Green", 10: "Purple"}
PHASES = ("explaining", "dancing", "warned", "finding", "still", "calling", "cheering")


def start(box, **options):
    open_entry(box, "four-corners")
    box.press("rabbit", "owl")
    box.set_options(**options)
    box.press("go", gap=0)


def test_undo_pause_and_a_power_cut_in_every_phase(new_box):
    box = new_box(oled=False)
    start(box, pace="gentle")
    assert set(installed()["four-corners"].part("host").HOST.phases) == set(PHASES)
    check_every_phase(box, PHASES)


def test_the_called_corner_is_lit_in_its_colour_and_gives_a_stamp(box):
    start(box)
    wait_for(box, "dancing")
    assert box.scene.music and box.state["moving"] and box.lit_islands() <= set(COLOURS)
    wait_for(box, "calling")
    (corner,) = box.lit_islands()
    box.wait(1)
    lit = [colour for colour in box.daemon.lights if colour != "#000000"]
    assert lit == [box.scene.place(corner).colour]
    assert COLOURS[corner] in speech.calls(box.scene)[0].text
    assert oled.paint(box.scene, box.loop.time()).cut == []
    moment = box.scene.moment
    box.press("owl", "owl")
    assert (box.passport("owl"), box.passport("rabbit")) == ({corner}, set())
    assert box.player("owl")["score"] == 1 and box.scene.moment == moment
    box.press("undo")
    assert box.passport("owl") == set()


def test_the_kit_has_its_markers():
    from hopbox.printing import kit_pdf

    pages = proof.texts(kit_pdf(installed(), Islands(), Words(), only=["four-corners"]))
    assert len(pages) == 4
    assert all(name in page for name, page in zip(COLOURS.values(), pages, strict=True))
