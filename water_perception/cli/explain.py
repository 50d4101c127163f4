import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from water_perception.cli import common
from water_perception.errors import ModelError, needs_extra

log = logging.getLogger(__name__)


def explain(
    source: Annotated[Path, Argument(help=common.SOURCE)],
    model: Annotated[
        list[str] | None, Option(help="A shipped model or a model folder. Twice for side by side.")
    ] = None,
    class_name: Annotated[
        str | None, Option("--class", help="The class to explain. Default: any.")
    ] = None,
    layer: Annotated[
        int | None, Option(min=0, help="The layer to look at. Default: those that feed the head.")
    ] = None,
    pointwise: Annotated[
        bool,
        Option("--pointwise", help="Keep each place's own gradient (HiResCAM), which is sharper."),
    ] = False,
    count: Annotated[int, Option(min=1, help="The most frames to explain, evenly spread.")] = 20,
    confidence: common.Confidence = None,
    camera: common.Camera = None,
    out: common.Out = None,
    trust_model: common.Trust = False,
    as_json: common.Json = False,
) -> None:
    """Draw Grad-CAM heat maps: where in each image a model finds its evidence."""
    import cv2

    from water_perception.detection.catalog import locate
    from water_perception.detection.detector import Detector
    from water_perception.drawing.writers import write_image
    from water_perception.files import output_folder
    from water_perception.progress import track
    from water_perception.sources.frames import open_source, spread

    frames = open_source(source, lambda error: log.warning("Skipped %s", error), camera)
    paths = [locate(name, trust=trust_model) for name in model or [""]]
    if any(path.is_file() and path.suffix == ".onnx" for path in paths):
        raise ModelError("an .onnx file has no gradients: give its model folder or .pt")
    with needs_extra("train", "explain"):
        from water_perception.training.gradcam import Explainer
    explainers = [
        Explainer(
            Detector(path, "torch-cpu", confidence, trust_model=trust_model, warm=()),
            class_name,
            layer,
            pointwise=pointwise,
        )
        for path in paths
    ]
    folder, written = output_folder(out, "explain"), []
    for frame in track(spread(frames, count), "explaining", min(count, frames.count or count)):
        panels = [
            each.picture(frame.bgr, path.name) for each, path in zip(explainers, paths, strict=True)
        ]
        written.append(folder / f"{frame.number:06}-{frame.source.resolve().stem}.jpg")
        write_image(written[-1], cv2.hconcat(panels))
    log.info("Wrote %d pictures to %s", len(written), folder)
    if as_json:
        common.print_json({"pictures": [*map(str, written)]})
