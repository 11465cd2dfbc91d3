"""KIND SOURCE TARGET: writes one effect, tune or song as FLAC, or prints why it cannot."""

import sys
from pathlib import Path

import soundfile

from hopbox.audio import levels, programs
from hopbox.audio.loudness import master
from hopbox.audio.studio import REFUSED, score, songs
from hopbox.audio.studio.effects import EFFECTS
from hopbox.audio.studio.instruments import RATE
from hopbox.common.errors import HopboxError


def make(kind: str, source: str, target: Path) -> None:
    if kind == "song":
        songs.convert(Path(source), target)
        return
    if kind == "effect":
        samples = master(EFFECTS[source](), RATE, levels.EFFECT)
    else:
        tune = score.read(Path(source).read_text("utf-8"))
        samples = master(score.play(tune, looped=True), RATE, levels.MUSIC)
    with soundfile.SoundFile(target, "w", RATE, 1, "PCM_16", format="FLAC") as file:
        for start in range(0, len(samples), RATE):
            file.write(samples[start : start + RATE])


if __name__ == "__main__":
    programs.give_way()
    try:
        make(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
    except HopboxError as error:
        print(error)
        sys.exit(REFUSED)
