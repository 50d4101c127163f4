"""Many networks trained alike, each with several seeds. A run that has its scores is not repeated."""

import json
import logging
import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from water_perception.detection.architecture import Architecture
from water_perception.errors import DataError
from water_perception.evaluation.validation import validate
from water_perception.files import replace_file
from water_perception.process import as_worker
from water_perception.progress import console
from water_perception.training.plan import Material, Plan
from water_perception.training.run import Run, tidy
from water_perception.training.samples import any_box

log = logging.getLogger(__name__)

SCORES = "scores.json"


def run_folder(folder: Path, arch: str, seed: int) -> Path:
    """Two names for one network share their runs."""
    return folder / Architecture.parse(arch).name / f"seed-{seed}"


def check(plan: Plan, material: Material, archs: Sequence[str]) -> None:
    """Refuse now what would stop a later run."""
    if not any_box(material.val):
        raise DataError("ablate needs labelled images to score on: add a val split")
    for arch in archs if plan.start else ():
        Run(replace(plan, arch=arch), material, "cpu")
    material.warn_of_duplicates()


def run_all(
    folder: Path, plan: Plan, archs: Sequence[str], seeds: Sequence[int], *, device: str, jobs: int
) -> Iterator[Path]:
    """Yields each run's folder as it ends. Seeds go round by round, so that a table fills early."""
    runs = {
        run_folder(folder, arch, seed): replace(
            plan, arch=arch, recipe=replace(plan.recipe, seed=seed)
        )
        for seed in seeds
        for arch in archs
    }
    left = {place: each for place, each in runs.items() if not (place / SCORES).exists()}
    log.info("%d of %d runs to do, in %s", len(left), len(runs), folder)
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(jobs, context, _share_cores, (jobs,)) as pool:
        each: Callable[..., Iterator[Path]] = map if jobs == 1 else pool.map
        yield from each(_run, left, left.values(), [device] * len(left))


def _share_cores(jobs: int) -> None:
    as_worker()
    torch.set_num_threads(max(1, len(os.sched_getaffinity(0)) // jobs))
    console.quiet = True  # Several bars cannot share a terminal.


def _run(folder: Path, plan: Plan, device: str) -> Path:
    material = Material(plan)
    run = Run(plan.bound_to(material), material, device, folder)
    folder.mkdir(parents=True, exist_ok=True)
    run.train(folder)
    detector = run.detector(folder)
    scores: dict[str, Any] = {
        split: validate(detector, material.having(split), split).summary()
        for split, samples in (("val", material.val), ("test", material.test))
        if any_box(samples)
    }
    replace_file(folder / SCORES, json.dumps(scores, indent=1).encode())
    tidy(folder)
    return folder
