import itertools
import logging
from pathlib import Path
from typing import Annotated

from typer import Option

from water_perception.cli import common
from water_perception.errors import ModelError, needs_extra

log = logging.getLogger(__name__)

DISTINCT_FRAMES = 30


def bench(
    model: common.Model = None,
    source: Annotated[
        Path | None, Option(help="Images or a video to time on. Default: simulated frames.")
    ] = None,
    width: Annotated[int, Option(min=1, max=8192, help="Frames are scaled to this first.")] = 1280,
    height: Annotated[int, Option(min=1, max=8192)] = 720,
    frames: Annotated[int, Option(min=1, help="How many frames to time on each side.")] = 100,
    device: common.Device = "auto",
    precision: common.Precision = "auto",
    trust_model: common.Trust = False,
    as_json: common.Json = False,
) -> None:
    """Time the detector beside Ultralytics' predict, on the same weights, frames and cores."""
    import cv2

    from water_perception.detection.detector import Detector
    from water_perception.sources.frames import open_source

    with needs_extra("train", "bench"):
        from water_perception.evaluation.bench import compare

    stream = open_source(source, lambda error: log.warning("Skipped %s", error))
    pictures = [
        cv2.resize(each.bgr, (width, height)) for each in itertools.islice(stream, DISTINCT_FRAMES)
    ]
    detector = Detector(model, device, precision=precision, trust_model=trust_model, warm=())
    if detector.path.suffix == ".onnx":
        raise ModelError("bench compares with torch weights: give a model folder or a .pt file")
    result = compare(detector, pictures, frames)
    if as_json:
        common.print_json(result)
        return
    title = f"{result['model']}, {width}x{height} to boxes, {result['cpu']}, {result['threads']} threads"
    common.print_table(title, {row.pop("name"): row for row in result["results"]})
    print(f"{result['speedup']}x as fast as predict")
