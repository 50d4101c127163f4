import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from water_perception.cli import common

log = logging.getLogger(__name__)


def detect(
    source: Annotated[Path, Argument(help=common.SOURCE)],
    model: common.Model = None,
    confidence: common.Confidence = None,
    out: common.Out = None,
    as_json: common.Json = False,
    max_detections: Annotated[int, Option(help="The most boxes for one frame.")] = 300,
    camera: common.Camera = None,
    device: common.Device = "auto",
    precision: common.Precision = "auto",
    image_size: common.ImageSize = None,
    tiles: common.Tiles = 1,
    trust_model: common.Trust = False,
) -> None:
    """Find litter in an image, a folder, a video or a bag, and draw it.

    With --json and no --out, nothing is drawn or saved.
    """
    from contextlib import ExitStack

    from water_perception.background import in_order
    from water_perception.detection.detector import Detector
    from water_perception.drawing.recorder import Recorder, frame_record
    from water_perception.files import output_folder
    from water_perception.progress import track
    from water_perception.sources.frames import open_source

    frames = open_source(source, lambda error: log.warning("Skipped %s", error), camera)
    detector = Detector(
        model,
        device,
        confidence,
        max_detections=max_detections,
        precision=precision,
        image_size=image_size,
        tiles=tiles,
        jobs=0 if frames.count != 1 else 1,
        trust_model=trust_model,
        warm=(),
    )
    folder = None if as_json and not out else output_folder(out, "detect")
    seen = boxes = 0
    with ExitStack() as stack:
        recorder = folder and stack.enter_context(
            Recorder(folder, source, frames.rate, detector.classes)
        )
        results = in_order(lambda frame: (frame, detector.detect(frame.bgr)), frames, detector.jobs)
        for frame, found in track(results, "detecting", frames.count):
            seen, boxes = seen + 1, boxes + len(found)
            if as_json:
                common.print_json(frame_record(frame, found, detector.classes))
            if recorder:
                recorder.add(frame, found)
    log.info("%d boxes in %d frames%s", boxes, seen, f"; see {folder}" if folder else "")
