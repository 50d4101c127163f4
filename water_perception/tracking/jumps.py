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
AGILITY = 0.2
"""m/s²: the boat's usual acceleration, below which smoothing would lag."""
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
            self.stamp, later.rotation @ self.rotation, shift, self.displaced or later.displaced
        )

    def undone(self, view: View) -> View:
        """The view in the frame as it was."""
        change = np.eye(4)
        change[:2, :2], change[:2, 3] = self.rotation, self.shift
        return replace(view, pose=np.linalg.solve(change, view.pose))

    def carried(self, points: np.ndarray) -> np.ndarray:
        return points @ self.rotation.T + self.shift

    def move(self, states: States) -> None:
        """Bring the tracks into the new frame."""
        matrix = np.kron(np.eye(2), self.rotation)
        slack = np.diag([0.1**2] * 2 + [0, 0])  # The jump itself is known only so well.
        states.mean = states.mean @ matrix.T + np.pad(self.shift, (0, 2))
        states.own = sandwiched(matrix, states.own) + slack
        states.shared = matrix.astype(np.float32) @ states.shared


class JumpWatch:
    """Compares each pose with where the boat was going, and learns how noisy the poses are."""

    def __init__(self) -> None:
        self._pose: np.ndarray | None = None
        self._stamp = 0.0
        self._rates: np.ndarray | None = None
        self._misses = 0.0
        self._last_step: tuple[np.ndarray, np.ndarray] | None = None
        self._zigzag, self._steps = 0.0, 0
        self.smoothing = np.zeros(2)
        """What to add to the last position to take most of the jitter out."""

    @property
    def speed(self) -> float:
        return 0.0 if self._rates is None else math.hypot(*self._rates[:2])

    @property
    def jitter(self) -> float:
        """Metres of noise in x and in y that is new in each pose."""
        return math.sqrt(max(self._zigzag, 0))

    def step(self, stamp: float, pose: np.ndarray) -> Jump | None:
        dt, last = stamp - self._stamp, self._pose
        if last is not None and dt <= 0:
            return None
        self._pose, self._stamp = pose, stamp
        if last is None:
            return None
        known, rates = self._rates is not None, np.zeros(3) if self._rates is None else self._rates
        expected = last + rates * min(dt, 2)
        miss, twist = math.dist(pose[:2], expected[:2]), wrap(pose[2] - expected[2])
        slack = min(TOP_SPEED * dt, ACCELERATION * dt**2) if known else TOP_SPEED * dt
        limit = STEP + slack + 4 * self._misses
        self._steps += known
        share = max(1 / max(self._steps, 1), min(dt, 0.5) / 5)
        self._misses += known * share * (min(miss, limit) - self._misses)
        if miss <= limit and not (known and abs(twist) > TWIST + TURN_ACCELERATION * dt**2):
            measured = np.array([*(pose - last)[:2], wrap(pose[2] - last[2])]) / dt
            pace = np.minimum(1, dt / np.array([0.3, 0.3, 0.1])) if known else 1
            self._rates = rates + pace * (measured - rates)
            self._feel(measured[:2], dt, share)
            kept = max(0, 1 - dt * math.sqrt(AGILITY / max(self.jitter, 1e-9)))
            self.smoothing = kept * (self.smoothing + (rates - measured)[:2] * dt)
            return None
        rotation = turn(twist if abs(twist) > TWIST / 2 else 0)
        # A second jump in a row may be the boat's true speed, so the rates are learnt anew.
        self._rates = self._last_step = None
        self.smoothing = np.zeros(2)
        return Jump(stamp, rotation, pose[:2] - rotation @ expected[:2], miss > limit)

    def _feel(self, velocity: np.ndarray, dt: float, share: float) -> None:
        """Noise bends the path one way and then the other. A boat keeps bending it the same way."""
        before, last_bend = self._last_step or (velocity, np.zeros(2))
        bend = (velocity - before) * min(dt, 1)
        self._zigzag += share * (-float(bend @ last_bend) / 8 - self._zigzag)
        self._last_step = velocity, bend
