"""The detector node: camera topics in, Detection2DArray out."""

import time
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rclpy.parameter import Parameter
from sensor_msgs.msg import CompressedImage, Image, RegionOfInterest
from std_msgs.msg import Float32
from vision_msgs.msg import Detection2DArray, LabelInfo

from water_perception.background import default_jobs
from water_perception.detection.detector import Detector
from water_perception.detection.windows import stepped
from water_perception.drawing.boxes import draw_boxes
from water_perception.errors import ImageError
from water_perception.health import PATIENCE, Status, StreamHealth
from water_perception.messages import outgoing
from water_perception.messages.images import to_reduced
from water_perception.messages.stamps import seconds
from water_perception.messages.topics import beside
from water_perception.nodes.base import LATCHED, ManagedNode
from water_perception.nodes.following import Follower
from water_perception.nodes.parameters import DetectorParameters
from water_perception.nodes.workers import Workers

SHOWN_SIZE = 1920
"""An image of twice this or more is halved for drawing, which would hold up detection."""


@dataclass
class Camera:
    topic: str
    detections: Any
    pictures: Any
    sizes: Any
    health: StreamHealth
    size: tuple[int, ...] = ()
    horizon: tuple[float, float] = 0.0, 0.0
    """The share of sky that the tracker last gave, and when."""

    def sky(self, now: float) -> float:
        """Without word from the tracker, all of the image is looked at."""
        share, heard = self.horizon
        return share if now - heard < PATIENCE and 0 <= share <= 1 else 0.0


class DetectorNode(ManagedNode[DetectorParameters]):
    """Serves each camera in turn with its newest frame.

    Each subscription holds one message, and the executor takes from every ready one before it waits
    again. So there is no backlog, and while all threads are busy no frame is even deserialised.
    """

    def __init__(self) -> None:
        super().__init__("detector", DetectorParameters)
        self._models_confidence: float | None = None

    def configure(self) -> None:
        settings = self.settings
        self._cameras = [
            Camera(
                topic,
                self.publisher(Detection2DArray, beside(topic, "detections")),
                self.publisher(Image, beside(topic, "detections/image"), 1),
                self.publisher(RegionOfInterest, beside(topic, "detections/image_size"), LATCHED),
                StreamHealth(time.monotonic()),
            )
            for topic in settings.cameras
        ]
        # One camera is served soonest by all cores together, and several by a core each.
        jobs = min(len(self._cameras), default_jobs(), settings.threads or len(self._cameras))
        options = replace(settings, confidence=None).options()
        self._detector = Detector(settings.model, **options, jobs=jobs)
        self.undo(delattr, self, "_detector")
        self._labels = self.publisher(LabelInfo, "label_info", LATCHED)
        if settings.confidence in (None, self._models_confidence):
            # Shown as the parameter's value, yet still replaced when another model is configured.
            self._models_confidence = self._detector.confidence
            self.set_parameters([Parameter("confidence", value=float(self._detector.confidence))])
        else:
            self.retune()

    def retune(self) -> None:
        settings, detector = self.settings, self._detector
        detector.set_thresholds(
            confidence=settings.confidence, iou=settings.iou, max_detections=settings.max_detections
        )
        stamp = self.get_clock().now().to_msg()
        self._labels.publish(outgoing.label_info(stamp, detector.classes, detector.confidence))

    def activate(self) -> None:
        self._followers, self._workers = [], Workers(self._detector.jobs)
        self.undo(self._workers.close)
        for camera in self._cameras:
            camera.health = StreamHealth(time.monotonic())
            take = partial(self._take, camera)
            self._followers.append(Follower(self, camera.topic, [Image, CompressedImage], take))
            if self.settings.skip_sky:
                topic = beside(camera.topic, "detections/sky")
                self.subscribe(Float32, topic, partial(self._on_sky, camera), 1)

    def _on_sky(self, camera: Camera, message: Float32) -> None:
        camera.horizon = message.data, time.monotonic()

    def _take(self, camera: Camera, message: Any, passed_over: int) -> None:
        replaced = self._workers.start(camera.topic, partial(self._serve, camera, message))
        camera.health.dropped += passed_over + replaced

    def _serve(self, camera: Camera, message: Any) -> None:
        started, classes = time.monotonic(), self._detector.classes
        try:
            sky = camera.sky(started)
            image = to_reduced(message, self._detector.useful_size(sky))
            found = image.enlarge(self._detector.detect(image.bgr, sky=sky))
        except ImageError as error:
            fault = f"Skipping frames on {self.resolve(camera.topic)}: {error}"
            if camera.health.reject(started, fault):
                self.get_logger().warning(fault)
            return
        if image.size != camera.size:  # Detection2DArray has no size, and the tracker needs it.
            camera.size = image.size
            camera.sizes.publish(RegionOfInterest(width=image.size[0], height=image.size[1]))
        camera.detections.publish(outgoing.detection_array(message.header, found, classes))
        age = self.get_clock().now().nanoseconds / 1e9 - seconds(message.header.stamp)
        camera.health.record(started, work=time.monotonic() - started, age=age)
        if camera.pictures.get_subscription_count():
            whole = image.factor == 1 and max(image.size) < 2 * SHOWN_SIZE
            shown = image if whole else to_reduced(message, SHOWN_SIZE)
            drawn = draw_boxes(shown.bgr, replace(found, xyxy=found.xyxy / shown.factor), classes)
            camera.pictures.publish(outgoing.image(message.header, drawn))

    def statuses(self, now: float) -> dict[str, Status]:
        statuses = {}
        for camera, follower in zip(self._cameras, self._followers, strict=True):
            status = camera.health.status(now, follower.waiting)
            status.values.update(model=self._detector.path.name, runtime=self._detector.runtime)
            if self.settings.skip_sky:
                status.values["sky"] = f"{stepped(camera.sky(now)):g}"
            statuses[follower.name] = status
        return statuses
