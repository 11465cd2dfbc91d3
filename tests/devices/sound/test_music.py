"""The studio's tunes and effects, and the owner's songs."""

from contextlib import closing

import numpy as np
import pytest
import soundfile

from hopbox.audio import levels, records
from hopbox.audio import loudness as mastering
from hopbox.audio.records import EFFECTS
from hopbox.audio.songs import Library
from hopbox.audio.studio import __main__ as studio
from hopbox.audio.studio import score, songs
from hopbox.audio.worker import Worker
from hopbox.common.errors import HopboxError
from tests.devices.sound.recording import PATIENCE

TUNES = sorted(records.SCORES.glob("*.toml"))


def made(kind, source, tmp_path):
    studio.make(kind, str(source), tmp_path / "made")
    return soundfile.read(tmp_path / "made", dtype="float32")


def decibels_off(samples, rate, level):
    return 20 * np.log10(mastering.loudness(mastering.powers(samples, rate)) / level.loudness)


def write_song(path, seconds=8, peak=0.9, rate=22_050, hush=0):
    tone = peak * np.sin(2 * np.pi * 440 * np.arange(seconds * rate) / rate)
    path.parent.mkdir(exist_ok=True)
    soundfile.write(path, np.pad(tone, hush * rate)[:, None].repeat(2, axis=1), rate)
    return path


def test_there_are_at_least_three_tunes():
    assert len(TUNES) >= 3


@pytest.mark.parametrize("path", TUNES, ids=lambda path: path.stem)
def test_a_tune_is_even_has_a_beat_and_never_seems_to_stop(path, tmp_path):
    samples, rate = made("tune", path, tmp_path)
    assert abs(decibels_off(samples, rate, levels.MUSIC)) < 0.5
    assert np.abs(samples).max() <= levels.MUSIC.peak
    powers = mastering.powers(np.tile(samples, 2), rate)
    quietest = np.convolve(powers, np.ones(20) / 20, "valid").min()  # in 0.4 s, across the loop
    assert quietest**0.5 > levels.MUSIC.loudness / 4
    onsets = np.diff(powers).clip(0)
    beats_a_minute = np.fft.rfftfreq(len(onsets), 0.02) * 60
    pulse, tempo = np.abs(np.fft.rfft(onsets)), score.read(path.read_text()).tempo
    assert pulse[np.abs(beats_a_minute - tempo).argmin()] > 5 * np.median(pulse)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_at_its_level_and_does_not_click(name, tmp_path):
    samples, rate = made("effect", name, tmp_path)
    assert abs(decibels_off(samples, rate, levels.EFFECT)) < 1
    assert np.abs(samples).max() <= levels.EFFECT.peak + 1e-4
    assert np.abs(samples[[0, -1]]).max() < 0.001


def test_a_score_is_read_as_written():
    text = 'tempo = 60\nform = "a"\n[a]\nchords = "Am"\nsteel = "C#5 - . Bb4"\nbass = "1 3"'
    notes = sorted(
        (note.instrument, note.beat, note.beats, note.pitch) for note in score.read(text).notes
    )
    assert notes == [
        ("bass", 0, 2, 45),
        ("bass", 2, 2, 48),
        ("steel", 0, 2, 73),
        ("steel", 3, 1, 70),
    ]
    with pytest.raises(ValueError, match="has 3 signs"):
        score.read(text.replace(" Bb4", ""))


@pytest.mark.parametrize(("kind", "peak"), [("mp3", 0.9), ("ogg", 0.5), ("flac", 0.02), ("wav", 1)])
def test_loud_and_quiet_songs_come_out_even_with_no_hush(tmp_path, kind, peak):
    samples, rate = made("song", write_song(tmp_path / f"a.{kind}", peak=peak, hush=2), tmp_path)
    assert abs(decibels_off(samples, rate, levels.MUSIC)) < 0.5
    assert len(samples) / rate == pytest.approx(8, abs=1)


@pytest.mark.parametrize(
    ("write", "why"),
    [
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_bytes(write_song(path).read_bytes()[:3000]), "damaged|cut short"),
        (lambda path: write_song(path, peak=0), "silent"),
        (lambda path: write_song(path, seconds=2), "shorter than 5"),
        (lambda path: write_song(path, seconds=601, peak=0, rate=8000), "longer than 10"),
    ],
)
def test_what_is_no_song_is_refused(tmp_path, write, why):
    write(tmp_path / "a.flac")
    with pytest.raises(HopboxError, match=why):
        songs.convert(tmp_path / "a.flac", tmp_path / "made")


def test_the_library_plays_good_songs_and_names_the_others(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(records, "EFFECTS", ())
    monkeypatch.setattr(records, "SCORES", tmp_path / "none")
    owners, folder = tmp_path / "songs", tmp_path / "music"
    good = write_song(owners / "Año Nuevo.MP3")
    (owners / "broken.mp3").write_bytes(b"ID3" + bytes(500))
    with (owners / "huge.wav").open("wb") as huge:
        huge.truncate(records.LARGEST_SONG_BYTES + 1)
    for name in ("._good.mp3", "cover.jpg", "bought.m4a"):
        (owners / name).touch()

    with closing(Worker()) as worker:
        library = Library(folder, owners, worker, lambda: None)

        def restock():
            library.restock()
            assert worker.wait(PATIENCE)
            return [(record.source.name, round(record.seconds)) for record in library.music()]

        assert restock() == restock() == [(str(good), 8)]
        refusals = [song.refusal for song in records.songs(owners, folder) if not song.ready]
        assert sorted(caplog.messages) == refusals
        assert [refusal.removeprefix(f"{owners}/")[:24] for refusal in refusals] == [
            "bought.m4a: it is no MP3",
            "broken.mp3: it is damage",
            "huge.wav: it is larger t",
        ]
        good.unlink()
        assert (restock(), list(folder.glob("*.flac"))) == ([], [])
