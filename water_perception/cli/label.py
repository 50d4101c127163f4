import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from water_perception.cli import common

if TYPE_CHECKING:
    from water_perception.detection.detector import Detector
    from water_perception.evaluation.replay.job import Job
    from water_perception.training.picking import Picker

log = logging.getLogger(__name__)


def label(
    source: Annotated[Path, Argument(help="A bag, a video or a folder of images.")],
    count: Annotated[int, Option(min=1, help="How many frames to pick.")] = 50,
    model: common.Model = None,
    confidence: common.Confidence = None,
    out: common.Out = None,
    camera: common.Camera = None,
    tf: common.Tf = None,
    params_file: common.ParamsFile = None,
    change: common.ParameterChanges = None,
    device: Annotated[str | None, Option(help=common.DEVICES)] = None,
    trust_model: common.Trust = False,
    as_json: common.Json = False,
) -> None:
    """Pick the frames most worth labelling, with the model's boxes to correct in CVAT or Label Studio."""
    from water_perception.background import in_order
    from water_perception.cli.pipeline import make_detector, open_job, read_parameters
    from water_perception.drawing.writers import write_image
    from water_perception.errors import DataError
    from water_perception.files import output_folder
    from water_perception.progress import track
    from water_perception.sources.bags.recording import is_bag
    from water_perception.sources.frames import BagFrames, open_source
    from water_perception.training.labelling import Picked, write_labels
    from water_perception.training.picking import LOWEST, Picker

    if source.is_char_device():
        raise DataError(f"{source} cannot be read twice: record a video or a bag from it first")
    options: dict[str, Any] = {
        "model": model,
        "confidence": confidence,
        "device": device,
        "trust_model": trust_model or None,
    }
    detecting, tracking = read_parameters(params_file, change, cameras=camera, **options)
    job = (
        open_job(source, tracking, cameras_named=bool(camera), tf=tf)
        if source.exists() and is_bag(source)
        else None
    )
    skipped: dict[str, None] = {}

    def skip(error: Exception) -> None:
        skipped[str(error)] = None

    frames = BagFrames(job.bag, skip, job.inputs.frames[0]) if job else open_source(source, skip)
    detector = make_detector(detecting, detecting.model, 0)
    folder, picker = output_folder(out, "label"), Picker(detector.confidence)
    lowest = min(LOWEST, detector.confidence)
    if job:
        _survey_bag(job, detector, lowest, picker)
    else:
        results = in_order(
            lambda frame: (frame, detector.detect(frame.bgr, confidence=lowest)),
            frames,
            detector.jobs,
        )
        for frame, weak in track(results, "looking", frames.count):
            picker.add(frame.number, frame.stamp, frame.bgr, weak, None)
    chosen = {each.number: each for each in (picker.pick(count) if picker.candidates else ())}
    written = {}
    by_stamp = job and len({each.stamp for each in picker.candidates}) == len(picker.candidates)
    for frame in track(frames.frames(chosen), "writing", len(chosen)):
        # Replay's --truth finds a frame again by the end of its name.
        stamp = f"{frame.stamp:.6f}000".replace(".", "_") if by_stamp else f"{frame.number:06}"
        name = f"{frame.source.resolve().stem}_{stamp}.jpg"
        write_image(folder / "images" / name, frame.bgr)
        written[frame.number] = Picked(
            name, (frame.bgr.shape[1], frame.bgr.shape[0]), chosen[frame.number]
        )
    for error in skipped:
        log.warning("Skipped %s", error)
    if not written:
        raise DataError(f"no frame of {source} can be read: check it with detect")
    rows = write_labels(
        folder, [written[number] for number in chosen], detector.classes, detector.path.name
    )
    log.info(
        "Picked %d of %d frames into %s. Their boxes are model-labelled: correct them.",
        len(rows),
        len(picker.candidates),
        folder,
    )
    if as_json:
        common.print_json({"folder": str(folder), "frames": rows})


def _survey_bag(job: "Job", detector: "Detector", lowest: float, picker: "Picker") -> None:
    from water_perception.evaluation.replay.pipeline import Pipeline
    from water_perception.evaluation.replay.shots import Detecting
    from water_perception.messages.images import to_reduced
    from water_perception.progress import track
    from water_perception.training.picking import missed_tracks

    pipeline = Pipeline(job, Detecting(detector, "", lowest), lambda _: True)
    for shot in track(pipeline, "looking", job.expected_frames):
        if shot.image and not shot.camera:
            missed = None
            if shot.view and shot.tracks is not None and shot.ids is not None:
                reach = shot.view.reach(job.settings.max_range)
                missed = missed_tracks(shot.tracks, shot.view, shot.ids, shot.stamp, reach)
            picker.add(
                shot.number, shot.stamp, to_reduced(shot.image, 128).bgr, shot.everything, missed
            )
