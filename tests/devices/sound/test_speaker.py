"""A whole box with a speaker. The mixer's orders are noted, or else its output is recorded."""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from hopbox.audio import levels, orders, tracks
from hopbox.audio.voice import vocabulary
from hopbox.devices.setup import DeviceSetup
from hopbox.devices.sound import cards, output, settings
from hopbox.devices.sound.sounds import Sounds
from hopbox.devices.sound.speaker import Speaker
from hopbox.engine.intents import Open, Roster
from hopbox.render.sound import Sentence
from hopbox.render.timing import CHASE_SECONDS
from hopbox.settings import Settings
from tests.box import CRETE, ISLAND_HOP, face_of
from tests.devices.sound.recording import PATIENCE, heard, until

HDMI = " 0 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n                      vc4-hdmi-0\n"
JACK = " 1 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n"
USB = " 2 [UACDemoV10     ]: USB-Audio - UACDemoV1.0\n"
HOP = Sentence(0, "Hop!")


class NotedLink:
    """Stands for the mixer. It opens at once, and ends a call only when it is told to."""

    def __init__(self, card, heard):
        self.card, self.heard, self.orders, self.closed = card, heard, [], False
        heard(orders.Opened())

    def send(self, order):
        self.orders.append(order)

    def sent(self, kind):
        return [order for order in self.orders if isinstance(order, kind)]

    def close(self):
        self.closed = True

    def wait(self):
        pass


@pytest.fixture
def plug(tmp_path, monkeypatch):
    monkeypatch.delenv("SDL_AUDIODRIVER", raising=False)
    monkeypatch.setattr(cards, "CARDS", tmp_path / "cards")
    return (tmp_path / "cards").write_text


@pytest.fixture
def links(plug, monkeypatch):
    made = []
    monkeypatch.setattr(output, "Link", lambda *given: made.append(NotedLink(*given)) or made[-1])
    plug(HDMI + JACK + USB)
    return made


def soundtrack_of(box):
    return box.daemon.device(Sounds.name).soundtrack


def connect(box):
    """As `hopbox run` does."""
    setup = DeviceSetup(box.loop, box.settings, box.folder)
    box.daemon.attach(Speaker(setup, box.daemon.device(Sounds.name)))
    settle(box)
    return box


def settle(box):
    assert soundtrack_of(box).worker.wait(PATIENCE)
    box.wait(0)


def set_music(box, music):
    scene = replace(box.scene, music=music)
    for name in (Sounds.name, Speaker.name):
        box.daemon.device(name).show(scene)


def test_music_follows_the_scene_at_once_and_goes_on_where_it_stopped(new_box, links):
    timings = replace(Settings().timings, attract_seconds=600, sleep_seconds=600)
    box = connect(new_box(replace(Settings(), timings=timings), oled=False))
    box.wait(30)
    starts = []
    for _ in range(8):
        set_music(box, True)
        starts.append(links[0].orders[-1])
        box.wait(24.5)
        set_music(box, False)
        assert links[0].orders[-1] == orders.Play(None)  # with no time gone by
        box.wait(5)
    assert [order.start for order in starts] == pytest.approx([0, 24.5, 49, 73.5] * 2)
    assert [len({order.file for order in part}) for part in (starts[:4], starts)] == [1, 2]


def test_the_calm_tune_and_the_birthday_song_play_only_when_asked_for(box, links):
    connect(box).wait(30)
    played = []
    for music in (True, "calm", "birthday", True, "calm", "birthday"):
        set_music(box, music)
        played.append(links[0].orders[-1])
        box.wait(10)
    dance = Path(played[0].file).stem
    assert dance not in ("calm", "birthday")
    assert [(Path(each.file).stem, round(each.start), each.loops) for each in played] == [
        (dance, 0, True), ("calm", 0, True), ("birthday", 0, False),
        (dance, 10, True), ("calm", 10, True), ("birthday", 0, False),
    ]  # fmt: skip


def test_next_weeks_game_opens_with_another_tune(new_box, links):
    box, openers = new_box(oled=False), []
    for _ in range(3):
        set_music(connect(box), True)
        openers.append(links[-1].orders[-1].file)
        settle(box)
        box.pull_the_plug()
    assert len(set(openers)) == 3


