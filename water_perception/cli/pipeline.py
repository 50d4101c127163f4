"""The nodes' parameters, for the commands that run their pipeline over a bag."""

import logging
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import yaml

from water_perception.detection.detector import Detector
from water_perception.errors import WaterPerceptionError
from water_perception.evaluation.replay.job import Job
from water_perception.messages.topics import beside
from water_perception.nodes.parameters import (
    NODES,
    DetectorParameters,
    SourceParameters,
    TrackerParameters,
)
from water_perception.settings import parse_assignments
from water_perception.sources.bags.inputs import camera_topics, find_cameras, find_inputs, named
from water_perception.sources.bags.recording import Recording

log = logging.getLogger(__name__)


def read_parameters(
    file: Path | None,
    changes: Sequence[str] | None,
    base: dict[str, Any] | None = None,
    **options: Any,
) -> tuple[DetectorParameters, TrackerParameters]:
    """Options that are not None win over the changes, those over the file, and that over the base."""
    names = {node: [each.name for each in fields(kind)] for node, kind in NODES.items()}
    known = list(dict.fromkeys(name for each in names.values() for name in each))
    given = parse_assignments(changes or [], known) | {
        key: each for key, each in options.items() if each is not None
    }
    written = _read_file(file) if file else {node: {} for node in NODES}
    others = {"use_sim_time", *known, *(each.name for each in fields(SourceParameters))}
    if unknown := sorted({str(name) for each in written.values() for name in each} - others):
        log.warning("warning: %s: there is no parameter %s", file, ", ".join(unknown))
    detector, tracker = (
        kind(
            **{
                name: value
                for name, value in ((base or {}) | written[node] | given).items()
                if name in names[node]
            }
        )
        for node, kind in NODES.items()
    )
    return detector, tracker


def _read_file(file: Path) -> dict[str, dict[str, Any]]:
    values: dict[str, dict[str, Any]] = {node: {} for node in NODES}

    def visit(name: str, section: dict[str, Any]) -> None:
        for key, content in section.items():
            if key != "ros__parameters":
                visit(key, content)  # A namespace may be a level of its own.
                continue
            for node in (each for each in NODES if name.rpartition("/")[2] in (each, "*", "**")):
                values[node] |= content

    try:
        visit("", yaml.safe_load(file.read_bytes()))
    except (yaml.YAMLError, AttributeError, TypeError, ValueError) as error:
        raise WaterPerceptionError(
            f"{file} is not a ROS parameter file: start from config/params.yaml"
        ) from error
    if not any(values.values()):
        raise WaterPerceptionError(
            f"{file} has no section for /**, detector or tracker: rename its nodes"
        )
    return values


def open_job(
    path: Path,
    parameters: TrackerParameters,
    *,
    cameras_named: bool,
    detections: Sequence[str] | None = None,
    tf: str | None = None,
    start: float = 0,
    end: float | None = None,
    every_camera: bool = False,
) -> Job:
    bag, cameras = Recording(path), parameters.cameras
    if detections:
        frames = [named(bag, topic, "Detection2DArray") for topic in detections]
    else:
        # Of one camera's raw and rectified images, the first will do.
        topics = reversed(camera_topics(bag)) if every_camera else ()
        unnamed = sorted({beside(each, ""): each for each in topics}.values())
        named_ = cameras_named or cameras != TrackerParameters().cameras
        frames = find_cameras(bag, cameras if named_ else unnamed)
    inputs = find_inputs(
        bag, frames, infos=parameters.camera_info_topic, tf=tf, fix=parameters.fix_topic
    )
    return Job(bag, inputs, replace(parameters, cameras=tuple(frames)), start, end)


def make_detector(parameters: DetectorParameters, model: str, jobs: int) -> Detector:
    return Detector(model, **parameters.options(), jobs=jobs, warm=())
