"""The public Tracker."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from water_perception.classes import is_among
from water_perception.detection.boxes import MAX_CANDIDATES, Detections
from water_perception.errors import WaterPerceptionError
from water_perception.limits import MAX_TRACKS
from water_perception.tracking import association, identity, matching, presence
from water_perception.tracking.current import Current, SavedCurrent
from water_perception.tracking.filter import LEEWAY, Common, glide, observe
from water_perception.tracking.ids import Ids
from water_perception.tracking.jumps import Jump, JumpWatch
from water_perception.tracking.polygons import parse_polygon
from water_perception.tracking.pose_error import PoseError
from water_perception.tracking.poses import LOOP
from water_perception.tracking.settings import TrackerSettings
from water_perception.tracking.sightings import Sightings, sight
from water_perception.tracking.table import Table, Tracks
from water_perception.tracking.view import View

log = logging.getLogger(__name__)

JOSTLE = 0.012
"""Metres that waves move an object in a second, as a random walk."""
EDDY_TIME, WILFUL = 200.0, 0.005
"""Seconds in which a drifting object's leeway becomes another, and the m/s in a second for others."""
FOLLOWED = 2.0
"""Seconds, or four frames if that is longer, after which an unseen track is only remembered."""
PICTURE = 0.15
"""The area among bearings over which a camera's false boxes are spread."""
TIDY_PERIOD = 0.5
JUMP_DOUBT = 1.0
"""Seconds for which the boxes may tell a jump of the frame from a sudden move of the boat."""
MAX_CLASSES = 1000


@dataclass
class _Feed:
    """What is known of one camera."""

    index: int
    stamp: float
    period: float = 0.0
    adapted: float = -np.inf
    strays: float = 0.5
    """Boxes in an image that match no track, as a running mean."""
    gain: np.ndarray = field(default_factory=lambda: np.ones(2))

    @property
    def followed(self) -> float:
        """Seconds for which an unseen track still takes this camera's boxes."""
        return max(FOLLOWED, 4 * self.period)


