"""Pascal VOC: an XML file for each image."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree

from water_perception.errors import DataError, first_line
from water_perception.sources.images import counting_order
from water_perception.training.formats.pixels import Box, ImageIndex, Labelled, to_samples
from water_perception.training.samples import SPLIT_NAMES, WHOLE, Layout, read_lines, split_named


def find_files(folder: Path) -> list[Path]:
    found = (
        file
        for file in folder.rglob("*.[xX][mM][lL]")
        if not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )
    return sorted(found, key=counting_order)


def open_voc(root: Path, files: Sequence[Path]) -> Layout:
    labels = [_read(file) for file in files]
    splits = _listed_splits(root, labels)
    if not splits:
        for label in labels:
            split = split_named(*label.file.relative_to(root).parts[:-1]) or WHOLE
            splits.setdefault(split, []).append(label)
        if WHOLE in splits and len(splits) > 1:
            raise DataError(
                f"{splits[WHOLE][0].file} is in no split: move it to train, val or test"
            )
    classes = sorted({box.name for label in labels for box in label.boxes})
    index = ImageIndex(root)
    readers = {
        split: partial(to_samples, each, classes, index, split) for split, each in splits.items()
    }
    return Layout(root, classes, {**readers})


def _listed_splits(root: Path, labels: Sequence[Labelled]) -> dict[str, list[Labelled]]:
    lists = {file.stem.lower(): file for file in sorted(root.rglob("ImageSets/Main/*.txt"))}
    if "trainval" in lists and not {"train", "val"} & lists.keys():
        lists["train"] = lists["trainval"]
    by_stem: dict[str, list[Labelled]] = {}
    for label in labels:
        by_stem.setdefault(label.file.stem, []).append(label)

    def listed(file: Path, line: str) -> Labelled:
        """A listed image without a file has nothing in it."""
        named = PureWindowsPath(line)
        found = by_stem.get(named.name) or by_stem.get(named.stem, [])
        if len(found) > 1:
            found = (
                [each for each in found if each.file.parent.match(named.parent.as_posix())]
                if named.parent.parts
                else found
            )
        if len(found) > 1:
            raise DataError(
                f"{file} lists {line}, which may be {found[0].file} or {found[1].file}: remove one"
            )
        return found[0] if found else Labelled(file, line, None)

    return {
        SPLIT_NAMES[name]: [listed(file, line) for line in read_lines(file)]
        for name, file in lists.items()
        if name in SPLIT_NAMES and read_lines(file)
    }


def _read(file: Path) -> Labelled:
    where = "size"
    try:
        root = ElementTree.parse(file).getroot()
        if root.tag != "annotation":
            raise DataError(f"{file} is not Pascal VOC, whose root is <annotation>: export it so")
        width, height = (float(root.findtext(f"size/{side}") or 0) for side in ("width", "height"))
        name = (root.findtext("filename") or file.stem).strip()
        label = Labelled(file, name, (width, height) if width and height else None)
        for number, each in enumerate(root.findall("object"), 1):
            where = f"object {number}"
            xyxy = [float(_text(each, f"bndbox/{key}")) for key in ("xmin", "ymin", "xmax", "ymax")]
            label.boxes.append(Box(where, _text(each, "name"), xyxy))
    except ElementTree.ParseError as error:
        raise DataError(f"{file} is not valid XML: {error}") from error
    except ValueError as error:
        raise DataError(f"{file}, {where}: {first_line(error)}; mend or remove it") from error
    return label


def _text(element: ElementTree.Element, path: str) -> str:
    if not (text := (element.findtext(path) or "").strip()):
        raise ValueError(f"no {path}")
    return text
