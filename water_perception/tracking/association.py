"""Which sighting belongs to which track."""

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import min_weight_full_bipartite_matching
from scipy.spatial import cKDTree
from scipy.spatial.distance import cdist

from water_perception.tracking.matrices import determinant

FEW_PAIRS = 20_000
"""Up to this many, trying all pairs is faster than a tree."""
NEIGHBOURS = 6
"""Beyond that, how many of the nearest points a track considers, so that the work stays linear."""


def gate(
    centres: np.ndarray, radii: np.ndarray, points: np.ndarray, most: int = NEIGHBOURS
) -> tuple[np.ndarray, np.ndarray]:
    """Pairs of a centre and a point that lies within its radius, in the order of the centres."""
    if len(centres) * len(points) <= FEW_PAIRS:
        rows, columns = np.nonzero(cdist(centres, points, "sqeuclidean") <= radii[:, None] ** 2)
        return rows, columns
    tree = cKDTree(points, balanced_tree=False, compact_nodes=False)
    distance, nearest = tree.query(centres, range(1, most + 1), distance_upper_bound=radii.max())
    rows, ranks = np.nonzero(distance <= radii[:, None])
    return rows, nearest[rows, ranks]


def cost(cov: np.ndarray, distance: np.ndarray) -> np.ndarray:
    """The negative log of a Gaussian's density, from the squared Mahalanobis distance."""
    return distance / 2 + np.log(2 * np.pi * np.sqrt(determinant(cov)))


def assign(rows: np.ndarray, columns: np.ndarray, gains: np.ndarray) -> np.ndarray:
    """Which of the pairs, sorted by row, give the greatest total gain with no row or column twice."""
    worthwhile = np.flatnonzero(gains > 0)
    rows, columns = rows[worthwhile], columns[worthwhile]
    alone = (np.bincount(rows)[rows] == 1) & (np.bincount(columns)[columns] == 1)
    if alone.all():
        return worthwhile
    contested = worthwhile[~alone]
    rows, columns = (np.unique(each[~alone], return_inverse=True)[1] for each in (rows, columns))
    height, width, spare = rows[-1] + 1, columns.max() + 1, np.arange(rows[-1] + 1)
    # Each row gets a column of its own as well, for staying unmatched. No weight may be zero.
    weights = np.concatenate([1 + gains[contested], np.ones(height)])
    places = (
        np.concatenate([rows, spare]).astype(np.int32),
        np.concatenate([columns, width + spare]).astype(np.int32),
    )
    _, chosen = min_weight_full_bipartite_matching(csr_matrix((weights, places)), maximize=True)
    return np.concatenate([worthwhile[alone], contested[chosen[rows] == columns]])


def lead(
    rows: np.ndarray, columns: np.ndarray, gains: np.ndarray, chosen: np.ndarray
) -> np.ndarray:
    """By how much each chosen pair beats the best other pair that has its row or its column."""
    if len(chosen) == len(gains):
        return gains[chosen]
    rivals, best = gains.copy(), []
    rivals[chosen] = 0
    for side in rows, columns:
        top = np.zeros(side.max(initial=0) + 1)
        np.maximum.at(top, side, rivals)
        best.append(top[side[chosen]])
    return gains[chosen] - np.maximum(*best)


def nested(xyxy: np.ndarray, score: np.ndarray, some: np.ndarray) -> np.ndarray:
    """For some of the boxes, whether each is a part or a twin of a better one, or that of it."""
    centres, areas = (xyxy[:, :2] + xyxy[:, 2:]) / 2, (xyxy[:, 2:] - xyxy[:, :2]).prod(1)
    rows, other = gate(centres[some], 2 * np.sqrt(areas[some]), centres)
    this = some[rows]
    shared = (
        (np.minimum(xyxy[this, 2:], xyxy[other, 2:]) - np.maximum(xyxy[this, :2], xyxy[other, :2]))
        .clip(0)
        .prod(1)
    )
    better = (score[other] > score[this]) | ((score[other] == score[this]) & (other < this))
    return (
        np.bincount(
            rows[better & (shared > 0.7 * np.minimum(areas[this], areas[other]))],
            minlength=len(some),
        )
        > 0
    )
