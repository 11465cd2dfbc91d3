"""espeak-ng, which is quick enough to render a line at the moment that it is needed."""

import subprocess
import sys
import wave

from hopbox.audio.voice import clips
from hopbox.common.errors import HopboxError

LONGEST_TEXT = 2000  # characters: minutes of speech
AMPLITUDE = 100
_PATIENCE_SECONDS = 20
_INSTALL = {
    "win32": "Install espeak-ng.msi from https://github.com/espeak-ng/espeak-ng/releases.",
    "darwin": "Run `brew install espeak-ng`.",
}


def plain(text: str) -> str:
    """The text without what espeak-ng or Piper would obey: [[phonemes]] and control characters."""
    return "".join(c if c.isprintable() and c not in "[]" else " " for c in text[:LONGEST_TEXT])


def command(language: str, words_per_minute: int) -> list[str]:
    """Reads UTF-8 and writes a WAV. Without -m, markup is read as the text that it is."""
    return [
        "espeak-ng", "--stdin", "--stdout", "-b", "1",
        "-v", language, "-s", str(words_per_minute), "-a", str(AMPLITUDE),
    ]  # fmt: skip


def render(text: str, language: str, words_per_minute: int) -> bytes:
    """A WAV. Raises HopboxError, with the fix."""
    try:
        spoken = subprocess.run(
            # With -z it leaves no pause at the end, where another voice goes on with the sentence.
            command(language, words_per_minute) + ["-z"] * plain(text).rstrip()[-1:].isalnum(),
            input=plain(text).encode() + b"\n",
            capture_output=True,
            timeout=_PATIENCE_SECONDS,
            check=True,
        )
        # Written to a pipe, its header does not give the true length.
        return clips.wav(*clips.read(spoken.stdout))
    except OSError as error:
        fix = _INSTALL.get(sys.platform, "Run `sudo apt install espeak-ng`.")
        raise HopboxError(f"espeak-ng cannot be run ({error.strerror}). {fix}") from None
    except (subprocess.SubprocessError, EOFError, wave.Error):
        fix = _INSTALL.get(sys.platform, "Run `sudo apt reinstall espeak-ng-data`.")
        raise HopboxError(f"espeak-ng failed. {fix}") from None
