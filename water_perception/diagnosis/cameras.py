"""Cameras put through the tracker's own checks, from a live graph or from a bag."""

import math
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import cv2
import numpy as np

from water_perception.detection.boxes import NOTHING
from water_perception.diagnosis.findings import Finding
from water_perception.errors import GeometryError, ImageError
from water_perception.health import Level
from water_perception.messages.images import to_reduced
from water_perception.messages.stamps import seconds
from water_perception.tracking.feeds import Boxes, CameraFeed
from water_perception.tracking.mapper import Mapper
from water_perception.tracking.settings import MapSettings

ANY_FOV = 80.0
"""Stands in for a calibration, so that its absence hides no fault in TF."""
SLOWEST = 2.0
LOST, FAULTY = 0.05, 0.1
"""The shares of images that may be missing, and that may lack a pose, as the first ones do."""
LATE, EARLY = 0.5, 0.02
"""Seconds by which a stamp may lie before and after the image's arrival."""
BLANK = 2.0
"""The spread of grey below which a picture shows nothing."""


@dataclass
class Camera:
    arrivals: array = field(default_factory=lambda: array("d"))
    stamps: array = field(default_factory=lambda: array("d"))
    form: str = ""
    blank: int = 0
    unreadable: Counter[str] = field(default_factory=Counter)
    unplaced: Counter[str] = field(default_factory=Counter)

    @property
    def rate(self) -> float:
        return (len(self.arrivals) - 1) / max(np.ptp(self.arrivals), 1e-3) if self.arrivals else 0


class Examination:
    """Give it the images, and its ``mapper`` the poses and calibrations. Times are the stamps' clock."""

    def __init__(self, settings: MapSettings, topics: Sequence[str]) -> None:
        self._settings, self._topics = settings, topics
        lenient = replace(settings, camera_fov=settings.camera_fov or ANY_FOV, state_file="")
        self.mapper = Mapper(lenient, topics, 0)
        self.cameras = {feed: Camera() for feed in self.mapper.feeds}

    def add_image(self, feed: CameraFeed, message: Any, now: float) -> None:
        camera, stamp = self.cameras[feed], seconds(message.header.stamp)
        camera.arrivals.append(now)
        camera.stamps.append(stamp)
        try:
            image = to_reduced(message, 80)
        except ImageError as error:
            camera.unreadable[str(error)] += 1
            return
        feed.image_size = image.size
        kind = getattr(message, "format", None) or getattr(message, "encoding", "compressed")
        camera.form = "{}x{} {}".format(*image.size, kind)
        camera.blank += bool(cv2.meanStdDev(image.bgr)[1].max() < BLANK)
        self.mapper.add_boxes(feed, Boxes(stamp, message.header.frame_id, NOTHING, ()), now)
        self.advance(now)

    def advance(self, now: float) -> None:
        for step in self.mapper.steps(now):
            self.cameras[step.feed].unplaced[step.fault] += 1

    def findings(self, feed: CameraFeed) -> Iterator[Finding]:
        """For a camera that has sent at least one image."""
        camera = self.cameras[feed]
        checks = {
            "images": _images(camera),
            "rate": _rate(camera),
            "stamps": _stamps(camera),
            "calibration": self._calibration(feed),
            "pose": self._pose(feed),
        }
        for name, result in checks.items():
            if result:
                yield Finding(result[0], f"{feed.topic}: {name}", result[1])

    def _calibration(self, feed: CameraFeed) -> tuple[Level, str] | None:
        if not feed.image_size:
            return None
        strict = CameraFeed(self._topics, self.mapper.feeds.index(feed), self._settings, 0)
        strict.calibration, strict.image_size = feed.calibration, feed.image_size
        try:
            camera = strict.camera()
        except GeometryError as error:
            return Level.ERROR, str(error)
        left, right = camera.rays(np.array([[0, 0.5], [1, 0.5]]) * camera.size)
        return (
            Level.OK,
            f"it sees {math.degrees(math.acos(np.clip(left @ right, -1, 1))):.0f} degrees across",
        )

    def _pose(self, feed: CameraFeed) -> tuple[Level, str] | None:
        outcomes, view = self.cameras[feed].unplaced, feed.last_view
        faults = Counter({fault: count for fault, count in outcomes.items() if fault})
        if faults.total() > FAULTY * outcomes.total():
            share = faults.total() / outcomes.total()
            level = Level.ERROR if share > 0.5 else Level.WARN
            return (
                level,
                f"no positions for {share:.0%} of its images: {faults.most_common(1)[0][0]}",
            )
        if not view:
            return None
        if warning := self.mapper.level_warning(view):
            return Level.WARN, warning
        pitch = math.degrees(math.asin(np.clip(-view.pose[2, 2], -1, 1)))
        return (
            Level.OK,
            f"it is {view.height:.2f} m above the water, and looks {pitch:.0f} degrees down",
        )


def _images(camera: Camera) -> tuple[Level, str]:
    count = len(camera.arrivals)
    if bad := camera.unreadable.total():
        level = Level.ERROR if bad > count / 2 else Level.WARN
        return level, f"{bad} of {count} cannot be read: {camera.unreadable.most_common(1)[0][0]}"
    if camera.blank > count / 2:
        return Level.WARN, "they are all of one colour: check the lens cap and the exposure"
    return Level.OK, f"{count} of {camera.form}"


def _rate(camera: Camera) -> tuple[Level, str]:
    if camera.rate < SLOWEST * 0.95:
        return Level.WARN, f"{camera.rate:.1f} Hz is too slow to track by: raise it to 5 Hz or more"
    steps = np.diff(camera.stamps)
    if (usual := np.median(steps)) > 0:
        missing = (np.round(steps / usual) - 1).clip(0).sum()
        if (share := missing / (missing + len(camera.stamps))) > LOST:
            return Level.WARN, (
                f"{share:.0%} of the images are missing, with gaps of up to {steps.max():.1f} s: "
                "use the compressed topic, or give the driver config/fastdds_images.xml"
            )
    return Level.OK, f"{camera.rate:.1f} Hz"


def _stamps(camera: Camera) -> tuple[Level, str]:
    if not any(camera.stamps) or (np.diff(camera.stamps) <= 0).sum() > LOST * len(camera.stamps):
        return (
            Level.ERROR,
            "they are zero, repeat or run backwards: have the driver stamp each image",
        )
    age = float(np.median(np.subtract(camera.arrivals, camera.stamps)))
    if not -EARLY <= age <= LATE:
        return Level.WARN, (
            f"they are {abs(age):.2f} s {'behind' if age > 0 else 'ahead of'} the receiver's clock: "
            "keep all computers on one time with chrony or, with /clock, set use_sim_time"
        )
    return Level.OK, f"images arrive {max(age, 0) * 1000:.0f} ms after them"
