"""The tracker node: detections and TF in, a map of the litter out."""

import time
from functools import partial
from pathlib import Path
from typing import Any

from sensor_msgs.msg import NavSatFix, RegionOfInterest
from std_msgs.msg import Float32, String
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection2DArray

from water_perception.environment import ros_home
from water_perception.files import fresh_path
from water_perception.health import PATIENCE, Level, Status
from water_perception.messages.incoming import add_fix, to_boxes
from water_perception.messages.kinds import ROS_KINDS
from water_perception.messages.map_outputs import MapOutputs
from water_perception.messages.outgoing import set_ids
from water_perception.messages.topics import beside
from water_perception.nodes.base import LATCHED, ManagedNode
from water_perception.nodes.following import Follower
from water_perception.nodes.geometry_inputs import follow_geometry
from water_perception.nodes.parameters import TrackerParameters
from water_perception.tracking.feeds import CameraFeed
from water_perception.tracking.ids import Ids
from water_perception.tracking.mapper import Mapper

STATE_PERIOD = 1.0


def _home() -> Path:
    return ros_home() / "water_perception"


class TrackerNode(ManagedNode[TrackerParameters]):
    def __init__(self) -> None:
        super().__init__("tracker", TrackerParameters)
        self._ids: Ids | None = None

    def configure(self) -> None:
        settings = self.settings
        if not self._ids:
            self._ids = (
                Ids(settings.first_id)
                if settings.first_id
                else Ids.lasting(_home() / "next_id", time.time())
            )
        self._mapper = Mapper(settings, settings.cameras, time.monotonic(), self._ids)
        self._outputs = MapOutputs(
            self._mapper,
            ROS_KINDS,
            lambda kind, topic, latched: self.publisher(kind, topic, LATCHED if latched else 10),
        )
        self._tracked = {
            feed: self.publisher(Detection2DArray, beside(feed.topic, "tracked"))
            for feed in self._mapper.feeds
        }
        self._skies = {
            feed: self.publisher(Float32, beside(feed.topic, "detections/sky"), 1)
            for feed in self._mapper.feeds
        }
        self._round: list[CameraFeed] = []
        self._fed, self._state_fault = 0.0, ""
        for name, action in ("debris/reset", self._reset), ("debris/save", self._save):
            self.undo(self.destroy_service, self.create_service(Trigger, name, action))

    def activate(self) -> None:
        self.undo(self._outputs.stop)
        self.undo(self._save_state)
        follow_geometry(self, self._mapper, self._process)
        self.subscribe(String, "debris/collected", self._on_collected, 100)
        Follower(self, self.settings.fix_topic, [NavSatFix], self._on_fix)
        self._followers = []
        for feed in self._mapper.feeds:
            self.subscribe(
                RegionOfInterest,
                beside(feed.topic, "detections/image_size"),
                partial(self._on_size, feed),
                LATCHED,
            )
            take = partial(self._on_detections, feed)
            self._followers.append(
                Follower(self, beside(feed.topic, "detections"), [Detection2DArray], take, depth=10)
            )
        self.every(0.1, self._tick)
        self.every(STATE_PERIOD, self._save_state)

    def statuses(self, now: float) -> dict[str, Status]:
        feeds = zip(self._mapper.feeds, self._followers, strict=True)
        statuses = {each.name: self._mapper.status(feed, now, each.waiting) for feed, each in feeds}
        return statuses | (
            {"state_file": Status(Level.ERROR, self._state_fault)} if self._state_fault else {}
        )

    def _on_size(self, feed: CameraFeed, message: RegionOfInterest) -> None:
        feed.image_size = (
            (message.width, message.height) if message.width and message.height else None
        )

    def _on_fix(self, message: NavSatFix, _: int) -> None:
        add_fix(self._mapper, message)

    def _on_detections(self, feed: CameraFeed, message: Detection2DArray, passed_over: int) -> None:
        feed.health.dropped += passed_over
        self._mapper.add_boxes(feed, to_boxes(message), time.monotonic())
        self._process()

    def _on_collected(self, message: String) -> None:
        text = message.data.strip()
        if not (text.isdecimal() and len(text) < 19 and self._mapper.tracker.retire([int(text)])):
            self.get_logger().warning(
                f"debris/collected: there is no track {text[:40]!r}", throttle_duration_sec=1
            )

    def _process(self) -> None:
        now = time.monotonic()
        steps = self._mapper.process(now)
        for step in steps:
            if self._tracked[step.feed].get_subscription_count():
                self._tracked[step.feed].publish(set_ids(step.boxes.message, step.ids))
            if self._skies[step.feed].get_subscription_count():
                self._skies[step.feed].publish(Float32(data=step.feed.sky(now)))
        if steps and self._mapper.trustworthy:
            self._fed = now
            if self._round_is_over([step.feed for step in steps], now):
                self._outputs.publish(now)

    def _round_is_over(self, feeds: list[CameraFeed], now: float) -> bool:
        """The map goes out once each camera has had an image, or one has had two."""
        self._round += feeds
        live = {each for each in self._mapper.feeds if not each.health.silent(now)}
        if over := live <= set(self._round) or len(set(self._round)) < len(self._round):
            self._round = []
        return over

    def _tick(self) -> None:
        self._process()
        if time.monotonic() - self._fed > PATIENCE:
            self._outputs.stop()

    def _save_state(self) -> None:
        try:
            self._mapper.save_state()
            self._state_fault = ""
        except OSError as error:
            self._state_fault = (
                f"The map is not being saved to {self.settings.state_file}: {error.strerror}. "
                "Free or remount that disk, or choose another state_file."
            )

    def _reset(self, _: Any, response: Any) -> Any:
        response.success, response.message = True, "The map is empty."
        try:
            self._mapper.reset()
        except OSError as error:
            response.message += (
                f" The saved one stays until state_file can be written: {error.strerror}."
            )
        self._outputs.stop()
        return response

    def _save(self, _: Any, response: Any) -> Any:
        if self._mapper.view is None:
            response.message = "There is no map yet: /diagnostics says why."
            return response
        folder = fresh_path(
            Path(self.settings.export_folder or _home()).expanduser().absolute() / "map"
        )
        try:
            folder.mkdir(parents=True)
            system = self._mapper.export(folder)
        except OSError as error:
            response.message = (
                f"Cannot write {folder}: {error.strerror}. Choose another export_folder."
            )
        else:
            response.success, response.message = (
                True,
                f"Wrote {folder}/debris.geojson and {folder}/debris.csv in {system}",
            )
        return response
