"""A detector run over labelled images."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

import numpy as np

from water_perception.background import read_ahead
from water_perception.detection.boxes import Detections
from water_perception.detection.detector import Detector
from water_perception.evaluation.scores import Pair, score
from water_perception.progress import track
from water_perception.sources.images import read_image
from water_perception.training.datasets import Dataset, Sample

SCORING_CONFIDENCE = 0.001
"""mAP needs the whole precision-recall curve, so detectors are scored with almost no threshold."""


def predict(detector: Detector, samples: Sequence[Sample], label: str) -> list[Pair]:
    pairs = []
    images = read_ahead((sample, read_image(sample.image)) for sample in samples)
    for sample, bgr in track(images, label, len(samples)):
        truth = Detections(sample.pixel_boxes(bgr), np.ones(len(sample.boxes)), sample.class_id)
        pairs.append((truth, detector.detect(bgr, confidence=SCORING_CONFIDENCE)))
    return pairs


def validate(detector: Detector, datasets: Sequence[Dataset], split: str) -> dict[str, Any]:
    """Scores over all the sets together, with each set's own under ``sets``."""
    confidence = detector.confidence
    samples = [dataset.samples(split, detector.classes) for dataset in datasets]
    by_set = {}
    for dataset, each in zip(datasets, samples, strict=True):
        pairs = predict(detector, each, f"{dataset.name} {split}")
        if dataset.one_class:
            pairs = [(truth, replace(found, class_id=found.class_id * 0)) for truth, found in pairs]
        by_set[dataset.name] = pairs
    together = score([pair for pairs in by_set.values() for pair in pairs], confidence)
    sets = {name: asdict(score(pairs, confidence)) for name, pairs in by_set.items()}
    return {**asdict(together), "confidence": confidence, "runtime": detector.runtime, "sets": sets}
