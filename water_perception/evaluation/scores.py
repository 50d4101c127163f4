"""Detection scores by COCO's rules."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from faster_coco_eval import COCO, COCOeval_faster

from water_perception.detection.boxes import Detections
from water_perception.errors import DataError

Pair = tuple[Detections, Detections]
"""One image's true boxes and detected boxes."""


@dataclass(frozen=True, kw_only=True)
class Scores:
    """mAP is over all detections; the rest holds at a confidence and an IoU of 0.5."""

    images: int
    boxes: int
    map50: float
    map50_95: float
    precision: float
    recall: float
    false_per_image: float


def score(pairs: Sequence[Pair], confidence: float) -> Scores:
    class_id = np.concatenate([truth.class_id for truth, _ in pairs])
    if not len(class_id):
        raise DataError("these images have no labelled box, so mAP is undefined: use another split")
    curves = _evaluate(pairs)["precision"][..., 0, 0]
    confident = [(truth, found[found.score >= confidence]) for truth, found in pairs]
    reported = sum(len(found) for _, found in confident)
    recalls = _evaluate(confident)["recall"][0, :, 0, 0]
    hits = round(float(recalls @ np.unique(class_id, return_counts=True)[1]))
    return Scores(
        images=len(pairs),
        boxes=len(class_id),
        map50=round(float(curves[0].mean()), 4),
        map50_95=round(float(curves.mean()), 4),
        precision=round(hits / max(reported, 1), 4),
        recall=round(hits / len(class_id), 4),
        false_per_image=round((reported - hits) / len(pairs), 4),
    )


def best_confidence(pairs: Sequence[Pair]) -> float:
    """The threshold with the highest F1, smoothed so that one lucky box does not decide it."""
    steps = np.arange(5, 96, 5) / 100
    results = [score(pairs, step) for step in steps]
    f1 = [
        2 * each.precision * each.recall / (each.precision + each.recall or 1) for each in results
    ]
    return float(steps[np.convolve(np.pad(f1, 1, "edge"), [1, 2, 1], "valid").argmax()])


def _evaluate(pairs: Sequence[Pair]) -> dict[str, np.ndarray]:
    """COCO's precision and recall tables for the classes that have a true box."""
    truths, founds = zip(*pairs, strict=True)
    classes = np.unique(np.concatenate([truth.class_id for truth in truths])).tolist()
    evaluation = COCOeval_faster(
        _as_coco(truths, classes), _as_coco(founds, classes), "bbox", print_function=lambda *_: None
    )
    evaluation.params.maxDets = [max(1, *map(len, founds))]
    evaluation.params.areaRng, evaluation.params.areaRngLbl = [[0, 1e10]], ["all"]
    evaluation.evaluate()
    evaluation.accumulate()
    return evaluation.eval


def _as_coco(images: Sequence[Detections], classes: list[int]) -> COCO:
    rows = (
        (image, *row)
        for image, boxes in enumerate(images, 1)
        for row in zip(
            boxes.xyxy.tolist(), boxes.score.tolist(), boxes.class_id.tolist(), strict=True
        )
    )
    annotations = [
        {
            "id": number,
            "image_id": image,
            "category_id": class_id,
            "bbox": [left, top, right - left, bottom - top],
            "area": (right - left) * (bottom - top),
            "score": value,
            "iscrowd": 0,
        }
        for number, (image, (left, top, right, bottom), value, class_id) in enumerate(rows, 1)
    ]
    return COCO(
        {
            "images": [{"id": image + 1} for image in range(len(images))],
            "categories": [{"id": class_id} for class_id in classes],
            "annotations": annotations,
        }
    )
