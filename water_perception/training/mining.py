"""Hard negatives: the places in the training images that a trained model takes for litter."""

import random
from collections.abc import Sequence

import numpy as np

from water_perception.detection.boxes import overlaps
from water_perception.detection.detector import Detector
from water_perception.evaluation.validation import predict
from water_perception.sources.images import stored_size
from water_perception.training.samples import Sample

MOST_IMAGES = 400
"""From each set."""
LEAST_SCORE = 0.15
FEW = 5
"""Summed scores below which a set's few false boxes get less weight, lest they be learnt by heart."""
APART = 0.1
"""The share of a box that may lie in a true one. More, and it is a poor hit rather than false."""


def false_places(detector: Detector, sets: Sequence[Sequence[Sample]]) -> list[list[float]]:
    """Rows of an image's index among all, x and y in fractions of it, and a weight.

    Each set's weights sum to one at most, so a set with much unlabelled litter drowns no other.
    """
    places, first = [], 0
    for samples in sets:
        chosen = random.Random(0).sample(range(len(samples)), min(len(samples), MOST_IMAGES))
        pairs = predict(detector, [samples[each] for each in chosen], None)
        rows = []
        for index, (truth, found) in zip(chosen, pairs, strict=True):
            strong = found.reaching(LEAST_SCORE)
            false = strong[overlaps(strong.xyxy, truth.xyxy, True).max(1, initial=0) < APART]
            size, orientation = stored_size(samples[index].image)
            centres = (
                (false.xyxy[:, :2] + false.xyxy[:, 2:]) / 2 / size[:: -1 if orientation > 4 else 1]
            )
            rows += np.column_stack(
                [np.full(len(false), first + index), centres, false.score]
            ).tolist()
        total = sum(row[3] for row in rows)
        places += [[*row[:3], row[3] / max(total, FEW)] for row in rows]
        first += len(samples)
    return places
