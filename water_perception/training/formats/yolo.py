"""YOLO: a text file for each image, with a ``data.yaml`` or a list of class names."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from water_perception.errors import DataError, first_line
from water_perception.sources.images import find_images
from water_perception.training.samples import (
    SLACK,
    SPLIT_NAMES,
    WHOLE,
    Layout,
    Sample,
    read_lines,
    read_text,
    split_named,
)

NAME_LISTS = ("classes.txt", "obj.names", "labels/classes.txt")
"""Where Label Studio, CVAT and LabelImg write the class names, one on each line."""


def find_description(folder: Path) -> Path | None:
    """The file in the folder that names the classes."""
    others = sorted(folder.glob("[!.]*.y*ml"))
    if len(others) > 1 and folder / "data.yaml" not in others:
        raise DataError(f"{folder} has {' and '.join(each.name for each in others)}: name one")
    places = [folder / "data.yaml", *others, *(folder / name for name in NAME_LISTS)]
    return next((place for place in places if place.is_file()), None)


def read_classes(file: Path) -> list[str]:
    if not file.suffix.endswith("ml"):
        return read_lines(file)
    try:
        if "kpt_shape" in (content := read_yaml(file)):
            raise DataError(f"{file} describes keypoints: export the set for object detection")
        names = content["names"]
        if isinstance(names, dict):
            names = [names[str(index)] for index in range(len(names))]
        if not (isinstance(names, list) and names and all(isinstance(n, str) and n for n in names)):
            raise TypeError
    except (KeyError, TypeError) as error:
        raise DataError(f"{file} needs 'names': a list, or a map counted from 0") from error
    return names


def read_yaml(file: Path) -> Any:
    """Every scalar stays text, so that a class called "no" or "007" keeps its name."""
    try:
        return yaml.load(file.read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise DataError(f"{file} is not valid YAML: {' '.join(str(error).split())}") from error


def open_yolo(file: Path) -> Layout:
    classes = read_classes(file)
    places = _described_places(file) if file.suffix.endswith("ml") else _found_places(file)
    splits = {split: partial(_read, file, each, len(classes)) for split, each in places.items()}
    return Layout(file, classes, {**splits})


def _described_places(file: Path) -> dict[str, list[Path]]:
    content = read_yaml(file)
    root = file.parent / str(content.get("path", ""))
    places: dict[str, list[Path]] = {}
    for key, entry in content.items():
        entries = [str(each) for each in (entry if isinstance(entry, list) else [entry])]
        found = [_place(file, root, each) for each in entries if each not in ("", "null", "~")]
        if found and key.lower() in SPLIT_NAMES:
            places.setdefault(SPLIT_NAMES[key.lower()], found)
    if any(place.exists() for each in places.values() for place in each):
        # Roboflow names all three splits, whether or not the download has them.
        return {
            split: each
            for split, each in places.items()
            if split == "train" or "roboflow" not in content or each[0].exists()
        }
    return places or _found_places(file)


def _found_places(file: Path) -> dict[str, list[Path]]:
    root = file.parent.parent if file.parent.name == "labels" else file.parent
    places: dict[str, list[Path]] = {}
    for folder in sorted([*root.glob("*/"), *root.glob("images/*/")]):
        if folder.is_dir() and (split := split_named(folder.name)):
            places.setdefault(split, []).append(folder)
    return places or {WHOLE: [root]}


def _place(file: Path, root: Path, entry: str) -> Path:
    """Roboflow writes ``../train/images`` for a folder beside the file, and ``path`` goes stale.

    CVAT starts each path with a ``data`` folder that its download lacks.
    """
    entry = entry.replace("\\", "/")
    inner = entry.removeprefix("../").removeprefix("data/")
    places = [root / entry, file.parent / entry, file.parent / inner]
    if entry.startswith("../"):  # A neighbouring set may have a folder of that name too.
        places.reverse()
    return next((place for place in places if place.exists()), root / entry)


def _read(file: Path, places: Sequence[Path], classes: int) -> list[Sample]:
    samples = []
    for place in places:
        if place.is_file():
            images = [_place(place, file.parent, line) for line in read_lines(place)]
        else:
            images = find_images(place)
        if not images:
            raise DataError(f"no images in {place}: mend {file}")
        if absent := next((image for image in images if not image.is_file()), None):
            raise DataError(f"{place} lists {absent}, which does not exist: mend the list")
        labels = [label_file(image) for image in images]
        if not any(label.exists() for label in labels):
            raise DataError(f"no labels for {place}: expected files such as {labels[0]}")
        for image, label in zip(images, labels, strict=True):
            # An absent file is an image with nothing in it.
            samples.append(
                Sample.from_rows(image, read_labels(label, classes) if label.exists() else [])
            )
    return samples


def label_file(image: Path) -> Path:
    """The last ``images`` in the path becomes ``labels``, unless the label lies beside the image."""
    beside = image.with_suffix(".txt")
    before, found, after = beside.as_posix().rpartition("/images/")
    apart = Path(f"{before}/labels/{after}")
    return apart if found and (apart.exists() or not beside.exists()) else beside


def read_labels(path: Path, classes: int) -> list[list[float]]:
    """Rows as ``Sample.from_rows`` takes them."""
    rows = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        try:
            rows += [_parse_label(line, classes)] if line.strip() else []
        except ValueError as error:
            raise DataError(
                f"{path}, line {number}: {first_line(error)}; a label is "
                "'class x y width height' or a polygon, in fractions of the image"
            ) from error
    return rows


def _parse_label(line: str, classes: int) -> list[float]:
    index, *numbers = map(float, line.split())
    if index not in range(classes):
        raise ValueError(f"class {index:g} is not among the {classes} that are named")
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
    return [index, *box, 0]
