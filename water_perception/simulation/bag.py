"""A simulated patrol as a ROS 2 bag."""

from pathlib import Path

from rosbags.interfaces import (
    Qos,
    QosDurability,
    QosHistory,
    QosLiveliness,
    QosReliability,
    QosTime,
)
from rosbags.rosbag2 import StoragePlugin, Writer

from water_perception.messages.typestore import build, typestore
from water_perception.progress import track
from water_perception.simulation.scenario import Scenario
from water_perception.simulation.topics import Sensors, Sent, poses_per_frame
from water_perception.simulation.world import World

EPOCH = 1_700_000_000
UNLIMITED = QosTime(0, 0)
LATCHED = Qos(
    QosHistory.KEEP_LAST,
    1,
    QosReliability.RELIABLE,
    QosDurability.TRANSIENT_LOCAL,
    UNLIMITED,
    UNLIMITED,
    QosLiveliness.AUTOMATIC,
    UNLIMITED,
    False,
)


def write_bag(folder: Path, scenario: Scenario, seconds: float, *, render: bool) -> None:
    """Into an empty folder, as MCAP with the message definitions inside."""
    world, store = World(scenario), typestore()
    sensors, parts = Sensors(world, EPOCH, render=render), poses_per_frame(world)
    folder.rmdir()  # rosbags insists on making it.
    with Writer(folder, version=8, storage_plugin=StoragePlugin.MCAP) as writer:
        connections = {
            topic: writer.add_connection(
                f"/{topic.lstrip('/')}",
                kind,
                typestore=store,
                offered_qos_profiles=[LATCHED] * (topic == "/tf_static"),
            )
            for topic, kind in sensors.topics.items()
        }

        def write(*messages: Sent) -> None:
            for topic, fields in messages:
                kind, time = sensors.topics[topic], EPOCH * 10**9 + round(world.time * 1e9)
                writer.write(
                    connections[topic], time, store.serialize_cdr(build(kind, fields), kind)
                )

        write(sensors.mounting(), *sensors.pose())
        for _ in track(range(max(1, round(seconds * scenario.rate))), "simulating"):
            write(*sensors.frame())
            for _ in range(parts):
                world.step(1 / scenario.rate / parts, *world.patrol())
                write(*sensors.pose())
