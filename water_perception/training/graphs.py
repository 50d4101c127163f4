"""The OpenVINO graphs in a model folder."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from water_perception.detection.card import FLOAT_GRAPH, INT8_GRAPH, UNTUNED_CONFIDENCE
from water_perception.detection.letterbox import Letterbox
from water_perception.detection.openvino_core import core, ov
from water_perception.files import replace_file
from water_perception.models.loading import load_model
from water_perception.models.network import Network
from water_perception.models.onnx_export import export_sparse
from water_perception.models.quantising import Scope, quantise_in_seven_bits
from water_perception.sources.images import read_image
from water_perception.training.rounding import prepare_for_int8

# isort: split
# After `openvino_core` turned NNCF's telemetry off.
from nncf.quantization.range_estimator import RangeEstimatorParametersSet

QUANTISED = {
    "Convolution",
    "Concat",
    "MaxPool",
    "Interpolate",
    "VariadicSplit",
    "Split",
    "Slice",
    "Transpose",
}
SCORES_LAST = r".*/class_branches\.\d\.\d/Conv.*"


def write_graphs(folder: Path, images: Sequence[Path]) -> None:
    """Write the float graph, and an INT8 one whose ranges are taken from the images."""
    network, card = load_model(folder)
    inputs = [_inputs(read_image(path), card.image_size) for path in images]
    with TemporaryDirectory() as scratch:
        ov.save_model(core().read_model(export_sparse(network)), Path(scratch, FLOAT_GRAPH))
        ov.save_model(_quantised(network, inputs), Path(scratch, INT8_GRAPH))
        for file in Path(scratch).iterdir():
            replace_file(folder / file.name, file.read_bytes())


def _inputs(bgr: np.ndarray, size: int) -> dict[str, np.ndarray]:
    canvas = Letterbox.fit((bgr.shape[1], bgr.shape[0]), (size, size), trim=True).place(bgr)
    return {"image": canvas[None], "confidence": np.array([UNTUNED_CONFIDENCE], np.float32)}


def _quantised(network: Network, inputs: list[dict[str, np.ndarray]]) -> Any:
    if network.architecture.base == "skimmer":
        prepare_for_int8(network, [each["image"][0] for each in inputs])
        quantised, kept = QUANTISED | {"Add"}, [SCORES_LAST]  # Its sums fuse with convolutions.
        ranges = RangeEstimatorParametersSet.HISTOGRAM  # Rare peaks are clipped, for finer steps.
    else:  # In the first layers, faint litter on flat water would be lost between 256 steps.
        quantised, kept, ranges = QUANTISED, [SCORES_LAST, r".*/layers\.[012]/.*"], None
    graph = core().read_model(export_sparse(network))
    # Only convolutions gain from INT8. The box branch, which is matrix products, stays exact.
    others = {op.get_type_name() for op in graph.get_ops()} - quantised
    exact = Scope(types=sorted(others), patterns=kept, validate=False)
    return quantise_in_seven_bits(graph, inputs, exact, ranges)
