"""MCAP and ROS 1 files: through their index if it is whole, and else record by record."""

import heapq
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from rosbags import rosbag1, rosbag2

from water_perception.sources.bags.parts import Channel, Part, Raw
from water_perception.sources.bags.salvage import Damaged, walk_mcap, walk_ros1

DISORDER = 2 * 10**8
"""Nanoseconds by which a recorder may write a message after a later one."""


class ChunkedPart(Part):
    def __init__(self, path: Path, *, ros1: bool) -> None:
        super().__init__(path)
        self._ros1, self._indexed = ros1, True
        try:
            with self._reader() as reader:
                if not (ros1 or reader.storage.chunks):
                    raise LookupError  # Without a chunk index, rosbags keeps to the file's order.
                for each in reader.connections:
                    self.counts[self._channel(each)] += each.msgcount
                self.start, self.end = reader.start_time, reader.end_time - 1
        except PermissionError:
            raise
        except Exception:  # A damaged index raises whatever its bytes lead rosbags to.
            self._indexed = False
            self.counts.clear()
            faults: list[Damaged] = []
            self.count(raw[:2] for raw in self._walk(faults))
            if faults or ros1:  # A whole MCAP file may have a profile that rosbags does not take.
                self.cut_short()

    def read(self, topics: Collection[str], start: int, stop: int) -> Iterator[Raw]:
        if self._indexed:
            try:
                with self._reader() as reader:
                    wanted = [each for each in reader.connections if each.topic in topics]
                    channels = {each.id: self._channel(each) for each in wanted}
                    for connection, time, data in (
                        reader.messages(wanted, start, stop) if wanted else ()
                    ):
                        start = time + 1
                        yield Raw(time, channels[connection.id], data)
                return
            except Exception:
                self.lose("has a damaged stretch, whose messages are lost")

        def walk(wanted: Collection[str]) -> Iterator[Raw]:
            return (
                raw
                for raw in self._walk([])
                if start <= raw.time < stop and raw.channel.topic in wanted
            )

        # A converter may write one topic after another.
        walks = (
            [walk([topic]) for topic in sorted(topics)]
            if self.disorder > DISORDER
            else [walk(topics)]
        )
        yield from heapq.merge(*walks, key=lambda raw: raw.time)

    def _reader(self) -> Any:
        return (rosbag1 if self._ros1 else rosbag2).Reader(self.path)

    def _channel(self, connection: Any) -> Channel:
        return Channel(connection.topic, connection.msgtype, connection.msgdef.data, self._ros1)

    def _walk(self, faults: list[Damaged]) -> Iterator[Raw]:
        with self.path.open("rb") as file:
            yield from (walk_ros1 if self._ros1 else walk_mcap)(file, faults)
