import numpy as np
import torch

from water_perception.training.crops import Crops
from water_perception.training.datasets import Dataset
from water_perception.training.flotsam import strew
from water_perception.training.gallery import Gallery
from water_perception.training.recipe import Recipe
from water_perception.training.shores import Shores
from water_perception.training.store import Store


def test_shores_are_seeded_varied_and_hold_no_label_of_their_own(drawn_set):
    samples = Dataset(drawn_set).samples("train", ["debris"])  # Too small to cut litter from.
    first, second = (Crops([samples], Recipe(shores=1, crop=128))[5, 0] for _ in range(2))
    assert torch.equal(first["img"], second["img"])
    assert not len(first["bboxes"])
    assert first["img"].float().mean((1, 2)).std(0).min() > 8


def test_all_below_a_views_waterline_is_water(drawn_set):
    shores = Shores(Store(Dataset(drawn_set).samples("train", ["debris"]), 640), 1)
    marked = np.zeros((460, 448, 3), np.uint8)
    marked[:200] = 255
    shores._scenes = Gallery(1, marked.shape, lambda _: marked)
    rng, banks = np.random.default_rng(0), 0
    for _ in range(300):
        view, waterline = shores.view(rng, rng.integers(20, 640, 2))
        below = np.arange(len(view))[:, None] - np.linspace(*waterline, view.shape[1])
        assert not view[below > 0].any()
        banks += view.any()
    assert banks > 150


def test_flotsam_is_small_specks_below_the_waterline():
    rng, shares = np.random.default_rng(0), []
    for size in [(200, 200)] * 20 + [(3, 200), (200, 3)]:
        view = np.full((*size, 3), 90, np.uint8)
        strew(view, np.array([100, 140]), rng)
        assert (view[:78] == 90).all()
        shares.append((view != 90).mean())
    assert 0.001 < np.median(shares) < 0.03
