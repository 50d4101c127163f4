"""Made-up pictures, each painted once."""

import math
import mmap
from collections.abc import Callable

import numpy as np

Painter = Callable[[np.random.Generator], np.ndarray]


class Gallery:
    """Each picture follows from its number, and is painted on first use.

    The processes that make a GPU's batches share them.
    """

    def __init__(self, count: int, shape: tuple[int, ...], paint: Painter) -> None:
        self._pictures, self._painted, self._paint = _shared(count, *shape), _shared(count), paint

    def pick(self, rng: np.random.Generator) -> np.ndarray:
        number = int(rng.integers(len(self._painted)))
        if not self._painted[number]:
            self._pictures[number] = self._paint(np.random.default_rng([7, number]))
            self._painted[number] = True
        return self._pictures[number]


def _shared(*shape: int) -> np.ndarray:
    """Zeros that take memory only once written, and that forked processes have in common."""
    return np.frombuffer(mmap.mmap(-1, math.prod(shape)), np.uint8).reshape(shape)
