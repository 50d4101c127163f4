"""Hours of simulated patrol through the tracker, to show that its memory and its speed hold."""

import time
from typing import Any

import numpy as np
import psutil

from water_perception.evaluation import trials
from water_perception.progress import track
from water_perception.simulation.scenario import Scenario
from water_perception.simulation.world import World
from water_perception.tracking.route import Router
from water_perception.tracking.settings import MapSettings
from water_perception.tracking.tracker import Tracker

SETTLED = 0.2
"""The share of a run after which memory is taken to have settled."""


def growth_percent(sizes: np.ndarray) -> float:
    return float(100 * (sizes[-1] / sizes[int(SETTLED * len(sizes))] - 1))


def soak_tracker(minutes: int, rate: float, seed: int) -> dict[str, float]:
    """The standard case, in which new litter drifts in as the old drifts out. Times are CPU time."""
    world, settings = World(Scenario(seed=seed, rate=rate)), MapSettings()
    tracker, router, side = Tracker(settings), Router(settings), world.scenario.area
    times = np.full((minutes, round(60 * rate)), np.nan, np.float32)
    sizes, most = np.empty(minutes), 0
    for minute in track(range(minutes), "simulated minutes"):
        world.litter = world.centre + (world.litter - world.centre + side / 2) % side - side / 2
        for index, shot in enumerate(trials.shots(world, 60, world.patrol)):
            assert shot.view.boat is not None
            started = time.thread_time()
            router.plan(tracker.update(shot.stamp, shot.found, shot.view), shot.view.boat)
            times[minute, index] = 1000 * (time.thread_time() - started)
        sizes[minute], most = (
            psutil.Process().memory_info().rss / 2**20,
            max(most, len(tracker.table)),
        )
    figures: dict[str, Any] = {
        "p50_ms": np.percentile(times, 50),
        "p99_ms": np.percentile(times, 99),
        "memory_mb": sizes.max(),
        "growth_percent": growth_percent(sizes),
        "most_tracks": most,
        "ids": tracker.ids.next - 1,
    }
    return {key: round(float(value), 2) for key, value in figures.items()}
