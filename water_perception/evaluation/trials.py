"""Trackers run on simulated noisy detections, and scored against the truth."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from water_perception.detection.boxes import Detections
from water_perception.simulation.noisy import NoisyDetector
from water_perception.simulation.scenario import Scenario
from water_perception.simulation.steering import steer
from water_perception.simulation.world import TRACKERS_COLLECTOR, World
from water_perception.tracking.matrices import mahalanobis
from water_perception.tracking.poses import planar
from water_perception.tracking.route import Router
from water_perception.tracking.settings import MapSettings
from water_perception.tracking.tracker import Tracker
from water_perception.tracking.view import View, lengths

NEAR = 10.0
ON_TARGET = 2.0
"""Metres within which a track must lie to count as carrying its object's id."""
ELLIPSE_95 = 5.991

Published = tuple[np.ndarray, np.ndarray, np.ndarray | None, np.ndarray]
"""Ids, positions, covariances if there are any, and the id that each box was given, or 0."""
Update = Callable[[float, Detections, View], Published]


@dataclass(frozen=True, eq=False)
class Shot:
    """One image of a trial, with the truth."""

    stamp: float
    found: Detections
    view: View
    sources: np.ndarray
    litter: np.ndarray
    near: np.ndarray
    """The objects that are in the picture and within NEAR."""


def shots(
    world: World,
    seconds: float,
    command: Callable[[], tuple[float, float]],
    *,
    collect: bool = False,
) -> Iterator[Shot]:
    scenario, detector = world.scenario, NoisyDetector(world)
    for _ in range(round(seconds * scenario.rate)):
        (found, sources), litter, shown = detector.detect(), world.litter, world.visible(NEAR)[0]
        order = command()
        world.step(scenario.stamp_delay, *order, collect=collect)
        boat = world.pose(reported=True)
        view = View(
            camera=world.camera,
            pose=boat @ world.mount,
            water=boat[2, 3],
            boat=planar(boat),
            level=scenario.level,
        )
        yield Shot(world.time, found, view, sources, litter, shown)
        world.step(1 / scenario.rate - scenario.stamp_delay, *order, collect=collect)


def ours() -> Update:
    tracker = Tracker()

    def update(stamp: float, found: Detections, view: View) -> Published:
        tracks = tracker.update(stamp, found, view)
        return tracks.id, tracks.position, tracks.covariance, tracker.box_ids

    return update


def patrol(scenario: Scenario, seconds: float) -> list[Shot]:
    world = World(scenario)
    return list(shots(world, seconds, world.patrol))


def score_tracker(make: Callable[[], Update], runs: Sequence[Sequence[Shot]]) -> dict[str, float]:
    """An id belongs to the object that gave it most boxes. An object's one id is its most used."""
    ids = objects = chances = 0
    near_errors, errors, inside = [], [], []
    for run in runs:
        update, votes = make(), defaultdict[int, Counter](Counter)
        outputs = [update(shot.stamp, shot.found, shot.view) for shot in run]
        for shot, (*_, box_ids) in zip(run, outputs, strict=True):
            for each, source in zip(box_ids[box_ids > 0], shot.sources[box_ids > 0], strict=True):
                votes[each][source] += 1
        ranked = sorted((*count.most_common(1)[0][::-1], each) for each, count in votes.items())
        owner = {each: source for _, source, each in ranked if source >= 0}
        main = {source: each for each, source in owner.items()}
        ids += len({each for output in outputs for each in output[0]})
        objects += len(main)
        for shot, (published, position, cov, _) in zip(run, outputs, strict=True):
            source = np.array([owner.get(each, -1) for each in published], int)
            miss = position - shot.litter[source]
            distance = np.where(source >= 0, lengths(miss), np.inf)
            own = np.isin(published, [main[each] for each in shot.near if each in main])
            chances += len(shot.near)
            near_errors += distance[own].tolist()
            errors += distance.tolist()
            if cov is not None:
                inside += ((mahalanobis(cov, miss) < ELLIPSE_95) & (source >= 0)).tolist()
    scores: dict[str, Any] = {
        "ids_per_object": ids / max(objects, 1),
        "id_held": np.sum(np.array(near_errors) < ON_TARGET) / max(chances, 1),
        "error_near_m": np.median(near_errors or [np.inf]),
        "error_all_m": np.median(errors or [np.inf]),
    }
    return {
        key: round(float(value), 3)
        for key, value in (scores | ({"in_95_ellipse": np.mean(inside)} if inside else {})).items()
    }


def collect(scenario: Scenario, seconds: float) -> tuple[int, int]:
    """Let the example planner steer. Returns how many objects were detected, and how many it took."""
    settings = MapSettings(collector=TRACKERS_COLLECTOR, cruise_speed=scenario.speed)
    world, tracker, router = World(scenario), Tracker(settings), Router(settings)
    orders, seen = [(0.0, 0.0)], set()
    for shot in shots(world, seconds, orders.pop, collect=True):
        assert shot.view.boat is not None
        route = router.plan(tracker.update(shot.stamp, shot.found, shot.view), shot.view.boat)
        orders.append(steer(shot.view.boat.tolist(), route.tolist(), scenario.speed))
        seen |= set(shot.sources[shot.sources >= 0])
    return len(seen), int((~world.afloat[list(seen)]).sum())
