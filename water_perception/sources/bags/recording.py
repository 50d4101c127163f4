"""A recording as one stream of messages, whatever files it is in."""

import heapq
import math
import re
import statistics
import tempfile
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

import yaml
from rosbags.serde import SerdeError
from rosbags.typesys import (
    Stores,
    TypesysError,
    get_types_from_idl,
    get_types_from_msg,
    get_typestore,
)

from water_perception.errors import DataError, first_line
from water_perception.messages.typestore import typestore
from water_perception.sources.bags.chunked import ChunkedPart
from water_perception.sources.bags.parts import NEVER, Channel, Part, Raw
from water_perception.sources.bags.salvage import (
    MCAP_MAGIC,
    ROS1_MAGIC,
    CannotWrite,
    unpack_into,
    zstd,
)
from water_perception.sources.bags.sqlite import SQLITE_MAGIC, SqlitePart
from water_perception.sources.images import counting_order, find_images

BAG_FILE = re.compile(r"[^.].*\.(mcap|db3|bag)(\.zstd|\.active)?", re.IGNORECASE)
METADATA = "metadata.yaml"
ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"


def is_bag(path: Path) -> bool:
    """A folder of pictures stays one, even with a bag file among them."""
    if not path.is_dir():
        return path.name == METADATA or bool(BAG_FILE.fullmatch(path.name))
    return any(BAG_FILE.fullmatch(file.name) for file in path.iterdir()) and (
        (path / METADATA).exists() or not find_images(path)
    )


class Recording:
    """A bag folder or one of its files. Nothing is written beside it."""

    def __init__(self, path: Path) -> None:
        self.path = path.parent if path.name == METADATA else path
        self._scratch: tempfile.TemporaryDirectory | None = None
        self._losses: list[str] = []
        self._periods: dict[str, float] = {}
        files, parts = self._files(), []
        for file in files:
            try:
                parts.append(self._open(file))
            except DataError as error:
                if len(files) == 1:
                    raise
                self._losses.append(f"{error}; its messages are lost")
        self._parts = sorted(parts, key=lambda part: part.start)
        self.counts: Counter[str] = Counter()
        self.channels: dict[str, Channel] = {}
        for channel, count in (each for part in parts for each in (+part.counts).items()):
            self.counts[channel.topic] += count
            self.channels.setdefault(channel.topic, channel)
        if not self.counts:
            raise DataError(
                "; ".join([f"{path} holds no message that can be read", *self.losses[:1]])
            )
        self.start, self.end = min(part.start for part in parts), max(part.end for part in parts)

    @property
    def losses(self) -> list[str]:
        """What is known so far to be missing or damaged, in words."""
        return [*self._losses, *(loss for part in self._parts for loss in part.losses)]

    def window(self, start: float, end: float | None) -> tuple[int, int]:
        """The times that lie these seconds into the recording."""
        length = (self.end - self.start) / 1e9
        if not (0 <= start <= length and (end is None or end > start)):
            raise DataError(
                f"the bag is {length:.1f} s long: start must lie within that, and end after start"
            )
        return self.start + round(
            start * 1e9
        ), self.end + 1 if end is None or end > length else self.start + round(end * 1e9)

    def period(self, topic: str) -> float:
        """The usual seconds between the topic's first messages."""
        if topic not in self._periods:
            times = [raw.time for raw in islice(self.read([topic]), 12)]
            steps = [after - before for before, after in pairwise(times)]
            # A recorder takes what waited for it in a burst, which says nothing of the rate.
            overall = (self.end - self.start) / self.counts[topic]
            usual = statistics.median(steps or [0])
            self._periods[topic] = max(usual if usual > overall / 10 else overall, 1e6) / 1e9
        return self._periods[topic]

    def topics(self, *kinds: str) -> list[str]:
        """Those with messages of these types, named without their package."""
        return sorted(
            name for name, each in self.channels.items() if each.kind.rpartition("/")[2] in kinds
        )

    def read(self, topics: Collection[str], start: int = 0, stop: int = NEVER) -> Iterator[Raw]:
        """In order of time. Only files that overlap in time are open together."""
        groups: list[list[Part]] = []
        for part in self._parts:
            if (
                part.end >= start
                and part.start < stop
                and any(each.topic in topics for each in part.counts)
            ):
                if not groups or part.start >= max(each.end for each in groups[-1]):
                    groups.append([])
                groups[-1].append(part)
        for group in groups:
            yield from heapq.merge(
                *(part.read(topics, start, stop) for part in group), key=lambda raw: raw.time
            )

    def first(self, topic: str, start: int = 0) -> Any:
        """The topic's first message that can be decoded, or None."""
        for raw in islice(self.read([topic], start), 20):
            with suppress(DataError):
                return decode(raw)
        return None

    def _files(self) -> list[Path]:
        if not self.path.exists():
            raise DataError(f"{self.path} does not exist: name a bag folder, .mcap, .db3 or .bag")
        if not self.path.is_dir():
            return [self.path]
        files = [file for file in self.path.iterdir() if BAG_FILE.fullmatch(file.name)]
        # A file that was being compressed when the recorder stopped is there in both forms.
        files = [
            file for file in files if not (file.suffix == ".zstd" and file.with_suffix("") in files)
        ]
        listed: list[str] = []
        with suppress(OSError, yaml.YAMLError, KeyError, TypeError):  # The recorder writes it last.
            about = yaml.safe_load((self.path / METADATA).read_bytes())[
                "rosbag2_bagfile_information"
            ]
            listed = [
                Path(name).name.removesuffix(".zstd") for name in about["relative_file_paths"]
            ]
        named = {file.name.removesuffix(".zstd"): file for file in files}
        if named.keys() & listed:
            self._losses += [
                f"{name} is missing from the bag; its messages are lost"
                for name in listed
                if name not in named
            ]
            series = {_series(name) for name in listed}
            files = [file for name, file in named.items() if _series(name) in series]
        files.sort(key=counting_order)
        if not files:
            raise DataError(
                f"{self.path} has no .mcap, .db3 or .bag file: name the bag's own folder"
            )
        if len({_series(file.name) for file in files}) > 1:
            raise DataError(
                f"{self.path} holds several recordings: name one of {', '.join(f.name for f in files[:10])}"
            )
        return files

    def _open(self, file: Path) -> Part:
        with file.open("rb") as source:
            magic = source.read(len(SQLITE_MAGIC))
            if magic.startswith(ZSTD_MAGIC) and file.suffix == ".zstd":
                self._scratch = self._scratch or tempfile.TemporaryDirectory(
                    prefix="water_perception-"
                )
                source.seek(0)
                with (plain := Path(self._scratch.name, file.stem)).open("wb", 0) as target:
                    try:
                        unpack_into(source, "zstd", target, math.inf)
                    except CannotWrite as error:
                        raise OSError(
                            f"cannot unpack {file} ({error}): set TMPDIR to a disk with room"
                        ) from error
                return self._open(plain)
        if magic.startswith((MCAP_MAGIC, ROS1_MAGIC)):
            return ChunkedPart(file, ros1=magic.startswith(ROS1_MAGIC))
        if magic == SQLITE_MAGIC:
            return SqlitePart(file)
        raise DataError(f"{file} is {'not an MCAP, sqlite3 or ROS 1 bag' if magic else 'empty'}")


