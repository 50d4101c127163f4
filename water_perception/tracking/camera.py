"""From pixels to rays in the optical frame: z forward, x right, y down."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import cv2
import numpy as np

from water_perception.errors import GeometryError
from water_perception.tracking.matrices import dots
from water_perception.tracking.polygons import contains

FISHEYE_MODELS = ("equidistant", "fisheye", "kannala_brandt")
PINHOLE_MODELS = ("plumb_bob", "rational_polynomial", "")
RASTER = 256
"""The side of the table that says which directions are in the picture."""
CONVERGED = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 50, 1e-4

# OpenCV 5 folded undistortPointsIter into undistortPoints.
_undistort: Any = getattr(cv2, "undistortPointsIter", cv2.undistortPoints)


class Camera:
    """One camera at one image size. Pixel (0, 0) is the image's top left corner, as for boxes.

    Args:
        size: Width and height of the images in which the boxes lie.
        matrix: The 3x3 intrinsics at that size, in OpenCV's convention of pixel centres.
        model: A CameraInfo distortion model.
        distortion: Its coefficients.
        rectification: For rectified images, CameraInfo's R.
        hull: A polygon, in fractions of the image, in which nothing floats.
    """

    def __init__(
        self,
        size: tuple[int, int],
        matrix: np.ndarray,
        *,
        model: str = "plumb_bob",
        distortion: Sequence[float] = (),
        rectification: np.ndarray | None = None,
        hull: np.ndarray | None = None,
    ) -> None:
        self.size, self.matrix = np.array(size, float), np.array(matrix, float)
        self._fisheye, self._rectification, self._hull = (
            model in FISHEYE_MODELS,
            rectification,
            hull,
        )
        numbers = [*self.matrix.flat, *distortion]
        if not (
            np.isfinite(numbers).all() and min(self.matrix[0, 0], self.matrix[1, 1], *size) > 0
        ):
            raise GeometryError("its calibration is empty or NaN: calibrate it, or set camera_fov")
        if not self._fisheye and model not in PINHOLE_MODELS and any(distortion):
            raise GeometryError(f"its distortion model {model!r} is unknown: use a rectified topic")
        self._distortion = np.pad(np.array(distortion, float), (0, 14))[
            : 4 if self._fisheye else 14
        ]

    @classmethod
    def from_fov(
        cls, size: tuple[int, int], degrees: float, *, hull: np.ndarray | None = None
    ) -> "Camera":
        """A camera without distortion, from its horizontal field of view."""
        focal = size[0] / 2 / math.tan(math.radians(degrees) / 2)
        matrix = [[focal, 0, (size[0] - 1) / 2], [0, focal, (size[1] - 1) / 2], [0, 0, 1]]
        return cls(size, np.array(matrix), hull=hull)

    def rays(self, pixels: np.ndarray) -> np.ndarray:
        """A unit ray for each row of x and y."""
        flat = np.subtract(pixels, self.matrix[:2, 2] + 0.5, order="F") / self.matrix.diagonal()[:2]
        if self._fisheye:
            return _fisheye_rays(flat, self._distortion)
        if self._distortion.any() and len(pixels):
            points = _undistort(
                pixels[:, None] - 0.5,
                self.matrix,
                self._distortion,
                R=None,
                P=None,
                criteria=CONVERGED,
            )
            flat = points[:, 0]
        rays = np.ones((3, len(flat))).T  # Stored by column, on which NumPy is faster.
        rays[:, :2] = flat
        if self._rectification is not None:
            rays = rays @ self._rectification
        return rays / np.sqrt(dots(rays, rays))[:, None]

    def on_hull(self, pixels: np.ndarray) -> np.ndarray:
        if self._hull is None:
            return np.zeros(len(pixels), bool)
        return contains(self._hull, pixels / self.size)

    def sees(self, rays: np.ndarray) -> np.ndarray:
        """For each unit ray, whether it is in the picture and clear of the hull."""
        table, scale = self._field
        cells = (_flatten(rays) * scale + RASTER / 2).clip(0, RASTER - 1).astype(int)
        return table[cells[..., 1], cells[..., 0]]

    @cached_property
    def outline(self) -> np.ndarray:
        """Rays along the picture's border."""
        return self._along(np.array([[0, 0], [1, 0], [1, 1], [0, 1]]))

    @cached_property
    def _field(self) -> tuple[np.ndarray, float]:
        """A table, because distortion polynomials fold rays from far outside back into the picture."""
        scale = (RASTER / 2 - 2) / abs(_flatten(self.outline)).max()
        table = np.zeros((RASTER, RASTER), np.uint8)
        for rays, value in [(self.outline, 1)] + (
            [] if self._hull is None else [(self._along(self._hull), 0)]
        ):
            cv2.fillPoly(table, [(_flatten(rays) * scale + RASTER / 2).astype(np.int32)], [value])
        return table.astype(bool), scale

    def _along(self, corners: np.ndarray) -> np.ndarray:
        sides = np.linspace(corners, np.roll(corners, -1, 0), 16, endpoint=False, axis=1)
        return self.rays(sides.reshape(-1, 2) * self.size)


def _flatten(rays: np.ndarray) -> np.ndarray:
    """A stereographic projection, which holds views of more than 180 degrees too."""
    return rays[..., :2] / np.maximum(1 + rays[..., 2:], 1e-9)


def _fisheye_rays(flat: np.ndarray, k: np.ndarray) -> np.ndarray:
    """By a table of the lens's curve. OpenCV's inverse stops at 90 degrees from the axis."""
    angles = np.linspace(0, 0.7 * np.pi, 1024)
    radii = angles * np.polyval([*k[::-1], 1], angles**2)
    rising = radii.argmax() + 1
    radius = np.maximum(np.hypot(*flat.T), 1e-12)
    angle = np.interp(radius, radii[:rising], angles[:rising])
    return np.column_stack([flat * (np.sin(angle) / radius)[:, None], np.cos(angle)])
