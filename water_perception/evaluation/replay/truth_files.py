"""Truth from COCO JSON, a YOLO folder or MOT text."""

import csv
import logging
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

import numpy as np

from water_perception.classes import DEBRIS
from water_perception.errors import DataError, first_line
from water_perception.evaluation.replay.truth import COLUMNS, Numbering, Size, Truth
from water_perception.training.formats import coco, yolo
from water_perception.training.samples import read_lines, read_text

log = logging.getLogger(__name__)

UNITS = 1e9, 1e6, 1e3, 1
"""How many of each make a second, for a stamp that is written as a whole number."""


@dataclass(frozen=True)
class Frames:
    """What is known of the frames that files may name."""

    first_stamp: float
    seconds: float
    count: int
    first_number: int | None
    """The number that the files give to the bag's first frame, if the user has said."""
    classes: Sequence[str]
    """For YOLO labels that come without names."""


def read_file(path: Path, frames: Frames) -> Truth:
    if path.is_file() and path.suffix.lower() == ".json":
        return _read_coco(path, frames)
    if path.is_file() and path.suffix.lower() not in (".yaml", ".yml"):
        return _read_mot(path, frames)
    if path.is_file():
        return _read_yolo(path.parent, path, frames)
    if mot := next(
        (each for each in (path / "gt.txt", path / "gt/gt.txt") if each.is_file()), None
    ):
        return _read_mot(mot, frames)
    described = yolo.find_description(path)
    if not described and (files := coco.find_files(path)):
        if len(files) > 1:
            raise DataError(
                f"{path} has several COCO files: name one of {', '.join(map(str, files))}"
            )
        return _read_coco(files[0], frames)
    above = (
        folder / name
        for folder in path.absolute().parents[:2]
        for name in ("data.yaml", *yolo.NAME_LISTS)
    )
    return _read_yolo(
        path, described or next((each for each in above if each.is_file()), None), frames
    )


def _read_coco(path: Path, frames: Frames) -> Truth:
    classes, by_id = coco.read_coco(path)
    labels, ids = list(by_id.values()), Numbering()

    def read(index: int, size: Size) -> np.ndarray:
        label = labels[index]
        scale = size or label.size
        xyxy = (
            label.fractions(scale) * [*scale, *scale]
            if scale
            else [box.xyxy for box in label.boxes]
        )
        rest = [(classes.index(box.name), ids.id_of(box.track), box.crowd) for box in label.boxes]
        return np.hstack([np.reshape(xyxy, (-1, 4)), np.reshape(rest, (-1, 3))])

    keys, numbered = _keys(path, [PureWindowsPath(label.image).stem for label in labels], frames)
    return Truth(str(path), classes, keys, read, numbered)


def _read_yolo(folder: Path, described: Path | None, frames: Frames) -> Truth:
    """Here an absent file is a frame that nobody labelled, and an empty one is a frame of clean water."""
    classes = yolo.read_classes(described) if described else list(frames.classes)
    files = [
        file
        for file in sorted(folder.rglob("[!.]*.txt"))
        if re.search(r"\d", file.stem) and "README" not in file.name
    ]
    if not files:
        raise DataError(f"{folder} has no labels: expected files such as frame_000012.txt")
    if not classes:
        raise DataError(
            f"{folder} does not name its classes: add a classes.txt with one on each line"
        )
    tables = [np.reshape(yolo.read_labels(file, len(classes)), (-1, 6)) for file in files]

    def read(index: int, size: Size) -> np.ndarray:
        if not size:
            raise DataError(
                "YOLO labels need the images' size: give --set image_width=W and image_height=H"
            )
        rows = np.unique(tables[index], axis=0)
        return np.column_stack(
            [rows[:, 1:5].clip(0, 1) * [*size, *size], rows[:, 0], rows[:, 5] - 1, rows[:, 5]]
        )

    keys, numbered = _keys(folder, [file.stem for file in files], frames)
    return Truth(str(folder), classes, keys, read, numbered)


