"""The interface that runtimes share, and the choice between them."""

from pathlib import Path
from typing import Protocol

import numpy as np

from water_perception.detection.boxes import Detections
from water_perception.detection.card import Card
from water_perception.detection.devices import on_best_device
from water_perception.detection.letterbox import Letterbox
from water_perception.errors import DeviceError, first_line

PRECISIONS = ("auto", "int8", "bfloat16", "float32")
KEPT_SHAPES = 6
"""How many input shapes a runtime keeps ready. Each camera aspect ratio needs one."""


class Runtime(Protocol):
    """Runs one model on one device."""

    name: str
    device: str
    """``cpu`` or ``cuda:N``."""
    jobs: int
    """How many calls it takes at once."""
    card: Card
    fixed_size: tuple[int, int] | None
    """The only input that the model takes, as (width, height), if it was exported so."""

    def candidates(self, bgr: np.ndarray, letterbox: Letterbox, confidence: float) -> Detections:
        """Every box that reaches the confidence, in the canvas's pixels, before suppression."""


def open_runtime(model: Path, *, device: str, precision: str, threads: int, jobs: int) -> Runtime:
    if precision not in PRECISIONS:
        raise DeviceError(f"unknown precision {precision!r}: use {', '.join(PRECISIONS)}")

    def with_torch(name: str) -> Runtime:
        if model.is_file() and model.suffix == ".onnx":
            raise DeviceError(f"an .onnx file runs only on device cpu: for {name}, give its .pt")
        if precision not in ("auto", "float32"):
            raise DeviceError(f"precision {precision} is for device cpu: on {name}, use auto")
        try:
            from water_perception.detection.torch_runtime import TorchRuntime
        except (ImportError, OSError) as error:
            raise DeviceError(
                f"device {name} needs torch and Ultralytics ({first_line(error)}): "
                "run pip install '.[gpu]' in the water_perception checkout"
            ) from error
        return TorchRuntime(model, device=name, full=precision == "float32")

    def with_openvino() -> Runtime:
        from water_perception.detection.openvino_runtime import OpenVinoRuntime

        return OpenVinoRuntime(model, precision=precision, threads=threads, jobs=jobs)

    return on_best_device(device, with_torch, with_openvino)
