"""A camera at one moment, above the water.

The tracker compares directions rather than positions, because the errors of pixels and attitude are
errors of direction. A direction is held as a *bearing*: its stereographic projection from straight
down, which is 0 below the camera, of length 1 at the horizon, and smooth at both.
"""

import math
from dataclasses import dataclass

import numpy as np

from water_perception.errors import GeometryError
from water_perception.tracking.camera import Camera

LOWEST_CAMERA = 0.05
OPTICAL = np.array([[0.0, 0, 1], [-1, 0, 0], [0, -1, 0]])
"""The optical frame of a camera that looks along x, with z up."""


@dataclass(frozen=True, eq=False, kw_only=True)
class View:
    """Where a camera was when it took an image. The frame is the map's: metres, z up."""

    camera: Camera
    pose: np.ndarray
    """The 4x4 pose of the optical frame."""
    water: float = 0.0
    """The z of the water."""
    boat: np.ndarray | None = None
    """The boat's x, y and heading. Without it there is no collector, and no pose jump is noticed."""
    level: bool = False
    """Whether the pose leaves out the boat's roll and pitch."""
    shake: float = 0.0
    """Radians of attitude error that this image has alone, as from a stamp that is a little off."""
    name: str = "camera"
    """Tells several cameras apart."""

    def __post_init__(self) -> None:
        if not math.isfinite(self.pose.sum() + self.water):
            raise GeometryError("its pose is not finite")
        if self.height < LOWEST_CAMERA:
            raise GeometryError("it is not above the water: check water_level and its height in TF")

    @classmethod
    def fixed(cls, camera: Camera, height: float, pitch: float, *, name: str = "camera") -> "View":
        """A camera above the origin that looks along x, and down by ``pitch`` degrees."""
        return cls(camera=camera, pose=mounted(height, pitch), name=name)

    @property
    def height(self) -> float:
        return float(self.pose[2, 3] - self.water)

    @property
    def foot(self) -> np.ndarray:
        """The point on the water below the camera."""
        return self.pose[:2, 3]

    def reach(self, max_range: float) -> float:
        """The useful range. At 20 heights, one degree of pitch moves a point by a third of its range."""
        return max_range or max(15.0, 20 * self.height)

    def bearings(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The bearing of each point on the water, and its 2x2 derivative by the point."""
        offset, slant = self._slants(points)
        scale = 1 / (slant + self.height)
        bearing = offset * scale
        outer = bearing[:, :, None] * (bearing / slant)[:, None]
        return bearing, scale[:, None] * np.eye(2) - outer

    def sees(self, points: np.ndarray) -> np.ndarray:
        offset, slant = self._slants(points)
        rays = offset @ self.pose[:2, :3] - self.height * self.pose[2, :3]
        return self.camera.sees(rays / slant)

    def footprint(self, reach: float) -> np.ndarray:
        """The outline of the water in the picture, out to the reach."""
        rays = self.camera.outline @ self.pose[:3, :3].T
        along = np.minimum(
            self.height / np.maximum(-rays[:, 2], 1e-9), reach / np.maximum(lengths(rays), 1e-9)
        )
        return self.foot + rays[:, :2] * along[:, None]

    def sees_water(self, reach: float) -> bool:
        dips = -(self.camera.outline @ self.pose[2, :3])
        return bool(dips.max() > self.height / math.hypot(reach, self.height))

    def _slants(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        offset = np.subtract(points, self.foot, order="F")
        return offset, np.hypot(lengths(offset), self.height)[..., None]


def mounted(height: float, pitch: float) -> np.ndarray:
    """The pose of an optical frame above the origin that looks along x, and down by degrees."""
    cos, sin = math.cos(math.radians(pitch)), math.sin(math.radians(pitch))
    pose = np.eye(4)
    pose[:3, :3], pose[2, 3] = (
        np.array([[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]]) @ OPTICAL,
        height,
    )
    return pose


def lengths(vectors: np.ndarray) -> np.ndarray:
    """The length of each vector's x and y."""
    return np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2)
