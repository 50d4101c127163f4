"""An ablation's tables: our counts and scores beside the paper's."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from statistics import mean, stdev
from typing import Any

from scipy.stats import t as student

from water_perception.detection.architecture import Architecture
from water_perception.files import replace_file
from water_perception.models.network import Network
from water_perception.tables import to_csv, to_markdown
from water_perception.training.ablation import SCORES, run_folder
from water_perception.training.curves import draw_curves, read_curves
from water_perception.training.experiments import Row, Table

MEASURES = {"map50": "mAP50", "map50_95": "mAP50-95"}


def counts(table: Table) -> list[dict[str, Any]]:
    return [_counts(row, table.classes, table.fused) for row in table.rows]


@cache
def _counts(row: Row, classes: int, fused: bool) -> dict[str, Any]:
    network = Network(Architecture.parse(row.arch), [*map(str, range(classes))])
    parameters, gflops = network.counts(fused=fused)
    return {
        "network": row.arch,
        "parameters": parameters,
        "paper_million_parameters": row.million_parameters,
        "gflops": round(gflops, 2),
        "paper_gflops": row.gflops,
    }


def results(folder: Path, table: Table, seeds: Sequence[int]) -> list[dict[str, Any]]:
    """A row for each network, with the mean and standard deviation over the seeds that are done."""
    rows = []
    for row, counted in zip(table.rows, counts(table), strict=True):
        runs = [json.loads((each / SCORES).read_bytes()) for each in _done(folder, row, seeds)]
        figures: dict[str, Any] = {"seeds": len(runs)}
        for split in "val", "test":
            for key in MEASURES:
                values = [run[split][key] for run in runs if split in run]
                figures[f"{split}_{key}"] = round(mean(values), 4) if values else None
                figures[f"{split}_{key}_sd"] = round(stdev(values), 4) if values[1:] else None
        rows.append(counted | figures | {"paper_map50": row.map50, "paper_map50_95": row.map50_95})
    return rows


def write_results(
    folder: Path, tables: Mapping[str, Table], seeds: Sequence[int], budget: str
) -> str:
    """Write each table's CSV and curves, and ``results.md``, which is also returned."""
    pages = []
    for name, table in tables.items():
        rows = results(folder, table, seeds)
        replace_file(folder / f"{name}.csv", to_csv(rows).encode())
        curves = {row.arch: [*map(read_curves, _done(folder, row, seeds))] for row in table.rows}
        draw_curves(folder / f"{name}.png", curves)
        pages.append(f"{as_markdown(table, rows)}\n![Losses and validation mAP50]({name}.png)\n")
    page = "\n".join([f"# Ablation\n\n{budget}\n", *pages])
    replace_file(folder / "results.md", page.encode())
    return page


def as_markdown(table: Table, rows: Sequence[Mapping[str, Any]]) -> str:
    """Columns that nothing fills are left out."""
    split = "test" if any(row.get("test_map50") is not None for row in rows) else "val"
    shown = [
        {
            "Network": row["network"],
            "Parameters": f"{row['parameters']:,}",
            "Paper, M": row["paper_million_parameters"],
            "GFLOPs": f"{row['gflops']:.2f}",
            "Paper": row["paper_gflops"],
            "Seeds": row.get("seeds"),
            **{
                f"{split} {label}": _spread(row, f"{split}_{key}")
                for key, label in MEASURES.items()
            },
            "mAP50-95 against row 1": _against_first(row, rows, f"{split}_map50_95"),
            "Paper's mAP50": row.get("paper_map50"),
            "Paper's mAP50-95": row.get("paper_map50_95"),
        }
        for row in rows
    ]
    filled = [key for key in shown[0] if any(row[key] is not None for row in shown)]
    norm = "folded" if table.fused else "unfolded"
    how = f"Counted with {table.classes} classes at 640x640, batch norm {norm}."
    return f"## {table.title}\n\n{how}\n\n{to_markdown([{key: row[key] for key in filled} for row in shown])}"


def _done(folder: Path, row: Row, seeds: Sequence[int]) -> list[Path]:
    runs = (run_folder(folder, row.arch, seed) for seed in seeds)
    return [run for run in runs if (run / SCORES).exists()]


def _spread(row: Mapping[str, Any], key: str) -> str | None:
    if row.get(key) is None:
        return None
    return f"{row[key]:.3f}" + ("" if row[f"{key}_sd"] is None else f" ± {row[f'{key}_sd']:.3f}")


def _against_first(
    row: Mapping[str, Any], rows: Sequence[Mapping[str, Any]], key: str
) -> str | None:
    """The difference, judged by a two-sided t-test at 5% with the variance of all rows pooled."""
    first = rows[0]
    if row is first or row.get(key) is None or first[key] is None:
        return None
    gap = row[key] - first[key]
    repeated = [each for each in rows if each[f"{key}_sd"] is not None]
    if not (freedom := sum(each["seeds"] - 1 for each in repeated)):
        return f"{gap:+.3f}, noise unknown"
    variance = sum((each["seeds"] - 1) * each[f"{key}_sd"] ** 2 for each in repeated) / freedom
    noise = student.ppf(0.975, freedom) * math.sqrt(
        variance * (1 / row["seeds"] + 1 / first["seeds"])
    )
    return f"{gap:+.3f}" + (", within noise" if abs(gap) <= noise else "")
