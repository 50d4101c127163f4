"""True boxes or positions for some of a recording's frames, and their way in from topics."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from water_perception.errors import DataError
from water_perception.evaluation.replay.shots import Shot
from water_perception.evaluation.spool import Spool
from water_perception.messages.incoming import best_guess, to_boxes, track_name
from water_perception.messages.stamps import seconds
from water_perception.sources.bags.recording import Recording, decode

CLASS, ID, CROWD = 4, 5, 6
"""The columns after a box's xyxy, or after a position's x, y, z and a spare. An id of -1 is none."""
COLUMNS = 7
SAME_FRAME = 0.02
"""Seconds by which the stamp of true boxes may differ from their image's."""

Size = tuple[int, int] | None


@dataclass(eq=False)
class Truth:
    name: str
    classes: list[str]
    keys: np.ndarray
    """For each labelled frame, its stamp or its number."""
    read: Callable[[int, Size], np.ndarray]
    """That frame's rows, given the size of its image."""
    numbered: bool = False
    on_map: bool = False
    frame_id: str = ""
    _order: np.ndarray = field(init=False)

    def __post_init__(self) -> None:
        if not len(self.keys):
            raise DataError(f"the truth {self.name} labels no frame")
        self._order = np.argsort(self.keys, kind="stable")
        self.keys = self.keys[self._order]
        if len(repeated := self.keys[1:][np.diff(self.keys) == 0]):
            raise DataError(
                f"the truth {self.name} has the stamp {repeated[0]:.3f} more than once, so its frames "
                "cannot be told apart: give each message the stamp of its image"
            )

    def find(self, shot: Shot, period: float) -> int | None:
        """Which entry is the shot's, if any. Positions change slowly, so theirs is the nearest."""
        key = shot.number if self.numbered else shot.stamp
        slack = (
            0
            if self.numbered
            else min(period / 2, 0.25)
            if self.on_map
            else min(period / 4, SAME_FRAME)
        )
        after = int(np.searchsorted(self.keys, key))
        nearest = min(
            (max(after - 1, 0), min(after, len(self.keys) - 1)),
            key=lambda at: abs(self.keys[at] - key),
        )
        return int(self._order[nearest]) if abs(self.keys[nearest] - key) <= slack + 1e-6 else None

    def by_stamp(self, stamps: Sequence[float]) -> "Truth":
        """The same truth, given the stamp of each numbered frame."""
        known = (self.keys >= 0) & (self.keys < len(stamps))
        entries, keys = self._order[known], np.array(stamps)[self.keys[known].astype(int)]
        entries, keys = entries[np.isfinite(keys)], keys[np.isfinite(keys)]
        return Truth(
            self.name, self.classes, keys, lambda index, size: self.read(entries[index], size)
        )

    def matches_nothing(self, frames: str) -> DataError:
        span = "frames {:.0f} to {:.0f}" if self.numbered else "stamps {:.3f} to {:.3f}"
        return DataError(
            f"the truth {self.name} matches no frame: it has {span.format(*self.keys[[0, -1]])}, "
            f"and {frames}. Give the truth of this recording"
        )


class Numbering(dict[str, int]):
    """Gives each new name the next number."""

    def __missing__(self, name: str) -> int:
        self[name] = len(self)
        return self[name]

    def id_of(self, name: str | None) -> int:
        return self[name] if name else -1


def read_topic(bag: Recording, topic: str) -> Truth:
    on_map = topic in bag.topics("Detection3DArray")
    spool, stamps, classes, ids, frame_id = Spool(COLUMNS), [], Numbering(), Numbering(), ""
    for raw in bag.read([topic]):
        message = decode(raw)
        places = (
            [(*_position(each), 0) for each in message.detections]
            if on_map
            else to_boxes(message).found.xyxy
        )
        rest = [
            (classes[best_guess(each)[0]], ids.id_of(track_name(each)), 0)
            for each in message.detections
        ]
        rows = np.hstack([np.reshape(places, (-1, 4)), np.reshape(rest, (-1, 3))])
        stamps.append(seconds(message.header.stamp))
        if not np.isfinite(rows).all():
            raise DataError(
                f"the truth on {topic} is not finite at stamp {stamps[-1]:.3f}: mend it"
            )
        spool.append(rows)
        frame_id = frame_id or message.header.frame_id
    return Truth(
        topic,
        list(classes),
        np.array(stamps),
        lambda index, _: spool[index],
        on_map=on_map,
        frame_id=frame_id,
    )


def _position(detection: Any) -> tuple[float, float, float]:
    """Some tools fill in only the box's centre, and others only the hypothesis's pose."""
    points = [
        detection.bbox.center.position,
        *(each.pose.pose.position for each in detection.results),
    ]
    return next(
        ((each.x, each.y, each.z) for each in points if each.x or each.y or each.z), (0, 0, 0)
    )
