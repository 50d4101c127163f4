"""HOTA, IDF1 and id switches, as TrackEval defines them. A test holds these to its results.

TrackEval itself is not used: it demands NumPy 2 and a second OpenCV, which break a ROS install.
"""

from collections import Counter
from collections.abc import Iterator

import numpy as np
from scipy.optimize import linear_sum_assignment

from water_perception.evaluation.spool import Spool

ALPHAS = np.arange(1, 20) / 20
"""The similarities at which HOTA is taken and then averaged."""
MATCH = 0.5
EPSILON = float(np.finfo(float).eps)


class Identities:
    """Takes one frame after another. Similarity runs from 0 to 1, as IoU does."""

    def __init__(self) -> None:
        self._frames = Spool(3)
        """Rows of true id, track id and similarity, where that is above 0."""
        self._truths: Counter[int] = Counter()
        self._tracks: Counter[int] = Counter()

    def add(self, truths: np.ndarray, tracks: np.ndarray, similarity: np.ndarray) -> None:
        """Whole-number ids, and a table with a row for each true one."""
        self._truths.update(truths.tolist())
        self._tracks.update(tracks.tolist())
        if similarity.size:
            rows, columns = similarity.nonzero()
            self._frames.append(
                np.column_stack([truths[rows], tracks[columns], similarity[rows, columns]])
            )

    def scores(self) -> dict[str, float]:
        total = self._truths.total() + self._tracks.total()
        detection, association = self._hota(total)
        return {
            "hota": round(float(np.sqrt(detection * association).mean()), 4),
            "detection_accuracy": round(float(detection.mean()), 4),
            "association_accuracy": round(float(association.mean()), 4),
            "idf1": round(2 * self._frames_rightly_named() / max(total, 1), 4),
            "id_switches": self._switches(),
            "true_objects": len(self._truths),
            "track_ids": len(self._tracks),
        }

    def _tables(
        self,
    ) -> Iterator[tuple[list[tuple[int, int]], tuple[np.ndarray, np.ndarray], np.ndarray]]:
        """For each frame: the pairs of ids, their rows and columns in a table, and their similarity."""
        for frame in self._frames:
            ids = frame[:, :2].astype(int)
            rows, columns = (np.unique(side, return_inverse=True)[1] for side in ids.T)
            yield [*map(tuple, ids.tolist())], (rows, columns), frame[:, 2]

    def _hota(self, total: int) -> tuple[np.ndarray, np.ndarray]:
        def jaccard(pair: tuple[int, int], shared: np.ndarray | float) -> np.ndarray | float:
            return shared / (self._truths[pair[0]] + self._tracks[pair[1]] - shared)

        likely: dict[tuple[int, int], float] = {}
        for pairs, (rows, columns), similarity in self._tables():
            rivals = np.bincount(rows, similarity)[rows] + np.bincount(columns, similarity)[columns]
            for pair, share in zip(pairs, similarity / (rivals - similarity), strict=True):
                likely[pair] = likely.get(pair, 0) + share
        matched: dict[tuple[int, int], np.ndarray] = {}
        for pairs, places, similarity in self._tables():
            for index in _assign(
                places, similarity * [jaccard(pair, likely[pair]) for pair in pairs]
            ):
                matched[pairs[index]] = (
                    matched.get(pairs[index], 0) + (similarity[index] >= ALPHAS - EPSILON) * 1
                )
        hits = sum(matched.values(), np.zeros(len(ALPHAS)))
        agreement = sum(
            (count * jaccard(pair, count) for pair, count in matched.items()), np.zeros(len(ALPHAS))
        )
        return hits / np.maximum(total - hits, 1), agreement / np.maximum(hits, 1)

    def _frames_rightly_named(self) -> int:
        """With one track id for each object throughout, chosen to make this the most."""
        together: Counter[tuple[int, int]] = Counter()
        for pairs, _, similarity in self._tables():
            together.update(
                pair for pair, each in zip(pairs, similarity, strict=True) if each >= MATCH
            )
        if not together:
            return 0
        rows, columns = (
            np.unique(side, return_inverse=True)[1] for side in zip(*together, strict=True)
        )
        counts = np.array([*together.values()])
        return int(counts[_assign((rows, columns), counts)].sum())

    def _switches(self) -> int:
        switches, ever, before = 0, dict[int, int](), set[tuple[int, int]]()
        for pairs, places, similarity in self._tables():
            # A pair that held in the last frame is kept while it can be.
            worth = (similarity + [1000 * (pair in before) for pair in pairs]) * (
                similarity >= MATCH - EPSILON
            )
            before = {pairs[index] for index in _assign(places, worth)}
            switches += sum(ever.get(truth, track) != track for truth, track in before)
            ever.update(before)
        return switches


def _assign(places: tuple[np.ndarray, np.ndarray], worth: np.ndarray) -> np.ndarray:
    """Which of a sparse table's entries make the best one-to-one choice."""
    if not len(worth):
        return np.zeros(0, int)
    shape = places[0].max() + 1, places[1].max() + 1
    table, entry = np.zeros(shape), np.zeros(shape, int)
    table[places], entry[places] = worth, np.arange(len(worth))
    chosen = linear_sum_assignment(-table)
    return entry[chosen][table[chosen] > 0]
