"""``--weight``: a data set's share of the crops."""

import shutil

import numpy as np
import pytest
from helpers import assert_refused

from water_perception.training.crops import Crops
from water_perception.training.plan import Material, Plan
from water_perception.training.recipe import Recipe


@pytest.mark.parametrize(("weights", "share"), [([], 0.5), ([1, 9], 0.9), ([9, 1], 0.1)])
def test_a_weight_multiplies_its_sets_share(drawn_set, tmp_path, weights, share):
    for labels in shutil.copytree(drawn_set, tmp_path / "other").glob("*/labels/*"):
        labels.write_text("".join(f"1{line[1:]}\n" for line in labels.read_text().splitlines()))
    data, recipe = [str(drawn_set), str(tmp_path / "other")], Recipe(crop=64, batch=400)
    material = Material(Plan(data=data, arch=None, recipe=recipe, weights=weights))
    crops = Crops(list(material.train.values()), recipe, (), material.weights)
    # All of the other set's boxes are of the second class, and half of the first set's.
    assert np.mean(crops[0, 0]["cls"].numpy()) == pytest.approx(0.5 + share / 2, abs=0.09)


def test_a_weight_goes_to_the_set_that_it_names(cli, drawn_set, tmp_path, monkeypatch):
    def stop(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("water_perception.training.run.Run.train", stop)
    other = shutil.copytree(drawn_set, tmp_path / "other") / "data.yaml"
    cli("train", drawn_set, other, "--arch=skimmer", "--weight=other=3", "--no-finish", "--out=new")
    assert Plan.read(tmp_path / "new").weights == [1, 3]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("lake=2",), "one of these names: drawn"),
        (("drawn",), "NAME=NUMBER"),
        (("drawn=0",), "it must be from"),
        (("drawn=nan",), "it must be from"),
        (("drawn=2", "--recipe", "improved-paper"), "leave --weight out"),
    ],
)
def test_a_weight_that_cannot_hold_is_refused(cli, drawn_set, options, message):
    assert_refused(cli("train", drawn_set, "--weight", *options), message)
