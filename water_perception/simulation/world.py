"""The boat and the litter as they truly move, and the pose that the boat reports."""

import math

import numpy as np
from scipy.spatial.transform import Rotation

from water_perception.simulation.litter import Shapes
from water_perception.simulation.scenario import Scenario
from water_perception.tracking.camera import Camera
from water_perception.tracking.polygons import contains
from water_perception.tracking.poses import turn, wrap
from water_perception.tracking.view import mounted

COLLECTOR = np.array([[-0.2, -0.5], [0.8, -0.5], [0.8, 0.5], [-0.2, 0.5]])
"""The mouth of the boat's collector, in its own frame."""
TRACKERS_COLLECTOR = str((0.8 * COLLECTOR).round(2).tolist())
"""Smaller, so that a track is retired only when its object is surely aboard."""
TURN_RATE = 0.9
RESPONSE = 0.5
"""Seconds in which the boat takes up a command."""
ERROR_TIME = 5.0
"""Seconds for which an error of attitude lasts."""
WINDAGE = 0.005
"""m/s by which each object's drift differs from the water's."""
JOSTLE = 0.01
"""Metres that waves move an object in a second, as a random walk."""


class World:
    """The water is at z = 0, and the boat starts at the origin, heading along x."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.time = scenario, 0.0
        self._rng = rng = np.random.default_rng([scenario.seed, 1])
        self.camera = Camera.from_fov((scenario.width, scenario.width * 9 // 16), scenario.fov)
        self.mount = mounted(scenario.mast, scenario.tilt)
        self.boat: np.ndarray = np.zeros(3)
        self._rates = np.zeros(2)
        self.centre = np.array([scenario.area / 2 + 3, 0])
        count = scenario.litter
        self.litter = self.centre + scenario.area * rng.uniform(-0.5, 0.5, (count, 2))
        if scenario.patches:
            self.litter = self.litter[np.arange(count) % scenario.patches] + rng.normal(
                0, 1, (count, 2)
            )
        self.afloat = np.ones(count, bool)
        self.shapes = Shapes(count, rng)
        self._flow = turn(rng.uniform(0, math.tau))
        self._windage = rng.normal(0, WINDAGE, (count, 2))
        self._waves = math.tau / rng.uniform(2.5, 5, (2, 3)), rng.uniform(0, math.tau, (2, 3))
        self._error = rng.normal(0, 1, 3)

    def drift(self) -> np.ndarray:
        """Each object's velocity."""
        across = (self.litter - self.centre) @ self._flow[:, 1]
        speed = self.scenario.current + self.scenario.shear * across
        return speed[:, None] * self._flow[:, 0] + self._windage

    def step(self, dt: float, speed: float, turn_rate: float, *, collect: bool = False) -> None:
        """Move on under a command. With ``collect``, what passes the collector leaves the water."""
        parts = max(1, math.ceil(dt / 0.05 - 1e-9))
        command = np.array([speed, min(max(turn_rate, -TURN_RATE), TURN_RATE)])
        kept, dt = math.exp(-dt / parts / ERROR_TIME), dt / parts
        for _ in range(parts):
            self.time += dt
            self._rates += (command - self._rates) * dt / RESPONSE
            self.boat = self.boat + dt * np.array(
                [*turn(self.boat[2])[:, 0] * self._rates[0], self._rates[1]]
            )
            self.litter = (
                self.litter
                + dt * self.drift()
                + self._rng.normal(0, JOSTLE * dt**0.5, self.litter.shape)
            )
            self._error = kept * self._error + self._rng.normal(0, math.sqrt(1 - kept**2), 3)
            if collect:
                self.afloat &= ~contains(
                    COLLECTOR, (self.litter - self.boat[:2]) @ turn(self.boat[2])
                )

    def patrol(self) -> tuple[float, float]:
        """The command that takes the boat round a circle through the litter, once a minute at 1 m/s."""
        radius, offset = 60 / math.tau, self.boat[:2] - self.centre
        inward = math.atan((math.hypot(*offset) - radius) / 3)
        course = math.atan2(offset[1], offset[0]) + math.pi / 2 + inward
        return self.scenario.speed, wrap(course - self.boat[2]) + self.scenario.speed / radius

    def pose(self, *, reported: bool = False) -> np.ndarray:
        """The boat's 4x4 pose: the true one, or the one that its sensors report."""
        scenario, (pace, phase) = self.scenario, self._waves
        roll, pitch, heave = np.array([0.75, 0.25]) @ np.sin(pace * self.time + phase)
        angles = np.array([*np.radians(scenario.swell * np.array([roll, pitch])), self.boat[2]])
        if reported:
            angles += math.radians(scenario.attitude_error) * self._error
            angles[:2] *= not scenario.level
        pose = np.eye(4)
        pose[:3, :3] = Rotation.from_euler("xyz", angles).as_matrix()
        pose[:3, 3] = *self.boat[:2], 0.005 * scenario.swell * heave
        if reported and scenario.position_jitter:
            pose[:2, 3] += self._rng.normal(0, scenario.position_jitter, 2)
        return pose

    def project(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The pixel and the depth at which each point truly appears."""
        pose = self.pose() @ self.mount
        image = (points - pose[:3, 3]) @ pose[:3, :3] @ self.camera.matrix.T
        return image[..., :2] / np.maximum(image[..., 2:], 1e-3) + 0.5, image[..., 2]

    def outlines(self, rows: np.ndarray) -> np.ndarray:
        """Points on the skin of each of these objects."""
        return self.shapes.points[rows] + np.pad(self.litter[rows], ((0, 0), (0, 1)))[:, None, None]

    def visible(self, reach: float = 25.0) -> tuple[np.ndarray, np.ndarray]:
        """The objects of which at least half is in the picture, and their boxes."""
        rows = np.flatnonzero(self.afloat & (np.hypot(*(self.litter - self.boat[:2]).T) < reach))
        pixels, depth = self.project(self.outlines(rows))
        whole = np.stack([pixels.min((1, 2)), pixels.max((1, 2))], 1)
        cut = whole.clip(0, self.camera.size)
        shown = (depth.min((1, 2)) > 0.1) & (
            np.diff(cut, axis=1).prod((1, 2)) > np.diff(whole, axis=1).prod((1, 2)) / 2
        )
        return rows[shown], cut[shown].reshape(-1, 4)
