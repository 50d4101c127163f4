"""One camera's inputs, from which each image's View is put together."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from water_perception.detection.boxes import Detections
from water_perception.errors import GeometryError, WaterPerceptionError
from water_perception.health import StreamHealth
from water_perception.messages.calibration import Calibration
from water_perception.messages.topics import beside, is_rectified
from water_perception.tracking.camera import Camera
from water_perception.tracking.horizon import Horizon
from water_perception.tracking.polygons import parse_polygon
from water_perception.tracking.poses import LOOP, NotYet, PoseHistory, planar
from water_perception.tracking.settings import MapSettings
from water_perception.tracking.view import View

MODEL_LOADING = 3.0
"""Seconds more to wait for the first detections, since the detector starts more slowly."""
STRAY = 10.0
"""Seconds for which images are skipped to wait out a stamp from the future."""
SWELL_BEND = 0.026
"""Radians by which a straight line misses a few degrees of swell, across a gap of one second."""


@dataclass(frozen=True, eq=False)
class Boxes:
    """One image's detections."""

    stamp: float
    frame_id: str
    found: Detections
    classes: Sequence[str]
    message: Any = None
    """Whatever the caller wants back with the result."""
    size: tuple[int, int] | None = None
    """Of the image, as last known when the boxes came. It may change while they wait for their pose."""


class CameraFeed:
    def __init__(
        self, topics: Sequence[str], index: int, settings: MapSettings, now: float
    ) -> None:
        def own(name: str) -> str:
            values = getattr(settings, name)
            if any(values) and len(values) != len(topics):
                raise WaterPerceptionError(
                    f"{name} needs one item for each of the {len(topics)} cameras; '' skips one"
                )
            return str(values[index]) if any(values) else ""

        self.topic, self._settings = topics[index], settings
        self.info_topic = own("camera_info_topic") or beside(self.topic, "camera_info")
        self._optical_frame, self._hull = (
            own("optical_frame"),
            parse_polygon(own("hull_mask"), "hull_mask"),
        )
        self._rectified = (
            is_rectified(self.topic)
            if settings.image_geometry == "auto"
            else settings.image_geometry == "rectified"
        )
        self.calibration: Calibration | None = None
        self.image_size: tuple[int, int] | None = None
        self.waiting: deque[tuple[float, Boxes]] = deque()
        """Detections that have no pose yet, each with its time of arrival."""
        self.health = StreamHealth(now + MODEL_LOADING)
        self.last_view: View | None = None
        self._horizon = Horizon()
        self._newest = self._older = self._suspect = -float("inf")
        self._made: tuple[tuple, Camera] | None = None

    def sky(self, now: float) -> float:
        """The share of its picture, from the top, that a detector may leave out."""
        return self._horizon.sky(now, self.last_view) if self.last_view else 0.0

    def admit(self, stamp: float) -> None:
        """Refuse a stamp that does not advance, unless it is the second of a new start, as in a loop.

        So one stray stamp, old or from the future, costs an image or a few, and not the map.
        """
        back, suspect, self._suspect = self._newest - stamp, self._suspect, stamp
        restarted = (
            back > LOOP and 0 < stamp - suspect < STRAY and (stamp < self._older or back > STRAY)
        )
        if back >= 0 and not (restarted and suspect < self._newest):
            raise GeometryError(
                "its stamps repeat or run backwards: have the driver stamp each image"
            )
        self._older, self._newest = min(self._newest, stamp), stamp

    def view(self, stamp: float, boxes: Boxes, poses: PoseHistory) -> View:
        settings, camera = self._settings, self.camera(boxes.size)
        if settings.camera_height:
            view = View.fixed(
                camera, settings.camera_height, settings.camera_pitch, name=self.topic
            )
        else:
            frame_id = self._optical_frame or boxes.frame_id
            if not frame_id:
                raise GeometryError("its images have no frame_id: set optical_frame")
            boat, _ = poses.lookup(settings.fixed_frame, settings.base_frame, stamp)
            pose, gap = poses.lookup(settings.fixed_frame, frame_id, stamp)
            view = View(
                camera=camera,
                pose=pose,
                water=boat[2, 3] + settings.water_level,
                boat=planar(boat),
                level=bool(np.abs(boat[2, :2]).max() < 1e-7),
                shake=SWELL_BEND * gap**2,
                name=self.topic,
            )
        if not view.sees_water(view.reach(settings.max_range)):
            raise GeometryError(
                "by its pose it sees no water within range: its frame must be an optical one "
                "(z forward, x right, y down), so check optical_frame, TF and camera_pitch"
            )
        return view

    def camera(self, size: tuple[int, int] | None = None) -> Camera:
        settings, calibration = self._settings, self.calibration
        size = (
            (settings.image_width, settings.image_height)
            if settings.image_width
            else size or self.image_size
        )
        if not self._made or self._made[0] != (calibration, size):
            self._made = (calibration, size), self._make_camera(size)
        return self._made[1]

    def _make_camera(self, size: tuple[int, int] | None) -> Camera:
        fov, calibration = self._settings.camera_fov, self.calibration
        if calibration:
            try:
                return calibration.camera(size, rectified=self._rectified, hull=self._hull)
            except GeometryError:
                if not fov:
                    raise
                size = size or (calibration.image_size if all(calibration.image_size) else None)
        if not fov:
            fixed = (
                ""
                if self._settings.camera_height
                else " (with camera_height and camera_pitch, if there is no TF)"
            )
            raise NotYet(
                f"there is no calibration on {self.info_topic}: publish one, or set camera_fov{fixed}"
            )
        if not size:
            raise NotYet("the size of its images is unknown: set image_width and image_height")
        return Camera.from_fov(size, fov, hull=self._hull)
