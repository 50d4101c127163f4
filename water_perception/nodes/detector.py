"""The detector node: camera topics in, Detection2DArray out."""

import time
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rclpy.parameter import Parameter
from sensor_msgs.msg import CompressedImage, Image, RegionOfInterest
from vision_msgs.msg import Detection2DArray, LabelInfo

from water_perception.detection.detector import Detector
from water_perception.drawing.boxes import draw_boxes
from water_perception.errors import ImageError
from water_perception.health import Status, StreamHealth
from water_perception.messages import outgoing
from water_perception.messages.images import to_bgr, to_reduced
from water_perception.messages.stamps import seconds
from water_perception.messages.topics import beside
from water_perception.nodes.base import LATCHED, ManagedNode
from water_perception.nodes.following import Follower
from water_perception.nodes.parameters import DetectorParameters


@dataclass
class Camera:
    topic: str
    detections: Any
    pictures: Any
    sizes: Any
    health: StreamHealth
    size: tuple[int, ...] = ()


class DetectorNode(ManagedNode[DetectorParameters]):
    """Serves each camera in turn with its newest frame.

    Each subscription holds one message, and the executor takes from every ready one before it waits
    again. So there is no backlog, and a frame that is passed over is never even deserialised.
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
        self._detector = Detector(settings.model, **replace(settings, confidence=None).options())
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
        self._followers = []
        for camera in self._cameras:
            camera.health = StreamHealth(time.monotonic())
            serve = partial(self._serve, camera)
            self._followers.append(Follower(self, camera.topic, [Image, CompressedImage], serve))

    def _serve(self, camera: Camera, message: Any, passed_over: int) -> None:
        started, classes = time.monotonic(), self._detector.classes
        camera.health.dropped += passed_over
        try:
            image = to_reduced(message, self._detector.image_size)
            found = image.enlarge(self._detector.detect(image.bgr))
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
            bgr = image.bgr if image.factor == 1 else to_bgr(message)
            camera.pictures.publish(outgoing.image(message.header, draw_boxes(bgr, found, classes)))

    def statuses(self, now: float) -> dict[str, Status]:
        statuses = {}
        for camera, follower in zip(self._cameras, self._followers, strict=True):
            status = camera.health.status(now, follower.waiting)
            status.values.update(model=self._detector.path.name, runtime=self._detector.runtime)
            statuses[follower.name] = status
        return statuses
