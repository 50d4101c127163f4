import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from water_perception.cli import common
from water_perception.errors import needs_extra

log = logging.getLogger(__name__)


def dream(
    out: Annotated[Path, Argument(help="A new or empty folder.")],
    images: Annotated[int, Option(min=1, help="Each takes a minute on two cores.")] = 96,
    seed: common.Seed = 0,
    device: common.Device = "auto",
) -> None:
    """Write a data set of made-up banks, boats and birds without litter, to mix into training."""
    from water_perception.files import output_folder

    with needs_extra("train", "dream"):
        from water_perception.detection.devices import training_device
        from water_perception.training.dreams import Dreamer
    dreamer = Dreamer(training_device(device))
    dreamer.write_dataset(folder := output_folder(out, "dream"), images, seed)
    log.info("Wrote %s", folder)
