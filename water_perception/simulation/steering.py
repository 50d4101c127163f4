"""The example planner's one decision: how to steer for a route."""

import math
from collections.abc import Sequence

from water_perception.tracking.poses import wrap

SEARCH_TURN = 0.6
"""With no route, turn on the spot at this rate to look for more."""


def steer(
    boat: Sequence[float], route: Sequence[Sequence[float]], speed: float
) -> tuple[float, float]:
    """Speed and turn rate towards the route's first point, from x, y and heading."""
    if not len(route):
        return 0.0, SEARCH_TURN
    off = wrap(math.atan2(route[0][1] - boat[1], route[0][0] - boat[0]) - boat[2])
    return speed * max(0.0, math.cos(off)) ** 4, 1.5 * off
