"""The tunes and effects as they are shipped, their scores, and the order of play."""

from pathlib import Path

import numpy as np
import pytest
import soundfile

from hopbox.audio import levels, loudness, tracks
from hopbox.audio.tracks import BIRTHDAY, CALM, Playlist, Track
from music import score
from tests.devices.sound.recording import decibels_off

TUNES = [name for name in tracks.tunes() if name != BIRTHDAY]


def score_of(name):
    return score.read((score.FOLDER / f"tunes/{name}.toml").read_text())


def test_there_are_twelve_minutes_in_eight_tunes_and_about_8_mb():
    assert len(TUNES) >= 8
    assert sum(tracks.tunes()[name].seconds for name in TUNES) >= 12 * 60
    assert sum(path.stat().st_size for path in tracks.FOLDER.rglob("*.mp3")) < 8.5e6
    scores = {path.stem for path in score.FOLDER.glob("*/*.toml")}
    assert scores | {"plane"} == {path.stem for path in tracks.FOLDER.rglob("*.mp3")}


@pytest.mark.parametrize("name", tracks.tunes())
def test_a_tune_is_even_has_a_beat_and_never_seems_to_stop(name):
    track, written = tracks.tunes()[name], score_of(name)
    samples, rate = soundfile.read(track.path, dtype="float32")
    assert len(samples) / rate == pytest.approx(written.seconds, abs=0.1)
    assert track.seconds == pytest.approx(written.seconds, abs=0.2)
    assert abs(decibels_off(samples, rate, levels.MUSIC)) < 0.5
    assert np.abs(samples).max() <= levels.MUSIC.peak
    if name not in (CALM, BIRTHDAY):
        powers = loudness.powers(np.tile(samples, 2), rate)
        quietest = np.convolve(powers, np.ones(20) / 20, "valid").min()  # in 0.4 s, across the loop
        assert quietest**0.5 > levels.MUSIC.loudness / 4
        onsets = np.diff(powers).clip(0)
        beats_a_minute = np.fft.rfftfreq(len(onsets), 0.02) * 60
        pulse = np.abs(np.fft.rfft(onsets))
        assert pulse[np.abs(beats_a_minute - written.tempo).argmin()] > 5 * np.median(pulse)


def clashes(written):
    """Notes that last a beat, and lie a semitone from a note of a chord that they are not in."""
    return [
        note
        for note in written.notes
        if note.role != "drums" and note.beats >= 0.99 and note.pitch % 12 not in note.chord
        if any((note.pitch - tone) % 12 in (1, 11) for tone in note.chord)
    ]


@pytest.mark.parametrize("name", TUNES)
def test_no_long_note_clashes_with_its_chord(name):
    assert clashes(score_of(name)) == []


@pytest.mark.parametrize("name", tracks.effects())
def test_an_effect_is_at_its_level_and_does_not_click(name):
    samples, rate = soundfile.read(tracks.effects()[name], dtype="float32")
    assert abs(decibels_off(samples, rate, levels.EFFECT)) < 1
    assert np.abs(samples).max() <= levels.EFFECT.peak
    assert np.abs(samples[[0, -1]]).max() < 0.001


def test_a_score_is_read_as_written():
    text = (
        'tempo = 60\nform = ["a flute"]\n[a]\nchords = "Am"\nmelody = "C#5 - . Bb4"\nbass = "1 3"'
    )
    written = score.read(text)
    assert sorted((n.instrument, n.beat, n.beats, n.pitch) for n in written.notes) == [
        ("bass", 0, 2, 45),
        ("bass", 2, 2, 48),
        ("flute", 0, 2, 73),
        ("flute", 3, 1, 70),
    ]
    assert [note.pitch for note in clashes(written)] == [73, 70]
    with pytest.raises(ValueError, match="has 3 signs"):
        score.read(text.replace(" Bb4", ""))


def dance(playlist, count, songs=()):
    """A game in which so many tracks are played to their ends."""
    playlist.new_game()
    played = []
    for _ in range(count):
        playlist.play(True, songs, 0)
        played.append(playlist.playing(0)[0].id)
        playlist.play(False, songs, 600)
    return played


@pytest.mark.parametrize("count", range(1, 10))
def test_however_long_a_party_was_the_next_opens_with_another_tune(count):
    playlist = Playlist()
    first, second = dance(playlist, count), dance(playlist, 7)
    assert second[0] not in (first[0], first[-1])
    assert set(second) == set(TUNES) - {CALM}


def test_the_owners_songs_open_each_game_in_turn():
    songs, playlist = [Track(name, Path(name), 60) for name in "ab"], Playlist()
    assert dance(playlist, 3, songs) == ["a", "b", TUNES[0]]
    assert dance(playlist, 1, songs) == ["b"]
