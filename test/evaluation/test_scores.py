import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from water_perception import Detections
from water_perception.errors import DataError
from water_perception.evaluation.scores import _as_coco, best_confidence, score


def boxes(*rows):
    """Ten-pixel squares, each from its left edge, score and class."""
    left, value, class_id = np.array(rows).reshape(-1, 3).T
    return Detections(left[:, None] * [1, 0, 1, 0] + [0, 0, 10, 10], value, class_id.astype(int))


def test_scores_worked_by_hand():
    # In order of score: a hit, a false box, and a hit at an IoU of 2/3.
    pairs = [
        (boxes((0, 1, 0), (50, 1, 0)), boxes((0, 0.9, 0), (52, 0.3, 0))),
        (boxes(), boxes((0, 0.6, 0))),
    ]
    result = score(pairs, 0.5)
    both, one = (51 + 50 * 2 / 3) / 101, 51 / 101
    assert result.map50 == pytest.approx(both, abs=1e-4)
    assert result.map50_95 == pytest.approx(0.4 * both + 0.6 * one, abs=1e-4)
    assert (result.precision, result.recall, result.false_per_image) == (0.5, 0.5, 0.5)
    assert best_confidence(pairs) <= 0.3


def test_no_detections_score_zero_and_no_truth_is_an_error():
    assert score([(boxes((0, 1, 0)), boxes())], 0.5).map50 == 0
    with pytest.raises(DataError):
        score([(boxes(), boxes((0, 1, 0)))], 0.5)


def test_agrees_with_pycocotools():
    rng, pairs = np.random.default_rng(0), []
    for _ in range(20):
        truth = [(30 * index, 1, rng.integers(3)) for index in range(8)]
        found = [(left + rng.normal(0, 2), rng.random(), kind) for left, _, kind in truth * 2]
        pairs.append((boxes(*truth), boxes(*found)))
    sides = COCO(), COCO()
    for side, images in zip(sides, zip(*pairs, strict=True), strict=True):
        side.dataset = _as_coco(images, [0, 1, 2]).dataset
        side.createIndex()
    reference = COCOeval(*sides, "bbox")
    reference.evaluate()
    reference.accumulate()
    reference.summarize()
    result = score(pairs, 0.5)
    assert [result.map50_95, result.map50] == pytest.approx(reference.stats[:2], abs=1e-4)
