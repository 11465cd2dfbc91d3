"""The real espeak-ng says every sentence. One run a language keeps that quick."""

import subprocess
from array import array
from collections import defaultdict
from xml.sax.saxutils import escape

import pytest

from hopbox import words
from tests.words.catalogue import messages

WAV_HEADER = 44
BYTES_A_SECOND = 2 * 22050
LOUD = 2000  # of 32767


def sounds(texts, language):
    """The audio between the breaks, which are longer than any pause within a text."""
    script = '<break time="1500ms"/>'.join(map(escape, texts))
    command = ["espeak-ng", "-m", "-b", "1", "--stdin", "--stdout", "-v", language]
    wav = subprocess.run(command, input=script.encode(), capture_output=True, check=True).stdout
    pieces = wav[WAV_HEADER:].split(bytes(BYTES_A_SECOND))
    found, offset = [], 0
    for piece in pieces:  # A piece may begin or end in the middle of a sample.
        whole = piece[offset % 2 :]
        found.append(array("h", whole[: len(whole) // 2 * 2]))
        offset += len(piece)
    return [sound for sound in found if max(sound[::7], default=0) > LOUD]


@pytest.mark.parametrize("language", words.languages())
def test_every_sentence_is_heard(language):
    values = defaultdict(lambda: 3)
    texts = [text.format_map(values) for each in messages(language).values() for text in each]
    assert len(sounds(texts, language)) == len(texts)


def test_a_text_that_makes_no_sound_is_missed():
    assert len(sounds(["One.", "...", "Three."], "en")) == 2
