"""A simulated patrol as a ROS 2 bag."""

from pathlib import Path

from water_perception.messages.typestore import build
from water_perception.progress import track
from water_perception.simulation.scenario import Scenario
from water_perception.simulation.topics import Sensors, Sent, poses_per_frame
from water_perception.simulation.world import World
from water_perception.sources.bags.writer import BagWriter

EPOCH = 1_700_000_000


def write_bag(folder: Path, scenario: Scenario, seconds: float, *, render: bool) -> None:
    world = World(scenario)
    sensors, parts = Sensors(world, EPOCH, render=render), poses_per_frame(world)
    with BagWriter(folder) as bag:

        def write(*messages: Sent) -> None:
            for topic, fields in messages:
                bag.write(
                    topic,
                    EPOCH * 10**9 + round(world.time * 1e9),
                    build(sensors.topics[topic], fields),
                )

        write(sensors.mounting(), *sensors.pose())
        for _ in track(range(max(1, round(seconds * scenario.rate))), "simulating"):
            write(*sensors.frame())
            for _ in range(parts):
                world.step(1 / scenario.rate / parts, *world.patrol())
                write(*sensors.pose())
