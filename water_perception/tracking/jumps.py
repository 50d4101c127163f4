"""Changes of the boat's pose that no boat could make."""

import math
from dataclasses import dataclass, replace

import numpy as np

from water_perception.tracking.filter import States
from water_perception.tracking.matrices import sandwiched
from water_perception.tracking.poses import turn, wrap
from water_perception.tracking.view import View

STEP = 0.35
"""Metres that a pose may be off the boat's course through noise alone."""
TWIST = math.radians(5)
ACCELERATION = 3.0
TOP_SPEED = 8.0
TURN_ACCELERATION = 3.0


@dataclass(frozen=True, eq=False)
class Jump:
    """The change of frame that would explain a jump: new = rotation @ old + shift."""

    stamp: float
    rotation: np.ndarray
    shift: np.ndarray
    displaced: bool
    """Whether the position jumped, and not only the heading."""

    def then(self, later: "Jump") -> "Jump":
        shift = later.rotation @ self.shift + later.shift
        return Jump(
            later.stamp, later.rotation @ self.rotation, shift, self.displaced or later.displaced
        )

    def undone(self, view: View) -> View:
        """The view in the frame as it was."""
        change = np.eye(4)
        change[:2, :2], change[:2, 3] = self.rotation, self.shift
        return replace(view, pose=np.linalg.solve(change, view.pose))

    def move(self, states: States) -> None:
        """Bring the tracks into the new frame."""
        matrix = np.kron(np.eye(2), self.rotation)
        slack = np.diag([0.1**2] * 2 + [0, 0])  # The jump itself is known only so well.
        states.mean = states.mean @ matrix.T + np.pad(self.shift, (0, 2))
        states.own = sandwiched(matrix, states.own) + slack
        states.shared = matrix.astype(np.float32) @ states.shared


class JumpWatch:
    """Compares each pose with where the last two said that the boat was going."""

    def __init__(self) -> None:
        self.pose: np.ndarray | None = None
        self._stamp = 0.0
        self._rates: np.ndarray | None = None

    @property
    def speed(self) -> float:
        return 0.0 if self._rates is None else math.hypot(*self._rates[:2])

    def step(self, stamp: float, pose: np.ndarray) -> Jump | None:
        dt, last = stamp - self._stamp, self.pose
        if last is not None and dt <= 0:
            return None
        self.pose, self._stamp = pose, stamp
        if last is None:
            return None
        rates = np.zeros(3) if self._rates is None else self._rates
        expected = last + rates * min(dt, 2)
        miss, twist = math.dist(pose[:2], expected[:2]), wrap(pose[2] - expected[2])
        slack = TOP_SPEED * dt if self._rates is None else min(TOP_SPEED * dt, ACCELERATION * dt**2)
        displaced = miss > STEP + slack
        if not displaced and (
            self._rates is None or abs(twist) <= TWIST + TURN_ACCELERATION * dt**2
        ):
            measured = np.array([*(pose - last)[:2], wrap(pose[2] - last[2])]) / dt
            share = 1 if self._rates is None else min(1, dt / 0.1)
            self._rates = rates + share * (measured - rates)
            return None
        rotation = turn(twist if abs(twist) > TWIST / 2 else 0)
        # A second jump in a row may be the boat's true speed, so the rates are learnt anew.
        self._rates = None
        return Jump(stamp, rotation, pose[:2] - rotation @ expected[:2], displaced)
