import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from water_perception import Detections
from water_perception.errors import DataError
from water_perception.evaluation.mistakes import confusion, sort_out
from water_perception.evaluation.scores import Evaluation, Pair, as_coco


def boxes(*rows, side=10):
    """Squares, each from its left edge, score and class."""
    left, value, class_id = np.array(rows, float).reshape(-1, 3).T
    xyxy = left[:, None] * [1, 0, 1, 0] + np.reshape(side, (-1, 1)) * [0, 0, 1, 1]
    return Detections(xyxy, value, class_id.astype(int))


def test_scores_worked_by_hand():
    # In order of score: a hit, a false box, and a hit at an IoU of 2/3.
    pairs = [
        Pair(boxes((0, 1, 0), (50, 1, 0)), boxes((0, 0.9, 0), (52, 0.3, 0))),
        Pair(boxes(), boxes((0, 0.6, 0))),
    ]
    result = Evaluation(pairs, 0.5).overall()
    both, one = (51 + 50 * 2 / 3) / 101, 51 / 101
    assert result.map50 == pytest.approx(both, abs=1e-4)
    assert result.map50_95 == pytest.approx(0.4 * both + 0.6 * one, abs=1e-4)
    assert (result.precision, result.recall, result.false_per_image) == (0.5, 0.5, 0.5)
    assert Evaluation(pairs, 0.5).best_confidence() <= 0.3


def test_classes_groups_sizes_and_confusion_worked_by_hand():
    """A small a is found, a large b is called a, a small c is missed, and a crowd hides a box."""
    truth = boxes((0, 1, 0), (100, 1, 1), (300, 1, 2), (400, 0, 0), side=[10, 100, 10, 80])
    found = boxes((0, 0.9, 0), (100, 0.8, 0), (410, 0.95, 0), (600, 0.7, 1), side=[10, 100, 10, 10])
    details = Evaluation([Pair(truth, found)], 0.5).details("abc", {"first two": [0, 1]})
    assert {name: each["map50"] for name, each in details["classes"].items()} == {
        "a": 1,
        "b": 0,
        "c": 0,
    }
    assert details["classes"]["a"]["precision"] == details["groups"]["first two"]["map50"] == 0.5
    assert {name: each["recall"] for name, each in details["sizes"].items()} == {
        "small": 0.5,
        "large": 0,
    }
    expected = [[1, 0, 0, 0], [1, 0, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0]]
    assert confusion([Pair(truth, found)], 0.5, 3).tolist() == expected
    assert [*map(len, sort_out(Pair(truth, found), 0.5))] == [1, 2, 2]


def test_no_detections_score_zero_and_no_truth_is_an_error():
    assert Evaluation([Pair(boxes((0, 1, 0)), boxes())], 0.5).overall().map50 == 0
    with pytest.raises(DataError):
        Evaluation([Pair(boxes(), boxes((0, 1, 0)))], 0.5).overall()


def test_agrees_with_pycocotools():
    rng, pairs = np.random.default_rng(0), []
    for _ in range(70):
        sides = rng.uniform(10, 130, count := rng.integers(8))
        truth = [(150 * index, rng.random() > 0.1, rng.integers(3)) for index in range(count)]
        found = [(left + rng.normal(0, 6), rng.random(), kind) for left, _, kind in truth * 2]
        pairs.append(Pair(boxes(*truth, side=sides), boxes(*found, side=np.tile(sides, 2) * 1.1)))
    both = COCO(), COCO()
    for side, images in zip(both, zip(*pairs, strict=True), strict=True):
        side.dataset = as_coco(images, [0, 1, 2], truth=side is both[0])
        side.createIndex()
    reference = COCOeval(*both, "bbox")
    reference.evaluate()
    reference.accumulate()
    reference.summarize()
    evaluation = Evaluation(pairs, 0.5)
    result, details = evaluation.overall(), evaluation.details("abc")
    assert [result.map50_95, result.map50] == pytest.approx(reference.stats[:2], abs=1e-4)
    assert [each["map50_95"] for each in details["sizes"].values()] == pytest.approx(
        reference.stats[3:6], abs=1e-4
    )
    by_class = reference.eval["precision"][0, :, :, 0, -1].mean(0)
    assert [each["map50"] for each in details["classes"].values()] == pytest.approx(
        by_class, abs=1e-4
    )
