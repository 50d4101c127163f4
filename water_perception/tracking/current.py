"""The water's drift, which carries every track, seen or not."""

import math
from typing import NamedTuple

import numpy as np

from water_perception.tracking.filter import FACTORS, LEEWAY, POSITION, Common, Evidence, observe
from water_perception.tracking.matrices import mahalanobis, widest
from water_perception.tracking.table import Table
from water_perception.tracking.view import lengths

UNKNOWN = 0.6
"""m/s: the current before anything is seen."""
SHEAR, SHEAR_REACH = 0.0012, 40.0
"""Typical m/s for each metre across slow water, and the metres past which no more is assumed."""
AGEING_PERIOD = 2.0


class SavedCurrent(NamedTuple):
    centre: np.ndarray
    mean: np.ndarray
    root: np.ndarray
    """6x6: its error by the first six factors."""


class Current:
    """A velocity near the boat, and how it changes with x and with y.

    A new track's leeway is free. Once that is seen to be small, the track is *adrift*: it is held to
    the current, and so measures it. What is moored, rooted or swimming keeps its own velocity.
    """

    def __init__(self, common: Common, table: Table) -> None:
        self._common, self.part = common, common.add(6)
        self.centre: np.ndarray | None = None
        self._aged = self._disputed = math.inf
        common.disturb(table, self.part, np.array([UNKNOWN] * 2 + [SHEAR] * 4))

    @property
    def speed(self) -> float:
        return math.hypot(*self._common.mean[self.part][:2])

    @property
    def spread(self) -> float:
        """m/s by which wind and eddies make one drifting object differ from the next."""
        return 0.006 + 0.02 * self.speed

    def at(self, points: np.ndarray) -> np.ndarray:
        return self._basis(points) @ self._common.mean[self.part].reshape(3, 2)

    def carry(self, table: Table, dt: float) -> None:
        basis = dt * self._basis(table.position)
        table.mean.T[POSITION] += self._common.mean[self.part].reshape(3, 2).T @ basis.T
        shared = np.zeros((3, 4, FACTORS), np.float32)  # Whole rows add faster than halves of rows.
        shared[:, POSITION] = self._common.shared[self.part].reshape(3, 2, FACTORS)
        table.shared += (basis.astype(np.float32) @ shared.reshape(3, -1)).reshape(-1, 4, FACTORS)

    def age(self, table: Table, stamp: float, place: np.ndarray) -> None:
        """Follow the boat, and allow for the current being another, later and elsewhere."""
        if self.centre is None:
            self.centre, self._aged = place.copy(), stamp
        if (dt := stamp - self._aged) < AGEING_PERIOD:
            return
        moved = (place - self.centre) * min(1, dt / 30)
        step = np.eye(3)
        step[0, 1:] = moved.clip(-SHEAR_REACH, SHEAR_REACH)
        self._transform(np.kron(step, np.eye(2)))
        self.centre, self._aged = self.centre + moved, stamp
        kept = math.exp(-dt / 600 - math.hypot(*moved) / 300)
        shear = (SHEAR + 0.01 * self.speed) * math.sqrt(1 - kept**2)
        change = (0.0002 + 0.003 * self.speed) * math.sqrt(dt)
        self._common.disturb(
            table, self.part, np.array([change] * 2 + [shear] * 4), np.array([1] * 2 + [kept] * 4)
        )

    def sort_out(self, table: Table, fresh: np.ndarray, patient: np.ndarray, stamp: float) -> None:
        """Decide which confirmed tracks drift. ``fresh`` ones were just seen; ``patient`` ones join only
        once their own velocity is well known, as do those that have strayed before.
        """
        loose = table.adrift & fresh & (lengths(table.mean[:, LEEWAY]) > 3.5 * self.spread)
        table.adrift[loose], table.strayed[loose] = False, True
        table.own[loose, LEEWAY, LEEWAY] += (5 * self.spread) ** 2 * np.eye(2)
        unknown = self._common.variance(self.part)[:2].sum() > 0.1**2
        free = np.flatnonzero((table.id > 0) & ~table.adrift & (fresh | (not unknown)))
        if not len(free):
            self._disputed = math.inf
            return
        leeway = table.mean[free, LEEWAY]
        fits = mahalanobis(table.covariance(free, LEEWAY) + self.spread**2 * np.eye(2), leeway) < 9
        plain = widest(table.own[free, LEEWAY, LEEWAY]) < 2 * self.spread
        ready = fits & (plain | ~(patient | table.strayed)[free])
        if ready.any():
            # While any velocity would fit, one stray among them would spoil it for all.
            typical = lengths(leeway[ready] - np.median(leeway[ready], 0)).argmin()
            self._join(table, free[ready][[typical]] if unknown else free[ready])
        disputed = (fresh[free] & ~fits & ~patient[free]).sum() > max(
            1, (fresh & ~patient & (table.id > 0)).sum() / 2
        )
        self._disputed = min(self._disputed, stamp) if disputed else math.inf
        if stamp - self._disputed > 2:
            self._start_over(table)

    def move(self, rotation: np.ndarray, shift: np.ndarray) -> None:
        """Follow a change of the map's frame."""
        terms = np.eye(3)
        terms[1:, 1:] = rotation
        self._transform(np.kron(terms, rotation))
        self.centre = None if self.centre is None else rotation @ self.centre + shift

    def saved(self, table: Table) -> SavedCurrent:
        """The current in six factors, to which the table, which must be a copy, is brought too."""
        alone = Common()
        alone.mean, alone.shared = self._common.mean[self.part], self._common.shared[self.part]
        alone.compress(table, 6)
        return SavedCurrent(
            np.zeros(2) if self.centre is None else self.centre, alone.mean, alone.shared[:, :6]
        )

    def resume(self, saved: SavedCurrent, stamp: float) -> None:
        self.centre, self._aged = saved.centre, stamp
        self._common.mean[self.part], self._common.shared[self.part, :6] = saved.mean, saved.root

    def _join(self, table: Table, rows: np.ndarray) -> None:
        model, noise = (
            np.tile(each, (len(rows), 1, 1))
            for each in (np.eye(4)[LEEWAY], self.spread**2 * np.eye(2))
        )
        evidence = Evidence(
            rows, -table.mean[rows, LEEWAY], model, table.shared[rows, LEEWAY].astype(float), noise
        )
        observe(table, self._common, evidence, np.ones(len(rows), bool))
        table.adrift[rows] = True

    def _start_over(self, table: Table) -> None:
        """Most of what is in view disagrees. Learn the current anew; each track keeps its velocity."""
        start = self.part.start
        factors = self._common.disturb(table, slice(start, start + 2), np.full(2, UNKNOWN))
        table.shared[:, LEEWAY, factors] = -UNKNOWN * np.eye(2)
        table.adrift[:], table.strayed[:], self._disputed = False, False, math.inf

    def _transform(self, matrix: np.ndarray) -> None:
        for values in self._common.mean, self._common.shared:
            values[self.part] = matrix @ values[self.part]

    def _basis(self, points: np.ndarray) -> np.ndarray:
        basis = np.zeros((3, len(points)))
        basis[0] = 1
        if self.centre is not None:
            np.subtract(points.T, self.centre[:, None], out=basis[1:])
            basis[1:].clip(-SHEAR_REACH, SHEAR_REACH, out=basis[1:])
        return basis.T
