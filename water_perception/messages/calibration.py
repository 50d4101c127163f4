"""sensor_msgs/CameraInfo as a Camera."""

from typing import Any, NamedTuple

import numpy as np

from water_perception.errors import GeometryError
from water_perception.tracking.camera import Camera

ASPECT_TOLERANCE = 0.02


class Calibration(NamedTuple):
    """What a CameraInfo says, in a form that shows whether it has changed."""

    size: tuple[int, int]
    window: tuple[int, int, int, int]
    """The region of interest: left, top, width and height, before binning."""
    binning: tuple[int, int]
    model: str
    d: tuple[float, ...]
    k: tuple[float, ...]
    r: tuple[float, ...]
    p: tuple[float, ...]

    @classmethod
    def from_message(cls, info: Any) -> "Calibration":
        roi, size = info.roi, (info.width, info.height)
        window = (
            (roi.x_offset, roi.y_offset, roi.width, roi.height)
            if roi.width and roi.height
            else (0, 0, *size)
        )
        binning = max(info.binning_x, 1), max(info.binning_y, 1)
        names = "dkrp" if hasattr(info, "k") else "DKRP"  # As in ROS 1.
        d, k, r, p = (tuple(map(float, getattr(info, name))) for name in names)
        return cls(size, window, binning, info.distortion_model, d, k, r, p)

    @property
    def image_size(self) -> tuple[int, int]:
        """The size of image that it describes."""
        return self.window[2] // self.binning[0], self.window[3] // self.binning[1]

    def camera(
        self, size: tuple[int, int] | None, *, rectified: bool, hull: np.ndarray | None
    ) -> Camera:
        """The camera for images of the given size, which may be scaled from the calibration's."""
        raw = np.reshape(self.k, (3, 3))
        whole = Camera(self.size, raw, model=self.model, distortion=self.d)
        (left, top, width, height), described = self.window, self.image_size
        size = size or described
        if (
            min(described) < 1
            or abs(size[0] * described[1] / (size[1] * described[0]) - 1) > ASPECT_TOLERANCE
        ):
            raise GeometryError(
                f"its images are {size[0]}x{size[1]} but its calibration is for "
                f"{described[0]}x{described[1]}, so they may be cropped or stretched: "
                "calibrate it in this mode"
            )
        matrix: np.ndarray = raw
        options: dict[str, Any] = {"model": self.model, "distortion": self.d}
        if rectified:
            rotation = np.reshape(self.r, (3, 3)) if any(self.r) else np.eye(3)
            matrix = np.reshape(self.p, (3, 4))[:, :3] if any(self.p) else raw
            options = {"rectification": rotation}
            if (width, height) != self.size:
                # The window is given in the raw image, so its corner moves with the rectification.
                corner = matrix @ rotation @ whole.rays(np.array([[left + 0.5, top + 0.5]]))[0]
                left, top = corner[:2] / corner[2]
        across, down = size[0] / width, size[1] / height
        resize = [
            [across, 0, (0.5 - left) * across - 0.5],
            [0, down, (0.5 - top) * down - 0.5],
            [0, 0, 1],
        ]
        return Camera(size, np.array(resize) @ matrix, hull=hull, **options)
