import sys

import pytest

from hopbox.audio.voice import piper
from tests.devices.sound.recording import Mixer, Tape

# Takes Piper's flags, and hums for as long as the text would take.
FAKE_PIPER = """
import math, pathlib, struct, sys, time, wave
flags = dict(zip(sys.argv[1::2], sys.argv[2::2]))
model = pathlib.Path(flags["--model"])
if model.read_bytes() != b"model":
    sys.exit("INVALID_PROTOBUF")
cycle = struct.pack("<22h", *(round(30000 * math.sin(n * math.tau / 22)) for n in range(22)))
for line in sys.stdin:
    with model.with_suffix(".asked").open("a") as asked:
        asked.write(line)
    with wave.open(f"{flags['--output-dir']}/{time.monotonic_ns()}.wav", "wb") as sound:
        sound.setparams((1, 2, 22000, 0, "NONE", ""))
        sound.writeframes(bytes(8000) + cycle * 5 * len(line) + bytes(8000))
"""
FAKE_RUNTIME = "class InferenceSession: pass"


@pytest.fixture
def tape(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "tape.raw"))
    return Tape(tmp_path / "tape.raw")


@pytest.fixture
def mixer(tape):
    running = Mixer()
    yield running
    running.close()


@pytest.fixture
def give_voice(tmp_path, monkeypatch):
    """Installs a stand-in for Piper, whose voice is a hum at 1 kHz. `make bench` runs the real one.

    `give_voice(data_folder)` fetches a voice there, and returns what lists the phrases rendered.
    """
    site = tmp_path / "site"
    (site / "piper").mkdir(parents=True)
    (site / "piper/__init__.py").touch()
    (site / "piper/__main__.py").write_text(FAKE_PIPER)
    (site / "onnxruntime.py").write_text(FAKE_RUNTIME)
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.setattr(sys, "path", [str(site), *sys.path])
    monkeypatch.setattr(piper, "BOX_VOICES", str(tmp_path / "no-box/voices"))

    def give(folder, name="en_US-hum-low", model=b"model"):
        path = folder / piper.FOLDER / f"{name}.onnx"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(model)
        path.with_suffix(".asked").touch()
        return lambda: path.with_suffix(".asked").read_text().splitlines()

    return give
