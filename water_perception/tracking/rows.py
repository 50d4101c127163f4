"""Tables as one array for each column."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

R = TypeVar("R", bound="Rows")


@dataclass(eq=False)
class Rows:
    """A dataclass whose fields are all arrays with one row for each item."""

    def __len__(self) -> int:
        return len(next(iter(vars(self).values())))

    def __getitem__(self: R, rows: np.ndarray) -> R:
        """A copy of some rows, chosen by index or by mask."""
        rows = np.flatnonzero(rows) if rows.dtype == bool else rows
        return type(self)(**{name: column.take(rows, 0) for name, column in vars(self).items()})

    def __add__(self: R, other: R) -> R:
        return type(self)(
            **{
                name: np.concatenate([column, vars(other)[name]])
                for name, column in vars(self).items()
            }
        )
