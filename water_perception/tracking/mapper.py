"""From the tracker's inputs as they arrive to its outputs. The node only translates for this."""

import logging
import math
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from water_perception.errors import GeometryError, WaterPerceptionError
from water_perception.health import PATIENCE, Level, Status
from water_perception.tracking.density import Density
from water_perception.tracking.exports import export
from water_perception.tracking.feeds import Boxes, CameraFeed
from water_perception.tracking.georeference import Georeference
from water_perception.tracking.ids import Ids
from water_perception.tracking.poses import KEPT, NotYet, PoseHistory, planar
from water_perception.tracking.route import Router
from water_perception.tracking.settings import MapSettings
from water_perception.tracking.state import State
from water_perception.tracking.state_file import StateFile
from water_perception.tracking.tracker import Tracker
from water_perception.tracking.view import View

log = logging.getLogger(__name__)

MAX_WAITING = 100
SAIL_STEP = 0.1
SURE_SIGHT = 0.6
"""The share of the useful range within which water counts as looked at."""


@dataclass(frozen=True, eq=False)
class Step:
    """One image that went into the map, or was refused."""

    feed: CameraFeed
    boxes: Boxes
    ids: np.ndarray
    """For each box, its track's id, or 0."""
    fault: str = ""


class Mapper:
    """``now`` is any steady time, for waiting and health. Positions follow from stamps alone."""

    density: Density
    _since: float
    _resets: int
    earth: Georeference

    def __init__(
        self, settings: MapSettings, cameras: Sequence[str], now: float, ids: Ids | None = None
    ) -> None:
        if settings.camera_height and len(cameras) > 1:
            raise WaterPerceptionError(
                "camera_height places one camera: for several, publish static TF"
            )
        self.settings = settings
        self.feeds = [CameraFeed(cameras, index, settings, now) for index in range(len(cameras))]
        self.poses = PoseHistory(settings.max_pose_gap)
        self.tracker, self.router = Tracker(settings, ids=ids), Router(settings)
        self.view: View | None = None
        """That of the last image that went into the map."""
        self._fixes: deque[tuple[float, str, float, float]] = deque(maxlen=20)
        self._file = (
            StateFile(Path(settings.state_file).expanduser()) if settings.state_file else None
        )
        self._saved = self._file.read() if self._file else None
        if self._saved:
            self.tracker.ids.next = max(self.tracker.ids.next, self._saved.next_id)
        self._start_frame()

    def add_boxes(self, feed: CameraFeed, boxes: Boxes, now: float) -> None:
        if len(feed.waiting) == MAX_WAITING:
            feed.waiting.popleft()
            feed.health.dropped += 1
        feed.waiting.append((now, replace(boxes, size=feed.image_size)))

    def add_fix(self, stamp: float, frame_id: str, longitude: float, latitude: float) -> None:
        self._fixes.append((stamp, frame_id, longitude, latitude))

    def process(self, now: float) -> list[Step]:
        """The images that can go into the map by now, once they have."""
        return [step for step in self.steps(now) if not step.fault]

    def steps(self, now: float) -> Iterator[Step]:
        """Take detections whose pose has come, oldest first, and refuse those that waited too long."""
        feeds = list(self.feeds)
        while feeds := [feed for feed in feeds if feed.waiting]:
            feed = min(feeds, key=lambda each: each.waiting[0][1].stamp)
            arrived, boxes = feed.waiting[0]
            try:
                step = self._take(feed, boxes, now)
            except WaterPerceptionError as error:
                if isinstance(error, NotYet) and now - arrived < self.settings.pose_timeout:
                    feeds.remove(feed)
                    continue
                self._reject(feed, error, now)
                step = Step(feed, boxes, np.zeros(len(boxes.found), np.int64), str(error))
            feed.waiting.popleft()
            yield step

    def _reject(self, feed: CameraFeed, error: Exception, now: float) -> None:
        fault = f"No positions from {feed.topic}: {error}"
        if feed.health.reject(now, fault):
            log.warning("%s", fault)

    @property
    def boat(self) -> np.ndarray:
        """x, y and heading at the last image. For a fixed camera, its own."""
        return self.view.boat if self.view and self.view.boat is not None else np.zeros(3)

    @property
    def trustworthy(self) -> bool:
        """False just after a pose jump, and while an empty map only means that nothing is confirmed yet."""
        tracker = self.tracker
        if self.view is None or tracker.frame_in_doubt:
            return False
        settled = tracker.stamp - self._since > self.settings.confirm_time + 2
        return settled or not tracker.undecided or len(tracker.tracks) > 0

    def route(self) -> np.ndarray:
        return self.router.plan(self.tracker.tracks, self.boat)

    def reset(self) -> None:
        self.tracker.reset()
        self._saved, self.view = None, None
        self._start_frame(self.earth)
        if self._file:
            self._file.delete()

    def save_state(self) -> None:
        if self._file and self.view and not self.tracker.frame_in_doubt:
            speed = max(1.5 * self.settings.cruise_speed, 1.5 * self.tracker.boat_speed)
            frame = self.settings.fixed_frame
            self._file.write(
                State.of(self.tracker, frame=frame, boat=self.boat, speed=speed, earth=self.earth)
            )

    def export(self, folder: Path) -> str:
        tracker = self.tracker
        return export(
            folder,
            tracker.tracks,
            stamp=tracker.stamp,
            frame=self.settings.fixed_frame,
            earth=self.earth,
        )

    def status(self, feed: CameraFeed, now: float, waiting: Callable[[], str]) -> Status:
        status = feed.health.status(now, waiting)
        status.values["tracks"] = str(len(self.tracker.tracks))
        if view := feed.last_view:
            status.values["camera_height_m"] = f"{view.height:.2f}"
            if status.level is Level.OK and self.tracker.frame_in_doubt:
                return replace(
                    status,
                    level=Level.WARN,
                    message="The pose jumped: outputs wait for the next images",
                )
            if status.level is Level.OK and (warning := self.level_warning(view)):
                return replace(status, level=Level.WARN, message=warning)
        return status

    def _take(self, feed: CameraFeed, boxes: Boxes, now: float) -> Step:
        started, settings, tracker = time.perf_counter(), self.settings, self.tracker
        stamp = boxes.stamp + settings.time_offset
        view = feed.view(stamp, boxes, self.poses)
        feed.admit(stamp)
        if self._saved:
            self._resume(self._saved, stamp, view)
        gap = stamp - tracker.stamp
        if view.boat is not None and self.view:
            self._sail(tracker.stamp, stamp)
        tracker.update(stamp, boxes.found, view, boxes.classes)
        if tracker.resets != self._resets:
            self._start_frame()
        elif tracker.moved:
            self.earth.move(tracker.moved)
            self.density.move(tracker.moved)
        self._since = stamp if gap > PATIENCE else min(self._since, stamp)
        self._announce(feed, view)
        self.view = feed.last_view = view
        current = tracker.current.at(view.foot[None])[0]
        self.density.look(tracker.stamp, view, SURE_SIGHT * view.reach(settings.max_range), current)
        if not tracker.frame_in_doubt:
            self._place_fixes(stamp)
        feed.health.record(now, work=time.perf_counter() - started, age=now - feed.waiting[0][0])
        return Step(feed, boxes, tracker.box_ids)

    def _sail(self, start: float, end: float) -> None:
        """Give the tracker the poses between two images that are far apart."""
        if end - start <= 3 * SAIL_STEP:
            return
        fixed, base = self.settings.fixed_frame, self.settings.base_frame
        for stamp in np.arange(max(start, end - KEPT) + SAIL_STEP, end - SAIL_STEP / 2, SAIL_STEP):
            with suppress(GeometryError):
                self.tracker.sail(stamp, planar(self.poses.lookup(fixed, base, stamp)[0]))

    def _start_frame(self, earth: Georeference | None = None) -> None:
        """Drop what was held in a frame that is gone."""
        self._resets, self._since = self.tracker.resets, math.inf
        self.density = Density(self.settings.density_resolution, self.settings.memory)
        if earth is None:
            self._fixes.clear()
        self.earth = earth or Georeference()

    def _resume(self, saved: State, stamp: float, view: View) -> None:
        assert self._file
        self._saved = None
        self._place_fixes(stamp)
        boat = np.zeros(3) if view.boat is None else view.boat
        fix = self.earth.pairs[-1] if self.earth.pairs else None
        if objection := saved.objection(stamp, self.settings.fixed_frame, boat, fix):
            self._file.set_aside(objection)
            return
        self.tracker.resume(saved.stamp, saved.table, saved.classes, saved.current)
        self.earth = saved.earth if saved.earth.pairs else self.earth
        log.info(
            "Took up %d tracks from %s, saved %.0f s ago",
            len(saved.table),
            self._file.path,
            stamp - saved.stamp,
        )

    def _place_fixes(self, until: float) -> None:
        """Pair each fix with where its antenna was, or else the boat."""
        while self._fixes and self._fixes[0][0] <= until:
            stamp, antenna, longitude, latitude = self._fixes.popleft()
            if self.settings.camera_height:
                self.earth.add(np.zeros(2), longitude, latitude)
                continue
            for frame in antenna, self.settings.base_frame:
                with suppress(GeometryError):
                    self.earth.add(
                        self.poses.lookup(self.settings.fixed_frame, frame, stamp)[0][:2, 3],
                        longitude,
                        latitude,
                    )
                    break

    def _announce(self, feed: CameraFeed, view: View) -> None:
        if feed.last_view is None:
            log.info(
                "%s is %.2f m above the water. If it is not, mend water_level: "
                "0.2 m there moves positions by a metre.",
                feed.topic,
                view.height,
            )
            if warning := self.level_warning(view):
                log.warning("%s", warning)

    def level_warning(self, view: View) -> str:
        if not view.level or self.settings.level_attitude_noise <= self.settings.attitude_noise:
            return ""
        return (
            f"The pose is exactly level, so the attitude noise is widened to "
            f"{self.settings.level_attitude_noise:g} degrees: publish roll and pitch, "
            "or on calm water lower level_attitude_noise"
        )
