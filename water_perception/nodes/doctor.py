"""Listens to the live graph for a few seconds, as the detector and the tracker would."""

import threading
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.parameter import Parameter
from sensor_msgs.msg import CompressedImage, Image

from water_perception.diagnosis.cameras import Examination
from water_perception.diagnosis.findings import Finding
from water_perception.health import Level
from water_perception.nodes.base import ManagedNode
from water_perception.nodes.following import Follower
from water_perception.nodes.geometry_inputs import follow_geometry
from water_perception.nodes.graph import check_qos
from water_perception.nodes.parameters import NODES, CommonParameters, TrackerParameters
from water_perception.nodes.running import spin
from water_perception.tracking.feeds import CameraFeed

LEAD = 1.0
"""Seconds for which only poses are taken, so that the first image has one."""


class DoctorNode(ManagedNode[CommonParameters]):
    def __init__(self, namespace: str, tracking: TrackerParameters, *, simulated: bool) -> None:
        clock = [Parameter("use_sim_time", value=simulated)]
        super().__init__("doctor", CommonParameters, namespace=namespace, parameter_overrides=clock)
        self._tracking, self.seen = tracking, Examination(tracking, tracking.cameras)
        self._reports: dict[str, Sequence[Any]] = {}
        self._listening = False

    def activate(self) -> None:
        follow_geometry(self, self.seen.mapper, lambda: self.seen.advance(self._now()))
        self.subscribe(DiagnosticArray, "/diagnostics", self._on_report, 100)
        self._followers = {}
        for feed in self.seen.cameras:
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
        taken = {
            each.hardware_id for each in self._report_of("detector") if each.hardware_id[:1] == "/"
        }
        remapped = sorted(taken - {each.name for each in self._followers.values()})
        for feed, follower in self._followers.items():
            if self.seen.cameras[feed].arrivals:
                yield from self.seen.findings(feed)
            elif remapped and follower.name not in taken:
                message = f"the detector takes {', '.join(remapped)} in its place: name that with --camera"
                yield Finding(Level.WARN, f"{feed.topic}: images", message)
            else:
                yield Finding(Level.ERROR, f"{feed.topic}: images", follower.waiting())
        yield from check_qos(self, self._tracking.cameras, with_tf=not self._tracking.camera_height)
        for name in NODES:
            yield from self._node_findings(name, running.count(name))

    def _report_of(self, name: str) -> Sequence[Any]:
        return self._reports.get(f"{self.get_namespace()}/{name}".lstrip("/"), ())

    def _node_findings(self, name: str, count: int) -> Iterator[Finding]:
        if count != 1:
            start = "it is not running: start it with ros2 launch water_perception detect.launch.py"
            yield Finding(
                Level.WARN, name, f"{count} of them run: stop all but one" if count else start
            )
        elif not self._report_of(name):
            yield Finding(Level.ERROR, name, "it sends no diagnostics, so it may hang: restart it")
        for status in self._report_of(name):
            facts = (f"{each.key} {each.value}" for each in status.values)
            level = Level(min(status.level[0], Level.ERROR))
            message = status.message if level else ", ".join(facts)
            yield Finding(level, f"{name}: {status.hardware_id}", message)

    def _now(self) -> float:
        return float(self.get_clock().now().nanoseconds / 1e9)

    def _on_image(self, feed: CameraFeed, message: Any, _: int) -> None:
        if self._listening:
            self.seen.add_image(feed, message, self._now())

    def _on_report(self, message: DiagnosticArray) -> None:
        if message.status:
            self._reports[message.status[0].name.partition(": ")[0]] = message.status
