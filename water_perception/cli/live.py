from pathlib import Path
from typing import Annotated

from typer import Context, Option

from water_perception.cli import common
from water_perception.errors import WaterPerceptionError


def live(
    context: Context,
    source: Annotated[
        Path | None, Option(help="An image, folder, video, bag or camera device to publish.")
    ] = None,
    model: common.Model = None,
    device: Annotated[str | None, Option(help=common.DEVICES)] = None,
    confidence: common.Confidence = None,
    trust_model: common.Trust = False,
    tracker: Annotated[bool, Option(help="Run the tracker beside the detector.")] = True,
) -> None:
    """Run the nodes without ros2 launch, until Ctrl-C.

    What follows --ros-args goes to ROS, as in: --ros-args -p cameras:=[bow/image_raw]
    """
    from water_perception.nodes.running import run_nodes
    from water_perception.sources.bags.recording import is_bag

    if context.args[:1] not in ([], ["--ros-args"]):
        raise WaterPerceptionError(f"live has no option {context.args[0]}: see --help")
    run_nodes(
        ["detector", *["tracker"] * tracker, *["source"] * bool(source)],
        ["live", *context.args],
        source=source and str(source),
        started_with=["detector", *["tracker"] * tracker],
        use_sim_time=True if source and is_bag(source) else None,
        model=model,
        device=device,
        confidence=confidence,
        trust_model=trust_model or None,
    )