def test_in_dance_hop_the_music_stops_with_the_lights(new_box, links):
    box, lights, stops = connect(new_box(oled=False)), [], []

    def note(order):
        if isinstance(order, orders.Say):
            links[0].heard(orders.Said(order.id))
        if order == orders.Play(None):
            stops.append(box.loop.time())

    links[0].send = note
    box.daemon.watch_lights(lambda: lights.append(box.loop.time()))
    box.press(6, "go")
    box.wait(120)
    assert len(stops) >= 3
    assert max(min(abs(stop - lit) for lit in lights) for stop in stops) < 0.02


def test_effects_wait_for_the_reveal(box, links, monkeypatch):
    monkeypatch.setattr("hopbox.devices.sound.speaker.time", box.loop)
    monkeypatch.setattr(box.loop, "monotonic", box.loop.time, raising=False)
    connect(box).start_island_hop("rabbit", "owl")
    names = {str(path): name for name, path in tracks.effects().items()}

    def effects():
        files = links[0].sent(orders.Effects)[-1].files
        return [(round(at - box.scene.moment.at, 2), names[file]) for at, file in files]

    box.roll(face_of(CRETE))
    assert effects() == [(CHASE_SECONDS, "plane")]
    box.roll(ISLAND_HOP)
    assert effects() == [(CHASE_SECONDS, "freeze")]
    box.roll(face_of(CRETE))
    assert effects() == []
    box.press("rabbit")
    assert effects() == [(0, "stamp")]


def test_the_speaker_is_unplugged_and_comes_back_with_the_music(box, links, plug):
    connect(box).wait(30)
    assert links[0].card.alsa_device == "plughw:CARD=UACDemoV10"
    plug("")
    box.wait(3)
    assert (links[0].closed, box.faults()) == (True, {"voice"})
    plug(USB)
    box.wait(3)
    assert (len(links), box.faults()) == (2, set())
    set_music(box, True)
    links[1].heard("Segmentation fault")
    box.wait(0)
    assert "Segmentation fault" in box.daemon.device("voice").status.why
    set_music(box, True)
    box.wait(4)
    assert links[2].orders[0] == orders.Volume(box.scene.volume)
    assert links[2].sent(orders.Play)[0].file == links[1].sent(orders.Play)[0].file


def test_a_card_that_will_not_play_is_tried_less_and_less_often(box, links, plug):
    plug(HDMI)
    connect(box)
    for _ in range(170):
        if not links[-1].closed:
            links[-1].heard("audio open error: No such device")
        box.wait(1)
    assert len(links) < 8
    why = box.daemon.device("voice").status.why
    assert "No speaker plays on sysdefault:CARD=vc4hdmi0 (audio open error: No such device)" in why
    plug(HDMI + USB)
    box.wait(2)
    assert links[-1].card.usb


def test_a_speaker_that_hangs_is_given_up_and_the_call_ends(box, links):
    connect(box).press(1)
    ended = []
    speaker = box.daemon.device("voice")
    speaker.say(box.scene, [HOP], lambda: ended.append(speaker.status.why))
    box.wait(9)
    assert not ended
    box.wait(3)
    assert links[0].closed
    assert len(ended) == 1
    assert "hangs" in ended[0]


def test_only_the_newest_call_ends(box, links):
    speaker, ended = connect(box).daemon.device("voice"), []
    speaker.say(box.scene, [HOP], lambda: ended.append("stale"))
    speaker.say(box.scene, [HOP], lambda: ended.append("fresh"))
    for call in links[0].sent(orders.Say)[-2:]:
        assert not ended
        links[0].heard(orders.Said(call.id))
        box.wait(0)
    assert ended == ["fresh"]


def test_a_muted_box_says_nothing_and_waits_for_nothing(box, links):
    speaker, ended = connect(box).daemon.device("voice"), []
    speaker.say(replace(box.scene, volume=0), [HOP], lambda: ended.append(True))
    assert (ended, links[0].orders[-1].lines) == ([True], [])


def test_a_box_with_no_speaker_starts_nothing_and_does_not_nag(box, links, plug):
    plug("")
    setup = DeviceSetup(box.loop, box.settings, box.folder)
    box.daemon.attach(Speaker(setup, box.daemon.device(Sounds.name)))
    box.start_island_hop("rabbit", "owl")
    assert (links, box.faults(), (box.folder / "sound").exists()) == ([], set(), False)


