"""What the recipes do so that weights work on water that they have not seen."""

from dataclasses import replace

import numpy as np
import pytest
import timm
import torch
from helpers import assert_refused

from water_perception.detection.catalog import locate
from water_perception.models.loading import load_model
from water_perception.models.skimmer import BACKBONE_LAYERS, PRETRAINED
from water_perception.models.transfer import new_network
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


def test_refit_meets_imagenet_half_way_and_trains_only_what_lies_above(
    cli, drawn_set, tmp_path, monkeypatch
):
    downloaded = timm.create_model(PRETRAINED)  # Random weights spare the test the network.
    monkeypatch.setattr(timm, "create_model", lambda *_, **__: downloaded)
    options = "--steps", 3, "--batch", 2, "--crop", 64, "--set", "mining=0", "--one-class"
    start = "--from", "skimmer", "--recipe", "refit"
    assert not cli("train", drawn_set, *start, *options, "--no-finish", "--out", "new").returncode
    pretrained = new_network(None, ["debris"], "imagenet", trust=False)[0]
    before, after = (load_model(each)[0] for each in (locate(None, trust=False), tmp_path / "new"))
    backbones = (each.model[:BACKBONE_LAYERS].state_dict() for each in (pretrained, before, after))
    for theirs, old, new in zip(*(each.values() for each in backbones), strict=True):
        if new.is_floating_point():
            torch.testing.assert_close(new, (theirs + old) / 2, rtol=2e-3, atol=1e-4)
    change = after.model[-2].smooth.conv.weight - before.model[-2].smooth.conv.weight
    assert 0 < change.abs().max() < 0.01


@pytest.mark.parametrize("start", [(), ("--from", "imagenet"), ("--from", "aplight")])
def test_refit_needs_a_trained_skimmer(cli, drawn_set, start):
    assert_refused(cli("train", drawn_set, "--recipe", "refit", *start), "refit needs --from")


def test_nothing_is_frozen_or_slowed_in_a_network_that_starts_at_random():
    scratch, pretrained = Recipe.named("skimmer"), Recipe.named("skimmer", start="imagenet")
    assert (scratch.frozen, scratch.backbone_rate) == (0, 1)
    assert pretrained.frozen
    assert pretrained.backbone_rate < 1
