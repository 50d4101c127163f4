import logging
from typing import Annotated

from typer import Context, Option

from water_perception.cli import common, training
from water_perception.cli.calibrate import calibrate_and_print, load_calibration
from water_perception.errors import needs_extra

log = logging.getLogger(__name__)


def train(
    context: Context,
    data: training.Data = None,
    arch: Annotated[
        str | None, Option(help=f"{common.ARCH} Default: that of --from, or improved.")
    ] = None,
    start: training.Start = None,
    recipe: training.RecipeName = None,
    out: common.Out = None,
    minutes: training.Minutes = None,
    steps: training.Steps = None,
    epochs: training.Epochs = None,
    batch: training.Batch = None,
    crop: training.Crop = None,
    image_size: training.ImageSize = None,
    learning_rate: training.LearningRate = None,
    change: training.Changes = None,
    weight: training.Weights = None,
    seed: common.Seed = 0,
    one_class: common.OneClass = False,
    credit: Annotated[
        list[str] | None, Option(help="A data credit for the card; repeatable.")
    ] = None,
    finish: Annotated[bool, Option(help="Run calibrate at the end, as the CPU needs.")] = True,
    resume: training.Resume = None,
    trust_model: common.Trust = False,
    device: common.Device = "auto",
    as_json: common.Json = False,
) -> None:
    """Train a network on one or more data sets, into a folder that the node loads."""
    from water_perception.detection.architecture import Architecture
    from water_perception.files import output_folder
    from water_perception.training.datasets import refuse_inside
    from water_perception.training.plan import Material

    if arch:
        Architecture.parse(arch)
    plan = training.make_plan(context, arch, finish=finish)
    material = Material(plan)
    plan = plan.bound_to(material)
    refuse_inside(resume or out, material.datasets)
    with needs_extra("train", "train"):
        from water_perception.training.run import Run, tidy
    if plan.options["finish"]:
        load_calibration()
    run = Run(plan, material, device, resume)
    if not resume:
        material.warn_of_duplicates()
    folder = resume or output_folder(out, "train")
    plan.write(folder)
    log.info(
        "Training on %s for %s, into %s",
        ", ".join(material.train),
        ", ".join(material.classes),
        folder,
    )
    try:
        run.train(folder)
        if plan.options["finish"]:
            calibrate_and_print(folder, material.datasets, as_json)
        elif as_json:
            common.print_json({"model": str(folder)})
    except KeyboardInterrupt:
        log.warning("Stopped. To go on: water-perception train --resume %s", folder)
        raise
    tidy(folder)
