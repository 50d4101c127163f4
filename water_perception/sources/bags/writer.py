"""Writing a ROS 2 bag."""

from pathlib import Path
from typing import Any

from rosbags.interfaces import (
    Qos,
    QosDurability,
    QosHistory,
    QosLiveliness,
    QosReliability,
    QosTime,
)
from rosbags.rosbag2 import StoragePlugin, Writer

from water_perception.messages.typestore import typestore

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
LATCHED_TOPICS = "/tf_static", "/debris/density"


class BagWriter:
    """MCAP with the message definitions inside, into a new or empty folder."""

    def __init__(self, folder: Path) -> None:
        if folder.exists():
            folder.rmdir()  # rosbags insists on making it.
        self._writer = Writer(folder, version=8, storage_plugin=StoragePlugin.MCAP)
        self._connections: dict[str, Any] = {}

    def __enter__(self) -> "BagWriter":
        self._writer.open()
        return self

    def __exit__(self, *_: object) -> None:
        self._writer.close()

    def write(self, topic: str, time: int, message: Any) -> None:
        """A rosbags message, at a time in nanoseconds."""
        topic, kind = f"/{topic.lstrip('/')}", message.__msgtype__
        if topic not in self._connections:
            self._connections[topic] = self._writer.add_connection(
                topic,
                kind,
                typestore=typestore(),
                offered_qos_profiles=[LATCHED] * (topic in LATCHED_TOPICS),
            )
        self._writer.write(self._connections[topic], time, typestore().serialize_cdr(message, kind))
