"""Labelled images in the YOLO layout."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from water_perception.classes import match_class
from water_perception.errors import DataError, first_line
from water_perception.sources.images import find_images

log = logging.getLogger(__name__)

SPLIT_KEYS = {"train": ("train",), "val": ("val", "valid"), "test": ("test",)}
SLACK = 0.05
"""How far outside the image a label may reach and be clipped rather than refused."""


@dataclass(frozen=True, eq=False)
class Sample:
    """One image and its true boxes, as xyxy in fractions of its width and height."""

    image: Path
    boxes: np.ndarray
    class_id: np.ndarray

    def pixel_boxes(self, bgr: np.ndarray) -> np.ndarray:
        return self.boxes * np.array(bgr.shape[1::-1] * 2, np.float32)


@dataclass(frozen=True)
class Dataset:
    """A ``data.yaml`` and the folders that it names. It is only ever read."""

    name: str
    file: Path
    classes: list[str]
    splits: dict[str, list[Path]]
    one_class: bool
    """Whether every label counts as class 0, whatever its name."""

    @classmethod
    def open(cls, path: Path, *, one_class: bool = False) -> "Dataset":
        """Open a ``data.yaml`` or the folder that holds one."""
        file = (path / "data.yaml" if path.is_dir() else path).absolute()
        try:
            # Every scalar stays text, so that a class called "no" or "007" keeps its name.
            content = yaml.load(file.read_bytes(), yaml.BaseLoader)
            names = content["names"]
            if isinstance(names, dict):
                names = [names[str(index)] for index in range(len(names))]
            if not (
                isinstance(names, list) and names and all(isinstance(n, str) and n for n in names)
            ):
                raise TypeError
        except OSError as error:
            raise DataError(f"cannot read {file}: name a YOLO data.yaml or its folder") from error
        except yaml.YAMLError as error:
            raise DataError(f"{file} is not valid YAML: {' '.join(str(error).split())}") from error
        except (KeyError, TypeError) as error:
            raise DataError(f"{file} needs 'names': a list, or a map counted from 0") from error
        splits = {}
        for split, keys in SPLIT_KEYS.items():
            if entry := next((content[key] for key in keys if content.get(key)), None):
                entries = entry if isinstance(entry, list) else [entry]
                root = file.parent / str(content.get("path", ""))
                splits[split] = [
                    _folder(file, root, str(each)) for each in entries if each != "null"
                ]
        name = file.parent.resolve().name if file.stem == "data" else file.stem
        return cls(
            name, file, names, {key: each for key, each in splits.items() if each}, one_class
        )

    def samples(self, split: str, classes: Sequence[str]) -> list[Sample]:
        """The split's images with their labels renumbered to the given classes."""
        if split not in self.splits:
            raise DataError(f"{self.file} has no {split} split: it has {', '.join(self.splits)}")
        renumber = self._renumbering(classes)
        samples = []
        for folder in self.splits[split]:
            images = find_images(folder)
            if not images:
                raise DataError(f"no images in {folder}: mend '{split}' in {self.file}")
            labels = [_label_file(image) for image in images]
            if not any(label.exists() for label in labels):
                raise DataError(f"no labels for {folder}: expected files such as {labels[0]}")
            for image, label in zip(images, labels, strict=True):
                rows = _read_labels(label, len(self.classes))
                class_id = renumber[rows[:, 0].astype(int)]
                samples.append(Sample(image, rows[class_id >= 0, 1:], class_id[class_id >= 0]))
        return samples

    def _renumbering(self, classes: Sequence[str]) -> np.ndarray:
        found = [0 if self.one_class else match_class(name, classes) for name in self.classes]
        unknown = [name for name, index in zip(self.classes, found, strict=True) if index is None]
        if len(unknown) == len(found):
            raise DataError(
                f"the model has none of the classes in {self.file} ({', '.join(unknown)}): "
                "rename them to the model's, or give --one-class to ignore all names"
            )
        if unknown:
            log.warning("%s: the model has no class %s; left out", self.name, ", ".join(unknown))
        return np.array([-1 if index is None else index for index in found])


def open_datasets(paths: Sequence[Path], *, one_class: bool = False) -> list[Dataset]:
    """Open several sets, whose names must differ because scores are reported by name."""
    datasets = [Dataset.open(path, one_class=one_class) for path in paths]
    names = [dataset.name for dataset in datasets]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise DataError(
            f"two data sets are called {repeated!r}: give each once, or rename a folder"
        )
    return datasets


def _folder(file: Path, root: Path, entry: str) -> Path:
    """Roboflow writes ``../train/images`` for a folder beside the file, and ``path`` goes stale."""
    entry = entry.replace("\\", "/")
    places = [root / entry, file.parent / entry, file.parent / entry.removeprefix("../")]
    return next((place for place in places if place.is_dir()), places[0])


def _label_file(image: Path) -> Path:
    """The last ``images`` in the path becomes ``labels``. Without one, the label lies beside it."""
    before, found, after = image.with_suffix(".txt").as_posix().rpartition("/images/")
    return Path(f"{before}/labels/{after}" if found else after)


def _read_labels(path: Path, classes: int) -> np.ndarray:
    """Rows of class and xyxy. An absent file is an image with nothing in it."""
    try:
        lines = path.read_text("utf-8-sig").splitlines() if path.exists() else []
    except UnicodeError as error:
        raise DataError(f"{path} is not UTF-8 text: save it as UTF-8") from error
    rows = []
    for number, line in enumerate(lines, 1):
        try:
            rows += [_parse_label(line, classes)] if line.strip() else []
        except ValueError as error:
            raise DataError(
                f"{path}, line {number}: {first_line(error)}; a label is "
                "'class x y width height' or a polygon, in fractions of the image"
            ) from error
    return np.unique(np.array(rows, np.float32).reshape(-1, 5), axis=0)


def _parse_label(line: str, classes: int) -> list[float]:
    index, *numbers = map(float, line.split())
    if index not in range(classes):
        raise ValueError(f"class {index:g} is not among the {classes} in 'names'")
    if len(numbers) < 4 or len(numbers) % 2:
        raise ValueError(f"{len(numbers) + 1} values")
    if not all(-SLACK <= value <= 1 + SLACK for value in numbers):
        raise ValueError("a value is outside 0 to 1")
    if len(numbers) == 4:
        x, y, width, height = numbers
        box = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
    else:
        box = [min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2])]
    if box[2] <= box[0] or box[3] <= box[1]:
        raise ValueError("the box has no area")
    return [index, *(min(max(value, 0), 1) for value in box)]
