"""What the skimmer recipe does so that weights work on water that they have not seen."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from water_perception.detection.card import WEIGHTS, Card
from water_perception.detection.catalog import locate
from water_perception.models.skimmer import BACKBONE_LAYERS
from water_perception.training.crops import FITTED, Crops
from water_perception.training.datasets import Dataset
from water_perception.training.recipe import Recipe


def test_wide_batches_cost_the_same_and_no_object_overflows_its_crop(drawn_set):
    sample = Dataset(drawn_set).samples("train", ["debris"])[0]
    large = replace(sample, boxes=np.tile([0.2, 0.2, 0.8, 0.8], (len(sample.boxes), 1)))
    crops = Crops([[large]], Recipe(wide=0.5, crop=64, batch=8))
    batches = [crops[step, 0] for step in range(12)]
    assert {each["img"].shape[:3] for each in batches} == {(8, 64, 64), (2, 128, 128)}
    assert FITTED[0] < max(each["bboxes"][:, 2:].max() for each in batches) < FITTED[1] / 0.85


@pytest.fixture
def tuned(cli, drawn_set, tmp_path):
    def train(name, *changes, start="skimmer"):
        options = "--recipe", "skimmer", "--steps", 3, "--batch", 2, "--crop", 64, "--no-finish"
        sets = [word for each in ("mining=0", "shores=0", *changes) for word in ("--set", each)]
        result = cli("train", drawn_set, "--from", start, *options, *sets, "--out", name)
        assert not result.returncode, result.stderr
        return {key: each.float() for key, each in load_file(tmp_path / name / WEIGHTS).items()}

    return train


def test_fine_tuning_keeps_the_backbones_statistics_and_half_of_the_start(tuned):
    start = load_file(locate("skimmer", trust=False) / WEIGHTS)
    blended, plain = (
        tuned("blended", "learning_rate=0.05"),
        tuned("plain", "learning_rate=0.05", "kept=0"),
    )
    for name in "model.1.0.conv.weight", "model.3.0.1.bn.running_var":
        assert torch.equal(plain[name], start[name].float())
    for name in "model.3.0.1.conv.weight", "model.7.smooth.conv.weight":
        assert (plain[name] - start[name]).abs().max() > 0.002
        torch.testing.assert_close(
            blended[name], (plain[name] + start[name]) / 2, atol=2e-4, rtol=2e-3
        )


def test_a_start_that_lacks_a_class_is_not_blended_back(tuned, drawn_set, tmp_path):
    shipped, start = locate("skimmer", trust=False), tmp_path / "start"
    start.mkdir()
    (start / WEIGHTS).symlink_to(shipped / WEIGHTS)
    replace(Card.read(shipped), classes=["duck"]).write(start)
    tuned("mine", start=start)
    facts = Card.read(tmp_path / "mine").training
    assert (facts["kept"], facts["from"]["new_classes"]) == (0, ["bottle", "can"])


def test_nothing_is_frozen_or_slowed_in_a_network_that_starts_at_random():
    scratch, pretrained = Recipe.named("skimmer"), Recipe.named("skimmer", start="imagenet")
    assert (scratch.frozen, scratch.backbone_rate, scratch.kept) == (0, 1, 0)
    assert (pretrained.frozen, pretrained.kept) == (BACKBONE_LAYERS, 0)
