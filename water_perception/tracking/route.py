"""An order in which to collect the targets."""

import math

import numpy as np

from water_perception.tracking.polygons import contains, parse_polygon
from water_perception.tracking.settings import MapSettings
from water_perception.tracking.table import Tracks
from water_perception.tracking.view import lengths

LOYALTY = 1.5
"""Metres that a change of the first stop must save. Later changes must save a third of it."""
TURNING = 1.0
"""Metres that a radian of turning towards the first stop is worth."""
TOO_VAGUE = 4.0
"""Metres of uncertainty at which a track is no longer worth a trip."""


class Router:
    """Keeps its last order, and changes it only for a clear gain. It knows nothing of land."""

    def __init__(self, settings: MapSettings) -> None:
        self._speed, self._stops = settings.cruise_speed, settings.route_stops
        self._area = parse_polygon(settings.operating_area, "operating_area")
        self.order: list[int] = []
        """The ids on the last route."""

    def plan(self, tracks: Tracks, boat: np.ndarray) -> np.ndarray:
        """Where a boat that leaves now, from x, y and heading, will meet each target in turn."""
        wanted = tracks.target & (np.trace(tracks.covariance, axis1=1, axis2=2) < TOO_VAGUE**2)
        tracks = tracks[wanted & self._allowed(tracks.position)]
        kept = np.isin(tracks.id, self.order)
        tracks = tracks[
            np.argsort(lengths(tracks.position - boat[:2]) * np.where(kept, 0.8, 1), kind="stable")[
                : self._stops
            ]
        ]
        rows = {int(each): row for row, each in enumerate(tracks.id, 1)}
        tour = _tour(
            _costs(tracks.position, boat), [rows[each] for each in self.order if each in rows]
        )
        self.order, points, time = [], [boat[:2]], 0.0
        for row in (each - 1 for each in tour):
            start = tracks.position[row] + time * tracks.velocity[row]
            chase = intercept_time(start - points[-1], tracks.velocity[row], self._speed)
            if chase is not None and self._allowed(point := start + chase * tracks.velocity[row]):
                time += chase
                points.append(point)
                self.order.append(int(tracks.id[row]))
        return np.array(points)[1:]

    def _allowed(self, points: np.ndarray) -> np.ndarray:
        return (
            np.ones(points.shape[:-1], bool) if self._area is None else contains(self._area, points)
        )


def intercept_time(offset: np.ndarray, velocity: np.ndarray, speed: float) -> float | None:
    """The first time at which a boat of this speed can be where the object is. None if it cannot."""
    squared, away = float(offset @ offset), float(offset @ velocity)
    root = away**2 + (speed**2 - velocity @ velocity) * squared
    closing = math.sqrt(root) - away if root >= 0 else 0
    return 0.0 if squared == 0 else squared / closing if closing > 1e-9 else None


def _costs(points: np.ndarray, boat: np.ndarray) -> np.ndarray:
    """Between the boat (first), the points, and a free end (last) that makes the tour an open one."""
    places = np.vstack([boat[:2], points])
    costs = np.pad(lengths(places[:, None] - places), (0, 1))
    toward = (points - boat[:2]) @ [1, 1j]
    costs[0, 1:-1] += TURNING * abs(np.angle(toward * np.exp(-1j * boat[2])))
    return costs


def _tour(costs: np.ndarray, before: list[int]) -> list[int]:
    """Insert what is new where it costs least, then reverse stretches or move stops while that pays."""
    tour = [0, *before, len(costs) - 1]
    for new in (each for each in range(1, len(costs) - 1) if each not in before):
        detour = costs[tour[:-1], new] + costs[new, tour[1:]] - costs[tour[:-1], tour[1:]]
        tour.insert(int(detour.argmin()) + 1, new)
    legs = np.arange(len(tour) - 1)
    margin = (
        np.where((legs == 0)[:, None] | (legs == 0), LOYALTY, LOYALTY / 3) * bool(before) + 1e-6
    )
    while len(tour) > 3:
        start, end = np.array(tour[:-1]), np.array(tour[1:])
        leg = costs[start, end]
        reverse = np.triu(
            leg[:, None] + leg - costs[start[:, None], start] - costs[end[:, None], end] - margin, 2
        )
        # Row i moves the stop that ends leg i into leg j.
        stop, freed = end[:-1, None], leg[:-1] + leg[1:] - costs[start[:-1], end[1:]]
        move = freed[:, None] - (costs[start, stop] + costs[stop, end] - leg) - margin[:-1]
        move[legs[:-1], legs[:-1]] = move[legs[:-1], legs[1:]] = 0
        if max(reverse.max(), move.max()) <= 0:
            break
        if reverse.max() >= move.max():
            i, j = divmod(int(reverse.argmax()), len(legs))
            tour[i + 1 : j + 1] = tour[j:i:-1]
        else:
            i, j = divmod(int(move.argmax()), len(legs))
            tour.insert(j + (j < i), tour.pop(i + 1))
    return tour[1:-1]
