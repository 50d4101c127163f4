"""rosbag2's ``.db3`` files. rosbags would pass over the write-ahead log that a power loss leaves."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from pathlib import Path

from water_perception.errors import DataError, first_line
from water_perception.sources.bags.parts import Channel, Part, Raw
from water_perception.sources.bags.sqlite_pages import Pages, Row

SQLITE_MAGIC = b"SQLite format 3\0"


class SqlitePart(Part):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._rows: list[Row] | None = None
        """Where each message lies, once SQLite itself has refused the file."""
        self._log = path.with_name(f"{path.name}-wal")
        try:
            self._channels = self._read_channels()
        except sqlite3.Error as error:
            raise DataError(
                f"{path} has no list of topics left, or is not a bag ({first_line(error)})"
            ) from error
        try:
            with closing(self._connect()) as database:
                query = "SELECT topic_id, count(*), min(timestamp), max(timestamp) FROM messages GROUP BY 1"
                for topic, count, first, last in database.execute(query).fetchall():
                    self.counts[self._channels[topic]] += count
                    self.start, self.end = min(self.start, first), max(self.end, last)
            whole = self._has_log() or Pages.whole(path)
        except (sqlite3.Error, KeyError, TypeError):
            whole = False
        if not whole:
            self.counts.clear()
            self.start, self.end = Part(path).start, 0
            self.count((row.time, self._channels[row.topic]) for row in self._recover())
            self.cut_short()

    def read(self, topics: Collection[str], start: int, stop: int) -> Iterator[Raw]:
        wanted = [number for number, channel in self._channels.items() if channel.topic in topics]
        if self._rows is None:
            query = (
                "SELECT timestamp, topic_id, data FROM messages WHERE timestamp >= ? AND timestamp < ? "
                f"AND topic_id IN ({','.join('?' * len(wanted))}) ORDER BY timestamp, id"
            )
            with suppress(sqlite3.Error), closing(self._connect()) as database:
                for time, topic, data in database.execute(query, [start, stop, *wanted]):
                    start = time + 1
                    yield Raw(time, self._channels[topic], data)
                return
            self.lose("has a damaged stretch, whose messages are lost")
        with Pages(self.path) as pages:
            for row in self._rows or self._recover():
                if start <= row.time < stop and row.topic in wanted:
                    yield Raw(row.time, self._channels[row.topic], pages.data(row))

    def _recover(self) -> list[Row]:
        with Pages(self.path) as pages:
            self._rows = sorted(row for row in pages.rows() if row.topic in self._channels)
        return self._rows

    def _has_log(self) -> bool:
        return self._log.exists() and self._log.stat().st_size > 0

    def _connect(self) -> sqlite3.Connection:
        """Without locks or shared memory, so that nothing is written beside the bag."""
        options = "mode=ro&vfs=unix-none" if self._has_log() else "immutable=1"
        database = sqlite3.connect(
            f"{self.path.absolute().as_uri()}?{options}", uri=True, check_same_thread=False
        )
        database.execute("PRAGMA locking_mode=EXCLUSIVE")
        database.execute("PRAGMA writable_schema=ON")  # Opens a file that is shorter than it says.
        return database

    def _read_channels(self) -> dict[int, Channel]:
        with closing(self._connect()) as database:
            texts: dict[str, str] = {}
            with suppress(sqlite3.Error):  # Bags from before Iron have none.
                query = "SELECT topic_type, encoded_message_definition FROM message_definitions"
                texts |= database.execute(query)
            rows = database.execute("SELECT id, name, type FROM topics")
            return {number: Channel(name, kind, texts.get(kind, "")) for number, name, kind in rows}
