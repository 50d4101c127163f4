import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from water_perception.cli import common
from water_perception.errors import needs_extra

log = logging.getLogger(__name__)


def dream(
    out: Annotated[Path, Argument(help="A new or empty folder.")],
    images: Annotated[int, Option(min=1, help="How many, each of twelve pictures.")] = 8,
    seed: common.Seed = 0,
    device: common.Device = "auto",
) -> None:
    """Write a data set of made-up scenery without litter, to train against false boxes."""
    from water_perception.files import output_folder

    with needs_extra("train", "dream"):
        from water_perception.training.dreams import Dreamer, write_dreams

    dreamer = Dreamer.on(device)
    folder = output_folder(out, "dream")
    write_dreams(folder, dreamer, images, seed)
    log.info("Wrote %s", folder)
