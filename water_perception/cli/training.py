"""What ``train`` and ``ablate`` share: their options, and the plan that those make."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Option

from water_perception.cli import common
from water_perception.environment import calm_openmp
from water_perception.errors import WaterPerceptionError

if TYPE_CHECKING:
    from water_perception.training.plan import Plan

Data = Annotated[list[Path] | None, Argument(help=common.DATA)]
RecipeName = Annotated[
    str | None,
    Option(
        help="crops (default), skimmer (default from imagenet), improved-paper or aplight-paper."
    ),
]
Start = Annotated[
    str | None,
    Option("--from", help="Start from a shipped model, a model folder, a .pt file, or imagenet."),
]
Minutes = Annotated[
    float | None, Option(help="The longest a run may train. Default for crops: 20.")
]
Steps = Annotated[int | None, Option(help="Train for this many batches.")]
Epochs = Annotated[int | None, Option(help="Train for this many passes over the images.")]
Batch = Annotated[int | None, Option(help="Images in a batch. Default: 16.")]
Crop = Annotated[int | None, Option(help="The side of a crop, in pixels. Default: 256.")]
ImageSize = Annotated[
    int | None, Option(help="Longer side of the input when detecting. Default: 640.")
]
LearningRate = Annotated[
    float | None, Option(help="The highest learning rate. Default: the recipe's.")
]
Changes = Annotated[
    list[str] | None,
    Option("--set", help="Any other setting of the recipe, as in paste=0.5; repeatable."),
]
Weights = Annotated[
    list[str] | None,
    Option(help="A factor on one set's share of the crops, as in lake=2; repeatable."),
]
Resume = Annotated[
    Path | None, Option(help="The folder of a run that was stopped: go on with its own settings.")
]

RECIPE_OPTIONS = (
    "minutes",
    "steps",
    "epochs",
    "batch",
    "crop",
    "image_size",
    "learning_rate",
    "seed",
)
FREE_ON_RESUME = "resume", "device", "as_json", "jobs", "data", "trust_model"


def make_plan(context: Context, arch: str | None, **options: Any) -> "Plan":
    """From the command's options, or from the folder that it resumes."""
    from dataclasses import fields, replace

    from water_perception.detection.catalog import IMAGENET, locate, shipped_names
    from water_perception.settings import parse_assignments
    from water_perception.training.plan import Plan
    from water_perception.training.recipe import Recipe

    calm_openmp()
    given = context.params
    data = [str(Path(path).absolute()) for path in given["data"] or []]
    if given["resume"]:
        for each in context.command.params:
            source = context.get_parameter_source(each.name or "")
            if each.name not in FREE_ON_RESUME and source and source.name == "COMMANDLINE":
                raise WaterPerceptionError(
                    f"--resume goes on with the run's own settings: leave out {each.opts[0]}"
                )
        plan = Plan.read(Path(given["resume"]))
        if plan.options.keys() != options.keys():
            other = "ablate" if context.info_name == "train" else "train"
            raise WaterPerceptionError(
                f"{given['resume']} is a run of {other}: use {other} --resume"
            )
        # The folder may be a stranger's, so it cannot vouch for its own start.
        return replace(plan, data=data or plan.data, trust_model=given["trust_model"])
    if not data:
        raise WaterPerceptionError("no data set was named: give at least one, or --resume a run")
    if (start := given["start"]) and start not in (IMAGENET, *shipped_names()):
        start = str(locate(start, trust=given["trust_model"]).absolute())
    changes = {name: given[name] for name in RECIPE_OPTIONS}
    changes |= parse_assignments(given["change"] or [], [each.name for each in fields(Recipe)])
    return Plan(
        data=data,
        arch=arch,
        recipe=Recipe.named(
            given["recipe"] or ("skimmer" if start == IMAGENET else "crops"),
            start=start,
            **changes,
        ),
        start=start,
        weights=_weights(given["weight"], data) if given["weight"] else [],
        trust_model=given["trust_model"],
        one_class=given["one_class"],
        credits=list(given.get("credit") or []),
        command=shlex.join(["water-perception", *map(_without_folders, sys.argv[1:])]),
        options=options,
    )


def _weights(assignments: list[str], data: list[str]) -> list[float]:
    """In the order of the sets, which may have other names by the time that a run is resumed."""
    from water_perception.training.datasets import set_name

    names, weights = [set_name(Path(each)) for each in data], [1.0] * len(data)
    for text in assignments:
        name, _, factor = text.rpartition("=")
        try:
            weights[names.index(name)] = float(factor)
        except ValueError as error:
            raise WaterPerceptionError(
                f"--weight {text} must be NAME=NUMBER, with one of these names: {', '.join(names)}"
            ) from error
    return weights


def _without_folders(word: str) -> str:
    """Cards get passed on, so they do not say where on this machine things lay."""
    path = Path(word.rpartition("=")[2])
    if not path.is_absolute():
        return word
    return word.replace(str(path), "/".join(path.parts[-2 if path.is_file() else -1 :]))
