"""What docs/playing.md says, under "So that every child can play"."""

from itertools import pairwise

import pytest

from hopbox.floor import moves
from hopbox.games.island_hop.scene import Islands
from hopbox.render import lights, oled, timing
from hopbox.themes.shipped import Shipped
from tests.box import ISLAND_HOP
from tests.render.gallery import question
from tests.render.scenes import AT, PLAYERS, islands, paper, rolled, scene, winners

MOVE = {"music": True, "moving": True, "stage": "dancing"}
CALLS = {
    "hop": (scene(paper()), 9),
    "airport": (scene(paper(), event=rolled("airport")), 2),
    "freeze": (scene(paper(phase="frozen"), event=rolled("freeze")), 2),
    "stay": (scene(paper(phase="frozen")), 9),
    "stamp": (scene(paper(stamping=(3, 4)), event=rolled("stamp")), 2),
    "who": (scene(question(PLAYERS, ())), 9),
    "dance": (scene(paper(move="bee", move_icon=moves.PICTURES["bee"], **MOVE)), 9),
    "find": (scene(paper(music=True, stage="finding")), 9),
    "tie": (scene(paper(phase="tie-break")), 9),
    "back": (scene(islands(repeating=True)), 9),
    "hands-up": (scene(paper(phase="over")), 9),
    "winner": (scene(winners()), 0),
}


@pytest.mark.parametrize("name", CALLS)
def test_every_call_has_a_picture(name, monkeypatch):
    drawn, draw = [], oled.icons.picture
    monkeypatch.setattr(oled.icons, "picture", lambda *how: drawn.append(how) or draw(*how))
    shown, seconds = CALLS[name]
    oled.draw(shown, AT + seconds)
    assert max(size for _, size in drawn) >= 24


def test_every_move_and_island_has_a_picture_of_its_own():
    assert len(set(moves.PICTURES.values())) == len(moves.PICTURES)
    for theme in Shipped("en").values():
        assert len({island.icon for island in theme.islands}) == 10


def test_colour_is_never_the_only_cue():
    def lit_over_time(shown, seconds):
        return tuple(frozenset(lights.lights(shown, AT + seconds + n / 4)[0]) for n in range(4))

    floor = ("hop", "airport", "freeze", "stay", "stamp", "who", "dance")
    assert len({lit_over_time(*CALLS[name]) for name in floor}) == len(floor)
    pictures = {oled.draw(shown, AT + seconds).tobytes() for shown, seconds in CALLS.values()}
    assert len(pictures) == len(CALLS)  # and the OLED has no colour


@pytest.mark.parametrize("calm", [False, True])
def test_in_the_calm_mode_no_light_changes_twice_in_a_second(new_box, calm):
    box, changes = new_box(oled=False), []
    if calm:
        box.press("stop")
        box.choose("calm")
        box.pull_the_plug()
    box.wait(200)
    box.press("go", 6, "rabbit", gap=2)
    box.set_options(stamps=1)
    box.daemon.watch_lights(lambda: changes.append((box.loop.time(), box.daemon.lights)))
    box.die.faces = [ISLAND_HOP, 1]
    box.press("go")
    while not box.state["asking"]:
        box.wait(0.5)
    box.wait(timing.RESULT_SECONDS + 3)
    box.press("rabbit")
    box.wait(40)
    assert not isinstance(box.screen, Islands) and len(changes) >= 5
    gaps = []
    for marker in range(13):
        times = [at for (_, was), (at, now) in pairwise(changes) if was[marker] != now[marker]]
        gaps += [later - earlier for earlier, later in pairwise(times)]
    assert (min(gaps) >= 0.99) == calm
