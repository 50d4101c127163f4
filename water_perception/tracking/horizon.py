"""How much of a camera's picture lies above all water."""

import math
from functools import lru_cache

import numpy as np

from water_perception.tracking.camera import Camera
from water_perception.tracking.view import View

MARGIN = math.radians(3)
"""Kept above the horizon, for errors of attitude and for the swell until the next image."""
HOLD = 20.0
"""The least seconds for which the highest water counts, so that the answer does not follow each wave."""
ROWS, COLUMNS = 32, 9


class Horizon:
    def __init__(self) -> None:
        self._earlier = self._lately = 1.0
        self._since = -math.inf

    def sky(self, now: float, view: View) -> float:
        """The share of the picture's height, from the top, in which there has lately been no water."""
        wet = (_rays(view.camera) @ view.pose[2, :3] < math.sin(MARGIN)).any(1)
        sky = max(int(wet.argmax()) - 1, 0) / ROWS
        if now - self._since > HOLD:
            self._earlier, self._lately, self._since = self._lately, 1.0, now
        self._lately = min(self._lately, sky)
        return min(self._earlier, self._lately)


@lru_cache(16)
def _rays(camera: Camera) -> np.ndarray:
    grid = np.stack(np.meshgrid(np.linspace(0, 1, COLUMNS), np.linspace(0, 1, ROWS + 1)), -1)
    return camera.rays(grid.reshape(-1, 2) * camera.size).reshape(ROWS + 1, COLUMNS, 3)
