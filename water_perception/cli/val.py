from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from water_perception.cli import common


def val(
    data: common.Data,
    model: common.Model = None,
    split: Annotated[Literal["train", "val", "valid", "test"], Option()] = "val",
    confidence: common.Confidence = None,
    one_class: common.OneClass = False,
    groups: Annotated[
        Path | None, Option(help="A YAML file of class groups to score, as in 'floating: [a, b]'.")
    ] = None,
    out: Annotated[
        Path | None, Option(help="A new or empty folder for a report with pictures.")
    ] = None,
    as_json: common.Json = False,
    device: common.Device = "auto",
    precision: common.Precision = "auto",
    image_size: common.ImageSize = None,
    tiles: common.Tiles = 1,
    trust_model: common.Trust = False,
) -> None:
    """Score a model on labelled images, through the runtime that the node would use."""
    from water_perception.detection.detector import Detector
    from water_perception.evaluation.validation import read_groups, validate
    from water_perception.files import output_folder
    from water_perception.training.datasets import open_datasets, refuse_inside
    from water_perception.training.samples import WHOLE

    datasets = open_datasets(data, one_class=one_class)
    detector = Detector(
        model,
        device,
        confidence,
        precision=precision,
        image_size=image_size,
        tiles=tiles,
        jobs=0,
        trust_model=trust_model,
        warm=(),
    )
    members = read_groups(groups, detector.classes) if groups else None
    if out:
        refuse_inside(out, datasets)
        output_folder(out, "val")
    result = validate(detector, datasets, "val" if split == "valid" else split)
    part = "all images" if all(WHOLE in each.splits for each in datasets) else f"the {split} split"
    summary, title = result.summary(members), f"{detector.path.name} on {part}"
    if out:
        from water_perception.evaluation.validation_report import write_report

        write_report(out, title, result, summary)
    if as_json:
        common.print_json(summary)
        return
    rows = summary["sets"] | ({"all sets": summary} if len(datasets) > 1 else {})
    common.print_table(f"{title}, confidence {detector.confidence:g}", rows)
    common.print_breakdown(summary)
