"""Sets of labelled images: YOLO, COCO or Pascal VOC."""

import logging
import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from water_perception.classes import match_class
from water_perception.errors import DataError
from water_perception.sources.images import counting_order
from water_perception.training.formats import coco, voc, yolo
from water_perception.training.samples import SPLIT_NAMES, WHOLE, Layout, Sample

log = logging.getLogger(__name__)

HELD_BACK = 0.15
"""The share of the training images that validates, where no set has a split for that."""
FEWEST_TO_DIVIDE = 10


class Dataset:
    """A folder, a ``data.yaml`` or a COCO file, and the images that it names. It is only read."""

    def __init__(self, path: Path, *, one_class: bool = False) -> None:
        self.path = path.absolute()
        self.one_class = one_class
        """Whether every label counts as class 0, whatever its name."""
        self.file, self.classes, readers = _open(self.path)
        if not self.classes:
            raise DataError(f"{self.file} names no class: export the labels again")
        folder = (self.path if self.path.is_dir() else self.path.parent).resolve()
        if WHOLE in readers and folder.name.lower() in SPLIT_NAMES:  # One split, named by itself.
            readers = {SPLIT_NAMES[folder.name.lower()]: readers[WHOLE]}
        self.splits = {split: cache(read) for split, read in readers.items()}
        self.name = set_name(self.path)
        self._warned = False

    @property
    def training_split(self) -> str | None:
        return next((split for split in ("train", WHOLE) if split in self.splits), None)

    def samples(self, split: str, classes: Sequence[str]) -> list[Sample]:
        """The split's images, with labels renumbered to the classes. An undivided set gives all."""
        read = self.splits.get(split) or self.splits.get(WHOLE)
        if not read:
            raise DataError(f"{self.file} has no {split} split: it has {', '.join(self.splits)}")
        renumber = self._renumbering(classes)
        renumbered = (replace(each, class_id=renumber[each.class_id]) for each in read())
        return [each.keep(each.class_id >= 0) for each in renumbered]

    def hold_back(self) -> None:
        """Make the last training images the val split. A block, since neighbours are often alike."""
        if (
            not (split := self.training_split)
            or len(samples := self.splits[split]()) < FEWEST_TO_DIVIDE
        ):
            return
        samples = sorted(samples, key=lambda sample: counting_order(sample.image))
        cut = len(samples) - round(HELD_BACK * len(samples))
        log.info("%s has no val split: its last %d images are one", self.name, len(samples) - cut)
        del self.splits[split]
        self.splits |= {
            "train": cache(partial(list, samples[:cut])),
            "val": cache(partial(list, samples[cut:])),
        }

    def _renumbering(self, classes: Sequence[str]) -> np.ndarray:
        found = [0 if self.one_class else match_class(name, classes) for name in self.classes]
        unknown = [name for name, index in zip(self.classes, found, strict=True) if index is None]
        if len(unknown) == len(found):
            raise DataError(
                f"the model has none of the classes in {self.file} ({', '.join(unknown)}): "
                "rename them to the model's, or give --one-class to ignore all names"
            )
        if unknown and not self._warned:
            log.warning("%s: the model has no class %s; left out", self.name, ", ".join(unknown))
            self._warned = True
        return np.array([-1 if index is None else index for index in found])


def set_name(path: Path) -> str:
    """What a data set is called in reports and options."""
    named = path.parent if path.stem in ("data", "_annotations.coco") and path.is_file() else path
    return named.resolve().name if named.is_dir() else named.stem


def open_datasets(
    paths: Sequence[Path], *, one_class: bool = False, with_val: bool = False
) -> list[Dataset]:
    """Open several sets, whose names must differ because scores are reported by name.

    ``with_val`` holds images back from training if none of the sets has a val split.
    """
    datasets = [Dataset(path, one_class=one_class) for path in paths]
    names = [dataset.name for dataset in datasets]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise DataError(
            f"two data sets are called {repeated!r}: give each once, or rename a folder"
        )
    if with_val and not any("val" in dataset.splits for dataset in datasets):
        for dataset in datasets:
            dataset.hold_back()
    return datasets


def refuse_inside(folder: Path | None, datasets: Sequence[Dataset]) -> None:
    """Files written among a user's data would be taken for part of it the next time."""
    for dataset in datasets:
        places = {sample.image.parent for read in dataset.splits.values() for sample in read()}
        roots = [Path(os.path.commonpath(places))] if places else []
        for root in (each.resolve() for each in (dataset.path, *roots) if each.is_dir()):
            # Splits that lie far apart share only a folder that is not the set's own.
            own = root == dataset.path.resolve() or any(
                root in each.resolve().parents[:2] or root == each.resolve() for each in places
            )
            if own and (folder or Path("runs")).resolve().is_relative_to(root):
                raise DataError(
                    f"the output would go into the data set {root}: give --out a folder outside it"
                )


def _open(path: Path) -> Layout:
    if path.is_file() and path.suffix.lower() == ".json":
        inner = path.parent.name.lower() == "annotations"
        return coco.open_coco(path.parent.parent if inner else path.parent, [path])
    if path.is_file() and (
        path.suffix.lower() in (".yaml", ".yml") or path.name in yolo.NAME_LISTS
    ):
        return yolo.open_yolo(path)
    if path.is_dir():
        description = yolo.find_description(path)
        if description and description.suffix.endswith("ml"):
            return yolo.open_yolo(description)
        if files := coco.find_files(path):
            return coco.open_coco(path, files)
        if files := voc.find_files(path):
            return voc.open_voc(path, files)
        if description:
            return yolo.open_yolo(description)
    raise DataError(
        f"{path} is not a data set: name a data.yaml, a COCO .json, or an unpacked folder "
        "that holds one of those, a classes.txt or Pascal VOC files"
    )
