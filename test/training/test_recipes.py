"""What the recipes do so that weights work on water that they have not seen."""

from copy import deepcopy
from dataclasses import replace

import cv2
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
from water_perception.training.trainer import Trainer


def test_wide_batches_cost_the_same_and_no_object_overflows_its_crop(drawn_set):
    sample = Dataset(drawn_set).samples("train", ["debris"])[0]
    large = replace(sample, boxes=np.tile([0.2, 0.2, 0.8, 0.8], (len(sample.boxes), 1)))
    crops = Crops([[large]], Recipe(wide=0.5, crop=64, batch=8))
    batches = [crops[step, 0] for step in range(12)]
    assert {each["img"].shape[:3] for each in batches} == {(8, 64, 64), (2, 128, 128)}
    assert FITTED[0] < max(each["bboxes"][:, 2:].max() for each in batches) < FITTED[1] / 0.85


@pytest.mark.parametrize("plain", [0, 0.5, 1])
def test_plain_crops_keep_the_colours_of_their_image(drawn_set, tmp_path, plain):
    cv2.imwrite(str(tmp_path / "even.png"), np.full((480, 640, 3), (90, 120, 60), np.uint8))
    sample = Dataset(drawn_set).samples("train", ["debris"])[0]
    even = replace(sample, image=tmp_path / "even.png")
    images = Crops([[even]], Recipe(plain=plain, crop=64, batch=200))[0, 0]["img"].numpy()
    assert (images == (90, 120, 60)).all((1, 2, 3)).mean() == pytest.approx(plain, abs=0.1)


def test_the_backbone_meets_imagenet_half_way(cli, drawn_set, tmp_path, monkeypatch):
    downloaded = timm.create_model(PRETRAINED)  # Random weights spare the test the network.
    monkeypatch.setattr(timm, "create_model", lambda *_, **__: downloaded)
    options = "--steps", 3, "--batch", 2, "--crop", 64, "--one-class"
    start = "--from", "skimmer", "--set", "imagenet=0.5", "--set", f"frozen={BACKBONE_LAYERS}"
    assert not cli("train", drawn_set, *start, *options, "--no-finish", "--out", "new").returncode
    pretrained = new_network(None, ["debris"], "imagenet", trust=False)[0]
    before, after = (load_model(each)[0] for each in (locate(None, trust=False), tmp_path / "new"))
    backbones = (each.model[:BACKBONE_LAYERS].state_dict() for each in (pretrained, before, after))
    for theirs, old, new in zip(*(each.values() for each in backbones), strict=True):
        if new.is_floating_point():
            torch.testing.assert_close(new, (theirs + old) / 2, rtol=2e-3, atol=1e-4)
    change = after.model[-2].smooth.conv.weight - before.model[-2].smooth.conv.weight
    assert 0 < change.abs().max() < 0.01


@pytest.mark.parametrize(
    "start", [("--arch", "skimmer"), ("--from", "aplight"), ("--from", "imagenet")]
)
def test_only_a_backbone_from_imagenet_can_go_back_to_it(cli, drawn_set, start):
    result = cli("train", drawn_set, "--set", "imagenet=0.5", *start)
    assert_refused(result, "a skimmer that was trained from imagenet")


def anchored_trainer(anchor, **changes):
    network = load_model(locate(None, trust=False))[0].requires_grad_()
    recipe = Recipe(steps=12, crop=64, batch=2, frozen=2, anchor=anchor, **changes)
    return network, Trainer(network, recipe, torch.device("cpu"))


@pytest.fixture
def batches(drawn_set):
    crops = Crops([Dataset(drawn_set).samples("train", ["debris"])], Recipe(crop=64, batch=2))
    return [crops[step, 0] for step in range(12)]


def test_an_anchor_holds_the_backbone_and_leaves_the_rest_free(batches):
    def drift(anchor):
        network, trainer = anchored_trainer(anchor)
        weights = network.model[2][0].conv.weight, network.model[-2].smooth.conv.weight
        starts = [each.detach().clone() for each in weights]
        for batch in batches:
            trainer.step(batch, 0.1)
        return np.array(
            [each.dist(start).item() for each, start in zip(weights, starts, strict=True)]
        )

    backbone, pyramid = drift(100) / drift(0)
    assert 0 < backbone < 0.6
    assert pyramid > 0.8


def test_a_resumed_run_keeps_its_first_anchor(batches):
    network, trainer = anchored_trainer(100)
    trainer.step(batches[0], 0.1)
    later = deepcopy(network)  # A run goes on from the weights in its folder.
    resumed = Trainer(later, trainer._recipe, torch.device("cpu"))
    resumed.restore(deepcopy(trainer.state()))
    for each in trainer, resumed:
        each.step(batches[1], 0.1)
    torch.testing.assert_close(later.state_dict(), network.state_dict(), rtol=0, atol=0)


@pytest.mark.parametrize("fixed", [False, True])
def test_fixed_norms_keep_the_backbones_statistics_while_it_learns(batches, fixed):
    network, trainer = anchored_trainer(0, fixed_norms=fixed)
    late, pyramid = network.model[4][-1][-1], network.model[-2].smooth
    values = late.bn.running_mean, late.conv.weight, pyramid.bn.running_mean
    starts = [each.detach().clone() for each in values]
    trainer.step(batches[0], 0.1)
    assert list(map(torch.equal, values, starts)) == [fixed, False, False]


def test_nothing_is_frozen_or_slowed_in_a_network_that_starts_at_random():
    scratch, pretrained = Recipe.named("skimmer"), Recipe.named("skimmer", start="imagenet")
    assert (scratch.frozen, scratch.backbone_rate, scratch.anchor) == (0, 1, 0)
    assert pretrained.frozen
    assert pretrained.backbone_rate < 1


def test_a_share_may_be_written_without_its_nought():
    assert Recipe.parse(["drawn=.7", "steps=3"]) == Recipe(drawn=0.7, steps=3)
