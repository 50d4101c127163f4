"""Whether two tracks are one object.

A remembered track is not handed single boxes: one glint inside its wide gate would drag it away, and
from afar one box cannot tell it from its neighbour. What comes into view first becomes a track of its
own, and is then either recognised as a remembered one or given a new id.
"""

import numpy as np
from scipy.spatial import cKDTree

from water_perception.tracking import association
from water_perception.tracking.filter import POSITION, Common, Evidence, observe
from water_perception.tracking.matrices import apply, inverse, mahalanobis, squared, widest
from water_perception.tracking.table import Table
from water_perception.tracking.view import lengths

NEW_LITTER = 0.002
"""Objects on a square metre that are new, where a remembered one could be too."""
SLACK = 0.2
"""Metres that an object may be off for reasons that no covariance holds, as a small pose jump."""
EDGES = 0.08
"""Metres between an object's positions as seen from two sides."""
TWIN = 0.25
"""The share of their size within which two tracks lie on top of each other."""
CLEAR_LEAD = 3.0
"""The log odds by which a recognition must beat the next best."""
PATIENCE = 5.0
"""Seconds for which a doubtful recognition may wait for a closer look."""


def recognise(
    table: Table, ripe: np.ndarray, now: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Of the ripe rows: those that are old tracks, those tracks' rows, and those that are new.

    The rest are in doubt, and wait.
    """
    known = np.flatnonzero((table.id > 0) & (table.seen < now))
    sigma = widest(table.covariance())
    radii = 6 * (sigma[ripe] + sigma[known].max(initial=0) + SLACK)
    new, old = association.gate(table.position[ripe], radii, table.position[known], most=12)
    new, old = ripe[new], known[old]
    apart = squared(table.shared[new, POSITION] - table.shared[old, POSITION])
    cov = apart + (table.own[new] + table.own[old])[:, POSITION, POSITION] + SLACK**2 * np.eye(2)
    distance = 10 * np.log1p(
        mahalanobis(cov, table.position[new] - table.position[old]) / 8
    )  # Heavy tails.
    unlike = np.minimum(np.log(table.size[new] / table.size[old]) ** 2 / 0.5, 3)
    gains = -np.log(NEW_LITTER) - association.cost(cov, distance) - unlike
    # What one camera has gone on seeing beside the new track is another object.
    beside = table.seen[old] > (table.born[new] + now) / 2
    gains[beside & (table.camera[old] == table.camera[new])] = 0
    chosen = association.assign(new, old, gains)
    clear = association.lead(new, old, gains, chosen) > CLEAR_LEAD
    as_sure_as_it_gets = (sigma[new[chosen]] < SLACK) | (now - table.born[new[chosen]] > PATIENCE)
    settled = chosen[clear | as_sure_as_it_gets]
    return new[settled], old[settled], np.setdiff1d(ripe, new[chosen])


def twins(table: Table, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Among the rows, pairs that surely lie on top of each other: the younger rows and the older."""
    rows = rows[widest(table.own[rows]) < table.size[rows]]
    tree = cKDTree(table.position[rows], balanced_tree=False, compact_nodes=False)
    if len(rows) < 2 or not tree.query_pairs(TWIN * table.size[rows].max()):
        return rows[:0], rows[:0]
    distance, nearest = (each[:, 1] for each in tree.query(tree.data, 2))
    other = rows[nearest]
    mutual = nearest[nearest] == np.arange(len(rows))
    same = (
        mutual
        & (table.id[rows] > table.id[other])
        & (distance < TWIN * np.minimum(table.size[rows], table.size[other]))
    )
    same &= lengths(table.mean[rows, 2:4] - table.mean[other, 2:4]) < 0.1
    return rows[same], other[same]


def merge(table: Table, common: Common, new: np.ndarray, old: np.ndarray) -> None:
    """Fold each new row into its old one, which keeps its id. The new rows are left to be dropped."""
    evidence = Evidence(
        track=new,
        surprise=table.mean[old] - table.mean[new],
        model=np.tile(np.eye(4), (len(new), 1, 1)),
        shared=(table.shared[new] - table.shared[old]).astype(float),
        noise=table.own[old] + np.diag([EDGES**2] * 2 + [0, 0]),
    )
    # A past that does not fit, because the object was pushed or the pose slipped, is left out.
    fits = (evidence.surprise * apply(inverse(evidence.spread(table)), evidence.surprise)).sum(
        1
    ) < 16
    observe(table, common, evidence[fits], np.ones(fits.sum(), bool))
    table.adrift[old] &= fits
    for column in table.mean, table.own, table.shared, table.camera:
        column[old] = column[new]
    table.size[old], table.score[old] = table.size[new], table.score[new]
    table.votes[old] += table.votes[new]
    table.absent[old] = np.minimum(table.absent[old], table.absent[new])
    for column in table.seen, table.farthest:
        column[old] = np.maximum(column[old], column[new])
