"""Polygons as parameters give them."""

import json

import numpy as np

from water_perception.errors import WaterPerceptionError


def parse_polygon(text: str, name: str) -> np.ndarray | None:
    """Corners from text such as Nav2's footprints, ``[[x, y], [x, y], ...]``. Empty text is None."""
    if not text.strip():
        return None
    try:
        corners = np.array(json.loads(text), float)
    except (ValueError, TypeError):
        corners = np.empty(0)
    if corners.shape[1:] != (2,) or len(corners) < 3 or not np.isfinite(corners).all():
        raise WaterPerceptionError(
            f"{name} is {text!r}: give three or more corners, as '[[x, y], ...]'"
        )
    return corners


def contains(polygon: np.ndarray, points: np.ndarray) -> np.ndarray:
    """For each point, whether a ray from it crosses the outline an odd number of times."""
    start, end = polygon, np.roll(polygon, 1, 0)
    x, y = points[..., :1], points[..., 1:]
    spans = (start[:, 1] > y) != (end[:, 1] > y)
    side = (end[:, 0] - start[:, 0]) * (y - start[:, 1]) - (end[:, 1] - start[:, 1]) * (
        x - start[:, 0]
    )
    return np.logical_xor.reduce(spans & ((side > 0) == (end[:, 1] > start[:, 1])), axis=-1)
