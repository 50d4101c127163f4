import logging
import re
from pathlib import Path
from typing import Annotated

from typer import Option

from water_perception.cli import common
from water_perception.errors import ModelError, WaterPerceptionError, needs_extra

log = logging.getLogger(__name__)

FORMATS = "onnx", "openvino", "ncnn"
CHECKED_IMAGES = 8


def export(
    model: Annotated[str | None, Option(help="A shipped model or a model folder.")] = None,
    formats: Annotated[
        list[str] | None, Option("--format", help="onnx (default), openvino or ncnn; repeatable.")
    ] = None,
    images: Annotated[
        Path | None,
        Option(help="Your images, video or bag, to check it on. Default: simulated frames."),
    ] = None,
    size: Annotated[
        str | None, Option(help="The input's width and height, as in 640x384. Default: square.")
    ] = None,
    camera: common.Camera = None,
    out: common.Out = None,
    as_json: common.Json = False,
) -> None:
    """Write a model as ONNX, OpenVINO or NCNN, and check it against torch."""
    from water_perception.detection.catalog import locate
    from water_perception.detection.letterbox import STRIDE
    from water_perception.files import output_folder
    from water_perception.limits import MAX_IMAGE_SIZE
    from water_perception.sources.frames import open_source, spread

    if unknown := next((each for each in formats or () if each not in FORMATS), None):
        raise WaterPerceptionError(f"unknown format {unknown!r}: use {', '.join(FORMATS)}")
    sides = (
        [int(each) for each in size.split("x")]
        if size and re.fullmatch(r"\d+(x\d+)?", size)
        else []
    )
    if size and not (
        sides and all(side in range(STRIDE, MAX_IMAGE_SIZE + 1, STRIDE) for side in sides)
    ):
        raise WaterPerceptionError(
            f"--size {size} must be like 640x384, in multiples of {STRIDE} up to {MAX_IMAGE_SIZE}"
        )
    if not (path := locate(model, trust=True)).is_dir():
        raise ModelError(f"{path} is an Ultralytics file: export it with 'yolo export'")
    if images:
        source = open_source(images, lambda error: log.warning("Skipped %s", error), camera)
        pictures = [frame.bgr for frame in spread(source, CHECKED_IMAGES)]
    else:
        from water_perception.simulation.dataset import sample_pictures

        log.info("Checking on simulated frames: give --images to check on your own")
        pictures = sample_pictures(CHECKED_IMAGES // 2)
    with needs_extra("train", "export"):
        from water_perception.training.export import Exporter
    exporter = Exporter(path, (sides[0], sides[-1]) if sides else None, pictures)
    folder = output_folder(out, "export")
    results = {kind: exporter.export(kind, folder) for kind in dict.fromkeys(formats or ["onnx"])}
    if as_json:
        common.print_json(results)
    else:
        common.print_table(
            "The largest differences from torch", {each["path"]: each for each in results.values()}
        )
