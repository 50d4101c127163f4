"""Options and output that several commands share."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

DATA = "Data sets in YOLO, COCO or Pascal VOC form: each a folder, a data.yaml or a .json."
Data = Annotated[list[Path], Argument(help=DATA)]
OneClass = Annotated[bool, Option("--one-class", help="Treat every class as one, debris.")]
MODEL = "skimmer (default), improved, aplight, a model folder, or a .pt or .onnx file."
Model = Annotated[str | None, Option(help=MODEL)]
SOURCE = "An image, a folder of images, a video or a bag."
DEVICES = "auto, cpu, cuda, cuda:N or torch-cpu."
Device = Annotated[str, Option(help=DEVICES)]
Precision = Annotated[str, Option(help="auto, int8, bfloat16 or float32.")]
Confidence = Annotated[float | None, Option(help="Lowest score to report. Default: the model's.")]
ImageSize = Annotated[int | None, Option(help="Longer side of the network's input, in pixels.")]
Tiles = Annotated[int, Option(help="Also look at this many tiles across and down.")]
Trust = Annotated[bool, Option("--trust-model", help="Load a .pt file, which can run any code.")]
ARCH = (
    "improved, aplight, skimmer or a stock network, with any switches, as in yolov8n+asff+mpdiou."
)
Out = Annotated[Path | None, Option(help="A new or empty folder. Default: a fresh one in runs/.")]
Seed = Annotated[int, Option(min=0, help="Decides all that is random.")]
ScenarioChanges = Annotated[
    list[str] | None, Option("--set", help="A change to the simulation, as in swell=5; repeatable.")
]
Camera = Annotated[str | None, Option(help="A bag's image topic, if it has several.")]
CameraHeight = Annotated[float | None, Option(help="For a fixed camera: metres above the water.")]
CameraPitch = Annotated[float | None, Option(help="For a fixed camera: degrees down.")]
CameraFov = Annotated[float | None, Option(help="Without CameraInfo: degrees across.")]
Tf = Annotated[str | None, Option(help="A bag's TF topic, if it has several.")]
Start = Annotated[float, Option(min=0, help="Seconds into the recording at which to start.")]
End = Annotated[float | None, Option(help="Seconds into the recording at which to end.")]
ParamsFile = Annotated[Path | None, Option(help="The nodes' ROS parameter file.")]
ParameterChanges = Annotated[
    list[str] | None, Option("--set", help="A node's parameter, as in max_range=20; repeatable.")
]
Json = Annotated[bool, Option("--json", help="Write JSON, and nothing else, to standard output.")]


def print_json(value: Any) -> None:
    print(json.dumps(value), flush=True)


def print_breakdown(scores: Mapping[str, Any]) -> None:
    for key, title in ("classes", "class"), ("groups", "group"), ("sizes", "size"):
        if len(scores[key]) > (key != "groups"):
            print_table(f"\nBy {title}", scores[key])


def print_table(title: str, rows: Mapping[str, Mapping[str, Any]]) -> None:
    """A row for each name, and a column for each key."""
    keys = [
        key for key, value in next(iter(rows.values())).items() if isinstance(value, int | float)
    ]
    lines = [
        ["", *keys],
        *(
            [name, *(f"{row[key]:g}" if key in row else "-" for key in keys)]
            for name, row in rows.items()
        ),
    ]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    print(title)
    for name, *cells in lines:
        print(name.ljust(first), *map(str.rjust, cells, widths), sep="  ")
