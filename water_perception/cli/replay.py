import json
import logging
import sys
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from water_perception.cli import common
from water_perception.errors import WaterPerceptionError

log = logging.getLogger(__name__)

Texts = list[str] | None
FAILED_A_GATE = 1


def replay(
    bag: Annotated[Path, Argument(help="A ROS 2 bag folder, or a .mcap, .db3 or ROS 1 .bag file.")],
    truth: Annotated[
        Texts,
        Option(
            help="A Detection2DArray or 3DArray topic, COCO JSON, a YOLO folder or MOT text. "
            "Twice for boxes and positions."
        ),
    ] = None,
    detections: Annotated[
        Texts, Option(help="Track and score this topic's boxes, and run no model.")
    ] = None,
    tracks: Annotated[
        Path | None, Option(help="Write a JSON line of confirmed tracks for each frame.")
    ] = None,
    out: common.Out = None,
    model: Annotated[Texts, Option(help=f"{common.MODEL} Twice to compare.")] = None,
    confidence: common.Confidence = None,
    camera: Annotated[
        Texts, Option(help="An image topic, if there are several; repeatable.")
    ] = None,
    camera_info: Annotated[
        Texts, Option(help="Each camera's CameraInfo topic, if it is not found.")
    ] = None,
    tf: common.Tf = None,
    start: common.Start = 0,
    end: common.End = None,
    video: Annotated[bool, Option("--video", help="Write an annotated video.")] = False,
    write_bag: Annotated[
        bool, Option("--write-bag", help="Write the output topics as a bag.")
    ] = False,
    fail_under: Annotated[
        Texts, Option(help="End with status 1 below this, as in map50=0.6; repeatable.")
    ] = None,
    fail_over: Annotated[Texts, Option(help="Likewise above, as in id_switches=0.")] = None,
    one_class: common.OneClass = False,
    first_frame: Annotated[
        int | None,
        Option(
            min=0,
            help="The number that truth files give the first frame. Default: 0, and 1 for MOT.",
        ),
    ] = None,
    match_distance: Annotated[
        float, Option(min=0.01, help="Metres within which a track is on its true object.")
    ] = 1.0,
    params_file: common.ParamsFile = None,
    change: common.ParameterChanges = None,
    fixed_frame: Annotated[str | None, Option(help="The frame of all positions.")] = None,
    base_frame: Annotated[str | None, Option(help="The boat's frame.")] = None,
    water_level: Annotated[
        float | None, Option(help="Metres from the boat's origin up to the water.")
    ] = None,
    camera_height: common.CameraHeight = None,
    camera_pitch: common.CameraPitch = None,
    camera_fov: common.CameraFov = None,
    jobs: Annotated[
        int, Option(min=0, max=64, help="Frames at a time. 1 gives the node's latency.")
    ] = 0,
    device: Annotated[str | None, Option(help=common.DEVICES)] = None,
    trust_model: common.Trust = False,
    as_json: common.Json = False,
) -> None:
    """Run the detector and the tracker over every frame of a bag, and score and report the result.

    With --json and no --out, no folder is made.
    """
    from water_perception.cli.pipeline import make_detector, open_job, read_parameters
    from water_perception.evaluation.replay.gates import Gate
    from water_perception.evaluation.replay.outputs import Wanted
    from water_perception.evaluation.replay.run import Judging, Run, load_truths
    from water_perception.evaluation.replay.shots import Detecting, Recorded, Source
    from water_perception.files import emptied_on_mistake, output_folder

    if detections and (model or camera):
        raise WaterPerceptionError("--detections runs no model: leave out --model and --camera")
    gates = [
        gate
        for texts, under in ((fail_under, True), (fail_over, False))
        for gate in Gate.parse(texts or [], under=under, with_truth=bool(truth))
    ]
    detecting, tracking = read_parameters(
        params_file,
        change,
        cameras=camera,
        camera_info_topic=camera_info,
        confidence=confidence,
        device=device,
        trust_model=trust_model or None,
        fixed_frame=fixed_frame,
        base_frame=base_frame,
        water_level=water_level,
        camera_height=camera_height,
        camera_pitch=camera_pitch,
        camera_fov=camera_fov,
    )
    job = open_job(
        bag,
        tracking,
        cameras_named=bool(camera),
        detections=detections,
        tf=tf,
        start=start,
        end=end,
    )
    _check_tracks_file(tracks, bag, truth or [])
    sources: list[Source]
    if detections:
        images = job.images[0] if len(detections) == 1 and (truth or video or write_bag) else None
        sources = [
            Recorded(job.bag, job.inputs.frames[0], images, confidence or 0, one_class=one_class)
        ]
    else:
        names = model or [detecting.model]
        if len(set(names)) < len(names):
            raise WaterPerceptionError("a model is named twice: compare two different ones")
        sources = [
            Detecting(make_detector(detecting, name, jobs), name, skip_sky=detecting.skip_sky)
            for name in names
        ]
    truths = load_truths(job, truth or [], sources[0].indexed, first_frame)
    judging = Judging(truths=truths, one_class=one_class, match_distance=match_distance)
    saving = bool(out or video or write_bag or not as_json)
    runs = [Run(job, source, judging, pictures=saving) for source in sources]
    folder = output_folder(out, "replay") if saving else None
    with emptied_on_mistake(folder):
        for number, run in enumerate(runs, 1):
            own = folder and (
                output_folder(folder / f"model-{number}", "") if number > 1 else folder
            )
            run.play(Wanted(own, tracks if number == 1 else None, video, write_bag))
    summary = runs[0].summary | (
        {"compared": [run.summary for run in runs[1:]]} if runs[1:] else {}
    )
    for warning in summary["warnings"]:
        log.warning("warning: %s", warning)
    if folder:
        from water_perception.evaluation.replay.report import write_report

        write_report(folder / "report.html", runs)
        (folder / "summary.json").write_text(json.dumps(summary, indent=1))
        log.info("Report: %s", folder / "report.html")
    failures = [failure for gate in gates if (failure := gate.failure(summary))]
    common.print_json(summary) if as_json else _print([run.summary for run in runs])
    if not truth and (
        offered := [
            each
            for each in job.bag.topics("Detection2DArray", "Detection3DArray")
            if "truth" in each
        ]
    ):
        log.info("To score it, add %s", " ".join(f"--truth {each}" for each in offered))
    if failures:
        print("failed:", "; ".join(failures), file=sys.stderr)
        sys.exit(FAILED_A_GATE)


