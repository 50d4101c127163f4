"""The detector's speed beside Ultralytics' ``predict`` on the same weights, frames and cores."""

import itertools
import logging
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from water_perception.detection.detector import Detector
from water_perception.errors import ModelError
from water_perception.models.loading import load_model
from water_perception.progress import track
from water_perception.simulation.dataset import sample_pictures
from water_perception.sources.frames import open_source

# isort: split
from ultralytics.models.yolo.detect import DetectionPredictor  # After `models` set it offline.
from ultralytics.utils.torch_utils import get_cpu_info

log = logging.getLogger(__name__)

DISTINCT_FRAMES = 30
TURN = 10
"""Frames in one turn. Turns alternate, so that a busy moment slows both sides alike."""
SETTLE = 0.1
"""Seconds between turns, for the other side's idle threads to stop spinning."""


def sample_frames(source: Path | None, size: tuple[int, int], count: int) -> list[np.ndarray]:
    """The first few frames of the source, or else simulated ones, at the given size."""
    if source:
        stream = (
            each.bgr for each in open_source(source, lambda error: log.warning("Skipped %s", error))
        )
    else:
        stream = (each for each in sample_pictures(min(count, DISTINCT_FRAMES)))
    return [cv2.resize(bgr, size) for bgr in itertools.islice(stream, min(count, DISTINCT_FRAMES))]


def compare(detector: Detector, frames: Sequence[np.ndarray], count: int) -> dict[str, Any]:
    """Time from a frame in memory to boxes in a NumPy array."""
    if detector.path.suffix == ".onnx":
        raise ModelError("bench compares with torch weights: give a model folder or a .pt file")
    peer_name, peer = _ultralytics(detector)
    runs = {f"water_perception, {detector.runtime}": detector.detect, peer_name: peer}
    samples: dict[str, list[tuple[float, float, int]]] = {name: [] for name in runs}
    for start in track(range(0, count, TURN), "timing"):
        for name, run in runs.items():
            time.sleep(SETTLE)
            for _ in range(3):
                run(frames[0])
            for index in range(start, min(start + TURN, count)):
                wall, cpu = time.perf_counter(), time.process_time()
                boxes = len(run(frames[index % len(frames)]))
                samples[name].append((time.perf_counter() - wall, time.process_time() - cpu, boxes))
    ours, theirs = results = [_summary(name, np.array(rows)) for name, rows in samples.items()]
    return {
        "model": detector.path.name,
        "frame": list(frames[0].shape[1::-1]),
        "frames": count,
        "cpu": get_cpu_info(),
        "threads": torch.get_num_threads(),
        "results": results,
        "speedup": round(theirs["p50_ms"] / ours["p50_ms"], 2),
    }


def _ultralytics(detector: Detector) -> tuple[str, Callable[[np.ndarray], Any]]:
    """What ``YOLO.predict`` calls, kept between frames as it keeps it, with our thresholds."""
    device = detector.device
    settings = {
        "mode": "predict",
        "device": device,
        "quantize": 16 if device != "cpu" else None,
        "imgsz": detector.image_size,
        "conf": detector.confidence,
        "iou": detector.iou,
        "max_det": detector.max_detections,
        "rect": True,
        "batch": 1,
        "save": False,
        "verbose": False,
    }
    threads = torch.get_num_threads()
    predictor: Any = DetectionPredictor(overrides=settings)
    predictor.setup_model(load_model(detector.path)[0], verbose=False)
    torch.set_num_threads(threads)  # Left alone, it would use one core fewer than we do.
    name = f"Ultralytics predict, torch {'float16' if predictor.model.fp16 else 'float32'}"
    return name, lambda bgr: predictor(bgr)[0].boxes.data.cpu().numpy()


def _summary(name: str, rows: np.ndarray) -> dict[str, Any]:
    p50, p99 = np.percentile(rows[:, 0], [50, 99]) * 1000
    figures = {
        "p50_ms": p50,
        "p99_ms": p99,
        "cpu_ms": rows[:, 1].mean() * 1000,
        "boxes": rows[:, 2].mean(),
    }
    return {"name": name, **{key: round(float(value), 2) for key, value in figures.items()}}
