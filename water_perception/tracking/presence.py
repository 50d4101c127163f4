"""Whether what a track stands for is really there."""

import numpy as np

from water_perception.limits import MAX_TRACKS
from water_perception.tracking.matrices import widest
from water_perception.tracking.polygons import contains
from water_perception.tracking.poses import turn, wrap
from water_perception.tracking.settings import TrackerSettings
from water_perception.tracking.table import Table
from water_perception.tracking.view import View, lengths

RIPE = 3.5
"""The evidence that confirms a track."""
DORMANT = 6.0
"""A forgotten track can still be recognised until it has been absent this many times as long."""
LOST = 10.0
"""Metres of uncertainty at which a track says nothing any more."""


def credit(
    table: Table,
    rows: np.ndarray,
    stamp: float,
    size: np.ndarray,
    score: np.ndarray,
    kind: np.ndarray,
    view: View,
) -> None:
    share = np.where(table.size[rows] > 0, 0.15, 1)
    table.size[rows] += share * (size - table.size[rows])
    table.score[rows] += share * (score - table.score[rows])
    table.votes[rows, kind] += np.maximum(score, 0.01)
    table.evidence[rows] = np.minimum(table.evidence[rows] + 1, 2 * RIPE)
    table.seen[rows], table.absent[rows] = np.maximum(table.seen[rows], stamp), 0
    table.farthest[rows] = np.maximum(
        table.farthest[rows], lengths(table.position[rows] - view.foot)
    )


def count_misses(table: Table, seen: np.ndarray, view: View, reach: float, dt: float) -> None:
    """A track should be seen if all of its likely places are in the picture, and near enough."""
    distance = lengths(np.subtract(table.position, view.foot, order="F"))
    distance[seen] = np.inf
    rows = np.flatnonzero(distance < reach)
    rows = rows[view.sees(table.position[rows])] if len(rows) else rows
    if not len(rows):
        return
    cov = table.covariance(rows)
    axes = 1.5 * cov / np.sqrt(cov.diagonal(axis1=1, axis2=2))[:, :, None]
    share = view.sees(table.position[rows, None] + np.concatenate([axes, -axes], 1)).mean(1) ** 3
    table.evidence[rows] -= share / 2 * (table.id[rows] == 0)
    # From farther than it was ever seen, its absence says little.
    ranges = distance[rows] / np.maximum(table.farthest[rows], 4 * view.height)
    table.absent[rows] += dt * share * np.interp(ranges, [0.8, 1.1, 1.5], [1, 0.5, 0])


def ripe(table: Table, seen: np.ndarray, view: View, confirm_time: float) -> np.ndarray:
    """The seen rows that have been seen often, long and sharply enough to be confirmed."""
    rows = np.sort(seen[(table.id[seen] == 0) & (table.evidence[seen] >= RIPE)])
    if len(rows):
        rows = rows[table.seen[rows] - table.born[rows] >= confirm_time - 1e-6]
        rows = rows[
            widest(table.covariance(rows)) < 1 + 0.3 * lengths(table.position[rows] - view.foot)
        ]
    return rows


def expired(table: Table, stamp: float, followed: float, settings: TrackerSettings) -> np.ndarray:
    unseen = stamp - table.seen
    failed = (table.evidence < 0) | (unseen > followed)
    faded = (table.absent > DORMANT * settings.forget_time) | (unseen > settings.memory)
    gone = np.where(table.id > 0, faded | (widest(table.covariance()) > LOST), failed)
    if len(table) > MAX_TRACKS:
        gone[np.argsort(table.seen)[:-MAX_TRACKS]] = True
    return np.flatnonzero(gone)


def swept(table: Table, collector: np.ndarray, before: np.ndarray, boat: np.ndarray) -> np.ndarray:
    """The rows that the collector passed over between two poses, and that were surely there."""
    step = np.array([*(boat - before)[:2], wrap(boat[2] - before[2])])
    if lengths(step) > 3:  # After a gap or a jump, the path between is unknown.
        step *= 0
    rows = np.flatnonzero(
        lengths(table.position - boat[:2]) < lengths(collector).max() + lengths(step)
    )
    rows = rows[widest(table.covariance(rows)) < 1]
    inside = np.zeros(len(rows), bool)
    for pose in np.linspace(boat, boat - step, 2 + int(lengths(step) / 0.1)) if len(rows) else ():
        inside |= contains(collector, (table.position[rows] - pose[:2]) @ turn(pose[2]))
    return rows[inside]
