"""The frames that a benchmark is run on."""

import logging
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from water_perception.simulation.dataset import sample_pictures
from water_perception.sources.frames import open_source, spread
from water_perception.sources.images import read_image
from water_perception.training.samples import Sample

log = logging.getLogger(__name__)

DISTINCT_FRAMES = 30


def sample_frames(
    source: Path | None, labelled: Sequence[Sample], size: tuple[int, int], count: int
) -> list[np.ndarray]:
    """A few frames of the source, or of the labelled images, or simulated ones, at the given size."""
    count = min(count, DISTINCT_FRAMES)
    if source:
        frames = open_source(source, lambda error: log.warning("Skipped %s", error))
        return [scaled(each.bgr, size) for each in spread(frames, count)]
    if labelled:
        chosen = labelled[:: max(1, len(labelled) // count)][:count]
        return [scaled(read_image(each.image), size) for each in chosen]
    return [scaled(each, size) for each in sample_pictures(count)]


def scaled(bgr: np.ndarray, size: Sequence[int]) -> np.ndarray:
    """As a camera of that size would give it."""
    return cv2.resize(bgr, size, interpolation=cv2.INTER_AREA)
