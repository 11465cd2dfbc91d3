"""What comes out of the mixer. Tones of different pitch stand for the voice, effects and music."""

import shutil

import numpy as np
import pytest

from hopbox.audio import levels, orders
from hopbox.audio import loudness as mastering
from hopbox.audio.orders import RATE
from hopbox.audio.voice import clips
from tests.devices.sound.recording import Mixer, heard, strength, until, write_tone

MUSIC, FIRST, SECOND, EFFECT = 300, 1000, 2000, 4000  # hertz


@pytest.fixture
def tone(tmp_path):
    def write(hz, seconds, peak=0.5):
        return write_tone(tmp_path / f"{hz}.wav", hz, seconds, peak)

    return write


def test_lines_come_in_order_and_the_music_ducks_under_them(mixer, tape, tone):
    mixer.send(orders.Play(str(tone(MUSIC, 2))))
    until(lambda: len(heard(tape.samples(), MUSIC)) > 10)
    mixer.say(tone(FIRST, 0.2), tone(SECOND, 0.2))
    until(lambda: strength(tape.samples(), MUSIC)[-1] > 0.495)

    sound = tape.samples()
    first, second, music = heard(sound, FIRST), heard(sound, SECOND), strength(sound, MUSIC)
    assert first[-1] < second[0]
    assert len(first) == pytest.approx(20, abs=1) == len(second)
    assert music[first[0] - 5] == pytest.approx(0.5, abs=0.01)
    assert music[first[0] + 1 : second[-1]] == pytest.approx(0.1, abs=0.04)  # 14 dB down
    assert music[-1] == pytest.approx(0.5, abs=0.01)


def test_the_music_stops_dead_and_goes_on_from_where_it_is_told(mixer, tape, tmp_path, tone):
    song = tmp_path / "song.wav"
    song.write_bytes(clips.join([(tone(MUSIC, 20), 0), (tone(SECOND, 20), 0)]))
    mixer.send(orders.Play(str(song)))
    until(lambda: len(heard(tape.samples(), MUSIC)) > 10)
    # The effect marks on the tape when the order came, as the lights do in the room.
    mixer.send(orders.Play(None))
    mixer.send(orders.Effects([(0, str(tone(EFFECT, 0.05)))]))
    until(lambda: len(heard(tape.samples(), EFFECT)))
    tape.run_for(0.3)

    sound = tape.samples()
    stop = heard(sound, MUSIC)[-1]
    assert stop <= heard(sound, EFFECT)[0]
    assert strength(sound, MUSIC)[stop - 2] == pytest.approx(0.5, abs=0.01)  # with no fade
    assert not sound[-RATE // 10 :].any()

    mixer.send(orders.Play(str(song), 20.5))
    until(lambda: len(heard(tape.samples(len(sound)), SECOND)) > 5)
    assert not len(heard(tape.samples(len(sound)), MUSIC)[2:])


def test_nothing_clips_with_everything_at_its_peak(mixer, tape, tmp_path):
    def flat(name, level):
        samples = np.full(RATE // 3, level.peak * 32767).astype("<i2")
        (tmp_path / name).write_bytes(clips.wav(samples.tobytes(), RATE))
        return tmp_path / name

    mixer.send(orders.Volume(5))
    mixer.send(orders.Play(str(flat("music", levels.MUSIC))))
    effect = str(flat("effect", levels.EFFECT))
    while tape.samples().max(initial=0) < 0.95:  # until the three have met
        mixer.send(orders.Effects([(0, effect)]))
        mixer.say(flat("voice", levels.VOICE))
        assert tape.position < 30 * RATE
    assert tape.samples().max() < 0.999


def test_each_volume_is_louder(mixer, tape, tone):
    clip, peaks = tone(FIRST, 0.05), []
    for volume in range(6):
        start = tape.position
        mixer.send(orders.Volume(volume))
        mixer.say(clip)
        tape.run_for(0.1)
        peaks.append(tape.samples(start).max())
    assert peaks[0] == 0
    assert peaks == sorted(set(peaks))


@pytest.mark.parametrize(("language", "text"), [("en", "Stand still!"), ("es", "¡Quietos!")])
def test_espeak_is_about_as_loud_as_the_natural_voice(mixer, tape, language, text):
    mixer.say(text, language=language)
    sound = tape.samples()
    loudness = mastering.loudness(mastering.powers(sound, RATE))
    assert abs(20 * np.log10(loudness / levels.VOICE.loudness)) < 3
    assert np.abs(sound).max() <= levels.VOICE.peak * 1.03


def test_a_new_call_cuts_off_the_stale_one(mixer, tape, tone):
    mixer.begin(tone(FIRST, 30), tone(EFFECT, 1), id=1)
    until(lambda: len(heard(tape.samples(), FIRST)))
    mixer.send(orders.Say(2, [orders.Spoken(1e12, "Never")], "en", 165))
    mixer.say(tone(SECOND, 0.1), id=3)  # which also checks that no other call has ended
    tape.run_for(0.2)
    sound = tape.samples()
    assert heard(sound, FIRST)[-1] <= heard(sound, SECOND)[0]
    assert strength(sound, EFFECT).max() < 0.1


def test_a_damaged_clip_is_reported_and_espeak_says_the_line(mixer, tape, tmp_path):
    (tmp_path / "cut.wav").write_bytes(b"RIFF")
    clip = str(tmp_path / "cut.wav")
    mixer.send(orders.Say(1, [orders.Spoken(0, "Hop!", [(clip, 0)])], "en", 165))
    assert (mixer.next_report(), mixer.next_report()) == (orders.Unreadable(clip), orders.Said(1))
    assert tape.samples().max() > 0.2
    mixer.send(orders.Play(clip))
    assert mixer.next_report() == orders.Unreadable(clip)


def test_without_espeak_the_call_still_ends(tape, tmp_path, monkeypatch):
    assert shutil.which("espeak-ng")
    monkeypatch.setenv("PATH", str(tmp_path))
    mixer = Mixer()
    mixer.begin("Hello")
    assert "apt install espeak-ng" in mixer.next_report().fault
    mixer.close()
