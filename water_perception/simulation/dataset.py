"""Rendered images as a YOLO data set, to mix into training."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from water_perception.classes import DEBRIS
from water_perception.drawing.writers import write_image
from water_perception.progress import track
from water_perception.simulation.renderer import Renderer
from water_perception.simulation.scenario import Scenario
from water_perception.simulation.world import World

SPECK = 9
"""Narrower objects are left out. As labels, they would teach that every speck is litter."""
FIRST_SEED = 1000
"""Lower seeds are kept for the demo and tests, so that those run in places the model has not seen."""


def sample_pictures(count: int) -> list[np.ndarray]:
    """Frames of as many places, for those who have none of their own at hand."""
    return [Renderer(World(Scenario(seed=seed))).render() for seed in range(count)]


def write_dataset(folder: Path, count: int, seed: int) -> None:
    """Only a train split: a score on rendered images says nothing of real water."""
    (folder / "train/labels").mkdir(parents=True)
    (folder / "data.yaml").write_text(f"train: train/images\nnames: [{DEBRIS}]\n")
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        list(
            track(pool.map(partial(_write_sample, folder, seed), range(count)), "rendering", count)
        )


def _write_sample(folder: Path, seed: int, index: int) -> None:
    rng = np.random.default_rng([seed, index])
    scenario = Scenario(
        seed=int(rng.integers(FIRST_SEED, 2**31)),
        width=960,
        mast=rng.uniform(0.4, 1.5),
        tilt=rng.uniform(3, 22),
        fov=rng.uniform(55, 95),
        litter=int(rng.integers(0, 18)),
        area=12,
    )
    world = World(scenario)
    world.boat = np.array([rng.uniform(0, 4), 0, rng.uniform(-0.5, 0.5)])
    rows, boxes = world.visible()
    world.afloat[rows[boxes[:, 2] - boxes[:, 0] < SPECK]] = False
    write_image(folder / f"train/images/{index}.jpg", Renderer(world).render())
    corners = world.visible()[1].reshape(-1, 2, 2) / world.camera.size
    labels = np.column_stack(
        [np.zeros(len(corners)), corners.mean(1), corners[:, 1] - corners[:, 0]]
    )
    np.savetxt(folder / f"train/labels/{index}.txt", labels, "%.5g")
