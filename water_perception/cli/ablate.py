import logging
from typing import Annotated

from typer import Context, Option

from water_perception.cli import common, training
from water_perception.errors import WaterPerceptionError, needs_extra
from water_perception.training.experiments import TABLES, Row, Table

log = logging.getLogger(__name__)


def ablate(
    context: Context,
    data: training.Data = None,
    table: Annotated[
        list[str] | None, Option(help=f"{', '.join(TABLES)}; repeatable. Default: singles.")
    ] = None,
    arch: Annotated[
        list[str] | None, Option(help="A row for a table of your own; repeatable.")
    ] = None,
    seeds: Annotated[int, Option(min=1, max=100, help="Runs of each network.")] = 3,
    counts: Annotated[
        bool, Option("--counts", help="Only count parameters and GFLOPs; needs no data.")
    ] = False,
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
    seed: Annotated[int, Option(min=0, help="The first seed.")] = 0,
    one_class: common.OneClass = False,
    jobs: Annotated[int, Option(min=1, max=64, help="Runs at a time.")] = 1,
    resume: training.Resume = None,
    trust_model: common.Trust = False,
    device: common.Device = "auto",
    as_json: common.Json = False,
) -> None:
    """Train every network in one of the papers' tables alike, and score them side by side."""
    from water_perception.files import output_folder
    from water_perception.training.datasets import refuse_inside
    from water_perception.training.plan import Material

    chosen = {"names": table or ([] if arch else ["singles"]), "archs": arch or []}
    tables = _tables(**chosen)
    plan = None if counts else training.make_plan(context, None, tables=chosen, seeds=seeds)
    with needs_extra("train", "ablate"):
        from water_perception.training import ablation, results
    if plan is None:
        rows = {name: results.counts(each) for name, each in tables.items()}
        pages = (results.as_markdown(tables[name], each) for name, each in rows.items())
        common.print_json({"tables": rows}) if as_json else print(*pages, sep="\n")
        return
    tables, recipe_ = _tables(**plan.options["tables"]), plan.recipe
    archs = [row.arch for each in tables.values() for row in each.rows]
    numbers = range(recipe_.seed, recipe_.seed + plan.options["seeds"])
    material = Material(plan)
    plan = plan.bound_to(material)
    refuse_inside(resume or out, material.datasets)
    if not resume:
        ablation.check(plan, material, archs)
    folder = resume or output_folder(out, "ablate")
    plan.write(folder)
    log.info("If it is stopped, go on with: water-perception ablate --resume %s", folder)
    command = " ".join(plan.command.splitlines())  # On one indented line, it stays text.
    budget = f"    {command}\n\nA score is the mean ± the standard deviation over the seeds."
    for run in ablation.run_all(folder, plan, archs, numbers, device=device, jobs=jobs):
        log.info("Scored %s", run)
        results.write_results(folder, tables, numbers, budget)
    page = results.write_results(folder, tables, numbers, budget)
    if as_json:
        rows = {name: results.results(folder, each, numbers) for name, each in tables.items()}
        common.print_json({"folder": str(folder), "tables": rows})
    else:
        print(page)


def _tables(names: list[str], archs: list[str]) -> dict[str, Table]:
    from water_perception.detection.architecture import Architecture

    if unknown := next((name for name in names if name not in TABLES), None):
        raise WaterPerceptionError(f"unknown table {unknown!r}: use {', '.join(TABLES)}")
    for arch in archs:
        Architecture.parse(arch)
    own = {"own": Table("Networks", tuple(map(Row, archs)))} if archs else {}
    return {name: TABLES[name] for name in names} | own
