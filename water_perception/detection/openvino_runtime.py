"""Inference with OpenVINO on the CPU."""

import platform
import threading
from collections.abc import Collection
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np

from water_perception.detection.boxes import Detections, from_cells, from_ultralytics
from water_perception.detection.card import FLOAT_GRAPH, INT8_GRAPH, Card
from water_perception.detection.compiled import compiled
from water_perception.detection.letterbox import Letterbox
from water_perception.detection.openvino_core import core, digest, packed, read_graph
from water_perception.detection.runtime import KEPT_SHAPES
from water_perception.detection.ultralytics_files import read_ultralytics
from water_perception.errors import DeviceError, ModelError


def cpu_precisions() -> list[str]:
    """The precisions that this CPU runs natively, fastest first."""
    capabilities = core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    # OpenVINO lists INT8 on Arm too, but computes it there in floating point.
    int8 = "INT8" in capabilities and platform.machine().lower() in ("x86_64", "amd64")
    return ["int8"] * int8 + ["bfloat16"] * ("BF16" in capabilities) + ["float32"]


def choose_precision(card: Card, native: Collection[str]) -> str:
    """The fastest precision at which the card shows that the model keeps its accuracy."""
    return next((each for each in native if card.holds_at(each)), "float32")


class OpenVinoRuntime:
    """Compiles the model once for each input shape, which runs faster than one dynamic model."""

    device = "cpu"

    def __init__(self, model: Path, *, precision: str, threads: int, jobs: int) -> None:
        if precision == "bfloat16" and precision not in cpu_precisions():
            raise DeviceError("this CPU has no bfloat16: use precision auto")
        self._final: bool | None = None
        self.fixed_size: tuple[int, int] | None = None
        if model.is_dir():
            self.card = Card.read(model)
            if precision == "auto":
                precision = choose_precision(self.card, cpu_precisions())
            path = model / (INT8_GRAPH if precision == "int8" else FLOAT_GRAPH)
            if not (path.exists() or packed(path).exists()):
                raise ModelError(f"{path} is missing: run water-perception calibrate {model} DATA")
            graph, identity = read_graph(path), digest(path)
        elif precision == "int8":
            raise ModelError(f"{model} has no INT8 calibration: use precision auto")
        else:
            graph, self.card, self._final, self.fixed_size = read_ultralytics(model)
            identity = None  # An .onnx may keep its weights in other files.
            precision = "float32" if precision == "auto" else precision
        settings = {
            "PERFORMANCE_HINT": "LATENCY",
            "INFERENCE_PRECISION_HINT": "bf16" if precision == "bfloat16" else "f32",
            "NUM_STREAMS": jobs,
            "INFERENCE_NUM_THREADS": threads,
            "ENABLE_CPU_PINNING": False,  # The node shares its cores with the rest of the boat.
        }
        self.jobs, self._compiling, self._used = jobs, threading.Lock(), False
        self._requests = lru_cache(KEPT_SHAPES)(partial(_compile, graph, identity, settings))
        self.name = f"OpenVINO {precision} on the CPU"

    def candidates(self, bgr: np.ndarray, letterbox: Letterbox, confidence: float) -> Detections:
        with self._compiling:
            idle = self._requests(letterbox.canvas)
            if not self._used:  # Two first calls at once deadlock in OpenVINO's Python bindings.
                found, self._used = self._infer(idle[0], bgr, letterbox, confidence), True
                return found
        request = idle.pop()
        try:
            return self._infer(request, bgr, letterbox, confidence)
        finally:
            idle.append(request)

    def _infer(
        self, request: Any, bgr: np.ndarray, letterbox: Letterbox, confidence: float
    ) -> Detections:
        letterbox.place(bgr, request.get_input_tensor(0).data[0])
        if self._final is not None:
            output = request.infer(share_outputs=True)[0][0]
            return from_ultralytics(output, final=self._final, confidence=confidence)
        request.get_input_tensor(1).data[:] = confidence
        found = from_cells(*request.infer(share_outputs=True).to_tuple())
        return found.reaching(confidence)


def _compile(
    graph: Any, identity: str | None, settings: dict[str, Any], size: tuple[int, int]
) -> list[Any]:
    """A request for each stream."""
    model = compiled(graph, identity, size, settings)
    return [model.create_infer_request() for _ in range(settings["NUM_STREAMS"])]
