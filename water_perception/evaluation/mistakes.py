"""Which boxes of one image are hits, misses and false alarms, at an IoU of 0.5."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from water_perception.detection.boxes import Detections, overlaps
from water_perception.evaluation.scores import Pair

MATCH_IOU = 0.5
UNMATCHED, IN_CROWD = -1, -2


class Outcome(NamedTuple):
    hits: Detections
    misses: Detections
    false_alarms: Detections


def match(truth: Detections, found: Detections, *, by_class: bool = True) -> np.ndarray:
    """For each detection, its true box, or UNMATCHED or IN_CROWD. The surest chooses first."""
    crowd = truth.score == 0
    table = overlaps(found.xyxy, truth.xyxy, crowd)
    if by_class:
        table[found.class_id[:, None] != truth.class_id] = 0
    partner = np.where((table[:, crowd] >= MATCH_IOU).any(1), IN_CROWD, UNMATCHED)
    table[:, crowd] = 0
    near = np.flatnonzero((table >= MATCH_IOU).any(1))
    for row in near[np.argsort(-found.score[near], kind="stable")]:
        if table[row, best := table[row].argmax()] >= MATCH_IOU:
            partner[row], table[:, best] = best, 0
    return partner


def sort_out(pair: Pair, confidence: float) -> Outcome:
    found = pair.found.reaching(confidence)
    partner = match(pair.truth, found)
    return Outcome(
        found[partner >= 0], pair.truth[_missed(pair.truth, partner)], found[partner == UNMATCHED]
    )


def confusion(pairs: Iterable[Pair], confidence: float, classes: int) -> np.ndarray:
    """Counts with a row for each true class and a column for each detected one, then 'nothing'."""
    counts = np.zeros((classes + 1, classes + 1), int)
    for truth, everything in pairs:
        found = everything.reaching(confidence)
        partner = match(truth, found)
        rest = np.flatnonzero(partner == UNMATCHED)  # These may lie on a box of another class.
        free = np.flatnonzero(_missed(truth, partner))
        partner[rest] = np.append(free, UNMATCHED)[match(truth[free], found[rest], by_class=False)]
        counted = partner != IN_CROWD
        np.add.at(
            counts,
            (np.append(truth.class_id, classes)[partner[counted]], found.class_id[counted]),
            1,
        )
        np.add.at(counts, (truth.class_id[_missed(truth, partner)], classes), 1)
    return counts


def _missed(truth: Detections, partner: np.ndarray) -> np.ndarray:
    return (truth.score > 0) & ~np.isin(np.arange(len(truth)), partner)