class Tracker:
    """Keeps a map of floating things from boxes and camera poses, in metres and seconds.

    Args:
        settings: By default, ``TrackerSettings()``.
        ids: Where ids come from. By default they count from 1.
    """

    def __init__(self, settings: TrackerSettings | None = None, *, ids: Ids | None = None) -> None:
        self.settings = settings or TrackerSettings()
        self.ids = ids or Ids()
        self._collector = parse_polygon(self.settings.collector, "collector")
        self.resets = 0
        self.moved: Jump | None = None
        """The change of frame that the last update followed, for those who keep more in that frame."""
        self.reset()

    def reset(self) -> None:
        """Forget everything but which ids have been used."""
        self.stamp = -np.inf
        """The time for which the tracks hold."""
        self.box_ids = np.empty(0, np.int64)
        """For each box of the last update, the id of its track, or 0."""
        self.table, self.common = Table.empty(), Common()
        self.current, self._error = (
            Current(self.common, self.table),
            PoseError(self.common, self.settings),
        )
        self.classes: list[str] = []
        self.resets += 1
        self._boat: np.ndarray | None = None
        self._doubted = np.inf
        self._targets: np.ndarray = np.empty(0, bool)
        self._feeds: dict[str, _Feed] = {}
        self._watch = JumpWatch()
        self._jump: Jump | None = None
        self._tidied = -np.inf

    def update(
        self, stamp: float, found: Detections, view: View, classes: Sequence[str] = ("debris",)
    ) -> Tracks:
        """Take one image's boxes, also if there are none. ``classes`` names their ``class_id``."""
        _check(stamp, found, classes)
        if view.name in self._feeds and stamp < self._feeds[view.name].stamp - LOOP:
            log.warning("Time jumped back, so the map starts afresh")
            self.reset()
        self.box_ids, self.moved = np.zeros(len(found), np.int64), None
        feed = self._feeds.setdefault(view.name, _Feed(len(self._feeds), -np.inf))
        if stamp <= feed.stamp:  # The same image again is no new evidence.
            return self.tracks
        dt = min(stamp - feed.stamp, 1.0)
        feed.period = min(stamp - feed.stamp, 2 * feed.period + 0.5)
        feed.stamp = stamp
        kind = self._index_classes(classes)[found.class_id]
        if view.boat is not None:
            self.sail(stamp, view.boat)
        self._advance(stamp, view)

        def sighted(seen_from: View) -> Sightings:
            return sight(found, self._targets[kind], seen_from, self.settings, feed.gain)

        before, self._boat, view = self._boat, view.boat, self._error.corrected(view)
        if self._jump_in_doubt(stamp, view, sighted):
            return self.tracks
        sightings = sighted(view)
        rows, used = self._follow(sightings, found, view, feed, dt)
        box = sightings.box[used]
        presence.credit(
            self.table, rows, stamp, sightings.size[used], found.score[box], kind[box], view
        )
        self.table.camera[rows] = feed.index
        presence.count_misses(self.table, rows, view, view.reach(self.settings.max_range), dt)
        self.box_ids[box] = self._confirm(rows, view)
        if self.stamp - self._tidied >= TIDY_PERIOD or len(self.table) > MAX_TRACKS:
            self._tidy()
        if self._collector is not None and view.boat is not None and before is not None:
            swept = presence.swept(self.table, self._collector, before, view.boat)
            self._drop(swept[self._is_target(swept)])
        return self.tracks

    def sail(self, stamp: float, boat: np.ndarray) -> None:
        """Tell of the boat's x, y and heading between images, so that a jump there is noticed too."""
        if jump := self._watch.step(stamp, boat):
            self._jump = self._jump.then(jump) if self._jump else jump

    def retire(self, ids: Iterable[int]) -> int:
        """Remove the tracks of things that were collected, and return how many there were."""
        gone = np.flatnonzero(np.isin(self.table.id, list(ids)) & (self.table.id > 0))
        self._drop(gone)
        return len(gone)

    @property
    def tracks(self) -> Tracks:
        """The confirmed tracks, in view or remembered, by id."""
        table = self.table
        rows = np.flatnonzero((table.id > 0) & (table.absent < self.settings.forget_time))
        rows = rows[np.argsort(table.id[rows])]
        kind = table.votes[rows].argmax(1) if len(rows) else rows
        position, covariance = table.position.take(rows, 0), table.covariance().take(rows, 0)
        for axis in 0, 1:  # A box shows the near edge, and not how far behind that the middle lies.
            covariance[:, axis, axis] += (0.12 * table.size[rows]) ** 2
        return Tracks(
            id=table.id[rows],
            position=position,
            velocity=self.current.at(position) + table.mean.take(rows, 0)[:, LEEWAY],
            covariance=covariance,
            last_seen=table.seen[rows],
            size=table.size[rows],
            score=table.score[rows],
            class_name=np.array(self.classes, object)[kind],
            target=self._targets[kind],
        )

    @property
    def undecided(self) -> bool:
        """Whether something is in view that may yet be confirmed."""
        return bool((self.table.id == 0).any())

    @property
    def frame_in_doubt(self) -> bool:
        """Whether the pose has just jumped, and it is not yet known if the map must follow."""
        return self._jump is not None

    @property
    def boat_speed(self) -> float:
        return self._watch.speed

    def resume(
        self, stamp: float, table: Table, classes: Sequence[str], current: SavedCurrent
    ) -> None:
        """Go on from a saved map."""
        self.stamp, self.table, self.classes = stamp, table, []
        self._index_classes(classes)
        self.current.resume(current, stamp)

    def _index_classes(self, names: Sequence[str]) -> np.ndarray:
        """Each name's column among the votes, which is added if it is new."""
        if new := [name for name in dict.fromkeys(names) if name not in self.classes]:
            if len(self.classes) + len(new) > MAX_CLASSES:
                raise WaterPerceptionError(f"over {MAX_CLASSES} class names: check class_id")
            self.classes += new
            self._targets = np.array(
                [is_among(name, self.settings.target_classes) for name in self.classes]
            )
            self.table.votes = np.pad(
                self.table.votes, ((0, 0), (0, len(self.classes) - self.table.votes.shape[1]))
            )
        return np.array([self.classes.index(name) for name in names], int)

    def _is_target(self, rows: np.ndarray) -> np.ndarray:
        return self._targets[self.table.votes[rows].argmax(1) if len(rows) else rows]

    def _advance(self, stamp: float, view: View) -> None:
        table, dt = self.table, max(stamp - self.stamp, 0)
        self.stamp = max(self.stamp, stamp)
        if len(table) and dt:
            self.current.carry(table, dt)
            glide(
                table,
                dt,
                JOSTLE,
                np.where(table.adrift, self.current.spread / EDDY_TIME**0.5, WILFUL),
            )
        self.current.age(table, self.stamp, view.foot)
        self._error.advance(table, view, dt, self._watch)

    def _jump_in_doubt(
        self, stamp: float, view: View, sighted: Callable[[View], Sightings]
    ) -> bool:
        """Move the map along with a jump of its frame, so that nothing is mapped twice."""
        if not self._jump:
            return False
        jump, table, error = self._jump, self.table, self._error.shared(view)
        known, undone = np.flatnonzero(table.id > 0), jump.undone(view)
        stayed, followed = (
            len(
                matching.match(
                    table, known, sighted(each), each, error, camera=-1, clutter=1
                ).sighting
            )
            for each in (view, undone)
        )
        self._doubted = min(self._doubted, stamp)
        if stayed == followed and len(known) and stamp - self._doubted < JUMP_DOUBT:
            return True
        missing = (table.seen[known] > jump.stamp - JUMP_DOUBT) & undone.sees(table.position[known])
        if followed > stayed or (
            followed == stayed and jump.displaced and (followed or not missing.any())
        ):
            log.warning("The boat's pose jumped, and the map was moved with it")
            jump.move(table)
            self.current.move(jump.rotation, jump.shift)
            self.moved = jump
        self._jump, self._doubted = None, np.inf
        return False

    def _follow(
        self, found: Sightings, boxes: Detections, view: View, feed: _Feed, dt: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """Update the tracks that match, and start others. Returns the rows with their sightings."""
        table, error, lag = self.table, self._error.shared(view), self.stamp - feed.stamp
        rows = np.flatnonzero((self.stamp - table.seen <= feed.followed) & (table.evidence >= 0))
        back = lag and lag * (self.current.at(table.position[rows]) + table.mean[rows, LEEWAY])
        clutter = (feed.strays + 0.1) / PICTURE
        taken, evidence, weight, plain = matching.match(
            table, rows, found, view, error, camera=feed.index, clutter=clutter, back=back
        )
        trusted = plain & (table.id[evidence.track] > 0)
        if feed.stamp - feed.adapted >= TIDY_PERIOD:
            feed.gain = matching.adapt(
                feed.gain, table, evidence[trusted], found.bearing[taken[trusted]]
            )
            feed.adapted = feed.stamp
        feed.strays += min(dt / 5, 0.05) * (
            min(len(found) - len(taken), 2 * feed.strays + 2) - feed.strays
        )
        table.evidence[evidence.track] -= 1 - weight
        spare = np.ones(len(found), bool)
        spare[taken] = False
        new = np.flatnonzero(spare)
        if len(new):
            # A box with a track comes first.
            rank = np.where(spare, boxes.score[found.box], np.inf)
            new = new[~association.nested(boxes.xyxy[found.box], rank, new)]
            states = matching.first_states(found[new], view, error, self.current.speed)
            self.table = table + Table.started(states, feed.stamp, len(self.classes))
        before = self._error.snapshot()
        observe(self.table, self.common, evidence, trusted)
        matching.loosen(self.table, evidence.track, view, dt)
        self._error.adapt(before, dt)
        rows = np.concatenate([evidence.track, np.arange(len(table), len(self.table))])
        return rows, np.concatenate([taken, new])

    def _confirm(self, seen: np.ndarray, view: View) -> np.ndarray:
        """Give ripe tracks an old id or a new one, and return the id of each seen row."""
        table, ripe = self.table, presence.ripe(self.table, seen, view, self.settings.confirm_time)
        if not len(ripe):
            return table.id[seen]
        known, old, new = identity.recognise(table, ripe, self.stamp)
        table.id[new], table.id[known] = self.ids.take(len(new)), table.id[old]
        ids = table.id[seen]
        self._merge(known, old)
        return ids

    def _merge(self, new: np.ndarray, old: np.ndarray) -> None:
        if len(new):
            identity.merge(self.table, self.common, new, old)
            self._drop(new)

    def _drop(self, rows: np.ndarray) -> None:
        if len(rows):
            self.table = self.table[np.delete(np.arange(len(self.table)), rows)]

    def _tidy(self) -> None:
        """What need not be done for every image."""
        followed = max(each.followed for each in self._feeds.values())
        self._drop(presence.expired(self.table, self.stamp, followed, self.settings))
        fresh = np.flatnonzero((self.table.id > 0) & (self.stamp - self.table.seen < followed))
        self._merge(*identity.twins(self.table, fresh))
        patient = ~self._is_target(np.arange(len(self.table)))
        self.current.sort_out(self.table, self.table.seen > self._tidied, patient, self.stamp)
        self._tidied = self.stamp


def _check(stamp: float, found: Detections, classes: Sequence[str]) -> None:
    if not np.isfinite(stamp):
        raise WaterPerceptionError("the stamp is not a finite number of seconds")
    if len(found) > MAX_CANDIDATES:
        raise WaterPerceptionError(
            f"{len(found)} boxes are over the limit of {MAX_CANDIDATES}: raise the detector's threshold"
        )
    if len(found) and not 0 <= found.class_id.min() <= found.class_id.max() < len(classes):
        raise WaterPerceptionError("a class_id has no name: pass the detector's classes to update")
