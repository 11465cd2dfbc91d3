"""The real espeak-ng, with a script in place of aplay."""

import array
import asyncio
import os
import shutil
import subprocess

import pytest

from hopbox.devices.sound import settings, speaker
from hopbox.devices.sound.voice import Voice
from hopbox.errors import HopboxError
from hopbox.render.sound import Line

CARDS = """\
 0 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
 1 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 2 [UACDemoV10     ]: USB-Audio - UACDemoV1.0
                      Jieli Technology UACDemoV1.0 at usb-0000:01:00.0-1.3, full speed
"""


@pytest.fixture
def aplay(tmp_path, monkeypatch):
    """Installs a shell script as aplay. It runs in tmp_path."""
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(speaker, "CARDS", tmp_path / "cards")

    def install(script):
        (tmp_path / "aplay").write_text(f'#!/bin/sh\ncd "{tmp_path}"\n{script}\n')
        (tmp_path / "aplay").chmod(0o755)

    install('echo "$@" >> arguments; cat >> sound')
    return install


def say(*lines, volume=3, language="en"):
    """Speaks to the end, and gives the voice's fault."""

    async def run():
        voice, done = Voice(asyncio.get_running_loop(), settings.Voice()), asyncio.Event()
        voice.say([Line(0, text) for text in lines], language, volume, done.set)
        await asyncio.wait_for(done.wait(), 60)
        voice.close()
        return voice.fault

    return asyncio.run(run())


def heard(tmp_path, *lines, **options):
    (tmp_path / "sound").write_bytes(b"")
    assert say(*lines, **options) is None
    return (tmp_path / "sound").read_bytes()


def test_lines_are_spoken_in_order_on_the_usb_card(aplay, tmp_path):
    (tmp_path / "cards").write_text(CARDS)
    both = heard(tmp_path, "Stand still!", "Crete and Fiji.")
    assert (tmp_path / "arguments").read_text() == "-q -D plughw:CARD=UACDemoV10\n" * 2
    assert both == heard(tmp_path, "Stand still!") + heard(tmp_path, "Crete and Fiji.")


def test_each_volume_is_louder_and_mute_starts_nothing(aplay, tmp_path):
    sounds = [heard(tmp_path, "¡Quietos!", language="es", volume=volume) for volume in range(6)]
    loudness = [sum(map(abs, array.array("h", sound[44:]))) for sound in sounds]
    assert sounds[0] == b""
    assert loudness == sorted(set(loudness))


@pytest.mark.parametrize(
    ("text", "read_as"),
    [("[[h@l'oU]]", "h@l'oU"), ("\x010AOwl", "0AOwl"), ("Owl\0wins", "Owl wins"), ("\ud800", " ")],
)
def test_a_name_cannot_give_orders(aplay, tmp_path, text, read_as):
    assert heard(tmp_path, text) == heard(tmp_path, read_as)


@pytest.mark.parametrize(("text", "word"), [("<break/>", "break"), ("--version", "version")])
def test_markup_and_options_are_read_out(text, word):
    command = [*speaker.speech_command("en", 165, 3), "-q", "-x"]
    command.remove("--stdout")

    def phonemes(text):
        return subprocess.check_output(command, input=speaker.plain(text), text=True).strip()

    assert phonemes(word) in phonemes(text)


def test_a_new_call_cuts_off_the_stale_one(aplay, tmp_path):
    os.mkfifo(tmp_path / "playing")
    aplay("[ -e second ] && exec cat > sound; touch second; echo $$ > playing; exec sleep 600")
    ended = []

    async def run():
        voice, done = Voice(asyncio.get_running_loop(), settings.Voice()), asyncio.Event()
        voice.say([Line(0, "Stale"), Line(0, "Staler")], "en", 3, lambda: ended.append("stale"))
        player = int(await asyncio.to_thread((tmp_path / "playing").read_text))
        voice.say([Line(600, "Never")], "en", 3, lambda: ended.append("waiting"))
        voice.say([], "en", 3, lambda: ended.append("empty"))
        voice.say([Line(0, "Fresh")], "en", 3, done.set)
        await asyncio.wait_for(done.wait(), 60)
        voice.close()
        return player, voice.fault

    player, fault = asyncio.run(run())
    with pytest.raises(ProcessLookupError):
        os.kill(player, 0)
    assert (ended, fault) == ([], None)
    assert (tmp_path / "sound").read_bytes() == heard(tmp_path, "Fresh")


@pytest.mark.parametrize(("kept", "fix"), [("aplay", "espeak-ng"), ("espeak-ng", "alsa-utils")])
def test_without_a_program_the_call_still_ends(aplay, tmp_path, monkeypatch, kept, fix):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / kept).symlink_to(shutil.which(kept))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert f"apt install {fix}" in say("Hello")


def test_without_a_speaker_the_call_still_ends(aplay):
    aplay("echo 'audio open error: No such device' >&2; exit 1")
    assert "No speaker plays on default (audio open error: No such device)" in say("Hello " * 50)


def test_a_speaker_that_hangs_is_given_up(aplay, monkeypatch):
    aplay("exec sleep 600")
    monkeypatch.setattr(speaker, "_SPARE_SECONDS", 0)
    with pytest.raises(HopboxError, match="hangs"):
        speaker.Sentence("A", "en", 3, settings.Voice()).wait()


@pytest.mark.parametrize(
    ("card", "device"),
    [("Headphones", "plughw:CARD=Headphones"), ("vc4hdmi0", "sysdefault:CARD=vc4hdmi0")],
)
def test_a_named_card_is_used(aplay, tmp_path, card, device):
    (tmp_path / "cards").write_text(CARDS)
    assert speaker.alsa_device(card) == device