def _check_tracks_file(tracks: Path | None, bag: Path, truths: list[str]) -> None:
    from water_perception.sources.bags.recording import is_bag

    if tracks and tracks.exists():
        inputs = (each for each in (bag, *map(Path, truths)) if each.exists())
        if tracks.is_dir() or is_bag(tracks) or any(map(tracks.samefile, inputs)):
            raise WaterPerceptionError(
                f"--tracks {tracks} is a folder or an input: name a new file"
            )


def _print(summaries: list[dict[str, Any]]) -> None:
    from water_perception.evaluation.replay.gates import figures

    first, columns = summaries[0], {each["model"]: figures(each) for each in summaries}
    for topic, camera in first["cameras"].items():
        print(
            f"{topic}: {camera['frames']} frames at {camera['rate_hz']:g} Hz, {camera['gap_count']} gaps"
        )
    names = [
        name for name in columns[first["model"]] if all(name in each for each in columns.values())
    ]
    common.print_table(
        "", {name: {model: each[name] for model, each in columns.items()} for name in names}
    )
    if "detection" in first:
        common.print_breakdown(first["detection"])
    if errors := first.get("tracking", {}).get("position_error"):
        common.print_table("\nPosition error by range", errors)
    common.print_table("\nMilliseconds for each stage", first["timing"]["latency_ms"])
