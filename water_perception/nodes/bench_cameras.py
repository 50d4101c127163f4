"""Cameras on a moored boat, which time what comes back for each image. All shoot at the same moment."""

import struct
import time
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from rclpy.node import Node
from scipy.spatial.transform import Rotation
from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection2DArray, Detection3DArray

from water_perception.messages import outgoing
from water_perception.messages.stamps import stamp_fields
from water_perception.messages.topics import TRACKS_TOPIC, beside
from water_perception.nodes.base import STATIC
from water_perception.simulation.topics import BASE, FIXED, transform_fields
from water_perception.tracking.view import mounted

HEIGHT, PITCH, FOV = 2.0, 35.0, 80.0
DWELL = 3.0
"""Seconds for which a camera shows one picture, so that its litter becomes tracks."""
STAMP = struct.Struct("<4xiI")
"""Answers are left serialised, since unpacking them would take a core's time from the nodes."""


class BenchCameras(Node):
    def __init__(self, count: int, frames: Sequence[np.ndarray], *, jpeg: bool) -> None:
        super().__init__("bench")
        self.topics = [f"camera{index}/image_raw" + "/compressed" * jpeg for index in range(count)]
        self.latencies: dict[str, list[float]] = defaultdict(list)
        """Seconds from each image's publication to its ``detections``, and to its ``tracked``."""
        self.sent = 0
        make = outgoing.jpeg if jpeg else outgoing.image
        self._images = [make(Header(), each) for each in frames]
        kind = CompressedImage if jpeg else Image
        self._cameras = [self.create_publisher(kind, topic, 1) for topic in self.topics]
        for name in "detections", "tracked":
            for topic in self.topics:
                take = partial(self._take, name)
                self.create_subscription(Detection2DArray, beside(topic, name), take, 10, raw=True)
        self.create_subscription(Detection3DArray, TRACKS_TOPIC, lambda _: None, 1, raw=True)
        self.create_publisher(TFMessage, "/tf_static", STATIC).publish(self._mounts())

    def shoot(self) -> None:
        for index, camera in enumerate(self._cameras):
            now = time.time()
            image = self._images[(int(now / DWELL) + 7 * index) % len(self._images)]
            outgoing.fill(image.header, {"stamp": stamp_fields(now), "frame_id": f"camera{index}"})
            camera.publish(image)
            self.sent += 1

    def start_afresh(self) -> None:
        self.latencies.clear()
        self.sent = 0

    def _take(self, name: str, content: bytes) -> None:
        sec, nanosec = STAMP.unpack_from(content)
        self.latencies[name].append(time.time() - sec - nanosec / 1e9)

    def _mounts(self) -> Any:
        def turned(angles: Sequence[float]) -> np.ndarray:
            pose = np.eye(4)
            pose[:3, :3] = Rotation.from_euler("ZX", angles, degrees=True).as_matrix()
            return pose

        links = [(FIXED, BASE, turned([0, 0.1]))] + [
            (BASE, f"camera{index}", turned([yaw, 0]) @ mounted(HEIGHT, PITCH))
            for index, yaw in enumerate(np.linspace(0, 360, len(self.topics), endpoint=False))
        ]
        transforms = [
            transform_fields({"frame_id": parent}, child, pose) for parent, child, pose in links
        ]
        return outgoing.fill(TFMessage(), {"transforms": transforms})
