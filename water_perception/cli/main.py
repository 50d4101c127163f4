"""``water-perception COMMAND``."""

import logging
import sys

import typer

from water_perception.cli import (
    ablate,
    bench,
    blend,
    calibrate,
    demo,
    detect,
    doctor,
    explain,
    export,
    info,
    label,
    live,
    replay,
    simulate,
    train,
    val,
)
from water_perception.environment import calm_blas, ignore_working_folder
from water_perception.errors import WaterPerceptionError, exit_on_mistake
from water_perception.process import keep_freed_memory

app = typer.Typer(
    help="Find floating litter in images, videos and ROS 2 camera topics.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(demo.demo)
app.command()(detect.detect)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(live.live)
app.command()(replay.replay)
app.command()(doctor.doctor)
app.command()(simulate.simulate)
app.command()(train.train)
app.command()(blend.blend)
app.command()(calibrate.calibrate)
app.command()(val.val)
app.command()(ablate.ablate)
app.command()(explain.explain)
app.command()(export.export)
app.command()(label.label)
app.command()(info.info)
app.command()(bench.bench)


def main() -> None:
    calm_blas()
    ignore_working_folder()
    keep_freed_memory()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("water_perception").setLevel(logging.INFO)
    with exit_on_mistake():
        try:
            sys.exit(app(sys.argv[1:] or ["--help"], "water-perception", standalone_mode=False))
        except typer.TyperException as error:
            raise WaterPerceptionError(
                f"{error.format_message().rstrip('.')}: see --help"
            ) from error
