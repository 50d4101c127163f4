"""Leaves, twigs, foam and sunken scraps: the specks that lie on all water, and are no litter."""

import cv2
import numpy as np

COLOURS = np.array(
    [[70, 160, 185], [50, 85, 120], [70, 140, 100], [35, 45, 50], [150, 180, 190], [205, 210, 210]]
)
"""BGR of yellow, brown, green, rotten and bleached leaves, and of foam."""
FRACTION = 3
"""Bits, so that a speck of a few pixels still has a shape."""


def strew(view: np.ndarray, waterline: np.ndarray, rng: np.random.Generator) -> None:
    """Paint some below the waterline, which is its rows at the left and the right.

    They lie flat, and have no mirror image.
    """
    height, width = view.shape[:2]
    count, kinds = int(3 * 12 ** rng.random()), COLOURS[rng.integers(len(COLOURS), size=2)]
    places = rng.uniform(0, [width, height], (count, 2))
    places = places[places[:, 1] > np.interp(places[:, 0], [0, width], waterline)]
    length, flat = rng.uniform(4, 10), rng.uniform(0.3, 0.9)
    for place in places:
        size = min(20, length * rng.lognormal(0, 0.4))
        low, high = np.clip([place - size - 2, place + size + 2], 0, [width, height]).astype(int)
        water = view[low[1] : high[1], low[0] : high[0]]
        # Some are thin, as twigs are.
        shape = rng.uniform(-1, 1, (7, 2)) * [1, rng.random() ** 0.5]
        shape = shape @ cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 180), size)[:, :2]
        corners = ((shape * [1, flat] + place - low) * 2**FRACTION).astype(np.int32)
        painted, colour = water.copy(), kinds[rng.integers(2)]
        for facet in corners, corners[:4]:
            shade = (colour * rng.uniform(0.6, 1.25)).tolist()
            cv2.fillConvexPoly(painted, cv2.convexHull(facet), shade, cv2.LINE_AA, FRACTION)
        change = cv2.GaussianBlur(painted - water.astype(np.float32), (3, 3), rng.uniform(0.3, 1))
        water[:] = (water + rng.uniform(0.2, 1) * change).clip(0, 255)
