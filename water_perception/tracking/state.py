"""The map as it is stored, and whether it still fits the boat's frame."""

import json
import math
from dataclasses import dataclass

import numpy as np

from water_perception.tracking.current import SavedCurrent
from water_perception.tracking.georeference import Georeference
from water_perception.tracking.poses import wrap
from water_perception.tracking.table import Table
from water_perception.tracking.tracker import Tracker

KIND, FORMAT = "water_perception tracker state", 1
SCALARS = "id", "adrift", "strayed", "born", "seen", "absent", "farthest", "size", "score"
SAME_PLACE = 2.0
FIX_ERROR = 15.0


@dataclass(frozen=True, eq=False, kw_only=True)
class State:
    stamp: float
    frame: str
    boat: np.ndarray
    speed: float
    """How fast the boat may have gone since."""
    next_id: int
    classes: list[str]
    table: Table
    current: SavedCurrent
    earth: Georeference

    @classmethod
    def of(
        cls, tracker: Tracker, *, frame: str, boat: np.ndarray, speed: float, earth: Georeference
    ) -> "State":
        table = tracker.table[tracker.table.id > 0]
        return cls(
            stamp=tracker.stamp,
            frame=frame,
            boat=boat,
            speed=speed,
            next_id=tracker.ids.next,
            classes=tracker.classes,
            table=table,
            current=tracker.current.saved(table),
            earth=earth,
        )

    def objection(
        self, stamp: float, frame: str, boat: np.ndarray, fix: tuple[float, ...] | None
    ) -> str | None:
        """Why the boat's present pose cannot be trusted to be in the frame of this map."""
        if frame != self.frame:
            return f"it is in the frame {self.frame}"
        if stamp < self.stamp - 1:
            return "it is from a later time than the images"
        moved = math.dist(boat[:2], self.boat[:2])
        if moved > SAME_PLACE + self.speed * max(stamp - self.stamp, 0):
            return (
                f"the boat is {moved:.0f} m from where it was, so the odometry has another origin"
            )
        from_origin = math.hypot(*boat[:2])
        at_origin = (
            from_origin < 0.25
            and abs(boat[2]) < 0.05
            and (moved > 0.5 or abs(wrap(self.boat[2])) > 0.15)
        )
        if at_origin or moved > max(SAME_PLACE, from_origin):
            return "the boat is back near the origin, so the odometry seems to have restarted"
        if fix and self.earth.pairs:
            unsure = (
                0
                if self.earth.heading_measured
                else 2 * math.dist(fix[:2], self.earth.pairs[-1][:2])
            )
            if self.earth.miss(np.array(fix[:2]), *fix[2:]) > FIX_ERROR + unsure:
                return "by the satellite fix, the odometry has another origin"
        return None

    def as_json(self) -> bytes:
        table = self.table
        tracks = {name: getattr(table, name) for name in (*SCALARS, "votes")}
        tracks |= {"mean": table.mean, "own": table.own, "shared": table.shared[..., :6]}
        content = {
            "kind": KIND,
            "format": FORMAT,
            **{
                name: getattr(self, name)
                for name in ("stamp", "frame", "boat", "speed", "next_id", "classes")
            },
            "tracks": tracks,
            "current": self.current._asdict(),
            "fixes": list(self.earth.pairs),
        }
        return json.dumps(content, default=np.ndarray.tolist).encode()

    @classmethod
    def from_content(cls, content: dict) -> "State":
        tracks, current, classes = (
            content["tracks"],
            content["current"],
            [*map(str, content["classes"])],
        )
        count = len(tracks["id"])
        table = Table.empty(count, len(classes))
        table.mean[:], table.own[:] = (
            _array(tracks["mean"], count, 4),
            _array(tracks["own"], count, 4, 4),
        )
        table.shared[..., :6] = _array(tracks["shared"], count, 4, 6)
        for name in SCALARS:
            getattr(table, name)[:] = _array(tracks[name], count)
        table.votes[:] = _array(tracks["votes"], count, len(classes))
        earth = Georeference()
        earth.pairs.extend(map(tuple, _array(content["fixes"], len(content["fixes"]), 4).tolist()))
        return cls(
            stamp=float(_array(content["stamp"])),
            frame=str(content["frame"]),
            boat=_array(content["boat"], 3),
            speed=float(content["speed"]),
            next_id=int(content["next_id"]),
            classes=classes,
            table=table,
            current=SavedCurrent(
                _array(current["centre"], 2),
                _array(current["mean"], 6),
                _array(current["root"], 6, 6),
            ),
            earth=earth,
        )


def _array(values: object, *shape: int) -> np.ndarray:
    array = np.array(values, float).reshape(shape)
    if not np.isfinite(array).all():
        raise ValueError("a number is not finite")
    return array
