import pytest
from gpiozero.pins.mock import MockFactory

from hopbox.devices.sound.buzzer import Buzzer
from hopbox.render.sound import Tone
from hopbox.settings import NO_PIN, Pins
from tests.devices.switches import idle


@pytest.fixture
def buzzer(loop, bench):
    return Buzzer(loop, bench.pins, Pins().buzzer)


def listen(loop, bench, tenths):
    """The pitch in the middle of each tenth of a second."""
    heard = []
    for _ in range(tenths):
        loop.advance(0.05)
        heard.append(bench.buzzer()[0])
        loop.advance(0.05)
    return heard


def test_a_cue_keeps_its_notes_and_rests_then_stops_the_pulses(loop, bench, buzzer):
    assert bench.pins.pin(Pins().buzzer).frequency is None
    buzzer.play([Tone(0, 440, 0.1), Tone(0.1, 660, 0.2), Tone(0.4, 880, 0.1)], 3)
    assert listen(loop, bench, 6) == [440, 660, 660, 0, 880, 0]
    assert bench.pins.pin(Pins().buzzer).frequency is None
    assert idle(loop)


def test_tones_may_overlap_be_out_of_order_or_be_past(loop, bench, buzzer):
    buzzer.play([Tone(0.1, 660, 0.2), Tone(-0.1, 440, 0.3), Tone(-5, 220, 1)], 3)
    assert listen(loop, bench, 4) == [440, 660, 660, 0]


def test_a_new_cue_replaces_the_old(loop, bench, buzzer):
    buzzer.play([Tone(0, 440, 0.2), Tone(0.3, 440, 5)], 3)
    buzzer.play([Tone(0.1, 880, 0.1)], 3)
    assert listen(loop, bench, 4) == [0, 880, 0, 0]


def test_each_volume_is_louder_even_in_lgpios_whole_percents(bench, buzzer):
    percents = []
    for volume in range(6):
        buzzer.play([Tone(0, 440, 1)], volume)
        percents.append(int(bench.buzzer()[1] * 100))
    assert percents == sorted(set(percents))
    assert (percents[0], percents[-1]) == (0, 50)


def test_closing_silences_it(loop, bench, buzzer):
    buzzer.play([Tone(0, 440, 1), Tone(1, 440, 1)], 5)
    buzzer.close()
    assert listen(loop, bench, 15) == [0] * 15


@pytest.mark.parametrize(("pin", "faults"), [(18, 1), (NO_PIN, 0)])
def test_without_a_pin_that_can_pulse_it_is_silent(loop, pin, faults):
    buzzer = Buzzer(loop, MockFactory(), pin)
    buzzer.play([Tone(0, 440, 1)], 3)
    loop.advance(2)
    assert len(buzzer.faults) == faults
