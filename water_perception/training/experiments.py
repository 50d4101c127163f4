"""The tables of the two papers: which networks each compares, and the figures that it prints."""

import itertools
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """The paper's figures are on its own data. None stands for one that its text does not give."""

    arch: str
    gflops: float | None = None
    map50: float | None = None
    map50_95: float | None = None
    million_parameters: float | None = None


@dataclass(frozen=True)
class Table:
    title: str
    rows: tuple[Row, ...]
    classes: int = 4
    """How many the paper's data has, and so how many the networks are counted with."""
    fused: bool = True
    """Whether the paper counts GFLOPs with batch norm folded in."""


def _modules() -> tuple[Row, ...]:
    changes = "rfaconv", "asff", "slim_neck", "mpdiou"
    names = [
        "+".join(("yolov8n", *each))
        for count in range(4)
        for each in itertools.combinations(changes, count)
    ]
    figures = [
        (8.1, 0.924, 0.557), (8.2, 0.935, 0.569), (15.4, 0.931, 0.586), (7.3, 0.937, 0.565),
        (8.1, 0.939, 0.580), (15.4, 0.930, 0.583), (7.4, 0.927, 0.565), (8.2, 0.932, 0.581),
        (14.1, 0.933, 0.582), (15.2, 0.931, 0.573), (9.5, 0.931, 0.569), (14.2, 0.928, 0.583),
        (15.4, 0.945, 0.588), (7.4, 0.930, 0.580), (14.1, 0.938, 0.561), (14.2, 0.945, 0.586),
    ]  # fmt: skip
    return tuple(Row(name, *each) for name, each in zip([*names, "improved"], figures, strict=True))


def _uib() -> tuple[Row, ...]:
    known = {
        "3": Row("aplight+uib=3", map50=0.732),
        "3,4": Row("aplight+uib=3,4", 5.7, 0.742, million_parameters=2.58),
        "1,2,3": Row("aplight", 5.5, 0.744, million_parameters=2.74),
        "1,2,3,4": Row("aplight+uib=1,2,3,4", map50=0.737),
    }
    places = [
        ",".join(each) for count in range(1, 5) for each in itertools.combinations("1234", count)
    ]
    return FASTER_DETECT, *(known.get(each, Row(f"aplight+uib={each}")) for each in places)


FASTER_DETECT = Row("yolov8n+faster_detect", 6.1, 0.739, million_parameters=2.87)
MODULES = _modules()
TABLES = {
    "singles": Table(
        "Each change alone, and both papers' networks", (*MODULES[:5], MODULES[-1], Row("aplight"))
    ),
    "modules": Table("Improved YOLOv8n, table 2: modules", MODULES),
    "losses": Table(
        "Improved YOLOv8n, table 3: box losses",
        (
            MODULES[0],
            Row("yolov8n+diou", None, 0.938, 0.579),
            Row("yolov8n+wiou", None, 0.860, 0.370),
            Row("yolov8n+eiou", None, 0.932, 0.575),
            Row("yolov8n+giou", None, 0.937, 0.574),
            MODULES[4],
        ),
    ),
    "models": Table(
        "Improved YOLOv8n, table 4: other models",
        (
            Row("yolov8n", 8.2, 0.924, 0.557),
            Row("yolov5s", 24.0, 0.942, 0.582),
            Row("yolov6n", 11.8, 0.927, 0.572),
            MODULES[-1],
        ),
    ),
    "taps": Table(
        "APlight, table 2: the layers that feed the head",
        (
            Row("yolov8n", 8.2, million_parameters=3.16),
            Row("yolov8n+taps=16,18,21", 6.7, 0.729, million_parameters=3.01),
            FASTER_DETECT,
            Row("yolov8n+taps=19,19,19", 6.2, 0.736, million_parameters=3.50),
        ),
        classes=12,
        fused=False,
    ),
    "uib": Table("APlight, table 3: the places of C2f-UIB", _uib(), classes=12, fused=False),
}
