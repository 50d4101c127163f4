"""A recording's camera, calibration and poses, published on the recording's own clock."""

import time
from collections.abc import Iterator
from importlib import import_module
from typing import Any

from rosgraph_msgs.msg import Clock
from vision_msgs.msg import Detection2DArray

from water_perception.errors import DataError
from water_perception.health import PATIENCE
from water_perception.messages.stamps import seconds
from water_perception.messages.topics import (
    CLOUD_TOPIC,
    ROUTE_TOPIC,
    TRACKS_TOPIC,
    beside,
    is_rectified,
)
from water_perception.messages.typestore import build, typestore
from water_perception.nodes.base import STATIC, ManagedNode
from water_perception.nodes.parameters import CommonParameters, SourceParameters
from water_perception.sources.bags.inputs import find_cameras, find_inputs, lasting_messages
from water_perception.sources.bags.parts import Raw
from water_perception.sources.bags.recording import Recording, decode

TICK = 0.004
SETTLE = 0.7
"""Seconds for subscriptions that have just appeared to be matched, and for static TF to arrive."""
BURST = 20
"""The most messages in one tick, so that no subscriber's queue overflows."""


class Player:
    """Publishes the tracker's inputs and nothing else: a recorded cmd_vel must not move a boat."""

    def __init__(self, node: ManagedNode[SourceParameters], bag: Recording) -> None:
        self._node, self._bag, cameras = node, bag, node.settings.cameras
        infos = node.settings.camera_info_topic
        in_bag = all(f"/{topic.lstrip('/')}" in bag.counts for topic in cameras)
        named = len(cameras) > 1 or (in_bag and cameras != CommonParameters().cameras)
        self._inputs = inputs = find_inputs(
            bag,
            find_cameras(bag, cameras if named else (), "image_topic (cameras)"),
            infos=infos,
            tf=node.settings.tf_topic,
        )
        self._start, self._stop = bag.window(node.settings.start, node.settings.end or None)
        self._lasting = lasting_messages(bag, inputs, self._start)
        self._cameras = dict(zip(inputs.frames, cameras, strict=True))
        names: dict[Any, str] = {
            inputs.tf: "/tf",
            inputs.tf_static: "/tf_static",
            inputs.fix: "gps/fix",
            **self._cameras,
        }
        self._rectified = set()
        for frames, info, camera in zip(inputs.frames, inputs.infos, cameras, strict=True):
            names[info] = (
                info
                if info and any(info.lstrip("/") == each.lstrip("/") for each in infos)
                else beside(camera, "camera_info")
            )
            self._rectified |= (
                {info} if is_rectified(frames) and not is_rectified(camera) else set()
            )
        self._outlets = {}
        for topic, name in names.items():
            if topic:
                kind = (
                    "tf2_msgs/msg/TFMessage" if name.startswith("/tf") else bag.channels[topic].kind
                )
                package, _, short = kind.split("/")
                qos = STATIC if name == "/tf_static" else 100 if name == "/tf" else 5
                self._outlets[topic] = (
                    kind,
                    node.publisher(getattr(import_module(f"{package}.msg"), short), name, qos),
                )
        self._clock = (
            node.publisher(Clock, "/clock") if node.get_parameter("use_sim_time").value else None
        )
        for loss in bag.losses:
            node.get_logger().warning(loss)

    def activate(self) -> None:
        self._messages: Iterator[Raw] = iter(())
        self._next: Raw | None = None
        self._ready_since: float | None = None
        self._awaited: tuple[float, float] | None = None
        """The stamp of the frame whose detections are yet to come, and when it went out."""
        self._ticked, self._now, self._rounds = time.monotonic(), self._start, 0
        for camera in self._cameras.values() if self._node.settings.every_frame else ():
            self._node.subscribe(
                Detection2DArray, beside(camera, "detections"), self._on_detections, 10
            )
        self._node.every(TICK, self._tick)

    def _tick(self) -> None:
        before, self._ticked = self._ticked, time.monotonic()
        if not self._rounds and not self._ready():
            return
        if self._next is None:
            if self._rounds and not self._node.settings.loop:
                return
            self._rewind()
        self._now += round((self._ticked - before) * self._node.settings.speed * 1e9)
        for _ in range(BURST):
            if not self._next or self._next.time > self._now or self._held_up(self._next):
                break
            self._send(self._next)
            if (following := next(self._messages, None)) is None and not self._node.settings.loop:
                self._node.get_logger().info("The bag has ended")
            self._next = following
        self._now = min(self._now, self._next.time) if self._next else self._now
        if self._clock:
            message = Clock()
            message.clock.sec, message.clock.nanosec = divmod(self._now, 10**9)
            self._clock.publish(message)

    def _ready(self) -> bool:
        """Whether the nodes to wait for have been active for a moment: only then do they subscribe."""
        node, waiting = self._node, []

        def listeners(*topics: str) -> set[str]:
            subscriptions = map(node.get_subscriptions_info_by_topic, topics)
            return {each.node_name for of_topic in subscriptions for each in of_topic}

        anywhere = listeners(TRACKS_TOPIC, ROUTE_TOPIC, CLOUD_TOPIC)
        for camera in self._cameras.values():
            viewers = listeners(camera)
            heard = viewers | listeners(beside(camera, "detections"), beside(camera, "tracked"))
            anywhere |= heard
            waiting += [name for name in node.settings.started_with if name and name not in heard]
            waiting += ["a subscriber"] * (not viewers)
        waiting += [name for name in node.settings.wait_for if name and name not in anywhere]
        if waiting:
            node.get_logger().info(f"The bag waits for {waiting[0]}", throttle_duration_sec=10)
            self._ready_since = None
        elif self._ready_since is None:
            self._ready_since = self._ticked
        return self._ready_since is not None and self._ticked - self._ready_since > SETTLE

    def _rewind(self) -> None:
        margin = 10**9  # For the poses around the first and the last frame.
        self._messages = (
            raw
            for raw in self._bag.read(
                self._outlets, max(self._start - margin, 0), self._stop + margin
            )
            if raw.channel.topic not in self._cameras or self._start <= raw.time < self._stop
        )
        self._next = next(self._messages, None)
        self._now, self._rounds = self._next.time if self._next else self._start, self._rounds + 1
        for topic, message in self._lasting:
            self._publish(topic, message)

    def _held_up(self, raw: Raw) -> bool:
        """The next frame waits for the last one's detections, but not for those of a bad frame."""
        awaited = self._awaited
        return (
            raw.channel.topic in self._cameras
            and awaited is not None
            and self._ticked - awaited[1] < PATIENCE
        )

    def _on_detections(self, message: Detection2DArray) -> None:
        if self._awaited and self._awaited[0] == seconds(message.header.stamp):
            self._awaited = None

    def _send(self, raw: Raw) -> None:
        try:
            message = decode(raw)
        except DataError as error:
            self._node.get_logger().warning(str(error), throttle_duration_sec=10)
            return
        topic = raw.channel.topic
        if (
            topic in self._cameras
            and self._node.settings.every_frame
            and self._node.get_publishers_info_by_topic(beside(self._cameras[topic], "detections"))
        ):
            self._awaited = seconds(message.header.stamp), self._ticked
        self._publish(topic, message)

    def _publish(self, topic: str, message: Any) -> None:
        kind, publisher = self._outlets[topic]
        message = build(
            kind, message if topic not in self._rectified else _as_unrectified(kind, message)
        )
        publisher.publish(bytes(typestore().serialize_cdr(message, kind)))


def _as_unrectified(kind: str, message: Any) -> dict[str, Any]:
    """Under a raw topic's name, a rectified image needs the calibration of a lens without distortion."""
    info = build(kind, message)
    return vars(info) | {
        "d": [],
        "k": info.p.reshape(3, 4)[:, :3].ravel() if info.p.any() else info.k,
    }
