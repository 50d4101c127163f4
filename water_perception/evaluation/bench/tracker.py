"""The tracker's quality and speed, beside Ultralytics' ByteTrack with its boxes put on the water."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

import water_perception.models  # noqa: F401
from water_perception.detection.boxes import Detections
from water_perception.evaluation import trials
from water_perception.progress import track
from water_perception.simulation.scenario import Scenario
from water_perception.tracking.camera import Camera
from water_perception.tracking.settings import TrackerSettings
from water_perception.tracking.sightings import sight
from water_perception.tracking.tracker import Tracker
from water_perception.tracking.view import View, mounted

# isort: split
from ultralytics.engine.results import Boxes  # After `models` set it offline.
from ultralytics.trackers.byte_tracker import BYTETracker
from ultralytics.utils import ROOT, YAML, IterableSimpleNamespace

CASES: dict[str, dict[str, Any]] = {
    "standard": {},
    "1 degree of attitude error": {"attitude_error": 1},
    "no roll or pitch": {"level": True},
    "5 cm of noise in each position": {"position_jitter": 0.05},
    "stamps 0.1 s late": {"stamp_delay": 0.1},
    "0.3 m/s current": {"current": 0.3},
    "current sheared by 0.005/s": {"shear": 0.005},
    "four dense patches": {"patches": 4, "litter": 40},
    "60% recall, 4 false boxes": {"recall": 0.6, "false_boxes": 4},
    "2 Hz": {"rate": 2},
    "30 Hz": {"rate": 30},
}
PATROL, COLLECTING = 150.0, 300.0
"""Seconds: two and a half laps of a minute, and time for the planner to finish."""


def bytetrack() -> trials.Update:
    tracker = BYTETracker(
        IterableSimpleNamespace(**YAML.load(ROOT / "cfg/trackers/bytetrack.yaml"))
    )
    settings = TrackerSettings()

    def update(stamp: float, found: Detections, view: View) -> trials.Published:
        rows = np.column_stack([found.xyxy, found.score, found.class_id])
        followed = tracker.update(Boxes(rows, tuple(view.camera.size[::-1]))).reshape(-1, 8)
        boxes, box_ids = followed[:, 7].astype(int), np.zeros(len(found), int)
        placed = sight(found[boxes], np.ones(len(boxes), bool), view, settings, np.ones(2))
        ids = box_ids[boxes[placed.box]] = followed[placed.box, 4].astype(int)
        return ids, placed.point, None, box_ids

    return update


def compare_trackers(first_seed: int, runs: int, *, all_cases: bool) -> dict[str, Any]:
    seeds, quality = range(first_seed, first_seed + runs), {}
    for name in track(list(CASES)[: None if all_cases else 1], "tracking"):
        patrols = [trials.patrol(Scenario(seed=seed, **CASES[name]), PATROL) for seed in seeds]
        quality[name] = {
            "ours": trials.score_tracker(trials.ours, patrols),
            "bytetrack": trials.score_tracker(bytetrack, patrols),
        }
    seen, taken = np.sum(
        [trials.collect(Scenario(seed=seed), COLLECTING) for seed in track(seeds, "collecting")], 0
    )
    return {
        "quality": quality,
        "planner": {"seen": int(seen), "collected": int(taken)},
        "speed": {
            f"{5 * count} tracks, {count} boxes": time_updates(count) for count in (100, 1000)
        },
    }


def time_updates(count: int, frames: int = 40) -> dict[str, float]:
    """A camera on a mast visits five fields of ``count`` objects, and is timed on the last.

    ByteTrack keeps only the tracks in view, so it has a fifth as many.
    """
    rng, side = np.random.default_rng(0), int(np.ceil(count**0.5))
    camera, height = Camera.from_fov((3840, 2160), 40), 0.3 * count**0.5 + 2
    centres = (
        np.indices((side, side)).reshape(2, -1).T[:count] + rng.uniform(0.3, 0.7, (count, 2))
    ) / side
    centres = (0.05 + 0.9 * centres) * camera.size
    half, inputs = 0.02 * camera.matrix[0, 0] / height, []
    for frame in range(5 * frames):
        pose = mounted(height, 60)
        pose[0, 3] = 100 * (frame // frames)
        xyxy = np.hstack([centres - half, centres + half]) + rng.normal(0, 1, (count, 4))
        found = Detections(
            xyxy.astype(np.float32), np.full(count, 0.8, np.float32), np.zeros(count, np.int64)
        )
        inputs.append((frame / 10, found, View(camera=camera, pose=pose)))

    def mean_ms(update: Callable[..., Any], steps: Sequence[tuple]) -> float:
        clock = []
        for step in steps:
            update(*step)
            clock.append(time.perf_counter())
        return round(1000 * float(np.diff(clock[-frames // 2 - 1 :]).mean()), 2)

    tracker = Tracker()
    times = {
        "ours_ms": mean_ms(tracker.update, inputs),
        "bytetrack_ms": mean_ms(bytetrack(), inputs[-frames:]),
    }
    return {"tracks": len(tracker.tracks), **times}
