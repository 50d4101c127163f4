"""Labels in pixels, as COCO and VOC hold them, and the images that they belong to."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import numpy as np

from water_perception.errors import DataError
from water_perception.sources.images import find_images, stored_size
from water_perception.training.samples import SLACK, Sample, split_named

TURNS = {
    2: (False, [0]),
    3: (False, [0, 1]),
    4: (False, [1]),
    5: (True, []),
    6: (True, [0]),
    7: (True, [0, 1]),
    8: (True, [1]),
}
"""For each EXIF orientation: whether x and y change places, and the axes that are then mirrored."""


class Box(NamedTuple):
    where: str
    """The place in the label file, for messages."""
    name: str
    xyxy: Sequence[float]
    crowd: bool = False
    track: str | None = None


@dataclass
class Labelled:
    """What a label file says of one image."""

    file: Path
    image: str
    size: tuple[float, float] | None
    boxes: list[Box] = field(default_factory=list)

    def fractions(self, size: Sequence[float]) -> np.ndarray:
        """The boxes in fractions of an image of this size, which may have been scaled since."""
        drawn_on = self.size or size
        if not _same_shape(drawn_on, size):
            raise DataError(
                f"{self.file} says {self.image} is {drawn_on[0]:g}x{drawn_on[1]:g}, and it is "
                f"{size[0]}x{size[1]}: give the images that were labelled"
            )
        rows = np.array([box.xyxy for box in self.boxes], float).reshape(-1, 4) / [
            *drawn_on,
            *drawn_on,
        ]
        for box, row in zip(self.boxes, rows, strict=True):
            if not ((row >= -SLACK) & (row <= 1 + SLACK)).all():
                problem = f"lies outside the image of {drawn_on[0]:g}x{drawn_on[1]:g}"
            elif (row[2:] <= row[:2]).any():
                problem = "has no area"
            elif max(box.xyxy) <= 1:
                problem = "is in fractions, not pixels"
            else:
                continue
            raise DataError(f"{self.file}, {box.where}: the box {problem}; mend or remove it")
        return rows


class ImageIndex:
    """Finds the image that a label names. Exports hold paths from other machines, so the name leads."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._by_stem: dict[str, list[Path]] = {}
        for image in find_images(root):
            self._by_stem.setdefault(image.stem.casefold(), []).append(image)

    def find(self, label: Labelled, split: str) -> Path:
        named = PureWindowsPath(label.image)  # It takes both kinds of slash.
        stems = (
            label.file.stem if label.file.suffix.lower() == ".xml" else "",
            named.stem,
            named.name,
        )
        found = next(filter(None, (self._by_stem.get(stem.casefold()) for stem in stems)), None)
        if not found:
            raise DataError(
                f"{label.file} names {label.image}, which is not in {self._root}: "
                "put the images in that folder"
            )

        def fit(image: Path) -> tuple[int, bool, bool, bool]:
            folders = zip(
                image.parent.parts[::-1],
                (named.parent.parts or label.file.parent.parts)[::-1],
                strict=False,
            )
            return (
                sum(ours == theirs for ours, theirs in folders),
                image.parent == label.file.parent,
                split_named(*image.relative_to(self._root).parts[:-1]) == split,
                image.name == named.name,
            )

        *others, best = sorted(found, key=fit)
        if others and fit(others[-1]) == fit(best):
            raise DataError(
                f"{label.file} names {label.image}, which may be {others[-1]} or {best}: remove one"
            )
        return best


def to_samples(
    labels: Sequence[Labelled], classes: list[str], index: ImageIndex, split: str
) -> list[Sample]:
    """Boxes on the upright images, also where the labelling tool took no notice of EXIF rotation.

    The sizes that it recorded for photos lying on their side show which kind of tool it was.
    """
    images = [index.find(label, split) for label in labels]
    owners: dict[Path, Labelled] = {}
    for label, image in zip(labels, images, strict=True):
        if (other := owners.setdefault(image, label)) is not label:
            raise DataError(
                f"{other.image} in {other.file} and {label.image} in {label.file} both lead to {image}: "
                "add the missing image, or remove one entry"
            )
    stored = [stored_size(image) for image in images]
    on_side = {
        number: _same_shape(label.size, size)
        for number, (label, (size, orientation)) in enumerate(zip(labels, stored, strict=True))
        if orientation > 4 and label.size and not _same_shape(size, size[::-1])
    }
    samples, as_stored = [], bool(on_side) and all(on_side.values())
    for number, (label, image, (size, orientation)) in enumerate(
        zip(labels, images, stored, strict=True)
    ):
        swapped, mirrored = TURNS.get(orientation, (False, []))
        if on_side.get(number, as_stored):
            corners = label.fractions(size).reshape(-1, 2, 2)[..., :: -1 if swapped else 1]
            corners[..., mirrored] = 1 - corners[..., mirrored]
            xyxy = np.sort(corners, axis=1).reshape(-1, 4)
        else:
            xyxy = label.fractions(size[::-1] if swapped else size)
        rows = [
            [classes.index(box.name), *row, box.crowd]
            for box, row in zip(label.boxes, xyxy, strict=True)
        ]
        samples.append(Sample.from_rows(image, rows))
    return samples


def _same_shape(first: Sequence[float], second: Sequence[float]) -> bool:
    return math.isclose(first[0] * second[1], first[1] * second[0], rel_tol=0.02)
