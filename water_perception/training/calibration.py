"""From trained weights to a model that the node loads: CPU graphs, threshold and scores."""

import logging
import random
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from water_perception.detection.card import UNTUNED_CONFIDENCE, Card
from water_perception.detection.detector import Detector
from water_perception.detection.openvino_runtime import choose_precision, cpu_precisions
from water_perception.errors import DataError
from water_perception.evaluation.scores import Evaluation
from water_perception.evaluation.validation import predict, validate
from water_perception.limits import check_range
from water_perception.training.datasets import Dataset
from water_perception.training.graphs import write_graphs
from water_perception.training.samples import Sample, any_box

log = logging.getLogger(__name__)

RANGE_IMAGES = 120


def calibrate(folder: Path, datasets: Sequence[Dataset], confidence: float | None = None) -> Card:
    """Train images set the INT8 ranges and validation images the choices; test ones only report."""
    if confidence is not None:
        check_range("confidence", confidence, 0, 1)
    card = Card.read(folder)
    train = [each.samples("train", card.classes) for each in datasets if each.training_split]
    val = [each.samples("val", card.classes) for each in datasets if "val" in each.splits]
    if not train:
        raise DataError("calibration needs training images: name a data set with a train split")
    typical = _draw(train, RANGE_IMAGES)
    write_graphs(folder, [sample.image for sample in typical])
    held_out = [sample for each in val for sample in each]
    if not any_box(held_out):
        held_out = []
    checks = {
        precision: Evaluation(
            predict(_detector(folder, precision), held_out or typical, f"checking {precision}"), 1
        )
        for precision in cpu_precisions()
    }
    card = replace(card, precisions={key: each.overall().map50_95 for key, each in checks.items()})
    chosen = choose_precision(card, cpu_precisions())
    if confidence is None and held_out:
        confidence = checks[chosen].best_confidence()
    elif confidence is None:
        log.warning("No labelled val split: the threshold stays at %s", UNTUNED_CONFIDENCE)
        confidence = UNTUNED_CONFIDENCE
    detector, scores = _detector(folder, chosen, confidence), {}
    for split in ("val", "test"):
        for dataset in (each for each in datasets if split in each.splits):
            if any_box(dataset.samples(split, card.classes)):
                result = validate(detector, [dataset], split).together.overall()
                scores[f"{dataset.name} {split}"] = asdict(result)
    card = replace(card, confidence=confidence, scores={"runtime": detector.runtime, **scores})
    card.write(folder)
    return card


def _detector(folder: Path, precision: str, confidence: float | None = None) -> Detector:
    return Detector(folder, "cpu", confidence, precision=precision, jobs=0, warm=())


def _draw(sets: Sequence[Sequence[Sample]], count: int) -> list[Sample]:
    """The same number from each set, and the same ones each time."""
    rng, share = random.Random(0), max(1, count // len(sets))
    return [sample for each in sets for sample in rng.sample(each, min(share, len(each)))]
