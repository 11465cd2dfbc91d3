"""`hopbox say`: any text in the box's voice."""

import argparse
import sys
from pathlib import Path

from hopbox import words
from hopbox.audio.voice import espeak, piper
from hopbox.common import places
from hopbox.common.errors import HopboxError
from hopbox.devices.sound import aloud, settings
from hopbox.render.speech import sums
from hopbox.render.speech.names import in_latin_1
from hopbox.system import settings_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT")
    parser.add_argument("--output", metavar="FILE", type=Path, help="write a WAV; do not speak")
    parser.add_argument("--language", choices=words.languages(), default=words.ENGLISH)


def main(args: argparse.Namespace) -> int:
    if len(args.text) > espeak.LONGEST_TEXT:
        raise HopboxError(f"The text is too long. Give at most {espeak.LONGEST_TEXT} characters.")
    text = espeak.plain(args.text).replace("{", " ").replace("}", " ")
    if not any(map(str.isalnum, text)):
        raise HopboxError('There are no words to say. Try: hopbox say "Hello, hoppers!"')
    voice = settings_file.load(places.box_settings())[0].table(settings.Voice)
    speech = _render(text, args.language, voice)
    if args.output is None:
        aloud.play(speech, voice)
    else:
        args.output.write_bytes(speech)
    return 0


def _render(text: str, language: str, voice: settings.Voice) -> bytes:
    text = sums.in_words(in_latin_1(text), words.Words(language))
    if model := piper.ready(places.own_saves(), voice.words_per_minute).get(language):
        try:
            return aloud.natural(text, model)
        except HopboxError as error:
            print(f"{error} Until then espeak-ng speaks.", file=sys.stderr)
    return espeak.render(text, language, voice.words_per_minute)