def _series(name: str) -> str:
    """What the files of one split recording share: all but their number and their time of day.

    The number comes first from Lyrical on, and last before it and in ROS 1.
    """
    name = re.sub(r"^\d+_(.*)_\d{4}_\d\d_\d\d-\d\d_\d\d_\d\d(?=\.)", r"\1_0", name)
    return re.sub(
        r"(_?\d{4}(-\d\d){5})?_\d+(?=\.\w+$)",
        "",
        name.removesuffix(".zstd").removesuffix(".active"),
    )


def payload(raw: Raw) -> bytes:
    """rosbag2 can compress each message by itself."""
    packed = raw.data[:4] == ZSTD_MAGIC and not raw.channel.ros1
    return zstd.decompress(raw.data) if packed else raw.data


def decode(raw: Raw) -> Any:
    channel, store = raw.channel, _types(raw.channel)
    try:
        return (store.deserialize_ros1 if channel.ros1 else store.deserialize_cdr)(
            payload(raw), channel.kind
        )
    except (SerdeError, zstd.ZstdError, AssertionError, KeyError, IndexError, ValueError) as error:
        raise DataError(
            f"a message on {channel.topic} is damaged, or is not this release's {channel.kind}"
        ) from error


@cache
def _types(channel: Channel) -> Any:
    """The bag's own definition leads, since vision_msgs has changed between distributions."""
    text, types = channel.definition, dict[str, Any]()
    if not text.strip():
        return typestore()
    try:
        if "IDL: " in text:
            for part in re.split(r"=+\nIDL: .*\n", text):
                types |= get_types_from_idl(part) if part.strip() else {}
        else:
            types = get_types_from_msg(text, channel.kind)
        store = get_typestore(Stores.EMPTY)
        store.register(types)
    except TypesysError as error:
        if channel.ros1:
            raise DataError(
                f"the bag's definition of {channel.kind} is damaged: {first_line(error)}"
            ) from error
        return typestore()
    return store
