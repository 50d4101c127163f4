"""Images that lie in two splits, which make scores look better than they are."""

import itertools
import logging
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np

from water_perception.sources.images import read_image

log = logging.getLogger(__name__)

SIDE = 48
ALIKE = 0.85
"""The correlation of fine detail above which two images count as one.

Neighbouring frames of a steady camera mostly reach it, and other recordings stay under 0.4.
"""


def find_duplicates(
    splits: Mapping[str, Sequence[Path]],
) -> dict[tuple[str, str], list[tuple[Path, Path]]]:
    """For each two splits, the second's images that the first has too, scaled or mirrored perhaps."""
    with ThreadPoolExecutor() as pool:
        prints = {
            split: np.array([*pool.map(fingerprint, each)])
            for split, each in splits.items()
            if each
        }
    found = {}
    for first, second in itertools.combinations(prints, 2):
        known, pairs = prints[first].reshape(-1, SIDE * SIDE), []
        for start in range(0, len(prints[second]), 256):
            block = prints[second][start : start + 256]
            likeness = np.maximum(
                *(each.reshape(len(block), -1) @ known.T for each in (block, block[..., ::-1]))
            )
            pairs += [
                (splits[first][likeness[row].argmax()], splits[second][start + row])
                for row in np.flatnonzero(likeness.max(1) > ALIKE).tolist()
            ]
        if pairs:
            found[first, second] = pairs
    return found


def warn_of_duplicates(splits: Mapping[str, Sequence[Path]]) -> None:
    for (first, second), pairs in find_duplicates(splits).items() if len(splits) > 1 else ():
        log.warning(
            "%d of %d %s images are near-duplicates of %s images, as %s is of %s. "
            "Scores on them will be too high: split by recording or by day.",
            *(len(pairs), len(splits[second]), second, first, pairs[0][1], pairs[0][0]),
        )


def fingerprint(image: Path) -> np.ndarray:
    """A thumbnail less its broad shading, which any two pictures of water share. Its length is 1."""
    grey = read_image(image, cv2.IMREAD_REDUCED_GRAYSCALE_2)
    small = cv2.resize(grey, (SIDE, SIDE), interpolation=cv2.INTER_AREA).astype(np.float32)
    detail = small - cv2.GaussianBlur(small, (0, 0), 1.5)
    return detail / max(float(np.linalg.norm(detail)), 1)
