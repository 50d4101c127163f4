import numpy as np
import torch

from water_perception.training.crops import Crops
from water_perception.training.datasets import Dataset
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
    shores = Shores(Store(Dataset(drawn_set).samples("train", ["debris"]), 640))
    marked = np.zeros((460, 448, 3), np.uint8)
    marked[:200] = 255
    shores._scene = lambda _: marked
    rng, banks = np.random.default_rng(0), 0
    for _ in range(300):
        view, waterline = shores.view(rng, rng.integers(20, 640, 2))
        top, bottom = np.clip([waterline, waterline + 200], 0, None).astype(int)
        assert not view[top:bottom].any()
        banks += view.any()
    assert banks > 150
