"""Networks run the way Ultralytics runs them: ``predict`` on torch, or on its OpenVINO INT8 export."""

import hashlib
import tempfile
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import torch

from water_perception.detection.boxes import Detections
from water_perception.detection.card import WEIGHTS
from water_perception.detection.letterbox import Letterbox
from water_perception.environment import cache_folder, silence_openvino
from water_perception.models.loading import as_input, load_model
from water_perception.models.network import stock_skeleton

# isort: split
from ultralytics.engine.exporter import Exporter  # After `models` set it offline.
from ultralytics.models.yolo.detect import DetectionPredictor
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils import YAML

CALIBRATION_FRAMES = 8


@dataclass(frozen=True, kw_only=True)
class Terms:
    """What every contender is given."""

    device: str
    letterbox: Letterbox
    confidence: float
    iou: float
    max_detections: int


class Predictor:
    """What ``YOLO.predict`` calls, kept between frames as it keeps it."""

    def __init__(self, model: Path | str, terms: Terms, export: Path | None = None) -> None:
        silence_openvino()
        settings = {
            "mode": "predict",
            "device": terms.device,
            "quantize": 16 if terms.device != "cpu" else None,
            "imgsz": list(terms.letterbox.canvas[::-1]),
            "iou": terms.iou,
            "max_det": terms.max_detections,
            "batch": 1,
            "save": False,
            "verbose": False,
        }
        threads = torch.get_num_threads()
        self._predictor: Any = DetectionPredictor(overrides=settings)
        self._predictor.setup_model(str(export) if export else _network(model), verbose=False)
        torch.set_num_threads(threads)  # Left alone, it would use one core fewer than we do.

    def detect(self, bgr: np.ndarray, *, confidence: float) -> Detections:
        self._predictor.args.conf = confidence
        rows = self._predictor(bgr)[0].boxes.data.cpu().numpy()
        return Detections(rows[:, :4], rows[:, 4], rows[:, 5].astype(np.int64))


def _network(model: Path | str) -> Any:
    """A name gives that stock network untrained. It then finds nothing, which saves it a little time."""
    if isinstance(model, Path):
        return load_model(model)[0]
    torch.manual_seed(0)
    network = DetectionModel(stock_skeleton(model), nc=1, verbose=False)
    # Untouched, its activations dwindle to denormal numbers, on which a CPU is many times slower.
    for each in network.modules():
        if isinstance(each, torch.nn.BatchNorm2d):
            each.momentum = 1
            each.weight.data.fill_(0.3)
    with torch.no_grad():
        network(torch.nn.functional.interpolate(torch.rand(4, 3, 12, 12), 256, mode="bilinear"))
    for name, weight in network.named_parameters():
        if "cv3" in name and name.split(".")[4:] == ["2", "weight"]:  # The scores' last layer.
            weight.data *= 1e-6
    return network.eval()


def exported(model: Path | str, terms: Terms, frames: Sequence[np.ndarray]) -> Path:
    """An INT8 export for this one size, calibrated on the frames. It is made once.

    Ultralytics' exporter for OpenVINO needs TorchScript, which torch 2.16 lacks. So this quantises
    its ONNX export as that one would: all but the head's decoding, with the mixed preset.
    """
    canvases = [terms.letterbox.place(each) for each in frames[:CALIBRATION_FRAMES]]
    facts = model, terms.letterbox.canvas, [*map(version, ("openvino", "nncf"))]
    key = hashlib.sha256(repr(facts).encode() + np.stack(canvases).tobytes())
    if isinstance(model, Path):
        key.update((model / WEIGHTS if model.is_dir() else model).read_bytes())
    target = cache_folder() / "peers" / f"{key.hexdigest()[:32]}_openvino_model"
    if target.exists():
        return target
    # Imported here: a peer on torch neither needs these nor should have them count as its memory.
    from water_perception.detection.openvino_core import ov
    from water_perception.models.quantising import Scope, quantise

    warnings.simplefilter("ignore")  # They are about the exporter, and this process only exports.
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        network = _network(model)
        network.pt_path, network.task, network.args = f"{scratch}/peer.pt", "detect", None
        size = list(terms.letterbox.canvas[::-1])
        settings = {"format": "onnx", "simplify": False, "imgsz": size, "device": "cpu", "batch": 1}
        exporter = Exporter(overrides=settings)
        graph = quantise(
            ov.convert_model(exporter(network)),
            [as_input(each).contiguous().numpy() for each in canvases],
            Scope(patterns=[rf"^/model\.{len(network.model) - 1}/(dfl/.*|[^/]*)$"]),
        )
        folder = Path(scratch, "export")
        ov.save_model(graph, folder / "peer.xml", compress_to_fp16=False)
        YAML.save(folder / "metadata.yaml", exporter.metadata)
        return folder.rename(target)
