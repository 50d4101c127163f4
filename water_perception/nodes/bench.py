"""The real nodes under load from cameras: latency, frames served, CPU time, memory and start."""

import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from statistics import median
from typing import Any

import numpy as np
import psutil

from water_perception.errors import WaterPerceptionError
from water_perception.evaluation.bench.soak import growth_percent
from water_perception.nodes.children import START_TIMEOUT, check_running, child
from water_perception.nodes.running import keep_to_this_machine, ros_session
from water_perception.progress import track

WARM_UP, DRAIN = 2.0, 0.5
"""Seconds of load before anything is counted, and of waiting for the last answers."""
RESTARTS = 3
"""DDS discovery now and then takes a second or more, so the detector's start is a median."""
ANSWERS = {"detector": "detections", "tracker": "tracked"}


class Load:
    """Shoots at a steady rate, and takes the answers in between."""

    def __init__(self, cameras: Any, rate: float, stop: threading.Event) -> None:
        from rclpy.executors import SingleThreadedExecutor

        self.cameras, self.children = cameras, list[subprocess.Popen]()
        self._period, self._stop, self._due = 1 / rate, stop, 0.0
        self.executor = SingleThreadedExecutor()
        self.executor.add_node(cameras)

    def run(self, seconds: float, done: Callable[[], Any] = bool, *, shoot: bool = True) -> None:
        end = time.monotonic() + seconds
        while (now := time.monotonic()) < end and not done():
            if self._stop.is_set():
                raise KeyboardInterrupt
            if now >= self._due:
                self._due = max(self._due + self._period, now + self._period / 2)
                check_running(self.children)
                if shoot:
                    self.cameras.shoot()
            self.executor.spin_once(timeout_sec=max(0.0, min(self._due, end) - time.monotonic()))

    def start(self, stack: ExitStack, name: str, parameters: dict[str, Any]) -> float:
        """The seconds from starting the node to its first answer."""
        self.run(DRAIN, shoot=False)
        self.cameras.start_afresh()
        started = time.monotonic()
        self.children.append(stack.enter_context(child(name, parameters)))
        stack.callback(self.children.pop)
        self.run(START_TIMEOUT, answered := lambda: self.cameras.latencies[ANSWERS[name]])
        check_running(self.children, late=not answered())
        return time.monotonic() - started


def measure_nodes(
    frames: Sequence[np.ndarray],
    detecting: dict[str, Any],
    *,
    cameras: int,
    rate: float,
    seconds: int,
    jpeg: bool,
    tracker: bool,
) -> dict[str, dict[str, float]]:
    """Figures for each node. They run on loopback, in a DDS domain of their own."""
    keep_to_this_machine()
    with ros_session(["bench"]) as stop, ExitStack() as stack:
        from water_perception.nodes.bench_cameras import FOV, BenchCameras

        source = BenchCameras(cameras, frames, jpeg=jpeg)
        stack.callback(source.destroy_node)
        load = Load(source, rate, stop)
        stack.callback(load.executor.shutdown)
        parameters = {**detecting, "cameras": source.topics, "camera_fov": FOV, "first_id": 1}
        restarts = []
        for _ in range(RESTARTS):
            with ExitStack() as once:
                restarts.append(load.start(once, "detector", parameters))
        names = ["detector", *["tracker"] * tracker]
        starts = [load.start(stack, name, parameters) for name in names]
        starts[0] = median([*restarts[1:], starts[0]])  # The first start of a model compiles it.
        return {
            name: {"start_s": round(start, 2), **figures}
            for name, start, figures in zip(names, starts, watch(load, seconds), strict=True)
        }


def watch(load: Load, seconds: int) -> list[dict[str, float]]:
    processes, cameras = [psutil.Process(each.pid) for each in load.children], load.cameras
    load.run(WARM_UP)
    load.run(DRAIN, shoot=False)
    cameras.start_afresh()
    before, memory = [sum(each.cpu_times()[:2]) for each in processes], []
    for _ in track(range(seconds), "timing"):
        load.run(1)
        memory.append([each.memory_info().rss / 2**20 for each in processes])
    load.run(DRAIN, shoot=False)
    results = []
    for answer, process, cpu, sizes in zip(
        ANSWERS.values(), processes, before, np.transpose(memory), strict=False
    ):
        latencies = cameras.latencies[answer]
        if not latencies:
            raise WaterPerceptionError(
                f"no image got its {answer} message: lower --rate or --cameras"
            )
        p50, p99 = np.percentile(latencies, [50, 99]) * 1000
        figures = {
            "served_percent": 100 * len(latencies) / max(cameras.sent, 1),
            "p50_ms": p50,
            "p99_ms": p99,
            "cpu_ms": 1000 * (sum(process.cpu_times()[:2]) - cpu) / len(latencies),
            "memory_mb": sizes.max(),
            "growth_percent": growth_percent(sizes),
        }
        results.append({key: round(float(value), 1) for key, value in figures.items()})
    return results
