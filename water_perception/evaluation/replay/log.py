"""What can be said of a replay without any truth: counts, rates, gaps, timing and paths."""

import math
from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from water_perception.evaluation.replay.job import Job
from water_perception.evaluation.replay.shots import Shot

GAP = 2.5
"""An interval of this many usual ones is a gap."""
LISTED = 20
STEP = 0.3
"""Metres between the points of a path."""


@dataclass
class Trail:
    label: str = ""
    target: bool = True
    points: array = field(default_factory=lambda: array("d"))
    end: tuple[float, float] = (math.inf, math.inf)

    def extend(self, x: float, y: float) -> None:
        self.end = x, y
        if not self.points or math.hypot(x - self.points[-2], y - self.points[-1]) > STEP:
            self.points.extend(self.end)

    def path(self) -> np.ndarray:
        return np.reshape([*self.points, *self.end], (-1, 2))


class Log:
    def __init__(self, job: Job) -> None:
        self._job = job
        self.timeline = array("d")
        """For each frame: its camera, stamp, seconds into the bag, boxes and tracks."""
        self.stages: dict[str, array] = defaultdict(lambda: array("f"))
        self.boat, self.trails = Trail(), defaultdict[int, Trail](Trail)
        self._classes: Counter[str] = Counter()
        self._faults: dict[str, Counter[str]] = {"unreadable": Counter(), "untracked": Counter()}

    def add(self, shot: Shot) -> None:
        tracks = shot.tracks
        assert tracks is not None
        self.timeline.extend(
            (
                shot.camera,
                shot.stamp,
                (shot.time - self._job.bag.start) / 1e9,
                len(shot.found),
                len(tracks),
            )
        )
        for stage, milliseconds in shot.milliseconds.items():
            self.stages[stage].append(milliseconds)
        self._classes.update(shot.classes[each] for each in shot.found.class_id.tolist())
        for kind, faults in self._faults.items():
            if fault := getattr(shot, kind):
                fault = (kind == "untracked" and self._job.no_pose) or fault
                faults[fault if fault in faults or len(faults) < LISTED else "other causes"] += 1
        if shot.view:
            self.boat.extend(*(shot.view.foot if shot.view.boat is None else shot.view.boat[:2]))
            columns = tracks.id, tracks.position, tracks.class_name, tracks.target
            for track, position, name, target in zip(
                *(each.tolist() for each in columns), strict=True
            ):
                trail = self.trails[track]
                trail.label, trail.target = name, target
                trail.extend(*position)

    @property
    def table(self) -> np.ndarray:
        return np.reshape(self.timeline, (-1, 5))

    def summary(self) -> dict[str, Any]:
        table, inputs = self.table, self._job.inputs
        unreadable, untracked = (faults.total() for faults in self._faults.values())
        return {
            "frames": len(table),
            "seconds": round(float(np.ptp(table[:, 2])), 3),
            "unreadable_frames": unreadable,
            "tracked_frames": len(table) - unreadable - untracked,
            "detections": self._classes.total(),
            "detections_by_class": dict(sorted(self._classes.items())),
            "tracks": len(self.trails),
            "final_tracks": int(table[-1, 4]),
            "cameras": {
                topic: {"camera_info": info, **_rhythm(table[table[:, 0] == camera])}
                for camera, (topic, info) in enumerate(
                    zip(inputs.frames, inputs.infos, strict=True)
                )
            },
            "why_unreadable": dict(self._faults["unreadable"].most_common()),
            "why_untracked": dict(self._faults["untracked"].most_common()),
        }

    def latencies(self) -> dict[str, dict[str, float]]:
        names = "p50", "p90", "p99", "max"
        return {
            stage: dict(
                zip(names, np.percentile(values, [50, 90, 99, 100]).round(2).tolist(), strict=True)
            )
            for stage, values in self.stages.items()
        }


def _rhythm(rows: np.ndarray) -> dict[str, Any]:
    """By the images' own stamps, or by the recorder's clock if those stand still."""
    steps = next(
        (each for each in np.diff(rows[:, 1:3], axis=0).T if len(each) and np.median(each) > 0),
        None,
    )
    if steps is None:
        return {"frames": len(rows), "rate_hz": 0, "gap_count": 0, "gaps": []}
    usual = np.median(steps)
    gaps = np.flatnonzero(steps > GAP * usual)
    longest = np.sort(gaps[np.argsort(-steps[gaps], kind="stable")[:LISTED]])
    return {
        "frames": len(rows),
        "rate_hz": round(1 / float(usual), 2),
        "gap_count": len(gaps),
        "gaps": [
            {"at": round(float(rows[at, 2]), 3), "seconds": round(float(steps[at]), 3)}
            for at in longest
        ],
    }
