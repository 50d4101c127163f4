import logging
import sys
from collections.abc import Callable, Iterator
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from water_perception.cli import common

if TYPE_CHECKING:
    from water_perception.diagnosis.findings import Finding

FOUND_AN_ERROR = 1
LISTENING = 5.0


def doctor(
    bag: Annotated[Path | None, Argument(help="A recording. Default: the live ROS graph.")] = None,
    camera: Annotated[list[str] | None, Option(help="An image topic; repeatable.")] = None,
    seconds: Annotated[
        float | None, Option(min=1, help="How long to look. Default: 5, or all of a bag.")
    ] = None,
    namespace: Annotated[str | None, Option(help="Default: that of the running nodes.")] = None,
    tf: common.Tf = None,
    camera_info: Annotated[list[str] | None, Option(help="Each camera's CameraInfo topic.")] = None,
    camera_height: common.CameraHeight = None,
    camera_pitch: common.CameraPitch = None,
    camera_fov: common.CameraFov = None,
    params_file: common.ParamsFile = None,
    change: common.ParameterChanges = None,
    model: common.Model = None,
    device: Annotated[str | None, Option(help=common.DEVICES)] = None,
    trust_model: common.Trust = False,
    as_json: common.Json = False,
) -> None:
    """Check cameras, calibration, TF, clocks, QoS and the device, and say how to mend each fault.

    The parameters are those of the nodes that are running, unless you give others. The status is 1
    if an error was found.
    """
    from water_perception.cli.pipeline import read_parameters
    from water_perception.health import Level

    options: dict[str, Any] = {
        "cameras": camera,
        "camera_info_topic": camera_info,
        "camera_height": camera_height,
        "camera_pitch": camera_pitch,
        "camera_fov": camera_fov,
        "model": model,
        "device": device,
        "trust_model": trust_model or None,
    }
    read = partial(read_parameters, params_file, change, **options)
    given = read()  # A bad parameter is refused now, before any listening.
    logging.getLogger("water_perception.tracking").setLevel(logging.ERROR)  # They become findings.
    try:
        findings = [
            *(
                _on_bag(bag, given, tf, seconds, named=bool(camera))
                if bag
                else _live(read, namespace, seconds, named=bool(model or device))
            )
        ]
    finally:
        logging.getLogger("water_perception.tracking").setLevel(logging.NOTSET)
    rows = [each._asdict() | {"level": each.level.name} for each in findings]
    if as_json:
        common.print_json({"findings": rows})
    else:
        print(*("{level:5}  {subject}: {message}".format(**row) for row in rows), sep="\n")
    if any(each.level is Level.ERROR for each in findings):
        sys.exit(FOUND_AN_ERROR)


def _on_bag(
    path: Path, given: tuple[Any, Any], tf: str | None, seconds: float | None, *, named: bool
) -> Iterator["Finding"]:
    from water_perception.cli.pipeline import make_detector, open_job
    from water_perception.diagnosis.bag import examine_bag
    from water_perception.diagnosis.cameras import Examination
    from water_perception.diagnosis.device import check_device

    detecting, tracking = given
    job = open_job(path, tracking, cameras_named=named, tf=tf, end=seconds, every_camera=True)
    seen = Examination(job.settings, job.cameras)
    yield from examine_bag(job, tracking, seen)
    yield from check_device(partial(make_detector, detecting, detecting.model, 1), seen)


def _live(
    read: Callable[..., Any], namespace: str | None, seconds: float | None, *, named: bool
) -> Iterator["Finding"]:
    """A model or device that is named is tried, even if a detector is running."""
    from water_perception.cli.pipeline import make_detector
    from water_perception.diagnosis.device import check_device
    from water_perception.diagnosis.findings import Finding
    from water_perception.health import Level
    from water_perception.nodes.parameters import NODES
    from water_perception.nodes.running import ros_session

    with ros_session(["doctor"]) as stop:
        from rclpy.node import Node

        from water_perception.nodes.doctor import DoctorNode
        from water_perception.nodes.graph import find_nodes, parameters_of

        scout = Node("doctor_scout")
        namespace, running = find_nodes(scout, namespace, stop)
        theirs: dict[str, Any] = {}
        for name in (each for each in NODES if each in running):
            names = ["use_sim_time", *(each.name for each in fields(NODES[name]))]
            if not (values := parameters_of(scout, f"{namespace.rstrip('/')}/{name}", names)):
                remedy = "give them with --params-file"
                yield Finding(Level.WARN, name, f"it did not tell its parameters: {remedy}")
            theirs |= values
        detecting, tracking = read(base=theirs)
        simulated = theirs.get("use_sim_time", bool(scout.count_publishers("/clock")))
        node = DoctorNode(namespace, tracking, simulated=simulated)
        node.listen(seconds or LISTENING, stop)
        yield from node.findings(running)
        node.destroy_node()
        scout.destroy_node()
    if named or "detector" not in running:  # Else its diagnostics have said how fast it is.
        yield from check_device(partial(make_detector, detecting, detecting.model, 1), node.seen)
