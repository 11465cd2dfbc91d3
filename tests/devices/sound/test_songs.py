"""The owner's songs, in the shapes that real ones come in."""

from contextlib import closing

import av
import numpy as np
import pytest
import soundfile

from hopbox.audio import levels, loudness, song_program, songs
from hopbox.audio.worker import Worker
from hopbox.common.errors import HopboxError
from tests.devices.sound.recording import PATIENCE, decibels_off


def tone(seconds, peak=0.9, rate=22_050):
    return peak * np.sin(2 * np.pi * 450 * np.arange(seconds * rate) / rate)


def write_song(path, seconds=8, peak=0.9, rate=22_050, hush=0):
    path.parent.mkdir(exist_ok=True)
    samples = np.pad(tone(seconds, peak, rate), hush * rate)
    soundfile.write(path, samples[:, None].repeat(2, axis=1), rate)
    return path


def encode(path, codec, samples, rate=24_000, varying=False, **options):
    with av.open(str(path), "w", options=options) as file:
        stream = file.add_stream(codec, rate, layout="mono")
        if varying:
            stream.options = {"flags": "+qscale", "global_quality": "236"}
        frame = av.AudioFrame.from_ndarray(samples.astype(np.float32)[None], "flt", "mono")
        frame.rate, frame.pts = rate, 0
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def converted(path):
    song_program.convert(path, path.with_name("made"))
    return soundfile.read(path.with_name("made"), dtype="float32")


def assert_steady(path, seconds):
    samples, rate = converted(path)
    assert len(samples) / rate == pytest.approx(seconds, abs=0.3)
    assert loudness.powers(samples, rate)[10:-10].min() ** 0.5 > levels.MUSIC.loudness * 0.8


@pytest.mark.parametrize(("kind", "peak"), [("mp3", 0.9), ("ogg", 0.5), ("flac", 0.02), ("wav", 1)])
def test_loud_and_quiet_songs_come_out_even_with_no_hush(tmp_path, kind, peak):
    samples, rate = converted(write_song(tmp_path / f"a.{kind}", peak=peak, hush=2))
    assert abs(decibels_off(samples, rate, levels.MUSIC)) < 0.5
    assert len(samples) / rate == pytest.approx(8, abs=1)


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        ("a.m4a", "aac"),
        ("a.m4a", "alac"),
        ("a.aac", "aac"),
        ("a.opus", "libopus"),
        ("a.aiff", "pcm_s16be"),
        ("a.mp3", "libmp3lame"),
    ],
)
def test_each_kind_plays_whole_with_no_dropout(tmp_path, name, codec):
    varying = codec == "libmp3lame"
    assert_steady(encode(tmp_path / name, codec, tone(6, 0.5, 24_000), varying=varying), 6)


@pytest.mark.parametrize("noisy", [slice(0, 24_000), slice(24_000, None)])
def test_an_mp3_whose_first_frames_mislead_about_its_length_plays_whole(tmp_path, noisy):
    samples = tone(12, 0.5, 24_000)
    samples[noisy] += np.random.default_rng(1).normal(0, 0.05, len(samples))[noisy]
    path = encode(tmp_path / "a.mp3", "libmp3lame", samples, varying=True, write_xing="0")
    with av.open(str(path)) as file:
        assert abs(file.duration / av.time_base - 12) > 2
    assert_steady(path, 12)


def test_what_lies_beside_a_song_or_after_it_does_no_harm(tmp_path):
    path = encode(tmp_path / "a.mp3", "libmp3lame", tone(6, 0.5, 24_000))
    (tmp_path / "._a.mp3").write_bytes(b"\0\5\26\7\0\2\0\0Mac OS X" + bytes(4080))
    path.write_bytes(path.read_bytes() + b"LYRICSBEGIN" + b"la " * 500)
    assert_steady(path, 6)


def test_a_flac_that_does_not_give_its_length_plays_whole(tmp_path):
    data = bytearray(write_song(tmp_path / "a.flac").read_bytes())
    data[22:26] = bytes(4)
    (tmp_path / "a.flac").write_bytes(data)
    assert_steady(tmp_path / "a.flac", 8)


@pytest.mark.parametrize(
    ("write", "why"),
    [
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_bytes(write_song(path).read_bytes()[:3000]), "damaged|cut short"),
        (lambda path: write_song(path, peak=0), "silent"),
        (lambda path: write_song(path, seconds=2), "shorter than 5"),
        (lambda path: write_song(path, seconds=602, peak=0, rate=8000), "longer than 10"),
    ],
)
def test_what_is_no_song_is_refused(tmp_path, write, why):
    write(tmp_path / "a.flac")
    with pytest.raises(HopboxError, match=why):
        converted(tmp_path / "a.flac")


def test_good_songs_are_made_ready_and_the_others_are_named(tmp_path, caplog):
    folder, copies = tmp_path / "songs", tmp_path / "music"
    good = write_song(folder / "Año Nuevo.MP3")
    (folder / "broken.mp3").write_bytes(b"ID3" + bytes(500))
    with (folder / "huge.wav").open("wb") as huge:
        huge.truncate(songs.LARGEST_BYTES + 1)
    for name in ("._good.mp3", "cover.jpg", "bought.wma", "rented.m4p"):
        (folder / name).touch()

    with closing(Worker()) as worker:
        own = songs.Songs(folder, copies, worker)

        def look():
            own.look()
            assert worker.wait(PATIENCE)
            return [round(track.seconds) for track in own.ready]

        assert look() == look() == [8]
        listed = songs.listed(folder, copies)
        assert [song.path for song in listed if song.track] == [good]
        refusals = [song.refusal for song in listed if not song.track]
        assert sorted(caplog.messages) == refusals
        assert [refusal.removeprefix(f"{folder}/")[:24] for refusal in refusals] == [
            "bought.wma: it is no MP3",
            "broken.mp3: it is damage",
            "huge.wav: it is larger t",
            "rented.m4p: it is locked",
        ]
        good.unlink()
        assert (look(), list(copies.glob("*.flac"))) == ([], [])
