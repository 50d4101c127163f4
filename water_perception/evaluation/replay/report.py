"""One or more replays of a bag as a single HTML page."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from water_perception.drawing.pages import Chart, Series, precision_recall, render
from water_perception.evaluation.replay.gates import figures
from water_perception.evaluation.replay.run import Run

LABELLED_TRACKS = 80


def write_report(path: Path, runs: Sequence[Run]) -> None:
    first, tables = runs[0], [run.log.table for run in runs]
    curves = {
        f"{run.source.name}: " * (len(runs) > 1) + run.boxes.classes[each]: curve
        for run in runs
        if run.boxes
        for each, curve in run.boxes.evaluation.curves().items()
    }
    gaps = [
        (gap["at"], gap["at"] + gap["seconds"])
        for camera in first.summary["cameras"].values()
        for gap in camera["gaps"]
    ]
    timelines = [
        Chart(
            title,
            "seconds into the bag",
            [
                Series(run.source.name, table[:, [2, column]])
                for run, table in zip(runs, tables, strict=True)
            ],
            bands=gaps,
            wide=True,
        )
        for title, column in (("Boxes in each frame", 3), ("Confirmed tracks", 4))
    ]
    render(
        path,
        "replay.html",
        title=f"Replay of {first.job.bag.path.resolve().name}",
        summary=first.summary,
        warnings=list(dict.fromkeys(each for run in runs for each in run.summary["warnings"])),
        headline={run.source.name: figures(run.summary) for run in runs},
        curves=precision_recall(curves) if curves else None,
        timelines=timelines,
        runs=[
            {
                "summary": run.summary,
                "galleries": run.galleries,
                "map": _map(run),
                "latency": _latency(run),
            }
            for run in runs
        ],
    )


def _latency(run: Run) -> Chart:
    shares = np.linspace(0, 99, 100)
    series = [
        Series(stage, np.column_stack([shares, np.percentile(values, shares)]))
        for stage, values in run.log.stages.items()
    ]
    return Chart("Milliseconds for each stage", "percentile", series)


def _map(run: Run) -> dict[str, Any] | None:
    if not run.log.boat.points:
        return None
    boat, trails = (
        run.log.boat.path(),
        {track: trail.path() for track, trail in run.log.trails.items()},
    )
    truths = np.reshape([*run.positions.last.values()] if run.positions else [], (-1, 3))
    chart = Chart.to_scale(
        f"Metres in {run.summary['fixed_frame']}",
        np.vstack([boat, *trails.values(), truths[truths[:, 2] > 0, :2]]),
    )
    return {
        "chart": chart,
        "boat": chart.line(boat),
        "start": chart.place(boat[0]),
        "labelled": len(trails) <= LABELLED_TRACKS,
        "tracks": [
            {
                "id": track,
                "trail": run.log.trails[track],
                "line": chart.line(path),
                "at": chart.place(path[-1]),
            }
            for track, path in trails.items()
        ],
        "truths": [(chart.place(row[:2]), bool(row[2])) for row in truths if chart.holds(row[:2])],
    }
