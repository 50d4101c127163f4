"""Boxes as bearings with their errors, less those that cannot be something afloat."""

from dataclasses import dataclass

import numpy as np

from water_perception.detection.boxes import Detections
from water_perception.tracking.matrices import dots
from water_perception.tracking.rows import Rows
from water_perception.tracking.settings import TrackerSettings
from water_perception.tracking.view import View, lengths

PIXEL_NOISE = 1 / 640
"""Of the image's width: about one pixel of a network's input."""
BOX_NOISE = 0.04
"""Of the box's side."""
WAVES = 0.015
"""Metres by which the water at an object differs from the water at the boat."""
OUTLINE = 0.02
"""Metres by which the waterline point wanders as an object bobs and turns."""
DEPTH = 0.05
"""Metres from the near edge, which a box shows, to the middle of a thing as thin as a bottle."""


@dataclass(eq=False)
class Sightings(Rows):
    box: np.ndarray
    """Which of the given boxes this is."""
    bearing: np.ndarray
    point: np.ndarray
    size: np.ndarray
    noise: np.ndarray
    """The bearing's covariance, without the error of attitude."""


def sight(
    found: Detections, target: np.ndarray, view: View, settings: TrackerSettings, gain: np.ndarray
) -> Sightings:
    """``gain`` scales the errors along and across the line of sight."""
    camera, xyxy = view.camera, found.xyxy.astype(float)
    usable = (
        np.isfinite(xyxy.sum(1) + found.score)
        & (xyxy[:, 2] > xyxy[:, 0])
        & (xyxy[:, 3] > xyxy[:, 1])
    )
    xyxy = np.where(usable[:, None], xyxy, 0).clip(-1e6, 1e6)
    half, centre = (xyxy[:, 2:] - xyxy[:, :2]) / 2, (xyxy[:, 2:] + xyxy[:, :2]) / 2
    # The waterline is on the side that gravity points to, also for a camera mounted upside down.
    down = -view.pose[2, :2] + [0, 1e-9]
    drop = np.multiply.outer(np.minimum(*(half / np.maximum(abs(down), 1e-12)).T), down)
    pixels = np.concatenate([centre, centre + drop, centre + half * [1, 0], centre + half * [0, 1]])
    middle, bottom, right, lower = (camera.rays(pixels) @ view.pose[:3, :3].T).reshape(4, -1, 3)
    # Seen from above, an object's waterline is all around it, and the box's centre stands for it.
    ray = bottom + (middle - bottom) * middle[:, 2:] ** 2
    ray /= _norms(ray)[:, None]
    wide, tall = 2 * _norms(right - middle), 2 * _norms(lower - middle)
    if abs(down[0]) > abs(down[1]):
        wide, tall = tall, wide
    dip, flat = -ray[:, 2], lengths(ray)
    slant = view.height / np.maximum(dip, 1e-9)
    size = np.maximum(wide, tall) * slant
    afloat = (
        usable
        & (slant * flat <= view.reach(settings.max_range))
        & (dip > 0)
        & ~camera.on_hull(centre)
    )
    box = np.flatnonzero(
        afloat & (size >= settings.min_size) & ((size <= settings.max_size) | ~target)
    )

    pixel = PIXEL_NOISE * camera.size[0] / camera.matrix[0, 0]
    cut = (xyxy[:, :2] < 1) | (xyxy[:, 2:] > camera.size - 1)  # The rest lies outside the picture.
    unsure = BOX_NOISE + 0.3 * (cut[:, 0] | cut[:, 1])
    along = (
        pixel**2 + (unsure * tall) ** 2 + ((WAVES * flat) ** 2 + (OUTLINE * dip) ** 2) / slant**2
    )
    across = pixel**2 + (unsure * wide) ** 2 + (OUTLINE / slant) ** 2
    # A bearing changes by 1 / (1 + dip) for each radian.
    along, across = (np.array([along, across])[:, box] * (gain[:, None] / (1 + dip[box])) ** 2)[
        ..., None, None
    ]
    outward = ray[box, :2] / np.maximum(flat[box, None], 1e-9)
    radial = outward[:, :, None] * outward[:, None]
    distance = slant[box] * flat[box] + np.minimum(DEPTH, size[box] / 4) * flat[box] ** 2
    bearing = outward * (distance / (np.hypot(distance, view.height) + view.height))[:, None]
    point = view.foot + outward * distance[:, None]
    return Sightings(box, bearing, point, size[box], along * radial + across * (np.eye(2) - radial))


def _norms(rays: np.ndarray) -> np.ndarray:
    return np.sqrt(dots(rays, rays))
