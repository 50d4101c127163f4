"""One Kalman filter for all tracks and what they have in common, in time linear in their number.

The errors that matter are shared: a wrong pitch moves every box, and a wrong current every track.
Filtering each track alone cannot average them out, and one full covariance would be too slow. So an
error is the sum of a track's own part, with a covariance, and a mix of a few dozen *factors* that
all share, each an independent unit normal. Near tracks then correct the attitude for far ones, and
meeting one track again corrects the current, and with it all that are out of view.
"""

from dataclasses import dataclass

import numpy as np
from scipy.linalg.lapack import dpotrf, dtrtri

from water_perception.tracking.matrices import (
    apply,
    inverse,
    sandwiched,
    squared,
    times,
    transposed,
)
from water_perception.tracking.rows import Rows

FACTORS, SPARE = 32, 15
"""The room for factors, and how much of it is freed when it runs out."""
POSITION, LEEWAY = slice(0, 2), slice(2, 4)


@dataclass(eq=False)
class States(Rows):
    mean: np.ndarray
    """Position, and leeway: the velocity through the water."""
    own: np.ndarray
    shared: np.ndarray
    """(n, 4, FACTORS): how much of each factor is in the error."""

    @property
    def position(self) -> np.ndarray:
        return self.mean[:, POSITION]

    def covariance(self, rows: np.ndarray | None = None, part: slice = POSITION) -> np.ndarray:
        own, shared = (
            each if rows is None else each.take(rows, 0) for each in (self.own, self.shared)
        )
        return own[:, part, part] + squared(shared[:, part])


class Common:
    """The states that belong to no track. Their errors are made of factors alone."""

    def __init__(self) -> None:
        self.mean: np.ndarray = np.zeros(0)
        self.shared: np.ndarray = np.zeros((0, FACTORS))
        self.used = 0

    def add(self, count: int) -> slice:
        """New states, at zero and certain until they are disturbed."""
        self.mean, self.shared = (
            np.pad(self.mean, (0, count)),
            np.pad(self.shared, ((0, count), (0, 0))),
        )
        return slice(len(self.mean) - count, len(self.mean))

    def variance(self, part: slice) -> np.ndarray:
        return (self.shared[part] ** 2).sum(1)

    def disturb(
        self, states: States, part: slice, sigma: np.ndarray, kept: np.ndarray | float = 1.0
    ) -> slice:
        """Let some states fade to the kept share, and add new noise. Returns the factors that hold it."""
        if self.used + len(sigma) > FACTORS:
            self.compress(states, FACTORS - SPARE)
        new = slice(self.used, self.used + len(sigma))
        self.mean[part] *= kept
        self.shared[part] *= np.reshape(kept, (-1, 1))
        self.shared[part, new], self.used = np.diag(sigma), new.stop
        return new

    def compress(self, states: States, keep: int) -> None:
        """Keep the mixes of factors that the common states need, and then those that most tracks do.

        The rest becomes each track's own error, so no track's covariance changes.
        """
        weight = 1 / np.sqrt(states.own[:, 0, 0] + states.own[:, 1, 1] + 0.01)
        rows = (states.shared[:, POSITION] * weight[:, None, None].astype(np.float32)).reshape(
            -1, FACTORS
        )
        needs = (rows.T @ rows).astype(float)
        common = self.shared / np.sqrt(self.variance(slice(None)) + 1e-30)[:, None]
        basis = np.linalg.eigh(needs + 1e6 * (1 + needs.trace()) * common.T @ common)[1][:, ::-1]
        states.own = states.own + squared(times(states.shared, basis[:, keep:]))
        basis = basis * (np.arange(FACTORS) < keep)
        states.shared, self.shared, self.used = (
            times(states.shared, basis),
            self.shared @ basis,
            keep,
        )


def glide(states: States, dt: float, jostle: float, push: np.ndarray) -> None:
    """Move each track by its leeway. Position and leeway take random walks of these rates."""
    step, noise = np.eye(4), np.zeros((4, 4))
    step[0, 2] = step[1, 3] = dt
    for x, v in (0, 2), (1, 3):
        noise[x, x], noise[x, v], noise[v, x], noise[v, v] = dt**3 / 3, dt**2 / 2, dt**2 / 2, dt
    states.mean = states.mean @ step.T
    states.own = sandwiched(step, states.own)
    rates = np.column_stack([push**2, np.full(len(push), jostle**2)])
    states.own += (rates @ [noise.ravel(), np.diag([dt, dt, 0, 0]).ravel()]).reshape(-1, 4, 4)
    states.shared[:, POSITION] += np.float32(dt) * states.shared[:, LEEWAY]


@dataclass(eq=False)
class Evidence(Rows):
    """Measurements, each of one track, and no track twice."""

    track: np.ndarray
    surprise: np.ndarray
    """What was measured, less what was expected."""
    model: np.ndarray
    """The measurement's derivative by the track's state."""
    shared: np.ndarray
    """Its derivative by the factors, through the track and in all other ways."""
    noise: np.ndarray

    def spread(self, states: States) -> np.ndarray:
        """The covariance of the surprise."""
        return (
            self.model @ states.own[self.track] @ transposed(self.model)
            + self.noise
            + squared(self.shared)
        )


def observe(states: States, common: Common, evidence: Evidence, trusted: np.ndarray) -> None:
    """Update each track as if the factors were known, and then the factors from the trusted ones."""
    rows = evidence.track
    own = states.own.take(rows, 0)
    seen = evidence.model @ own
    weight = inverse(seen @ transposed(evidence.model) + evidence.noise)
    gain = transposed(seen) @ weight
    own -= gain @ seen
    states.mean[rows] += apply(gain, evidence.surprise)
    states.own[rows] = (own + own.transpose(0, 2, 1)) / 2  # Rounding would unbalance it.
    states.shared[rows] -= (gain @ evidence.shared).astype(np.float32)
    if not trusted.any():
        return
    weight[~trusted] = 0
    weighted = (weight @ evidence.shared).reshape(-1, FACTORS)
    information = np.eye(FACTORS) + weighted.T @ evidence.shared.reshape(-1, FACTORS)
    root = dtrtri(dpotrf(information)[0])[0]
    learnt = root @ (root.T @ (evidence.surprise.ravel() @ weighted))
    states.mean += times(states.shared, learnt[:, None])[..., 0]
    common.mean += common.shared @ learnt
    states.shared, common.shared = times(states.shared, root), common.shared @ root
