"""A history of TF transforms.

tf2_ros is not used: it is absent where bags are scored, and on Humble it mishandles a looped bag.
"""

import bisect
import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.spatial.transform import Rotation

from water_perception.errors import GeometryError

KEPT = 30.0
"""Seconds of history."""
MAX_SAMPLES = 30_000
LOOP = 1.0
"""A stamp this far behind the newest of its frame or camera means that time has started again."""
SAME_TIME = 0.002


class NotYet(GeometryError):
    """What is missing may still arrive."""


@dataclass
class _Link:
    parent: str
    static: bool
    stamps: list[float] = field(default_factory=list)
    values: list[tuple[float, ...]] = field(default_factory=list)
    """x, y and z, and then the quaternion's x, y, z and w."""
    behind: "_Link | None" = None
    """The last transform, if it was long past. The next shows whether time has started again."""


class PoseHistory:
    """Interpolates between transforms, and never extrapolates."""

    def __init__(self, max_gap: float) -> None:
        self._max_gap = max_gap
        self._links: dict[str, _Link] = {}
        self._broken: set[str] = set()

    def add(self, parent: str, child: str, stamp: float | None, value: Sequence[float]) -> None:
        """Add a translation and quaternion, static if it has no stamp. What is no pose leaves a gap."""
        parent, child, static = parent.lstrip("/"), child.lstrip("/"), stamp is None
        if not parent or not child or parent == child:  # tf2 ignores these too.
            return
        if not (all(map(math.isfinite, value)) and 0.9 < math.hypot(*value[3:]) < 1.1):
            self._broken.add(child)
            return
        self._broken.discard(child)
        link = self._links.get(child)
        if link is None or static or link.static or link.parent != parent:
            link = self._links[child] = _Link(parent, static)
        elif link.stamps[-1] - (stamp or 0) <= LOOP:
            link.behind = None
        elif link.behind:
            link = self._links[child] = link.behind
        else:
            link.behind = _Link(parent, static)
            link = link.behind
        index = bisect.bisect_right(link.stamps, stamp or 0)
        link.stamps.insert(index, stamp or 0)
        link.values.insert(index, tuple(value))
        if link.stamps[-1] - link.stamps[0] > KEPT or len(link.stamps) > MAX_SAMPLES:
            del link.stamps[0], link.values[0]

    def lookup(self, fixed: str, frame: str, stamp: float) -> tuple[np.ndarray, float]:
        """The 4x4 pose of the frame in the fixed frame, and the longest gap that was bridged."""
        up, down = self.ancestors(frame.lstrip("/")), self.ancestors(fixed.lstrip("/"))
        if up[-1] != down[-1]:
            self._refuse_if_broken(up[-1])
            known = sorted({*self._links, *(link.parent for link in self._links.values())})
            raise NotYet(
                f"TF does not connect {fixed!r} to {frame!r}; its frames: {', '.join(known[:20]) or 'none'}. "
                "Publish the missing link, or set fixed_frame, base_frame or optical_frame"
            )
        gap, poses = 0.0, []
        for chain, other in (down, up), (up, down):
            poses.append(np.eye(4))
            for child in (name for name in chain if name not in other):
                step, bridged = self._step(child, stamp)
                poses[-1], gap = step @ poses[-1], max(gap, bridged)
        return np.linalg.solve(*poses), gap

    def ancestors(self, frame: str) -> list[str]:
        """The frame, its parent, and so on to the root."""
        chain = [frame]
        while link := self._links.get(chain[-1]):
            if link.parent in chain:
                raise GeometryError(
                    f"TF has a loop through {link.parent!r}: give each frame one parent"
                )
            chain.append(link.parent)
        return chain

    def _refuse_if_broken(self, child: str) -> None:
        if child in self._broken:
            raise NotYet(
                f"the transform to {child!r} has NaN or no unit quaternion: mend its publisher"
            )

    def _step(self, child: str, stamp: float) -> tuple[np.ndarray, float]:
        link = self._links[child]
        if link.behind and link.stamps[-1] - stamp > LOOP:
            link = link.behind
        index = 0 if link.static else bisect.bisect_left(link.stamps, stamp - SAME_TIME)
        name = f"the transform from {link.parent!r} to {child!r}"
        if "odom" in child and not link.static:
            # By REP 105 this is a correction that comes in steps. Interpolated, one would look like travel.
            last = bisect.bisect_right(link.stamps, stamp + SAME_TIME) - 1
            if last >= 0 and stamp - link.stamps[last] <= self._max_gap:
                return _matrix(np.array(link.values[last])), 0.0
        if index == len(link.stamps):
            self._refuse_if_broken(child)
            raise NotYet(
                f"{name} is older than the image: check that it is published, on the camera's "
                "clock, or raise pose_timeout if it comes late"
            )
        if link.static or link.stamps[index] <= stamp + SAME_TIME:
            return _matrix(np.array(link.values[index])), 0.0
        if index == 0:
            raise NotYet(f"{name} is newer than the image: check that both use one clock")
        gap = link.stamps[index] - link.stamps[index - 1]
        if gap > self._max_gap:
            raise GeometryError(
                f"{name} has gaps of over {self._max_gap:g} s: publish it more often"
            )
        before, after = np.array(link.values[index - 1 : index + 1])
        share = (stamp - link.stamps[index - 1]) / gap
        start, end = Rotation.from_quat(before[3:]), Rotation.from_quat(after[3:])
        turned = start * Rotation.from_rotvec(share * (start.inv() * end).as_rotvec())
        return _matrix(np.array([*(before + share * (after - before))[:3], *turned.as_quat()])), gap


def _matrix(value: np.ndarray) -> np.ndarray:
    pose = np.eye(4)
    pose[:3, :3], pose[:3, 3] = Rotation.from_quat(value[3:]).as_matrix(), value[:3]
    return pose


def planar(pose: np.ndarray) -> np.ndarray:
    """A 4x4 pose's x, y and heading."""
    return np.array([pose[0, 3], pose[1, 3], math.atan2(pose[1, 0], pose[0, 0])])


def turn(angle: float) -> np.ndarray:
    """The 2x2 rotation by an angle."""
    return np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])


def wrap(angle: float) -> float:
    return math.remainder(angle, math.tau)
