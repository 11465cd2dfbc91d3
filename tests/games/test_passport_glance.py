"""While hoppers hop, a key or a card shows that passport, and nothing else happens."""

from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from hopbox.devices.device import Device
from hopbox.devices.sound.speaker import Speaker
from hopbox.engine.scene import Countdown, Moment
from hopbox.floor.scene import Cue, PassportShown, Stamped
from hopbox.render import lights, oled, tones
from tests.box import ISLAND_HOP, JAMAICA, Box, face_of
from tests.render.scenes import AT, OWL, scene
from tests.web.served import ask

ALL = set(range(1, 11))


class Room(Device):
    name = "room"

    def __init__(self, box):
        self.now, self.said, self.frames = lambda: box.loop.time(), [], []

    def say(self, scene, lines, done):
        self.said += [line.text for line in lines]
        done()

    def light(self, frame):
        self.frames.append((self.now(), frame[:10]))


def hopping(box, key="1", **options):
    box.start(key, "rabbit", "owl", **options)
    ask(box, "passport", player=0, stamps=[1, 2, 3, 4, 5, 6, 7, 8])
    box.daemon.attach(room := Room(box))
    return room


def test_a_key_lights_what_is_needed_names_one_and_changes_nothing(box):
    room = hopping(box)
    box.wait(8)
    before, record, picture = box.scene, box.record(), oled.draw(box.scene, box.loop.time())
    room.said.clear()
    box.press("rabbit")
    assert box.lit_islands() == {9, 10}
    assert oled.draw(box.scene, box.loop.time()) != picture
    [said] = room.said
    assert "Rabbit" in said
    assert ("Tahiti, the pineapple" in said) != ("Zanzibar, the jellyfish" in said)
    box.wait(5)
    assert box.lit_islands() == ALL
    assert oled.draw(box.scene, box.loop.time()) == picture
    assert (replace(box.scene, glance=None), box.record()) == (before, record)


def test_the_voice_waits_for_the_call_and_the_next_call_drops_it(box):
    room = hopping(box)
    box.press("stop", "go", "owl", gap=0.05)
    assert not any("Owl" in line for line in room.said)
    box.wait(5)
    assert sum("Owl" in line for line in room.said) == 1

    box.press("stop", "go", "owl", "stop", gap=0.05)
    assert box.scene.glance is None
    box.wait(20)
    assert sum("Owl" in line for line in room.said) == 1


def test_a_child_who_keeps_pressing_delays_no_call_of_dance_hop(tmp_path):
    def play(folder, button):
        box, moments, shown = Box(tmp_path / folder, oled=False), {}, 0
        box.start("6", "rabbit", "owl")
        for _ in range(60):
            if box.screen.phase != "choosing":
                break
            box.press(button, gap=0.6, wait=False)
            shown += box.scene.glance is not None
            moments[box.scene.moment.id] = round(box.scene.moment.at, 2)
        box.close()
        return moments, shown

    (pressed, shown), (left_alone, none) = play("a", "rabbit"), play("b", "hourglass")
    assert pressed == left_alone
    assert len(pressed) > 2
    assert (shown > 10, none) == (True, 0)


def test_a_freeze_shows_no_passport_and_a_question_still_stamps(box):
    hopping(box)
    box.roll(ISLAND_HOP)
    box.press("owl", gap=0.1)
    assert (box.scene.glance, box.lit_islands()) == (None, set())
    box.roll(face_of(JAMAICA))
    box.press("owl", gap=1)
    assert (box.scene.glance, box.passport("owl")) == (None, {JAMAICA})


@pytest.mark.parametrize(("calm", "most"), [(False, 6), (True, 1)])
def test_two_children_drumming_do_not_make_the_floor_flash(box, calm, most):
    if calm:
        box.press("stop")
        box.choose("calm")
        box.press("go")
    room = hopping(box)
    box.wait(5)
    box.press(*["rabbit", "owl"] * 20, gap=0.1)
    changes = [at for (_, was), (at, now) in pairwise(room.frames) if was != now]
    assert len(changes) > 2
    assert min(b - a for a, b in zip(changes, changes[most:], strict=False)) > 0.999


def test_a_floor_game_shows_the_passport_only_where_it_hides_no_question(box):
    ask(box, "open", preset="quiz-hop")
    box.press("owl", "go")
    seen = set()
    for _ in range(90):
        box.press("owl", wait=False)
        if box.scene.glance:
            seen.add(kind := type(box.scene.glance.event))
            assert kind is Stamped or not (box.screen.signs or box.screen.lit)
    assert seen == {Stamped, PassportShown}


def test_the_speaker_plays_a_stamp_on_top_of_the_call(box):
    silence, sent = SimpleNamespace(soundtrack=SimpleNamespace(playing=lambda: None)), []
    speaker = Speaker(box, silence)
    speaker._output = SimpleNamespace(connected=True, switch=lambda on: None, send=sent.append)
    speaker.show(box.scene)
    sent.clear()
    speaker.show(replace(box.scene, glance=Moment(0, box.loop.time(), Stamped(OWL, 3))))
    [order] = sent
    assert (order.aside, Path(order.files[0][1]).stem) == (True, "stamp")


def test_a_stamp_is_seen_and_heard_beside_the_call():
    asking = scene(Cue(heading="7 × 8", lit=(1, 2)), "skip", countdown=Countdown(AT + 4, 4))
    stamped = replace(asking, glance=Moment(0, AT + 1.9, Stamped(OWL, 3)))
    plain, marked = (oled.draw(each, AT + 2) for each in (asking, stamped))
    assert plain != marked
    assert plain.crop((0, 0, 128, 52)) == marked.crop((0, 0, 128, 52))
    assert oled.draw(stamped, AT + 3) == oled.draw(asking, AT + 3)
    assert lights.lights(stamped, AT + 2) == lights.lights(asking, AT + 2)
    notes = tones.tones(stamped, AT)
    assert set(notes) > set(tones.tones(asking, AT))
    assert all(a.at + a.seconds <= b.at for a, b in pairwise(notes))
    assert tones.glance_effect(stamped) == "stamp"
    assert tones.beside_effects(stamped, AT) == tones.beside_effects(asking, AT)
