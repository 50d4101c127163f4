"""The map for stock RViz."""

from typing import Any

import numpy as np

from water_perception.drawing.maps import DRIFT_TIME, ellipses
from water_perception.messages.kinds import Kinds
from water_perception.messages.stamps import seconds
from water_perception.tracking.table import Tracks
from water_perception.tracking.view import lengths

DETAILED = 100
"""How many of the nearest tracks get a label, an ellipse and a drift line."""
IN_VIEW = 1.0
LIFETIME = 10
"""Seconds: far longer than the time between updates. It clears what a killed node leaves."""


class Markers:
    """Each marker keeps its name from one update to the next, and is deleted by name when it goes."""

    def __init__(self, kinds: Kinds) -> None:
        self._kinds = kinds
        self._shown: set[tuple[str, int]] = set()

    def draw(
        self, header: Any, tracks: Tracks, views: list[np.ndarray], boat: np.ndarray, z: float
    ) -> Any:
        kinds = self._kinds

        def marker(
            name: str,
            kind: int,
            size: float,
            rgba: tuple[float, ...],
            points: Any = (),
            number: int = 0,
        ) -> Any:
            return kinds.Marker(
                header=header,
                ns=name,
                id=number % 2**31,
                type=kind,
                scale=kinds.Vector3(x=size, y=size, z=size),
                color=kinds.ColorRGBA(**dict(zip("rgba", map(float, rgba), strict=True))),
                points=[
                    kinds.Point(x=x, y=y, z=z) for x, y in np.reshape(points, (-1, 2)).tolist()
                ],
                lifetime=kinds.Duration(sec=LIFETIME),
            )

        fresh = tracks.last_seen > seconds(header.stamp) - IN_VIEW
        near = tracks[np.argsort(lengths(tracks.position - boat))[:DETAILED]]
        rings = ellipses(near.position, near.covariance, 12)
        drifts = np.stack([near.position, near.position + DRIFT_TIME * near.velocity], 1)
        markers = [
            marker(
                "in view",
                kinds.Marker.SPHERE_LIST,
                0.3,
                (1, 0.84, 0, 1),
                tracks.position[tracks.target & fresh],
            ),
            marker(
                "remembered",
                kinds.Marker.SPHERE_LIST,
                0.3,
                (1, 0.5, 0.1, 0.8),
                tracks.position[tracks.target & ~fresh],
            ),
            marker(
                "not targets",
                kinds.Marker.CUBE_LIST,
                0.3,
                (0.3, 0.9, 0.4, 0.9),
                tracks.position[~tracks.target],
            ),
            marker(
                "uncertainty",
                kinds.Marker.LINE_LIST,
                0.03,
                (1, 1, 1, 0.5),
                np.stack([rings, np.roll(rings, 1, 1)], 2),
            ),
            marker("drift", kinds.Marker.LINE_LIST, 0.05, (0.3, 0.8, 1, 1), drifts),
            *(
                marker(
                    "field of view",
                    kinds.Marker.LINE_STRIP,
                    0.05,
                    (0.7, 0.7, 0.7, 0.7),
                    [*view, view[0]],
                    number,
                )
                for number, view in enumerate(views)
            ),
        ]
        markers = [each for each in markers if each.points]
        for track, (x, y) in zip(near.id.tolist(), near.position.tolist(), strict=True):
            label = marker("ids", kinds.Marker.TEXT_VIEW_FACING, 0.35, (1, 1, 1, 1), number=track)
            label.text, label.pose.position = str(track), kinds.Point(x=x, y=y, z=z + 0.5)
            markers.append(label)
        return self.replace(markers, header)

    def replace(self, markers: list[Any], header: Any) -> Any:
        kinds = self._kinds
        before, self._shown = self._shown, {(each.ns, each.id) for each in markers}
        gone = [
            kinds.Marker(header=header, ns=name, id=number, action=kinds.Marker.DELETE)
            for name, number in sorted(before - self._shown)
        ]
        return kinds.MarkerArray(markers=markers + gone)
