"""Listens to the live graph for a few seconds, as the detector and the tracker would."""

import threading
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.parameter import Parameter
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from tf2_msgs.msg import TFMessage

from water_perception.diagnosis.cameras import Examination
from water_perception.diagnosis.findings import Finding
from water_perception.health import Level
from water_perception.messages.calibration import Calibration
from water_perception.messages.incoming import add_transforms
from water_perception.nodes.base import STATIC, ManagedNode
from water_perception.nodes.following import Follower
from water_perception.nodes.graph import NODES, check_qos
from water_perception.nodes.parameters import CommonParameters, TrackerParameters
from water_perception.nodes.running import spin
from water_perception.tracking.feeds import CameraFeed

LEAD = 1.0
"""Seconds for which only poses are taken, so that the first image has one."""


class DoctorNode(ManagedNode[CommonParameters]):
    def __init__(self, namespace: str, tracking: TrackerParameters, *, simulated: bool) -> None:
        clock = [Parameter("use_sim_time", value=simulated)]
        super().__init__("doctor", CommonParameters, namespace=namespace, parameter_overrides=clock)
        self._tracking, self.seen = tracking, Examination(tracking, tracking.cameras)
        self._reports: dict[str, Any] = {}
        self._listening = False

    def activate(self) -> None:
        self.subscribe(TFMessage, "/tf", partial(self._on_tf, False), 200)
        self.subscribe(TFMessage, "/tf_static", partial(self._on_tf, True), STATIC)
        self.subscribe(DiagnosticArray, "/diagnostics", self._on_report, 100)
        self._followers = {}
        for feed in self.seen.cameras:
            Follower(self, feed.info_topic, [CameraInfo], partial(self._on_info, feed))
            take = partial(self._on_image, feed)
            self._followers[feed] = Follower(
                self, feed.topic, [Image, CompressedImage], take, depth=10
            )

    def listen(self, seconds: float, stop: threading.Event) -> None:
        self.autostart(cameras=list(self._tracking.cameras))
        over = threading.Event()

        def time_it() -> None:
            self._listening = not stop.wait(LEAD)
            stop.wait(seconds)
            over.set()

        threading.Thread(target=time_it, daemon=True).start()
        spin([self], over)
        if stop.is_set():
            raise KeyboardInterrupt

    def findings(self, running: Sequence[str]) -> Iterator[Finding]:
        for feed, follower in self._followers.items():
            if self.seen.cameras[feed].arrivals:
                yield from self.seen.findings(feed)
            else:
                yield Finding(Level.ERROR, f"{feed.topic}: images", follower.waiting())
        yield from check_qos(self, self._tracking.cameras, with_tf=not self._tracking.camera_height)
        for name in NODES:
            yield from self._node_findings(name, running.count(name))

    def _node_findings(self, name: str, count: int) -> Iterator[Finding]:
        prefix = f"{self.get_namespace().strip('/')}/{name}: ".lstrip("/")
        if count != 1:
            start = "it is not running: start it with ros2 launch water_perception detect.launch.py"
            yield Finding(
                Level.WARN, name, f"{count} of them run: stop all but one" if count else start
            )
        elif prefix not in self._reports:
            yield Finding(Level.ERROR, name, "it sends no diagnostics, so it may hang: restart it")
        for status in self._reports.get(prefix, ()):
            facts = (f"{each.key} {each.value}" for each in status.values)
            level = Level(min(status.level[0], Level.ERROR))
            message = status.message if level else ", ".join(facts)
            yield Finding(level, f"{name}: {status.hardware_id}", message)

    def _now(self) -> float:
        return float(self.get_clock().now().nanoseconds / 1e9)

    def _on_tf(self, static: bool, message: TFMessage) -> None:
        add_transforms(self.seen.mapper.poses, message, static=static)
        self.seen.advance(self._now())

    def _on_info(self, feed: CameraFeed, message: CameraInfo, _: int) -> None:
        feed.calibration = Calibration.from_message(message)

    def _on_image(self, feed: CameraFeed, message: Any, _: int) -> None:
        if self._listening:
            self.seen.add_image(feed, message, self._now())

    def _on_report(self, message: DiagnosticArray) -> None:
        if message.status:
            self._reports[message.status[0].name.partition(": ")[0] + ": "] = message.status
