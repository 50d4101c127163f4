"""The source node: an image, a folder, a video, a bag or a camera device as the first camera's topic."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sensor_msgs.msg import CompressedImage, Image
from std_msgs.msg import Header

from water_perception.errors import WaterPerceptionError
from water_perception.messages import outgoing
from water_perception.nodes.base import ManagedNode
from water_perception.nodes.parameters import SourceParameters
from water_perception.nodes.player import Player
from water_perception.sources.bags.recording import Recording, is_bag
from water_perception.sources.frames import Frame, open_source

STILLS_RATE = 2.0
FRAME_ID = "camera_optical_frame"


class SourceNode(ManagedNode[SourceParameters]):
    """Publishes only while something listens, so the first frame waits for the detector."""

    def __init__(self) -> None:
        super().__init__("source", SourceParameters)

    def autostart(self, **overrides: Any) -> None:
        super().autostart(**overrides, autostart=True)  # It only ever follows a listener.

    def configure(self) -> None:
        if not self.settings.source:
            raise WaterPerceptionError(
                "source is not set: name an image, folder, video, bag or device"
            )
        self._skipped: set[str] = set()
        path = Path(self.settings.source).expanduser()
        self._player = Player(self, Recording(path)) if is_bag(path) else None
        if self._player:
            return
        self._source = open_source(path, self._skip)
        self._frames: Iterator[Frame] = iter(self._source)
        topic = self.settings.cameras[0]
        self._compressed = topic.endswith("/compressed")
        self._images = self.publisher(CompressedImage if self._compressed else Image, topic, 1)

    def activate(self) -> None:
        if self._player:
            self._player.activate()
        else:
            self.every(
                1 / (self.settings.source_rate or self._source.rate or STILLS_RATE), self._send
            )

    def _skip(self, error: Exception) -> None:
        if str(error) not in self._skipped:
            self._skipped.add(str(error))
            self.get_logger().warning(f"Skipped {error}")

    def _send(self) -> None:
        if not self._images.get_subscription_count():
            return
        frame = next(self._frames, None)
        if frame is None and self.settings.loop:
            self._frames = iter(self._source)
            frame = next(self._frames)
        if frame is None:
            return
        header = Header(stamp=self.get_clock().now().to_msg(), frame_id=FRAME_ID)
        self._images.publish(
            (outgoing.jpeg if self._compressed else outgoing.image)(header, frame.bgr)
        )
