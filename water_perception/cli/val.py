from typing import Annotated, Literal

from typer import Option

from water_perception.cli import common


def val(
    data: common.Data,
    model: common.Model = None,
    split: Annotated[Literal["train", "val", "valid", "test"], Option()] = "val",
    confidence: common.Confidence = None,
    one_class: common.OneClass = False,
    as_json: common.Json = False,
    device: common.Device = "auto",
    precision: common.Precision = "auto",
    image_size: common.ImageSize = None,
    trust_model: common.Trust = False,
) -> None:
    """Score a model on labelled images, through the runtime that the node would use."""
    from water_perception.detection.detector import Detector
    from water_perception.evaluation.validation import validate
    from water_perception.training.datasets import open_datasets

    datasets = open_datasets(data, one_class=one_class)
    detector = Detector(
        model,
        device,
        confidence,
        precision=precision,
        image_size=image_size,
        trust_model=trust_model,
        warm=(),
    )
    result = validate(detector, datasets, "val" if split == "valid" else split)
    if as_json:
        common.print_json(result)
    else:
        title = f"{detector.path.name}, {split} split, confidence {detector.confidence:g}"
        together = {"all sets": result} if len(datasets) > 1 else {}
        common.print_table(title, result["sets"] | together)
