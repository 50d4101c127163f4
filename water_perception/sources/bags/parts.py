"""What the readers of single bag files have in common."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

NEVER = 2**63 - 1


@dataclass(frozen=True)
class Channel:
    topic: str
    kind: str
    """As in ``sensor_msgs/msg/Image``."""
    definition: str = ""
    """The ``.msg`` or IDL text that the bag holds, if any."""
    ros1: bool = False


class Raw(NamedTuple):
    """A message as it was recorded."""

    time: int
    """When the recorder took it, in nanoseconds."""
    channel: Channel
    data: bytes


class Part:
    """One file of a recording."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.counts: Counter[Channel] = Counter()
        self.start, self.end = NEVER, 0
        self.disorder = 0
        """The most by which a counted message was earlier than one before it."""
        self.losses: dict[str, None] = {}
        """What could not be read, in words. Reading may add to it."""

    def read(self, topics: Collection[str], start: int, stop: int) -> Iterator[Raw]:
        """The topics' messages from start to just before stop."""
        raise NotImplementedError

    def count(self, messages: Iterable[tuple[int, Channel]]) -> None:
        for time, channel in messages:
            self.counts[channel] += 1
            self.disorder = max(self.disorder, self.end - time)
            self.start, self.end = min(self.start, time), max(self.end, time)

    def lose(self, what: str) -> None:
        self.losses[f"{self.path.name} {what}"] = None

    def cut_short(self) -> None:
        seconds = max(self.end - self.start, 0) / 1e9
        self.lose(
            f"is cut short or damaged, as by a power loss: {self.counts.total():,} messages over "
            f"{seconds:.1f} s were recovered, and whatever came after them is lost"
        )
