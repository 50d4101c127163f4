"""Films the demo: the camera's picture with its tracks, beside the map."""

from collections import OrderedDict
from pathlib import Path as FilePath
from typing import Any

import cv2
import numpy as np
from nav_msgs.msg import Path
from rclpy.node import Node
from sensor_msgs.msg import Image
from vision_msgs.msg import Detection2DArray, Detection3DArray

from water_perception.drawing import maps
from water_perception.drawing.boxes import draw_labelled
from water_perception.drawing.writers import VideoFile, write_image
from water_perception.messages.images import to_bgr
from water_perception.messages.incoming import to_boxes
from water_perception.messages.stamps import seconds
from water_perception.messages.topics import ROUTE_TOPIC, TRACKS_TOPIC
from water_perception.simulation.world import World
from water_perception.tracking.poses import turn
from water_perception.tracking.view import View

HULL = np.array([[0.8, 0.5], [-0.9, 0.5], [-0.9, -0.5], [0.8, -0.5], [0.3, 0]])
SEEN_WITHIN = 8.0
"""Metres within which an object in the picture counts as seen by the camera."""


class DemoRecorder(Node):
    """The truth comes straight from the world, and all else from the topics."""

    def __init__(self, world: World, folder: FilePath) -> None:
        super().__init__("demo_recorder")
        self._world, self._folder = world, folder
        self._video = VideoFile(folder / "demo.mp4", world.scenario.rate)
        self._images: OrderedDict[float, Image] = OrderedDict()
        self._tracks: list[Any] = []
        self._route = np.empty((0, 2))
        self._wake: list[np.ndarray] = []
        self._taken: dict[int, np.ndarray] = {}
        self._first: float | None = None
        self.frames = 0
        self.seen: set[int] = set()
        self.create_subscription(Image, "camera/image_raw", self._on_image, 5)
        self.create_subscription(Detection2DArray, "camera/tracked", self._on_tracked, 5)
        self.create_subscription(Detection3DArray, TRACKS_TOPIC, self._on_tracks, 1)
        self.create_subscription(Path, ROUTE_TOPIC, self._on_route, 1)

    def finish(self) -> None:
        self._video.close()
        write_image(self._folder / "map.png", self._map(900))

    def _on_image(self, message: Image) -> None:
        self._images[seconds(message.header.stamp)] = message
        if len(self._images) > 30:
            self._images.popitem(last=False)

    def _on_tracks(self, message: Detection3DArray) -> None:
        self._tracks = list(message.detections)

    def _on_route(self, message: Path) -> None:
        self._route = np.array(
            [(each.pose.position.x, each.pose.position.y) for each in message.poses]
        ).reshape(-1, 2)

    def _on_tracked(self, message: Detection2DArray) -> None:
        boxes, world = to_boxes(message), self._world
        if boxes.stamp not in self._images:
            return
        self._wake.append(world.boat[:2])
        self.seen |= set(world.visible(SEEN_WITHIN)[0].tolist())
        for row in np.flatnonzero(~world.afloat).tolist():
            self._taken.setdefault(row, world.litter[row])
        picture = draw_labelled(
            to_bgr(self._images[boxes.stamp]), boxes.found, [each.id for each in message.detections]
        )
        both = cv2.hconcat([picture, self._map(len(picture))])
        self._first = self._first or boxes.stamp
        while self.frames <= round(
            (boxes.stamp - self._first) * world.scenario.rate
        ):  # Keeps real time.
            self._video.add(both)
            self.frames += 1

    def _map(self, pixels: int) -> np.ndarray:
        world = self._world
        picture = maps.MapPicture(world.centre - [1.5, 0], world.scenario.area + 9, pixels)
        picture.line(
            View(camera=world.camera, pose=world.pose() @ world.mount).footprint(SEEN_WITHIN),
            maps.GREY,
            closed=True,
        )
        picture.line(np.array([*self._wake, world.boat[:2]]), maps.GREY)
        picture.line(np.vstack([world.boat[:2], self._route]), maps.BLUE)
        picture.dots(np.array(list(self._taken.values())), maps.GREEN, 4)
        for track in self._tracks:
            pose = track.results[0].pose
            at, cov = (
                np.array([[pose.pose.position.x, pose.pose.position.y]]),
                pose.covariance.reshape(1, 6, 6)[:, :2, :2],
            )
            picture.line(maps.ellipses(at, cov, 20)[0], maps.YELLOW, closed=True)
            picture.dots(at, maps.YELLOW, 3)
            picture.label(at, track.id)
        picture.dots(world.litter[world.afloat], maps.WHITE, 2)
        picture.line(
            HULL @ turn(world.boat[2]).T + world.boat[:2], maps.WHITE, closed=True, width=2
        )
        picture.legend(
            [
                ("true litter", maps.WHITE),
                ("tracks, 95% ellipse", maps.YELLOW),
                ("route", maps.BLUE),
                (f"collected: {len(self._taken)}", maps.GREEN),
                ("wake and view; 5 m grid", maps.GREY),
            ]
        )
        return picture.bgr