def test_nothing_is_left_running_while_the_box_sleeps(new_box, tape, give_voice, monkeypatch):
    box = new_box(oled=False)
    give_voice(box.folder)
    threads = set(threading.enumerate())
    setup = DeviceSetup(box.loop, box.settings, box.folder)
    box.daemon.attach(Speaker(setup, box.daemon.device(Sounds.name)))
    until(lambda: len(children()) == 2)  # the mixer, and Piper
    box.wait(box.settings.timings.sleep_seconds + 1)
    assert box.scene.mode == "asleep"
    until(lambda: not children() and set(threading.enumerate()) <= threads)
    looks = []
    with monkeypatch.context() as patch:
        patch.setattr(cards, "find", looks.append)
        box.wait(3600)
    assert not looks
    box.press("go")
    until(lambda: len(children()) == 2)
    assert "pygame" not in sys.modules


def children():
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            ours = f"PPid:\t{os.getpid()}\n" in (process / "status").read_text()
            found += [process] * (ours and "hopbox.audio" in (process / "cmdline").read_text())
    return found


def test_a_name_is_rendered_as_it_joins_and_espeak_fills_in(box, links, give_voice, monkeypatch):
    monkeypatch.setattr(vocabulary, "texts", lambda *_: ["Hello, {name}! Welcome, {name} is in!"])
    asked = give_voice(box.folder)
    connect(box).tap(Open("island-hop"))
    box.tap(Roster(("Thảo Trần", "Tom Reed III")))
    settle(box)
    assert {"Thao Tran!", "Tom Reed the Third!"} <= set(asked())

    speaker = box.daemon.device("voice")
    greeting = replace(HOP, text="Hello, Thảo Trần!", names=(("Thảo Trần",) * 2,))
    new = replace(HOP, text="Waddle like a penguin!")
    speaker.say(box.scene, [greeting, new], lambda: None)
    ready, missed = links[0].orders[-1].lines
    assert (ready.text, len(ready.clips), missed.clips) == ("Hello, Thao Tran!", 2, None)
    settle(box)
    speaker.say(box.scene, [new], lambda: None)
    assert len(links[0].orders[-1].lines[0].clips) == 1


def test_the_natural_voice_reaches_the_speaker_at_its_level(box, tape, give_voice, monkeypatch):
    monkeypatch.setattr(vocabulary, "texts", lambda *_: ["Waddle like a penguin!"])
    give_voice(box.folder)
    speaker, ended = connect(box).daemon.device("voice"), []
    line = replace(HOP, text="Waddle like a penguin!")
    speaker.say(box.scene, [line], lambda: ended.append(True))
    until(lambda: ended, lambda: box.wait(0))
    sound = tape.samples()
    assert len(heard(sound, 1000)) == pytest.approx(11.5, abs=1.5)
    wanted = levels.VOICE.loudness * levels.gain(box.scene.volume)
    steady = np.percentile(np.abs(sound[np.abs(sound) > wanted / 10]), 95)  # past the onsets
    assert steady / 2**0.5 == pytest.approx(wanted, rel=0.15)


@pytest.mark.parametrize(
    ("listed", "named", "device"),
    [
        (HDMI + JACK + USB, None, "plughw:CARD=UACDemoV10"),
        (HDMI + JACK, None, "plughw:CARD=Headphones"),
        (HDMI + JACK + USB, "Headphones", "plughw:CARD=Headphones"),
        (HDMI + JACK + USB, "vc4hdmi0", "sysdefault:CARD=vc4hdmi0"),
        (HDMI, "Headphones", None),
    ],
)
def test_which_card_plays(plug, listed, named, device):
    plug(listed)
    card = cards.find(named)
    assert (card and card.alsa_device) == device


def test_a_quick_replug_is_noticed(box, links, tmp_path):
    connect(box)
    (tmp_path / "card2").mkdir()
    (tmp_path / "card2/usbbus").write_text("001/007\n")
    box.wait(2)
    assert [link.closed for link in links] == [True, False]


def test_a_named_card_that_is_missing_is_a_fault(new_box, links):
    box = new_box(Settings(of_devices=(settings.Voice(card="Gone"),)))
    assert connect(box).faults() == {"voice"}


def test_a_usb_card_is_turned_up_and_no_other(tmp_path, monkeypatch):
    amixer = tmp_path / "amixer"
    amixer.write_text(f'#!/bin/sh\n[ "$5 $7" = "PCM 100%" ] && echo "$@" >> {tmp_path}/set\n')
    amixer.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    for card in cards.listed(HDMI + JACK + USB):
        cards.turn_up(card)
    assert (tmp_path / "set").read_text() == "-q -c UACDemoV10 sset PCM playback 100% unmute\n"
