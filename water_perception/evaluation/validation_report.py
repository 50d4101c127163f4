"""The folder that ``val --out`` leaves."""

import json
from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from water_perception.drawing.gallery import Galleries, draw_outcome
from water_perception.drawing.pages import precision_recall, render
from water_perception.drawing.writers import write_image
from water_perception.evaluation.mistakes import sort_out
from water_perception.evaluation.scores import as_coco
from water_perception.evaluation.validation import Validation
from water_perception.sources.images import read_image
from water_perception.tables import rows_to_csv

WHOLE_PICTURES = 30


def write_report(folder: Path, title: str, result: Validation, summary: Mapping[str, Any]) -> None:
    outcomes = [sort_out(pair, result.together.confidence) for pair in result.pairs]
    galleries, names = Galleries(), [*result.classes, "(nothing)"]
    for sample, outcome in zip(result.samples, outcomes, strict=True):
        galleries.add(
            outcome,
            result.classes,
            cache(partial(read_image, sample.image)),
            sample.image.name,
            sample.image,
        )
    worst = sorted(
        zip(result.samples, outcomes, strict=True),
        key=lambda each: -len(each[1].misses) - len(each[1].false_alarms),
    )
    for rank, (sample, outcome) in enumerate(worst[:WHOLE_PICTURES], 1):
        write_image(
            folder / "worst" / f"{rank:02}-{sample.image.stem}.jpg",
            draw_outcome(read_image(sample.image), outcome),
        )
    render(
        folder / "report.html",
        "validation.html",
        title=title,
        summary=summary,
        sets=summary["sets"] | ({"all sets": summary} if len(result.sets) > 1 else {}),
        curves=precision_recall(
            {names[each]: curve for each, curve in result.together.curves().items()}
        ),
        names=names,
        galleries=galleries,
    )
    counts = ([name, *row] for name, row in zip(names, summary["confusion"]["counts"], strict=True))
    (folder / "confusion.csv").write_bytes(
        rows_to_csv([["true, by detected", *names], *counts]).encode()
    )
    (folder / "scores.json").write_text(json.dumps(summary, indent=1))
    _write_coco(folder, result)


def _write_coco(folder: Path, result: Validation) -> None:
    """The two files that pycocotools takes."""
    truths, founds = zip(*result.pairs, strict=True)
    truth = as_coco(truths, range(len(result.classes)), truth=True)
    for image, sample in zip(truth["images"], result.samples, strict=True):
        image["file_name"] = sample.image.name
    for category, name in zip(truth["categories"], result.classes, strict=True):
        category["name"] = name
    (folder / "truth.json").write_text(json.dumps({"info": {}, **truth}))
    (folder / "detections.json").write_text(
        json.dumps(as_coco(founds, [], truth=False)["annotations"])
    )
