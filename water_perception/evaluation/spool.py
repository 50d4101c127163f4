"""Arrays kept on disk, so that memory does not grow with the length of a recording."""

import os
import tempfile
from array import array
from collections.abc import Iterator

import numpy as np


class Spool:
    """A list of tables of floats that can only be added to."""

    def __init__(self, columns: int) -> None:
        self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self._columns, self._ends = columns, array("q", [0])

    def append(self, rows: np.ndarray) -> None:
        content = np.asarray(rows, float).tobytes()
        self._file.write(content)
        self._ends.append(self._ends[-1] + len(content))

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __getitem__(self, index: int) -> np.ndarray:
        start, end = self._ends[index], self._ends[index + 1]
        return np.frombuffer(os.pread(self._file.fileno(), end - start, start)).reshape(
            -1, self._columns
        )

    def __iter__(self) -> Iterator[np.ndarray]:
        return (self[index] for index in range(len(self)))

    def __del__(self) -> None:
        self._file.close()
