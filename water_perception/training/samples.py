"""Labelled images, whatever format they came in."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from water_perception.errors import DataError

SPLIT_NAMES = {
    "train": "train",
    "training": "train",
    "val": "val",
    "valid": "val",
    "validation": "val",
    "test": "test",
    "testing": "test",
}
WHOLE = "all"
"""The one split of a set that was never divided."""
SLACK = 0.05
"""How far outside the image a label may reach and be clipped rather than refused."""


@dataclass(frozen=True, eq=False)
class Sample:
    """One image and its true boxes, as xyxy in fractions of the upright image."""

    image: Path
    boxes: np.ndarray
    class_id: np.ndarray
    crowd: np.ndarray
    """Which boxes are regions of many objects. They are neither trained on nor missed."""

    @classmethod
    def from_rows(cls, image: Path, rows: Sequence[Sequence[float]]) -> "Sample":
        """From rows of class, xyxy and crowd, in any order. A repeated row counts once."""
        table = np.unique(np.array(rows, np.float32).reshape(-1, 6), axis=0)
        return cls(image, table[:, 1:5].clip(0, 1), table[:, 0].astype(int), table[:, 5] > 0)

    def keep(self, rows: np.ndarray) -> "Sample":
        return Sample(self.image, self.boxes[rows], self.class_id[rows], self.crowd[rows])

    def pixel_boxes(self, bgr: np.ndarray) -> np.ndarray:
        return self.boxes * np.array(bgr.shape[1::-1] * 2, np.float32)


def any_box(samples: Iterable[Sample]) -> bool:
    """Whether there is a true box to learn or to score, besides crowds."""
    return not all(sample.crowd.all() for sample in samples)


class Layout(NamedTuple):
    """What a format's reader found: class names, and a way to read each split."""

    file: Path
    classes: list[str]
    splits: dict[str, Callable[[], list[Sample]]]


def split_named(*names: str) -> str | None:
    """The split that the first telling name stands for, as in ``instances_val2017``."""
    words = (word for name in names for word in re.findall("[a-z]+", name.lower()))
    return next((SPLIT_NAMES[word] for word in words if word in SPLIT_NAMES), None)


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeError as error:
        raise DataError(f"{path} is not UTF-8 text: save it as UTF-8") from error


def read_lines(path: Path) -> list[str]:
    """The lines that hold anything, stripped."""
    return [line.strip() for line in read_text(path).splitlines() if line.strip()]
