from typing import Annotated

from typer import Option

from water_perception.cli import common


def demo(
    seconds: Annotated[int, Option(min=2, max=3600, help="How long the boat may take.")] = 45,
    seed: common.Seed = 0,
    change: common.ScenarioChanges = None,
    model: common.Model = None,
    out: common.Out = None,
    as_json: common.Json = False,
) -> None:
    """Let a simulated boat collect litter through both real nodes. Leaves a video and a map."""
    from water_perception.detection.catalog import locate
    from water_perception.files import output_folder
    from water_perception.nodes.demo import SETTING, run_demo
    from water_perception.nodes.parameters import SimulatorParameters

    settings = SimulatorParameters.parse([*SETTING, f"seed={seed}", *(change or [])])
    locate(model, trust=False)
    result = run_demo(output_folder(out, "demo"), seconds, settings, model)
    if as_json:
        common.print_json(result)
    else:
        print(
            "Collected {collected} of {litter} objects.\nVideo: {video}\nMap: {map}".format(
                **result
            )
        )
