"""One detector in a process of its own, so that its CPU time and memory are its alone."""

import os
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

import numpy as np
import psutil

from water_perception.detection.boxes import Detections
from water_perception.evaluation.bench.frames import scaled
from water_perception.process import as_worker
from water_perception.sources.images import read_image

WARM_UP = 3
_held: dict[str, Any] = {}


def worker() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, get_context("spawn"), _start)


def _start() -> None:
    as_worker()
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Libraries' progress bars are not JSON.


class Contender:
    """``make`` gives something with a Detector's ``detect``, and is called in the other process."""

    def __init__(self, make: Callable[[], Any], frames: Sequence[np.ndarray]) -> None:
        self._pool = worker()
        self._ready = self._pool.submit(_load, make, frames)
        self._rows: list[tuple[float, float, int]] = []

    def wait(self) -> None:
        self._ready.result()

    def take_turn(self, numbers: range, confidence: float) -> None:
        self._rows += self._pool.submit(_time, numbers, confidence).result()

    def figures(self) -> dict[str, float]:
        wall, cpu, boxes = np.array(self._rows).T
        figures = {
            "p50_ms": np.percentile(wall, 50) * 1000,
            "p99_ms": np.percentile(wall, 99) * 1000,
            "cpu_ms": cpu.mean() * 1000,
            "memory_mb": self._pool.submit(_megabytes).result(),
            "boxes": boxes.mean(),
        }
        return {key: round(float(value), 2) for key, value in figures.items()}

    def detect(self, images: Sequence[Any], confidence: float) -> list[Detections]:
        """The boxes in these files, each scaled to the size of the frames."""
        return self._pool.submit(_detect, images, confidence).result()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _load(make: Callable[[], Any], frames: Sequence[np.ndarray]) -> None:
    _held.update(detect=make().detect, frames=frames)


def _time(numbers: range, confidence: float) -> list[tuple[float, float, int]]:
    detect, frames, rows = _held["detect"], _held["frames"], []
    for number in [numbers[0] - 1] * WARM_UP + [*numbers]:
        wall, cpu = time.perf_counter(), time.process_time()
        boxes = len(detect(frames[number % len(frames)], confidence=confidence))
        rows.append((time.perf_counter() - wall, time.process_time() - cpu, boxes))
    return rows[WARM_UP:]


def _megabytes() -> int:
    """Resident memory, less the frames."""
    return (psutil.Process().memory_info().rss - sum(each.nbytes for each in _held["frames"])) >> 20


def _detect(images: Sequence[Any], confidence: float) -> list[Detections]:
    size = _held["frames"][0].shape[1::-1]
    return [
        _held["detect"](scaled(read_image(each), size), confidence=confidence) for each in images
    ]
