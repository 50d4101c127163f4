"""Simulated bags, and the same messages again as other recorders store them."""

import sqlite3
from contextlib import closing

from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from water_perception.messages.typestore import typestore
from water_perception.simulation.bag import write_bag
from water_perception.simulation.scenario import Scenario
from water_perception.sources.bags.recording import Recording, decode

NOETIC_VISION = {
    "ObjectHypothesisWithPose": "int64 id\nfloat64 score\ngeometry_msgs/PoseWithCovariance pose",
    "BoundingBox2D": "geometry_msgs/Pose2D center\nfloat64 size_x\nfloat64 size_y",
    "Detection2D": "std_msgs/Header header\nObjectHypothesisWithPose[] results\nBoundingBox2D bbox",
    "Detection2DArray": "std_msgs/Header header\nDetection2D[] detections",
}


def simulated(folder, seconds, render=True, **scenario):
    write_bag(folder, Scenario(**scenario), seconds, render=render)
    return folder


def messages(path):
    """Rows of topic, time and message."""
    bag = Recording(path)
    return [(raw.channel.topic, raw.time, decode(raw)) for raw in bag.read(bag.counts)]


def write_ros2(folder, rows, storage="MCAP", compression=None, definitions=True):
    writer = rosbag2.Writer(folder, version=8, storage_plugin=rosbag2.StoragePlugin[storage])
    if compression:
        writer.set_compression(rosbag2.CompressionMode[compression], rosbag2.CompressionFormat.ZSTD)
    _write(writer, typestore(), typestore().serialize_cdr, rows)
    if not definitions:
        with closing(sqlite3.connect(next(folder.glob("*.db3")))) as database:
            database.executescript("DROP TABLE message_definitions; DROP TABLE schema;")
    return folder


def write_ros1(file, rows, compression=None):
    store = get_typestore(Stores.ROS1_NOETIC)
    types = get_types_from_msg(
        "geometry_msgs/TransformStamped[] transforms", "tf2_msgs/msg/TFMessage"
    )
    for name, text in NOETIC_VISION.items():
        types |= get_types_from_msg(text, f"vision_msgs/msg/{name}")
    store.register(types)

    def convert(kind, message):
        if kind == "geometry_msgs/msg/Pose2D":
            return store.types[kind](message.position.x, message.position.y, 0)
        if kind.endswith("WithPose"):
            return store.types[kind](0, message.hypothesis.score, message.pose)
        values = {}
        for name, (_, form) in store.fielddefs[kind][1]:
            value = getattr(message, name.lower(), 0)
            if isinstance(value, list):
                value = [convert(form[0][1], each) for each in value]
            values[name] = convert(form, value) if isinstance(form, str) else value
        return store.types[kind](**values)

    writer = rosbag1.Writer(file)
    writer.chunk_threshold = 2**17
    if compression:
        writer.set_compression(writer.CompressionFormat[compression])
    kept = [
        (topic, time, convert(each.__msgtype__, each))
        for topic, time, each in rows
        if each.__msgtype__ in store.types
    ]
    _write(writer, store, store.serialize_ros1, kept)
    return file


def _write(writer, store, serialize, rows):
    connections = {}
    with writer:
        for topic, time, message in rows:
            kind = message.__msgtype__
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=store)
            writer.write(connections[topic], time, serialize(message, kind))


def cut(file, share, zeros=False):
    """As a power loss leaves it: shorter, or as long with the rest never written."""
    content = file.read_bytes()
    kept = content[: int(len(content) * share)]
    file.write_bytes(kept.ljust(len(content), b"\0") if zeros else kept)
    (file.parent / "metadata.yaml").unlink(missing_ok=True)
    return file
