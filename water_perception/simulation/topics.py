"""The simulator's messages, as plain fields from which both rclpy and rosbags messages are made."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from water_perception.classes import DEBRIS
from water_perception.messages.stamps import stamp_fields
from water_perception.simulation.noisy import NoisyDetector
from water_perception.simulation.renderer import Renderer
from water_perception.simulation.world import World

FIXED, BASE, OPTICAL = "odom", "base_link", "camera_optical_frame"
POSE_RATE = 50.0
TYPES = {
    "/tf_static": "tf2_msgs/msg/TFMessage",
    "/tf": "tf2_msgs/msg/TFMessage",
    "odom": "nav_msgs/msg/Odometry",
    "camera/camera_info": "sensor_msgs/msg/CameraInfo",
    "camera/image_raw": "sensor_msgs/msg/Image",
    "camera/detections": "vision_msgs/msg/Detection2DArray",
    "truth/detections": "vision_msgs/msg/Detection2DArray",
    "truth/tracks": "vision_msgs/msg/Detection3DArray",
}


class Sent(NamedTuple):
    topic: str
    fields: dict[str, Any]


class Sensors:
    """What the boat's sensors report of a World, stamped ``epoch`` plus the world's time."""

    def __init__(self, world: World, epoch: float, *, render: bool) -> None:
        self._world, self._epoch = world, epoch
        self._camera = Renderer(world) if render else NoisyDetector(world)
        self.topics = {
            name: kind
            for name, kind in TYPES.items()
            if name != ("camera/detections" if render else "camera/image_raw")
        }

    def mounting(self) -> Sent:
        return Sent("/tf_static", self._transform(BASE, OPTICAL, self._world.mount))

    def pose(self) -> Iterator[Sent]:
        pose = self._world.pose(reported=True)
        yield Sent("/tf", self._transform(FIXED, BASE, pose))
        placed = dict(zip(("position", "orientation"), _parts(pose), strict=True))
        yield Sent(
            "odom",
            {"header": self._header(FIXED), "child_frame_id": BASE, "pose": {"pose": placed}},
        )

    def frame(self) -> Iterator[Sent]:
        world = self._world
        header, (width, height) = (
            self._header(OPTICAL, world.scenario.stamp_delay),
            world.camera.size.astype(int).tolist(),
        )
        size, matrix = {"header": header, "width": width, "height": height}, world.camera.matrix
        lens = {
            "d": [0.0] * 5,
            "k": matrix.ravel(),
            "r": np.eye(3).ravel(),
            "p": np.pad(matrix, ((0, 0), (0, 1))).ravel(),
        }
        yield Sent("camera/camera_info", {**size, **lens, "distortion_model": "plumb_bob"})
        if isinstance(self._camera, Renderer):
            yield Sent(
                "camera/image_raw",
                {
                    **size,
                    "encoding": "bgr8",
                    "step": 3 * width,
                    "data": self._camera.render().ravel(),
                },
            )
        else:
            found = self._camera.detect()[0]
            yield Sent(
                "camera/detections", _boxes(header, found.xyxy, found.score, [""] * len(found))
            )
        rows, xyxy = world.visible()
        yield Sent("truth/detections", _boxes(header, xyxy, np.ones(len(rows)), [*map(str, rows)]))
        header, objects = self._header(FIXED), []
        for row in np.flatnonzero(world.afloat):
            centre = {
                "position": dict(zip("xy", world.litter[row].tolist(), strict=True)),
                "orientation": {"w": 1.0},
            }
            size = dict(zip("xyz", np.ptp(world.shapes.points[row], (0, 1)).tolist(), strict=True))
            result = {"hypothesis": {"class_id": DEBRIS, "score": 1.0}, "pose": {"pose": centre}}
            objects.append(
                {
                    "header": header,
                    "id": str(row),
                    "results": [result],
                    "bbox": {"center": centre, "size": size},
                }
            )
        yield Sent("truth/tracks", {"header": header, "detections": objects})

    def _header(self, frame: str, delay: float = 0) -> dict[str, Any]:
        return {"stamp": stamp_fields(self._epoch + self._world.time + delay), "frame_id": frame}

    def _transform(self, parent: str, child: str, pose: np.ndarray) -> dict[str, Any]:
        return {"transforms": [transform_fields(self._header(parent), child, pose)]}


def transform_fields(header: dict[str, Any], child: str, pose: np.ndarray) -> dict[str, Any]:
    transform = dict(zip(("translation", "rotation"), _parts(pose), strict=True))
    return {"header": header, "child_frame_id": child, "transform": transform}


def _parts(pose: np.ndarray) -> list[dict[str, float]]:
    parts = pose[:3, 3], Rotation.from_matrix(pose[:3, :3]).as_quat()
    return [dict(zip("xyzw", each.tolist(), strict=False)) for each in parts]


def _boxes(header: dict, xyxy: np.ndarray, scores: np.ndarray, ids: list[str]) -> dict[str, Any]:
    detections = [
        {
            "header": header,
            "id": name,
            "results": [{"hypothesis": {"class_id": DEBRIS, "score": score}}],
            "bbox": {
                "center": {"position": {"x": (x0 + x1) / 2, "y": (y0 + y1) / 2}},
                "size_x": x1 - x0,
                "size_y": y1 - y0,
            },
        }
        for (x0, y0, x1, y1), score, name in zip(xyxy.tolist(), scores.tolist(), ids, strict=True)
    ]
    return {"header": header, "detections": detections}


def poses_per_frame(world: World) -> int:
    return max(1, round(POSE_RATE / world.scenario.rate))
