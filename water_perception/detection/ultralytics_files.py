"""Users' own Ultralytics detectors as OpenVINO graphs."""

import ast
import hashlib
import logging
from pathlib import Path
from typing import Any, NamedTuple

from water_perception.detection.card import UNTUNED_CONFIDENCE, Card
from water_perception.detection.openvino_core import ov, read_graph
from water_perception.environment import cache_folder
from water_perception.errors import ModelError, needs_extra

log = logging.getLogger(__name__)


class UltralyticsGraph(NamedTuple):
    graph: Any
    """Takes uint8 BGR of shape (1, height, width, 3), as our own graphs do."""
    card: Card
    final: bool
    """Whether its output is a list of boxes rather than a column for each cell."""
    fixed_size: tuple[int, int] | None


def read_ultralytics(path: Path) -> UltralyticsGraph:
    """Read an ``.onnx`` export, or a trusted ``.pt``, which is exported once and then cached."""
    graph = read_graph(_exported(path) if path.suffix == ".pt" else path)

    def metadata(key: str) -> str:
        known = graph.has_rt_info(["framework", key])
        return graph.get_rt_info(["framework", key]).astype(str) if known else ""

    try:
        names = ast.literal_eval(metadata("names"))
        classes = [str(names[index]) for index in range(len(names))]
        height, width = ast.literal_eval(metadata("imgsz"))
        options = ast.literal_eval(metadata("args") or "{}")
        confidence = float(metadata("confidence") or UNTUNED_CONFIDENCE)
    except (SyntaxError, ValueError, TypeError, KeyError) as error:
        raise ModelError(
            f"{path} has no Ultralytics metadata, so its classes and outputs are unknown: "
            "export it with 'yolo export format=onnx'"
        ) from error
    if (
        metadata("task") != "detect"
        or "RTDETR" in metadata("head") + metadata("description").upper()
    ):
        raise ModelError(f"{path} is not a YOLO box detector: use a model of the task 'detect'")
    batch, channels, rows, columns = graph.input().partial_shape
    if not (batch.compatible(ov.Dimension(1)) and channels.compatible(ov.Dimension(3))):
        raise ModelError(f"{path} does not take one colour image: export it with batch=1")
    steps = ov.preprocess.PrePostProcessor(graph)
    steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
    steps.input().preprocess().convert_element_type(ov.Type.f32).reverse_channels().scale(255)
    steps.input().model().set_layout(ov.Layout("NCHW"))
    return UltralyticsGraph(
        steps.build(),
        Card(classes=classes, image_size=max(width, height), confidence=confidence),
        metadata("end2end") == "True" or bool(options.get("nms")),
        (width, height) if rows.is_static or columns.is_static else None,
    )


def _exported(checkpoint: Path) -> Path:
    target = cache_folder() / "onnx" / f"{hashlib.sha256(checkpoint.read_bytes()).hexdigest()}.onnx"
    if not target.exists():
        log.info("Converting %s for the CPU; this happens once", checkpoint.name)
        with needs_extra("gpu", "Converting a .pt model"):
            from water_perception.models.onnx_export import export_checkpoint

            export_checkpoint(checkpoint, target)
    return target
