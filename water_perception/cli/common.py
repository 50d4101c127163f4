"""Options and output that several commands share."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

Data = Annotated[list[Path], Argument(help="YOLO data sets: each a data.yaml or its folder.")]
OneClass = Annotated[bool, Option("--one-class", help="Treat every class as one, debris.")]
Model = Annotated[
    str | None, Option(help="improved (default), aplight, a model folder, or a .pt or .onnx file.")
]
DEVICES = "auto, cpu, cuda, cuda:N or torch-cpu."
Device = Annotated[str, Option(help=DEVICES)]
Precision = Annotated[str, Option(help="auto, int8, bfloat16 or float32.")]
Confidence = Annotated[float | None, Option(help="Lowest score to report. Default: the model's.")]
ImageSize = Annotated[int | None, Option(help="Longer side of the network's input, in pixels.")]
Trust = Annotated[bool, Option("--trust-model", help="Load a .pt file, which can run any code.")]
Arch = Annotated[
    str, Option(help="improved, aplight or yolov8n, with any switches, as in yolov8n+asff+mpdiou.")
]
Out = Annotated[Path | None, Option(help="A new or empty folder. Default: a fresh one in runs/.")]
Seed = Annotated[int, Option(min=0, help="Decides all that is random.")]
ScenarioChanges = Annotated[
    list[str] | None, Option("--set", help="A change to the simulation, as in swell=5; repeatable.")
]
Json = Annotated[bool, Option("--json", help="Write JSON, and nothing else, to standard output.")]


def print_json(value: Any) -> None:
    print(json.dumps(value), flush=True)


def print_table(title: str, rows: Mapping[str, Mapping[str, Any]]) -> None:
    """A row for each name, and a column for each key."""
    keys = list(next(iter(rows.values())))
    lines = [
        ["", *keys],
        *([name, *(f"{row[key]:g}" for key in keys)] for name, row in rows.items()),
    ]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    print(title)
    for name, *cells in lines:
        print(name.ljust(first), *map(str.rjust, cells, widths), sep="  ")
