"""The demo: the simulator, the detector, the tracker and the example planner, over DDS."""

import os
import subprocess
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from water_perception.detection.catalog import DEFAULT_MODEL
from water_perception.errors import WaterPerceptionError
from water_perception.messages.topics import ROUTE_TOPIC
from water_perception.nodes.children import START_TIMEOUT, check_running, child
from water_perception.nodes.parameters import NODES, SimulatorParameters
from water_perception.nodes.running import (
    keep_to_this_machine,
    ros_session,
    spin,
)
from water_perception.progress import track
from water_perception.simulation.world import TRACKERS_COLLECTOR, World

SETTING = ["width=960", "litter=8", "area=8", "rate=8", "patrol=false"]


def run_demo(
    folder: Path, seconds: float, settings: SimulatorParameters, model: str | None
) -> dict[str, Any]:
    keep_to_this_machine()
    os.environ["ROS_LOG_DIR"] = str(folder.absolute() / "logs")
    with ros_session(["demo"]) as stop, ExitStack() as stack:
        from water_perception.nodes.demo_recorder import DemoRecorder
        from water_perception.nodes.example_planner import ExamplePlannerNode
        from water_perception.nodes.simulator import SimulatorNode

        values = {"model": model or DEFAULT_MODEL, "collector": TRACKERS_COLLECTOR, "first_id": 1}
        children = [stack.enter_context(child(name, values)) for name in NODES]
        simulator, planner = SimulatorNode(settings), ExamplePlannerNode()
        stack.callback(simulator.destroy_node)
        stack.callback(planner.destroy_node)
        deadline = time.monotonic() + START_TIMEOUT
        while not (
            planner.count_publishers("label_info") and planner.count_publishers(ROUTE_TOPIC)
        ):
            if stop.wait(0.05):
                raise KeyboardInterrupt
            check_running(children, late=time.monotonic() > deadline)
        simulator.autostart()
        recorder = DemoRecorder(simulator.world, folder)
        stack.callback(recorder.destroy_node)
        with ThreadPoolExecutor(1) as pool:
            spinning = pool.submit(spin, [simulator, planner, recorder], stop)
            try:
                _wait(seconds, stop, children, simulator.world)
            finally:
                stop.set()
            spinning.result()
        recorder.finish()
        if not recorder.frames:
            raise WaterPerceptionError(f"no image made it through the nodes: see {folder / 'logs'}")
        afloat = simulator.world.afloat
        return {
            "litter": len(afloat),
            "seen": len(recorder.seen),
            "collected": int((~afloat).sum()),
            "video": str(folder / "demo.mp4"),
            "map": str(folder / "map.png"),
        }


def _wait(
    seconds: float, stop: threading.Event, children: Sequence[subprocess.Popen], world: World
) -> None:
    for _ in track(range(round(seconds)), "collecting"):
        done = len(world.afloat) and not world.afloat.any()
        if stop.wait(1) or done:
            return
        check_running(children)
