"""Litter for each area of water, and which water has been looked at."""

import numpy as np

from water_perception.tracking.jumps import Jump
from water_perception.tracking.table import Tracks
from water_perception.tracking.view import View, lengths

CELLS = 256
"""The side of the grid, which follows the boat."""
FULL = 1.0
"""The items on a square metre at which a cell reads 100."""
UNKNOWN = -1


class Density:
    """The grid drifts with the water, so what was seen to be clean stays with the water that was."""

    def __init__(self, resolution: float, memory: float) -> None:
        self.resolution, self._memory = resolution, memory
        self._seen: np.ndarray = np.full((CELLS, CELLS), -np.inf)
        self._origin, self._stamp = np.zeros(2), 0.0

    def look(self, stamp: float, view: View, reach: float, current: np.ndarray) -> None:
        if np.isfinite(self._seen).any():
            self._origin += current * (stamp - self._stamp)
        self._stamp = stamp
        off_centre = self._cells(view.foot) - CELLS // 2
        if abs(off_centre).max() > CELLS // 4:
            self._slide(off_centre)
        low, high = (self._cells(view.foot + side * reach).clip(0, CELLS - 1) for side in (-1, 1))
        window = self._seen[low[1] : high[1] + 1, low[0] : high[0] + 1]
        centres = (
            self._origin
            + (np.indices(window.shape)[::-1].transpose(1, 2, 0) + low + 0.5) * self.resolution
        )
        window[view.sees(centres) & (lengths(centres - view.foot) <= reach)] = stamp

    def move(self, jump: Jump) -> None:
        rows, columns = np.nonzero(np.isfinite(self._seen))
        seen, half = self._seen[rows, columns], CELLS / 2 * self.resolution
        centres = jump.carried(
            self._origin + (np.column_stack([columns, rows]) + 0.5) * self.resolution
        )
        self._origin = jump.carried(self._origin + half) - half
        cells = self._cells(centres)
        inside = ((cells >= 0) & (cells < CELLS)).all(1)
        self._seen = np.full((CELLS, CELLS), -np.inf)
        self._seen[cells[inside, 1], cells[inside, 0]] = seen[inside]

    def grid(self, tracks: Tracks) -> tuple[np.ndarray, np.ndarray]:
        """The corner of the known part, and its rows of cells, from 0 to 100 or UNKNOWN."""
        cells = self._cells(tracks.position[tracks.target])
        cells = cells[((cells >= 0) & (cells < CELLS)).all(1)]
        counts = np.bincount(cells @ [1, CELLS], minlength=CELLS**2).reshape(CELLS, CELLS)
        known = (self._stamp - self._seen <= self._memory) | (counts > 0)
        values = np.where(
            known, np.ceil(100 * counts / self.resolution**2 / FULL).clip(0, 100), UNKNOWN
        )
        rows, columns = np.nonzero(known) if known.any() else np.full((2, 1), CELLS // 2)
        part = values[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
        return self._origin + self.resolution * np.array([columns.min(), rows.min()]), part.astype(
            np.int8
        )

    def _cells(self, points: np.ndarray) -> np.ndarray:
        return np.floor((points - self._origin) / self.resolution).astype(int)

    def _slide(self, cells: np.ndarray) -> None:
        across, up = cells.clip(-CELLS, CELLS) + CELLS
        self._seen = np.pad(self._seen, CELLS, constant_values=-np.inf)[
            up : up + CELLS, across : across + CELLS
        ].copy()
        self._origin += cells * self.resolution
