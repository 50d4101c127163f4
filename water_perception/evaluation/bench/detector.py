"""The detector beside Ultralytics' ways of running a network, on the same frames and cores."""

import logging
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from water_perception.detection.architecture import BASES
from water_perception.detection.boxes import Detections
from water_perception.detection.catalog import locate, shipped_names
from water_perception.detection.detector import Detector
from water_perception.detection.letterbox import Letterbox
from water_perception.errors import ModelError
from water_perception.evaluation.bench.contender import Contender, worker
from water_perception.evaluation.bench.peers import Predictor, Terms, exported
from water_perception.evaluation.scores import SCORING_CONFIDENCE, Evaluation, Pair
from water_perception.progress import track
from water_perception.training.samples import Sample

# isort: split
from ultralytics.utils.torch_utils import get_cpu_info  # After `models` set it offline.

log = logging.getLogger(__name__)

TURN = 10
"""Frames in one turn. Turns go round, so that a busy moment slows all alike."""
SETTLE = 0.1
"""Seconds between turns, for the last one's idle threads to stop spinning."""


class Entry(NamedTuple):
    name: str
    make: Callable[[], Any]
    trained: bool = True


def find_peer(name: str, *, trust: bool) -> Path | str:
    """A model with torch weights, or the name of a stock network."""
    if name in BASES and name not in shipped_names():
        return name
    return _with_torch_weights(locate(name, trust=trust))


def _with_torch_weights(path: Path) -> Path:
    if path.suffix == ".onnx" and path.is_file():
        raise ModelError("bench compares with torch weights: give a model folder or a .pt file")
    return path


def compare(
    make: Callable[[], Detector],
    peers: Sequence[Path | str],
    frames: Sequence[np.ndarray],
    labelled: Sequence[Sample],
    count: int,
) -> dict[str, Any]:
    """Time from a frame in memory to boxes in an array. The second row is ``predict`` on our weights."""
    detector, size = make(), (frames[0].shape[1], frames[0].shape[0])
    terms = Terms(
        device=detector.device,
        letterbox=Letterbox.fit(size, (detector.image_size,) * 2, trim=True),
        confidence=detector.confidence,
        iou=detector.iou,
        max_detections=detector.max_detections,
    )
    entries = [
        Entry(f"{detector.path.name}, water_perception, {detector.runtime}", make),
        *_ways(_with_torch_weights(detector.path), terms, []),
        *(entry for peer in peers for entry in _ways(peer, terms, frames)),
    ]
    with ExitStack() as stack:
        field = [stack.enter_context(closing(Contender(each.make, frames))) for each in entries]
        for contender in field:
            contender.wait()
        for start in track(range(0, count, TURN), "timing"):
            for contender in field:
                time.sleep(SETTLE)
                contender.take_turn(range(start, min(start + TURN, count)), terms.confidence)
        results: list[dict[str, Any]] = [each.figures() for each in field]
        for entry, contender, row in zip(entries, field, results, strict=True):
            row |= {"name": entry.name, "ratio": round(row["p50_ms"] / results[0]["p50_ms"], 2)}
            if labelled and entry.trained:
                row |= _scores(contender, labelled, size)
    return {
        "model": detector.path.name,
        "frame": list(size),
        "frames": count,
        "cpu": get_cpu_info(),
        "threads": len(os.sched_getaffinity(0)),
        "results": results,
        "speedup": results[1]["ratio"],
    }


def _ways(model: Path | str, terms: Terms, calibration: Sequence[np.ndarray]) -> Iterator[Entry]:
    """``predict`` on torch and, given frames to calibrate with, on the CPU's INT8 export."""
    trained, on_cpu = isinstance(model, Path), terms.device == "cpu"
    name = f"{model.name if isinstance(model, Path) else f'{model} untrained'}, Ultralytics"
    precision = "float32" if on_cpu else "float16"
    yield Entry(f"{name}, torch {precision}", partial(Predictor, model, terms), trained)
    if calibration and on_cpu:
        log.info("Preparing the INT8 export of %s, which is kept for the next time", name)
        with worker() as pool:
            export = pool.submit(exported, model, terms, calibration).result()
        yield Entry(f"{name}, OpenVINO int8", partial(Predictor, model, terms, export), trained)


def _scores(
    contender: Contender, labelled: Sequence[Sample], size: tuple[int, int]
) -> dict[str, float]:
    """With every class taken as one, since the peers may name theirs differently."""
    results = contender.detect([each.image for each in labelled], SCORING_CONFIDENCE)
    pairs = [
        Pair(
            Detections(each.boxes * (size * 2), 1.0 - each.crowd, each.class_id * 0),
            replace(found, class_id=found.class_id * 0),
        )
        for each, found in zip(labelled, results, strict=True)
    ]
    scores = Evaluation(pairs, 1).overall()
    return {"map50": scores.map50, "map50_95": scores.map50_95}
