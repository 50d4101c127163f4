"""COCO JSON: one file for each split."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from water_perception.errors import DataError, first_line
from water_perception.training.formats.pixels import Box, ImageIndex, Labelled, to_samples
from water_perception.training.samples import WHOLE, Layout, split_named

OTHER_TASKS = ("captions", "person_keypoints", "panoptic", "stuff", "image_info")


def find_files(folder: Path) -> list[Path]:
    files = sorted([*folder.glob("[!.]*.json"), *folder.glob("[!.]*/[!.]*.json")])
    return [
        file
        for file in files
        if not file.name.startswith(OTHER_TASKS)
        and b'"annotations"' in file.read_bytes().replace(b"\0", b"")
    ]


def open_coco(root: Path, files: Sequence[Path]) -> Layout:
    classes: dict[str, None] = {}
    splits: dict[str, list[Labelled]] = {}
    for file in files:
        names, labels = read_coco(file)
        classes |= dict.fromkeys(names)
        split = split_named(file.stem, *file.relative_to(root).parts[:-1]) or WHOLE
        if split == WHOLE and len(files) > 1:
            raise DataError(
                f"{file} is one of several COCO files, and names no split: "
                "put train, val or test in its name, or give that file alone"
            )
        splits.setdefault(split, []).extend(labels.values())
    index = ImageIndex(root)
    readers = {
        split: partial(to_samples, labels, list(classes), index, split)
        for split, labels in splits.items()
    }
    return Layout(files[0] if len(files) == 1 else root, list(classes), {**readers})


def read_coco(file: Path) -> tuple[list[str], dict[str, Labelled]]:
    """The class names, and the labels by image id."""
    try:
        content = json.loads(file.read_bytes())
    except ValueError as error:
        raise DataError(f"{file} is not valid JSON: {first_line(error)}") from error
    where = "its top level"
    try:
        categories, images, annotations = (
            content[key] for key in ("categories", "images", "annotations")
        )
        where = "categories"
        names = {str(each["id"]): str(each["name"]).strip() for each in categories}
        if any(each["name"] in (None, "") for each in categories):
            raise ValueError("one has no name")
        parents = {
            each.get("supercategory")
            for each in categories
            if each.get("supercategory") != each["name"]
        }
        labels: dict[str, Labelled] = {}
        for number, image in enumerate(images):
            where = f"images[{number}]"
            size = float(image.get("width") or 0), float(image.get("height") or 0)
            if str(image["id"]) in labels:
                raise ValueError(f"a second image with id {image['id']}")
            labels[str(image["id"])] = Labelled(
                file, str(image["file_name"]), size if all(size) else None
            )
        for number, each in enumerate(annotations):
            where = f"annotations[{number}]" + (f" (id {each['id']})" if "id" in each else "")
            for key, known in ("image_id", labels), ("category_id", names):
                if str(each[key]) not in known:
                    raise ValueError(f"{key} {each[key]} is not listed")
            track = each.get("track_id", each.get("attributes", {}).get("track_id"))
            box = Box(
                where,
                names[str(each["category_id"])],
                _corners(each),
                bool(int(each.get("iscrowd") or 0)),
                None if track is None else str(track),
            )
            labels[str(each["image_id"])].boxes.append(box)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        cause = f"no {error}" if isinstance(error, KeyError) else first_line(error)
        raise DataError(
            f"{file}, {where}: {cause}; mend it to COCO's form for detection"
        ) from error
    # Roboflow lists the project itself as a category, which no box has.
    used = {box.name for label in labels.values() for box in label.boxes}
    return [
        name for name in dict.fromkeys(names.values()) if name in used or name not in parents
    ], labels


def _corners(annotation: dict[str, Any]) -> list[float]:
    if annotation.get("bbox") or not annotation.get("segmentation"):
        x, y, width, height = map(float, annotation["bbox"])
        return [x, y, x + width, y + height]
    points = [float(value) for outline in annotation["segmentation"] for value in outline]
    return [min(points[::2]), min(points[1::2]), max(points[::2]), max(points[1::2])]
