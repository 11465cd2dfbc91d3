"""MODEL SLOWNESS FOLDER: runs Piper's own command line, in little memory.

It reads a phrase a line. For each it leaves `phrase.wav` in the folder, trimmed and at the voice's
level, and prints "done". Piper is GPL-3, so it is only ever run like this, apart from the box.
"""

import runpy
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from hopbox.audio import levels, programs
from hopbox.audio.loudness import Samples, carry, master
from hopbox.audio.voice import clips, halves

_SILENCE = 0.02  # of the peak
_MARGINS = (0.01, 0.04)  # seconds kept before and after, for a soft first or last consonant
_Session = onnxruntime.InferenceSession


def lean_session(model: str, **given: Any) -> Any:
    """Piper has no flags for this. By default ONNX Runtime keeps all that it has ever needed."""
    options = onnxruntime.SessionOptions()
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    both = halves.paths(Path(model))
    if all(half.exists() for half in both):
        return halves.Session(*(_Session(half, options, given["providers"]) for half in both))
    return _Session(model, options, given["providers"])


def polish(samples: Samples, rate: int) -> Samples:
    loud = np.flatnonzero(np.abs(samples) >= np.abs(samples).max() * _SILENCE)
    before, after = (round(seconds * rate) for seconds in _MARGINS)
    trimmed = samples[max(0, loud[0] - before) : loud[-1] + after]
    return master(carry(trimmed, rate), rate, levels.VOICE)


def phrases(lines: Iterable[str], folder: Path) -> Iterator[str]:
    """Piper asks for the next line once it has written the last."""
    for line in lines:
        yield line
        (written,) = folder.glob("[0-9]*.wav")
        frames, rate = clips.read(written.read_bytes())
        written.unlink()
        samples = np.frombuffer(frames or bytes(2), "<i2").astype(np.float32)
        samples /= 2**15
        frames = (polish(samples, rate) * 2**15).astype("<i2").tobytes()
        (folder / "phrase.wav").write_bytes(clips.wav(frames, rate))
        print("done", flush=True)


if __name__ == "__main__":
    model, slowness, folder = sys.argv[1:]
    programs.give_way()
    onnxruntime.InferenceSession = lean_session
    sys.stdin = phrases(sys.stdin, Path(folder))
    sys.argv[1:] = ["--model", model, "--length-scale", slowness, "--output-dir", folder]
    runpy.run_module("piper", run_name="__main__")
