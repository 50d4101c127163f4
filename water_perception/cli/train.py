import logging
import shlex
import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from water_perception.cli import common
from water_perception.cli.calibrate import calibrate, load_calibration
from water_perception.errors import DataError, needs_extra

log = logging.getLogger(__name__)


def train(
    data: common.Data,
    arch: common.Arch = "improved",
    out: common.Out = None,
    minutes: Annotated[float, Option(help="How long to train.")] = 20,
    steps: Annotated[int | None, Option(help="Train for this many batches instead.")] = None,
    batch: Annotated[int, Option(help="Crops in a batch.")] = 16,
    crop: Annotated[int, Option(help="The side of a crop, in pixels.")] = 256,
    image_size: Annotated[int, Option(help="Longer side of the input when detecting.")] = 640,
    learning_rate: Annotated[float, Option(help="AdamW's highest learning rate.")] = 0.002,
    seed: common.Seed = 0,
    one_class: common.OneClass = False,
    credit: Annotated[
        list[str] | None, Option(help="A data credit for the card; repeatable.")
    ] = None,
    finish: Annotated[bool, Option(help="Run calibrate at the end, as the CPU needs.")] = True,
    device: common.Device = "auto",
    as_json: common.Json = False,
) -> None:
    """Train a network on one or more data sets, into a folder that the node loads."""
    from water_perception.classes import DEBRIS, merge_classes
    from water_perception.detection.architecture import Architecture
    from water_perception.detection.card import Card
    from water_perception.files import output_folder
    from water_perception.training.datasets import open_datasets
    from water_perception.training.recipe import Recipe

    architecture = Architecture.parse(arch)
    recipe = Recipe(
        minutes=minutes,
        steps=steps,
        image_size=image_size,
        crop=crop,
        batch=batch,
        learning_rate=learning_rate,
        seed=seed,
    )
    datasets = open_datasets(data, one_class=one_class)
    used = [dataset for dataset in datasets if "train" in dataset.splits]
    if not used:
        raise DataError("none of these data sets has a train split: add 'train' to a data.yaml")
    classes = [DEBRIS] if one_class else merge_classes([dataset.classes for dataset in used])
    for dataset in datasets:  # A bad label in any split should stop the run now, not at its end.
        for split in dataset.splits:
            dataset.samples(split, classes)
    with needs_extra("train", "train"):
        from water_perception.training.trainer import Trainer
    if finish:
        load_calibration()
    sets = {dataset.name: dataset.samples("train", classes) for dataset in used}
    card = Card(
        classes=classes,
        image_size=image_size,
        architecture=architecture,
        credits=credit or [],
        training={
            "command": shlex.join(["water-perception", *map(_without_folders, sys.argv[1:])]),
            "images": {name: len(samples) for name, samples in sets.items()},
        },
    )
    trainer = Trainer(card, list(sets.values()), recipe, device)
    folder = output_folder(out, "train")
    log.info("Training %s on %s for %s, into %s", arch, ", ".join(sets), ", ".join(classes), folder)
    trainer.run(folder)
    if finish:
        calibrate(folder, data, one_class, as_json)
    elif as_json:
        common.print_json({"model": str(folder)})


def _without_folders(word: str) -> str:
    """Cards get passed on, so they do not say where on this machine things lay."""
    path = Path(word.rpartition("=")[2])
    if not path.is_absolute():
        return word
    return word.replace(str(path), "/".join(path.parts[-2 if path.is_file() else -1 :]))
