"""MODEL: cuts a voice in two, so that Piper can render a long phrase in little memory.

The first half plans the whole phrase. The second turns the plan into samples, at about 18 MiB for
each second of them, and can as well do so a second at a time.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from hopbox.common.disk import replacing

_DECODER = "/dec/"  # begins the name of each node in the second half
_FRAMES = 48  # rendered at once; a frame is 12 ms
_CONTEXT = 14  # frames on each side, which is as far as one has a bearing on another


def paths(model: Path) -> tuple[Path, Path]:
    return model.with_suffix(".first"), model.with_suffix(".second")


def cut(path: Path) -> None:
    """A voice of another shape, such as one with several speakers, is left whole."""
    import onnx
    import onnxruntime
    from onnx.utils import Extractor

    with TemporaryDirectory(dir=path.parent) as folder:  # Simplified, it loads in 10 MiB less.
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = f"{folder}/simple.onnx"
        onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        model = onnx.load(options.optimized_model_filepath)
    graph = model.graph
    planned = {x for node in graph.node if not node.name.startswith(_DECODER) for x in node.output}
    wanted = {x for node in graph.node if node.name.startswith(_DECODER) for x in node.input}
    if len(plan := [*planned & wanted]) != 1:
        return
    graph.value_info.append(onnx.helper.make_tensor_value_info(plan[0], 1, [1, "kinds", "frames"]))
    inputs, outputs = [x.name for x in graph.input], [graph.output[0].name]
    for target, ends in zip(paths(path), ((inputs, plan), (plan, outputs)), strict=True):
        half = Extractor(model).extract_model(*ends)
        # Weights in a file of their own are mapped rather than copied.
        with replacing(target) as part, replacing(Path(f"{target}.weights")) as weights:
            with weights.open("wb") as file:
                for tensor in (t for t in half.graph.initializer if len(t.raw_data) >= 1024):
                    where = (f"{target.name}.weights", file.tell(), len(tensor.raw_data))
                    file.write(tensor.raw_data + bytes(-len(tensor.raw_data) % 64))
                    onnx.external_data_helper.set_external_data(tensor, *where)
                    tensor.ClearField("raw_data")
            part.write_bytes(half.SerializeToString())


class Session:
    """Stands for ONNX Runtime's session of the whole voice."""

    def __init__(self, first: Any, second: Any) -> None:
        self._first, self._second = first, second

    def run(self, _outputs: None, inputs: dict[str, Any]) -> list[Any]:
        (plan,) = self._first.run(None, inputs)
        pieces = []
        for start in range(0, plan.shape[2], _FRAMES):
            before = min(start, _CONTEXT)
            frames = plan[:, :, start - before : start + _FRAMES + _CONTEXT]
            (samples,) = self._second.run(None, {self._second.get_inputs()[0].name: frames})
            each = samples.shape[-1] // frames.shape[2]
            pieces.append(samples[..., before * each : (before + _FRAMES) * each])
        return [np.concatenate(pieces, axis=-1)]


if __name__ == "__main__":
    cut(Path(sys.argv[1]))
