"""Picked frames with their model-labelled boxes, for CVAT and for Label Studio."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote
from xml.sax.saxutils import quoteattr

from water_perception.evaluation.scores import as_coco
from water_perception.tables import to_csv
from water_perception.training.picking import Candidate


class Picked(NamedTuple):
    name: str
    size: tuple[int, int]
    candidate: Candidate


def write_labels(
    folder: Path, picked: Sequence[Picked], classes: Sequence[str], model: str
) -> list[dict[str, Any]]:
    """The images lie in ``images`` already. Returns why each was picked."""
    coco = as_coco([each.candidate.found for each in picked], range(len(classes)), truth=True)
    for image, each in zip(coco["images"], picked, strict=True):
        image.update(file_name=each.name, width=each.size[0], height=each.size[1])
    for category, name in zip(coco["categories"], classes, strict=True):
        category.update(name=name, supercategory="")
    for annotation in coco["annotations"]:
        annotation["segmentation"] = []
    about = {
        "description": f"Model-labelled by {model}. Correct every image before training on it."
    }
    (folder / "annotations").mkdir()
    (folder / "annotations/instances_default.json").write_text(
        json.dumps({"info": about, "licenses": [], **coco}, indent=1)
    )
    tasks = [_task(folder.resolve().name, each, classes, model) for each in picked]
    (folder / "label-studio.json").write_text(json.dumps(tasks, indent=1))
    labels = "".join(f"    <Label value={quoteattr(name)}/>\n" for name in classes)
    (folder / "label-studio-config.txt").write_text(
        '<View>\n  <Image name="image" value="$image" zoom="true"/>\n'
        f'  <RectangleLabels name="label" toName="image">\n{labels}  </RectangleLabels>\n</View>\n',
        "utf-8",
    )
    rows = [
        {
            "image": name,
            "frame": each.number,
            "stamp": each.stamp,
            "boxes": len(each.found),
            "uncertainty": round(each.uncertainty, 2),
            "missed_tracks": each.missed,
        }
        for name, _, each in picked
    ]
    (folder / "picked.csv").write_bytes(to_csv(rows).encode())
    return rows


def _task(folder: str, picked: Picked, classes: Sequence[str], model: str) -> dict[str, Any]:
    """Label Studio takes a box in hundredths of the image."""
    found, (width, height) = picked.candidate.found, picked.size
    rows = zip(
        (100 * found.xyxy / [width, height, width, height]).tolist(),
        found.score.tolist(),
        found.class_id,
        strict=True,
    )
    results = [
        {
            "id": f"box{number}",
            "type": "rectanglelabels",
            "from_name": "label",
            "to_name": "image",
            "original_width": width,
            "original_height": height,
            "image_rotation": 0,
            "score": round(score, 4),
            "value": {
                "x": x0,
                "y": y0,
                "width": x1 - x0,
                "height": y1 - y0,
                "rotation": 0,
                "rectanglelabels": [classes[each]],
            },
        }
        for number, ((x0, y0, x1, y1), score, each) in enumerate(rows)
    ]
    address = quote(f"{folder}/images/{picked.name}")
    return {
        "data": {"image": f"/data/local-files/?d={address}"},
        "predictions": [{"model_version": f"model-labelled by {model}", "result": results}],
    }
