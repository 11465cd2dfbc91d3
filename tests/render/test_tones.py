from itertools import pairwise

from msgspec.structs import replace

from hopbox.engine.scene import Countdown
from hopbox.games.hop_to_it.scene import Flipped, Lifted, TurnEnded
from hopbox.games.island_hop.scene import Claimed, Settled
from hopbox.render.tones import tones
from tests.render.gallery import shots
from tests.render.scenes import AT, RABBIT, islands, rolled, row, scene, table, winners


def test_each_big_event_has_a_cue_of_its_own():
    events = [
        scene(islands(), event=rolled("airport")),
        scene(islands(), event=rolled("freeze")),
        scene(islands(asking=3), event=rolled("stamp")),
        scene(islands(asking=3), event=Claimed(RABBIT, 3, "stamp")),
        scene(islands(asking=3), event=Claimed(RABBIT, 3, "out")),
        scene(row("verdict"), event=TurnEnded("time", None)),
        scene(winners(), event=Settled("over")),
    ]
    cues = {tones(shown, AT) for shown in events}
    assert len(cues) == len(events)
    assert () not in cues


def test_one_buzzer_can_play_every_cue():
    for shown, _ in shots().values():
        played = tones(shown, AT)
        assert all(500 <= tone.hz <= 3200 and tone.seconds > 0 for tone in played)
        assert all(one.at + one.seconds <= after.at for one, after in pairwise(played))


def test_the_rattle_gives_nothing_away():
    def before_the_result(shown):
        return [tone for tone in tones(shown, AT) if tone.at < 1.4]

    won = scene(winners(), event=rolled("stamp", hit=(RABBIT,), then="over"))
    assert before_the_result(won) == before_the_result(scene(table(), event=rolled("freeze")))
    assert len(before_the_result(won)) == 10
    assert tones(won, AT)[-1].at > 5


def test_the_last_five_seconds_of_a_turn_tick():
    running = scene(row("running"), event=Flipped(), countdown=Countdown(AT + 30, 30))
    assert [tone.at for tone in tones(running, AT)] == [0, 25, 26, 27, 28, 29]


def test_an_answer_keeps_the_ticks_that_are_still_to_come():
    late = scene(row("running", 9), event=Lifted(1, 9), countdown=Countdown(AT + 2.5, 30))
    assert [tone.at for tone in tones(late, AT)] == [0, 0.5, 1.5]


def test_auto_pace_counts_down_from_three():
    paced = scene(islands(), event=rolled("airport"), countdown=Countdown(AT + 12, 6))
    assert [tone.at for tone in tones(paced, AT + 6) if tone.at > 6] == [9, 10, 11]


def test_an_idle_box_is_silent():
    for shown, now in shots().values():
        assert tones(replace(shown, mode="asleep"), now) == ()
        assert tones(replace(shown, mode="attract"), now) == ()
