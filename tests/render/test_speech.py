import re
from typing import get_args, get_type_hints

import pytest
from msgspec.structs import replace

from hopbox import words
from hopbox.engine.events import (
    Begun,
    Corrected,
    Joined,
    Left,
    Lesson,
    Moved,
    Paused,
    Refused,
    Resumed,
    Started,
    TeamsMade,
    Undone,
)
from hopbox.engine.scene import Countdown, Fault, Moment
from hopbox.floor.scene import PassportShown
from hopbox.games.hop_to_it import scene as hop_to_it
from hopbox.games.island_hop import scene as island_hop
from hopbox.games.island_hop.scene import Claimed, Pointer, Settled
from hopbox.panel.scene import Lobby, Opened
from hopbox.panel.self_test import CardChecked, SelfTest
from hopbox.panel.teaching import Learnt, Teach
from hopbox.render.speech import call, calls, glance_call
from tests.render.gallery import HOME, lobby, question, shots
from tests.render.scenes import (
    AT,
    CAT,
    CLASS,
    OWL,
    PLAYERS,
    RABBIT,
    in_language,
    islands,
    paper,
    passport,
    rolled,
    row,
    scene,
    table,
    winners,
)
from tests.words.catalogue import messages


def said(screen, event=None, **fields):
    return " ".join(line.text for line in calls(scene(screen, event=event, moment=0, **fields)))


def test_a_roll_on_the_floor_is_called_after_the_chase():
    shown = scene(islands(), event=rolled("airport", advanced=(True, False, True)), moment=0)
    assert [line.text for line in calls(shown)] == [
        "Stand still!",
        "Crete and Fiji: to the airport!",
        "Hop!",
        "At the airport, one step on. First in line, fly back!",
    ]
    assert [line.at for line in calls(shown)][:2] == [0, 1.4]


def test_a_stamp_roll_ends_with_its_question():
    asking = islands(phase="frozen", asking=3)
    assert said(asking, rolled("stamp")) == "Stand still! Crete and Fiji! Who is on Crete?"
    assert said(asking, Resumed()) == "On we go! Who is on Crete?"


def test_the_winner_is_named_only_after_the_roll_has_been_seen():
    won = scene(winners(), event=rolled("stamp", hit=(RABBIT,), then="over"), moment=0)
    assert [line.text for line in calls(won) if line.at < 1.4] == ["Rolling!"]
    assert next(line.at for line in calls(won) if "wins" in line.text) >= 3.4


def test_a_declared_island_hop_is_called_at_once():
    shown = scene(islands(phase="frozen"), event=rolled("freeze", declared=True), moment=0)
    assert (calls(shown)[0].at, calls(shown)[0].text) == (0, "Island Hop! Freeze!")


def test_a_few_hoppers_are_named_and_many_are_counted():
    assert "Rabbit, Owl and Cat, to the" in said(table(), rolled("airport", hit=PLAYERS[:3]))
    assert "28 players, to the airport" in said(table(), rolled("airport", hit=CLASS))


def test_spanish_says_e_before_an_i_sound():
    assert "Hawái e Islandia" in said(islands(), rolled("airport", 3), language="es")
    assert "Creta y Fiyi" in said(islands(), rolled("airport", 2), language="es")


@pytest.mark.parametrize("stride", [1, 2, 3, 5, 6])
def test_calls_vary_however_many_moments_a_turn_takes(stride):
    heard = {calls(scene(islands(), moment=turn * stride))[0].text for turn in range(30)}
    assert len(heard) >= 4


def test_a_timed_paper_game_counts_the_hands_down():
    lines = calls(scene(paper(phase="over", stamps_to_win=5), event=Settled("over")))
    assert re.findall(r"\d+", " ".join(line.text for line in lines)) == list("54321")
    assert lines[2].at - lines[1].at >= 2


@pytest.mark.parametrize(
    "event",
    [hop_to_it.Lifted(3, 3), Refused("no-undo"), Undone(False)],
)
def test_the_voice_keeps_out_of_a_running_turn(event):
    assert said(row("running", 3), event, countdown=Countdown(AT + 9, 30)) == ""


def test_a_turn_ends_with_the_last_picture_and_the_question():
    text = said(row("verdict", 3, right=True), hop_to_it.TurnEnded("time", 3))
    assert text.startswith("Time's up! The last picture: Mushroom. Was that answer right?")


def test_a_silent_box_waits_for_the_animation_and_the_words():
    assert 3.4 <= call(scene(islands(), event=rolled("airport"))).seconds < 5
    assert call(scene(HOME, event=Lesson("floor"))).seconds > 20


def test_the_voice_tells_a_child_who_cannot_read_how_to_reach_the_other_games():
    assert "For more games, press Stop." in said(HOME, hint="party-or-more", waits=True)


def test_an_idle_box_says_nothing():
    for shown, _ in shots().values():
        assert calls(replace(shown, mode="asleep")) == calls(replace(shown, mode="attract")) == ()


def choices(struct, field):
    return get_args(get_type_hints(struct)[field])


