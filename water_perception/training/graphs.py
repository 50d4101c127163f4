"""The OpenVINO graphs in a model folder."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from water_perception.detection.architecture import Architecture
from water_perception.detection.card import FLOAT_GRAPH, INT8_GRAPH
from water_perception.detection.letterbox import Letterbox
from water_perception.detection.openvino_core import core, ov
from water_perception.models.loading import load_model
from water_perception.models.onnx_export import export_sparse
from water_perception.sources.images import read_image

# isort: split
import nncf  # After `openvino_core` turned its telemetry off.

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
    graph = core().read_model(export_sparse(network))
    inputs = [_inputs(read_image(path), card.image_size) for path in images]
    ov.save_model(_quantised(graph, inputs, network.architecture), folder / INT8_GRAPH)
    ov.save_model(graph, folder / FLOAT_GRAPH)


def _inputs(bgr: np.ndarray, size: int) -> dict[str, np.ndarray]:
    canvas = Letterbox.fit((bgr.shape[1], bgr.shape[0]), (size, size), trim=True).canvas
    return {"image": cv2.resize(bgr, canvas)[None], "confidence": np.array([0.25], np.float32)}


def _quantised(graph: Any, inputs: list[dict[str, np.ndarray]], architecture: Architecture) -> Any:
    nncf.set_log_level(logging.ERROR)
    # Only convolutions gain from INT8. The box branch, which is matrix products, stays exact.
    others = {op.get_type_name() for op in graph.get_ops()} - QUANTISED
    # In the first layers, faint litter on flat water would be lost between 256 steps.
    kept = [SCORES_LAST, r".*/layers\.[012]/.*"]
    if (
        architecture.base == "skimmer"
    ):  # Its layers are larger, and its sums fuse with convolutions.
        others, kept = others - {"Add"}, [SCORES_LAST, r".*/layers\.[01]/.*"]
    return nncf.quantize(
        graph.clone(),
        nncf.Dataset(inputs),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(inputs),
        ignored_scope=nncf.IgnoredScope(types=sorted(others), patterns=kept, validate=False),
        # Seven-bit weights: without VNNI, sums of eight-bit products overflow.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE
        ),
    )
