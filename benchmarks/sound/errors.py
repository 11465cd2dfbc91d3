"""How many of a game's words Whisper tiny misses, with babble 5 dB below the voice"""

import json
import re
import sys
from contextlib import closing
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from benchmarks import launch
from benchmarks.games import blind_box
from benchmarks.program import ROOT
from benchmarks.report import Row, compare
from benchmarks.sound import voices
from hopbox.audio import loudness as mastering
from hopbox.audio.voice import clips, espeak, hub, phrases, piper, vocabulary
from hopbox.common.errors import HopboxError
from hopbox.devices.sound import aloud, settings
from hopbox.render.speech import calls, names
from hopbox.settings import Islands

LINES = 60
RATE = 16_000
BELOW_DECIBELS = 5
TALKERS = 6
CHILD_PITCH = 1.3
BABBLE_VOICE = "en_US-ljspeech-medium"
CHATTER = (
    "Look at my new shoes. I had cake for lunch. That is my balloon. Can we go outside later? "
    "My brother is seven. Give it back to me. I want the red cup. We saw a horse on Sunday. "
    "Where did you put my coat? She said I could have it. My tooth is wobbly. Come over here."
)
LISTENER = ROOT / ".tools" / "listener"
NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def measure(folder: Path) -> list[Row]:
    speed = settings.Voice().words_per_minute
    texts = _lines(folder)
    spoken = {
        "natural voice": _in_the_natural_voice(folder, texts, speed),
        "espeak-ng": [espeak.render(text, "en", speed) for text in texts],
    }

    babble, missed, transcripts = _babble(speed), {}, {"said": texts}
    for name, wavs in spoken.items():
        paths = [folder / f"{name} {number}.npy" for number in range(len(wavs))]
        for number, (wav, path) in enumerate(zip(wavs, paths, strict=True)):
            np.save(path, _in_babble(_samples(wav), np.roll(babble, number * RATE)))
        transcripts[name] = _listen(paths)
        missed[name] = sum(map(_missed, texts, transcripts[name]))
    rows = json.dumps(list(zip(*transcripts.values(), strict=True)), indent=1)
    (folder.parent / "transcripts.json").write_text(rows)
    label = f"Words missed in babble, of {sum(len(_words(text)) for text in texts)}"
    return [compare("voice_errors", label, "", missed, most=0.5)]


def _in_the_natural_voice(folder: Path, texts: list[str], speed: int) -> list[bytes]:
    """Put together as the box does it, from those phrases of its catalogue that the lines need."""
    with closing(blind_box(folder / "theme")) as box:
        theme = box.scene.theme
    model = piper.Model(voices.model(hub.USUAL["en"]), speed)
    ahead = (*vocabulary.texts("en", Islands()), *vocabulary.of_theme(theme, "en"))
    every = [phrase for text in ahead for phrase in phrases.cut(text)]
    catalogue = {phrases.key(phrase.split()): phrase for phrase in reversed(every)}
    with closing(piper.Piper(model)) as voice:

        @cache
        def clip(phrase: str) -> str:
            path = folder / f"phrase {every.index(phrase)}.wav"
            path.write_bytes(voice.render(phrase))
            return str(path)

        def say(text: str) -> bytes:
            if (parts := phrases.cover(text, catalogue.get)) is None:
                raise HopboxError(f"The box does not render {text!r} ahead.")
            return clips.join([(clip(phrase), pause) for phrase, pause in parts])

        return [say(text) for text in texts]


def _lines(folder: Path) -> list[str]:
    """A seeded sample of the different lines in two floor games, with and without players."""
    chance, found = Random(1), set()
    for number, players in enumerate(((), ("rabbit", "owl", "cat", "panda"))):
        with closing(blind_box(folder / f"lines-{number}")) as box:
            box.start_island_hop(*players)
            for _ in range(150):
                found |= {names.spoken(line, "en", {}) for line in calls(box.scene)}
                asked = players and box.state["asking"] and chance.random() < 0.5
                box.press(chance.choice(players) if asked else "go", gap=4)
    return chance.sample(sorted(found), min(LINES, len(found)))


def _babble(speed: int) -> np.ndarray:
    """A third voice, raised to a child's pitch, talking over itself."""
    chatter = aloud.natural(CHATTER, piper.Model(voices.model(BABBLE_VOICE), speed))
    pitches = np.linspace(CHILD_PITCH - 0.1, CHILD_PITCH + 0.1, TALKERS)
    talkers = [np.resize(_samples(chatter, pitch), LINES * RATE) for pitch in pitches]
    return sum(np.roll(talker, 5 * number * RATE) for number, talker in enumerate(talkers))


def _samples(wav: bytes, faster: float = 1.0) -> np.ndarray:
    frames, rate = clips.read(wav)
    samples = np.frombuffer(frames, "<i2") / 2**15
    count = round(len(samples) * RATE / rate / faster)
    return np.fft.irfft(np.fft.rfft(samples)[: count // 2 + 1], count)


def _in_babble(speech: np.ndarray, babble: np.ndarray) -> np.ndarray:
    """Both voices are first made equally loud."""

    def level(samples: np.ndarray) -> np.ndarray:
        return samples * 0.05 / mastering.loudness(mastering.powers(samples, RATE))

    speech = np.pad(level(speech), RATE // 2)
    return (speech + level(babble[: len(speech)]) / 10 ** (BELOW_DECIBELS / 20)).astype(np.float32)


def _listen(paths: list[Path]) -> list[str]:
    if not (LISTENER / ".installed").exists():
        print(f"Installing Whisper's needs in {LISTENER.relative_to(ROOT)}", file=sys.stderr)
        launch.run(sys.executable, "-m", "venv", "--clear", LISTENER)
        pip = ("nice", "-n", "19", LISTENER / "bin/pip", "install", "--quiet")
        launch.run(*pip, "torch==2.13.0", "transformers")
        (LISTENER / ".installed").touch()
    script = ROOT / "benchmarks/programs/listener.py"
    return json.loads(launch.run("nice", "-n", "19", LISTENER / "bin/python", "-P", script, *paths))


def _words(text: str) -> list[str]:
    digits = {word: str(number) for number, word in enumerate(NUMBERS)}
    return [digits.get(word, word) for word in re.findall(r"[\w']+", text.lower())]


def _missed(said: str, heard: str) -> int:
    caught = SequenceMatcher(None, _words(said), _words(heard)).get_matching_blocks()
    return len(_words(said)) - sum(block.size for block in caught)
