"""How a run's losses and scores went."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path

from water_perception.files import replace_file
from water_perception.tables import to_csv

CURVES = "curves.csv"
LOSSES = ("box_loss", "class_loss", "dfl_loss")
COLUMNS = ("step", "minutes", *LOSSES, "map50", "map50_95")
Rows = Sequence[Mapping[str, float]]


def write_curves(folder: Path, rows: Rows, *, draw: bool) -> None:
    table = [{key: round(row[key], 4) if key in row else None for key in COLUMNS} for row in rows]
    replace_file(folder / CURVES, to_csv(table).encode())
    if draw:
        draw_curves(folder / "curves.png", {folder.name: [rows]})


def read_curves(folder: Path) -> Rows:
    rows = csv.DictReader((folder / CURVES).read_text().splitlines())
    return [{key: float(value) for key, value in row.items() if value} for row in rows]


def draw_curves(path: Path, runs: Mapping[str, Sequence[Rows]]) -> None:
    """A panel for each measure, a colour for each name, and a line for each of its seeds."""
    from water_perception.drawing.charts import figure, png

    chart = figure(12, 7)
    panels = chart.subplots(2, 2).flat
    for panel, key in zip(panels, (*LOSSES, "map50"), strict=True):
        for number, (name, seeds) in enumerate(runs.items()):
            for seed, rows in enumerate(seeds):
                points = [(row["step"], row[key]) for row in rows if key in row]
                style = {
                    "color": f"C{number}",
                    "linestyle": "--" if number >= 10 else "-",
                    "marker": ".",
                }
                panel.plot(
                    [x for x, _ in points],
                    [y for _, y in points],
                    label=None if seed else name,
                    **style,
                )
        panel.set(
            xlabel="step", title="validation mAP50" if key == "map50" else key.replace("_", " ")
        )
    if len(runs) > 1:
        chart.legend(*panels[0].get_legend_handles_labels(), loc="outside right upper")
    replace_file(path, png(chart))
