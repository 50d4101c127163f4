import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from water_perception.cli import common

log = logging.getLogger(__name__)


def simulate(
    out: Annotated[Path, Argument(help="A new or empty folder.")],
    seconds: Annotated[float, Option(min=0.1, max=86400, help="The bag's length.")] = 30,
    seed: common.Seed = 0,
    render: Annotated[
        bool, Option(help="Images, or else noisy detections, which is far faster.")
    ] = True,
    change: common.ScenarioChanges = None,
    training_images: Annotated[
        int | None,
        Option(min=1, help="Write a YOLO data set of this many images instead of a bag."),
    ] = None,
) -> None:
    """Write a ROS 2 bag of a simulated boat among litter, with the truth."""
    from water_perception.files import output_folder
    from water_perception.simulation.scenario import Scenario

    scenario = Scenario.parse([f"seed={seed}", *(change or [])])
    folder = output_folder(out, "simulate")
    if training_images:
        from water_perception.simulation.dataset import write_dataset

        write_dataset(folder, training_images, seed)
    else:
        from water_perception.simulation.bag import write_bag

        write_bag(folder, scenario, seconds, render=render)
    log.info("Wrote %s", folder)
