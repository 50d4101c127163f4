"""Where the map's frame lies on the Earth."""

import math
from collections import deque
from functools import cache
from typing import Any

import numpy as np

from water_perception.tracking.jumps import Jump

KEPT = 200
SPACING = 1.0
"""Metres between the fixes that are kept."""
BASELINE = 4.0
"""The spread of positions, in metres, from which the frame's heading is measured."""


@cache
def _earth() -> Any:
    from pyproj import Geod

    return Geod(ellps="WGS84")


class Georeference:
    """Fits a turn and a shift to recent pairs of position and fix.

    Odometry often starts with x along the boat rather than east. Until the boat has moved far enough
    to show that, x is taken to be east, as REP 103 has it.
    """

    def __init__(self) -> None:
        self.pairs: deque[tuple[float, ...]] = deque(maxlen=KEPT)
        """x, y, longitude and latitude."""

    def add(self, position: np.ndarray, longitude: float, latitude: float) -> None:
        if not (abs(longitude) <= 180 and abs(latitude) <= 90):
            return
        # The last pair is always the newest fix. It stays once it is far enough from the one before.
        if len(self.pairs) > 1 and math.dist(self.pairs[-1][:2], self.pairs[-2][:2]) < SPACING:
            self.pairs.pop()
        self.pairs.append((*position.tolist(), longitude, latitude))

    def move(self, jump: Jump) -> None:
        self.pairs = deque(
            ((*jump.carried(np.array(each[:2])).tolist(), *each[2:]) for each in self.pairs), KEPT
        )

    @property
    def heading_measured(self) -> bool:
        return bool(self.pairs) and bool(np.array(self.pairs)[:, :2].var(0).sum() > BASELINE**2)

    def locate(self, points: np.ndarray) -> np.ndarray:
        """Rows of longitude and latitude."""
        pairs = np.array(self.pairs)
        azimuth, _, distance = _earth().inv(
            *np.tile(pairs[-1, 2:], (len(pairs), 1)).T.tolist(), *pairs[:, 2:].T.tolist()
        )
        earth = (
            1j * np.array(distance) * np.exp(-1j * np.radians(azimuth))
        )  # East, and north as imaginary.
        local = pairs[:, :2] @ [1, 1j]
        turn = np.vdot(local - local.mean(), earth - earth.mean()) if self.heading_measured else 1
        placed = earth.mean() + (points @ [1, 1j] - local.mean()) * np.exp(1j * np.angle(turn))
        start = np.tile(pairs[-1, 2:], (len(points), 1)).T.tolist()
        found = _earth().fwd(
            *start, (90 - np.angle(placed, deg=True)).tolist(), abs(placed).tolist()
        )
        return np.array(found[:2]).T

    def miss(self, position: np.ndarray, longitude: float, latitude: float) -> float:
        """Metres between a fix and where this says that the position is."""
        return float(_earth().inv(*self.locate(position[None])[0].tolist(), longitude, latitude)[2])