def _read_mot(path: Path, frames: Frames) -> Truth:
    """Frames count from 1. The format cannot say that a frame is empty, so one without rows is unlabelled."""
    names = path.with_name("labels.txt")
    classes = read_lines(names) if names.is_file() and names != path else []
    tables: dict[float, list[list[float]]] = defaultdict(list)
    seen: set[tuple[float, float]] = set()
    for number, line in enumerate(read_text(path).splitlines(), 1):
        cells = next(
            csv.reader(
                [line],
                delimiter=next((each for each in ";\t," if each in line), " "),
                skipinitialspace=True,
            )
        )
        while cells and not cells[-1].strip():
            cells.pop()
        if (
            not cells
            or (not tables and re.match(r"\W*frame", cells[0], re.IGNORECASE))
            or line.lstrip().startswith("#")
        ):
            continue
        try:
            frame, track, left, top, width, height, *rest = values = [float(cell) for cell in cells]
            if not (
                np.isfinite(values).all()
                and width > 0
                and height > 0
                and frame % 1 == track % 1 == 0
            ):
                raise ValueError("not a box")
            if frame < (1 if frames.first_number is None else frames.first_number):
                raise ValueError("frames count from 1, unless --first-frame says otherwise")
            if track >= 0 and (frame, track) in seen:
                raise ValueError(f"id {track:g} is twice in frame {frame:g}")
            if (kind := max(rest[1] - 1, 0) if classes and rest[1:] else 0) not in range(
                len(classes) or 1
            ):
                raise ValueError(f"class {rest[1]:g} is not in {names.name}")
        except ValueError as error:
            raise DataError(
                f"{path}, line {number}: {first_line(error)}; a MOT row is frame,id,left,top,width,height"
            ) from error
        seen.add((frame, track))
        tables[frame].append(
            [left, top, left + width, top + height, kind, max(track, -1), rest[:1] == [0]]
        )
    rows = [np.reshape(each, (-1, COLUMNS)) for each in tables.values()]
    keys = np.array([*tables]) - (1 if frames.first_number is None else frames.first_number)
    return Truth(str(path), classes or [DEBRIS], keys, lambda index, _: rows[index], numbered=True)


def _keys(source: Path, stems: Sequence[str], frames: Frames) -> tuple[np.ndarray, bool]:
    """The stamp or the frame number with which each name ends, and whether they are numbers."""
    # As in 1700000000_000012, where every name starts with the recording's own time.
    numbered_after_start = (
        len(stems) > 1
        and len({re.sub(r"[_-]\d{1,8}(_\w+\.rf\.\w+)?$", "", stem) for stem in stems}) == 1
    )

    def ending(stem: str) -> re.Match | None:
        stem = re.sub(
            r"_\w{3,4}\.rf\.\w+$", "", stem
        )  # Roboflow adds this, and turns dots into dashes.
        parted = re.search(r"(\d{9,10})[_-](\d+)()$", stem)
        if (
            parted
            and not numbered_after_start
            and -1 <= int(parted[1]) - frames.first_stamp <= frames.seconds + 1
        ):
            return parted
        return re.search(r"(\d+)(?:\.(\d+)|[_-](\d{9}))?$", stem)

    ends = [*map(ending, stems)]
    if nameless := next((stem for stem, end in zip(stems, ends, strict=True) if not end), None):
        raise DataError(
            f"{source}: {nameless!r} names no frame; end each name with its stamp or its frame number"
        )
    whole = np.array([int(end[1]) for end in ends if end], object)
    parts = np.array([float(f"0.{end[2] or end[3] or 0}") for end in ends if end])
    if len(stems) and (twice := Counter(zip(whole, parts, strict=True)).most_common(1)[0])[1] > 1:
        raise DataError(
            f"{source} labels frame {twice[0][0]} more than once: keep one recording's labels there"
        )

    def within(stamps: np.ndarray) -> int:
        return int(
            (abs(stamps - frames.first_stamp - frames.seconds / 2) <= frames.seconds / 2 + 1).sum()
        )

    if any(end and (end[2] or end[3]) for end in ends):
        return whole.astype(float) + parts, False
    stamps = max(((whole / int(unit)).astype(float) for unit in UNITS), key=within)
    if len(stems) and whole.max() > 10 * frames.count and (within(stamps) or whole.max() > 1e9):
        return stamps, False
    first = frames.first_number
    if first is None and len(stems):
        first = int(whole.min() > 0 and whole.max() == frames.count)
        if whole.min() > 0:
            log.info(
                "Taking the bag's first frame to be number %d in %s; --first-frame changes that",
                first,
                source,
            )
    return whole.astype(float) - (first or 0), True
