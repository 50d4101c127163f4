"""The error in the reported pose, which the tracks themselves reveal."""

import math
from dataclasses import replace

import cv2
import numpy as np

from water_perception.tracking.filter import Common, States
from water_perception.tracking.jumps import JumpWatch
from water_perception.tracking.settings import TrackerSettings
from water_perception.tracking.view import View

SLOW_TIME, SWELL_TIME = 5.0, 1.0
"""Seconds for which an error lasts: an estimator's, and that of a pose which leaves out the swell."""
MOUNTING = 0.5
"""A camera's lasting error of pitch, as a share of ``attitude_noise``."""
WANDER_TIME = 30.0
"""Seconds for which an error of position lasts."""
LEAST_JITTER = 0.002
MAX_MOUNTS = 4
"""Each takes a factor for good. Further cameras are taken to be mounted true."""
MAX_GAIN = 10.0


class PoseError:
    """A small turn about the map's axes, a shift in x and y, and a fixed pitch for each camera."""

    def __init__(self, common: Common, settings: TrackerSettings) -> None:
        self._common, self._settings = common, settings
        self._part, self._jitter, self._wander = common.add(3), common.add(2), common.add(2)
        self._mounts: dict[str, int] = {}
        self.gain = 1.0
        """How many times worse than stated the attitude has proved to be."""
        self._moved = self._expected = 0.0

    def advance(self, states: States, view: View, dt: float, watch: JumpWatch) -> None:
        settings = self._settings
        tilt = max(settings.attitude_noise * self.gain, settings.level_attitude_noise * view.level)
        kept = math.exp(-dt / (SWELL_TIME if view.level else SLOW_TIME)) * bool(self._mounts)
        sigma = np.radians([tilt, tilt, settings.heading_noise]) * math.sqrt(1 - kept**2)
        self._common.disturb(states, self._part, np.hypot(sigma, [view.shake, view.shake, 0]), kept)
        self._common.mean[self._jitter], self._common.shared[self._jitter] = watch.smoothing, 0
        # Taken for true motion, jitter would make everything seem far away.
        if watch.jitter > LEAST_JITTER:
            self._common.disturb(states, self._jitter, np.full(2, 1.5 * watch.jitter))
        if settings.position_noise:
            kept = math.exp(-dt / WANDER_TIME)
            self._common.disturb(
                states,
                self._wander,
                np.full(2, settings.position_noise * math.sqrt(1 - kept**2)),
                kept,
            )
        if view.name not in self._mounts and len(self._mounts) < MAX_MOUNTS:
            part = self._common.add(1)
            self._common.disturb(states, part, np.radians([MOUNTING * settings.attitude_noise]))
            self._mounts[view.name] = part.start

    def corrected(self, view: View) -> View:
        pose, error = view.pose.copy(), self._total(self._common.mean, view)
        pose[:3, :3] = cv2.Rodrigues(error[:3])[0] @ pose[:3, :3]
        pose[:2, 3] += error[3:]
        return replace(view, pose=pose)

    def shared(self, view: View) -> np.ndarray:
        """What is left of the turn and the shift, by factor."""
        return self._total(self._common.shared, view)

    def snapshot(self) -> tuple[np.ndarray, float]:
        return self._common.mean[self._part][:2].copy(), self._common.variance(self._part)[:2].sum()

    def adapt(self, before: tuple[np.ndarray, float], dt: float) -> None:
        """If the noise is as assumed, a correction's square equals the variance that it removes."""
        (mean, variance), kept = self.snapshot(), math.exp(-dt / 2)
        expected = max(before[1] - variance, 0)
        self._moved = kept * self._moved + min(((mean - before[0]) ** 2).sum(), 12 * expected)
        self._expected = kept * self._expected + expected
        if expected > 0.01 * before[1]:
            excess = math.log(max(self._moved / self._expected, 0.3))
            pace = 0.4 if excess > 0 else 0.1  # Too little noise costs more than too much.
            self.gain = min(max(self.gain * math.exp(pace * dt * excess), 1), MAX_GAIN)

    def _total(self, values: np.ndarray, view: View) -> np.ndarray:
        total = np.concatenate([values[self._part], values[self._jitter] + values[self._wander]])
        if view.name in self._mounts:
            total[:3] += np.multiply.outer(view.pose[:3, 0], values[self._mounts[view.name]])
        return total