def every_call():
    """Each kind of event on each kind of screen, whether or not a game can get there."""
    turn = hop_to_it.TurnScore(OWL, 7)
    events = [
        CardChecked(),
        Learnt(3),
        *(rolled(o, hit=h) for o in choices(island_hop.Rolled, "outcome") for h in ((), CLASS)),
        rolled("stamp", hit=(CAT, OWL), then="tie-break"),
        rolled("airport", 3, freed=(CAT,), advanced=(True, False, False)),
        rolled("freeze", advanced=(False, False, True)),
        rolled("freeze", advanced=(True, True, True)),
        *(Claimed(CAT, 3, outcome) for outcome in choices(Claimed, "outcome")),
        *(Settled(then) for then in choices(Settled, "then")),
        *(hop_to_it.TurnEnded(why, 4) for why in choices(hop_to_it.TurnEnded, "why")),
        *(kind(flag) for kind in (hop_to_it.Judged, Undone) for flag in (True, False)),
        *(kind(CLASS[2]) for kind in (Joined, Left)),
        *(Lesson(topic) for topic in ("floor", "table", "paper", "screen", "tokens")),
        Lesson("alone"),
        island_hop.Hopped(RABBIT, 2),
        island_hop.TimeCalled(),
        hop_to_it.Dealt(RABBIT, turn),
        hop_to_it.Dealt(RABBIT, again=True),
        hop_to_it.Finished(turn),
        Opened("party-hop"),
        Begun("island-hop"),
        *(kind() for kind in (Started, Moved, Paused, Resumed)),
        Corrected(),
        hop_to_it.Named(1),
        hop_to_it.Flipped(),
        TeamsMade(),
        replace(rolled("airport"), advanced=(False, False, True)),
        replace(rolled("stamp"), postcards=(island_hop.Postcard(CAT, 1),), last_call=True),
        Settled("over", postcards=(island_hop.Postcard(CAT, 1),), last_call=True),
        replace(rolled("freeze"), declared=True),
        replace(rolled("airport"), clues=("Two and two", "Five")),
        *(Lesson(key[7:]) for key in messages("en") if key.startswith("lesson.")),
    ]
    screens = [shown for shown, _ in shots().values()] + [
        scene(table(pointer=Pointer(0, 3))),
        scene(table(pointer=Pointer())),
        scene(HOME, "party-or-more"),
        scene(HOME, "menu-pick"),
        scene(paper(), on_paper=CLASS[:3]),
        scene(table(phase="frozen")),
        scene(table(passports=(passport(CAT, airport=2),))),
        scene(islands(phase="frozen", time_called=True), islands=("火山",) * 10),
        scene(question(PLAYERS, ()), islands=("火山",) * 10),
        scene(islands(passports=(passport(CAT, tied=True),) * 6, phase="tie-break")),
        scene(row("studying", round=2, rounds=2)),
        scene(row("studying", round=2, rounds=3)),
        scene(Lobby("hop-to-it", "hop-to-it", (), 4, False, True, HOME.tiles[1].icon)),
        scene(island_hop.PassportFix(OWL, (1,), 1)),
        scene(SelfTest("keys")),
        scene(SelfTest("done")),
        scene(question(PLAYERS, (), moving=True, music=True, stage="dancing")),
        scene(paper(stamping=(1, 2), move="bee", airport=(False, False, True), airport_turns=1)),
        *(scene(paper(stamping=(1, 2), music=True, stage=at)) for at in ("result", "dancing")),
        replace(scene(paper(phase="over", music=True)), on_paper=PLAYERS),
        scene(paper(phase="over", shared=())),
        scene(winners(count=0, together=True)),
        scene(lobby("hop-to-it", CLASS).screen, "make-teams"),
        scene(question(PLAYERS, (), cards=True), "tap-card"),
        scene(replace(lobby("party-hop", CLASS[:13]).screen, offers_teams=True)),
        scene(lobby("party-hop", (replace(CAT, members=("Ana", "Ben")),)).screen),
        *(scene(Teach(None, button)) for button in ("undo", "stop")),
        scene(SelfTest("done"), faults=(Fault("save-newer"),)),
    ]
    for number, shown in enumerate(screens):
        for event in events:
            yield replace(shown, moment=replace(shown.moment, id=number, event=event))
        moment = replace(shown.moment, event=Refused("not-now"))
        yield replace(shown, waits=True, moment=moment)


@pytest.mark.parametrize("language", words.languages())
def test_every_call_has_its_words_and_every_word_its_call(language, monkeypatch):
    asked, look_up = set(), words.Words.__call__

    def spy(self, key, /, **values):
        asked.add(key)
        return look_up(self, key, **values)

    monkeypatch.setattr(words.Words, "__call__", spy)
    for shown in every_call():
        for line in calls(in_language(shown, language)):
            assert line.text.strip() and "{" not in line.text
    for named in (None, 3):
        glance = Moment(0, AT, PassportShown(CAT, (1, 3), (3,), named))
        assert glance_call(in_language(scene(islands(), glance=glance), language)).lines
    assert asked <= set(messages("en"))
    assert {key for key in messages("en") if key.startswith(("say.", "lesson."))} <= asked
