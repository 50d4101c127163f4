"""Distillation from a pretrained teacher."""

from copy import deepcopy
from functools import partial

import pytest
import timm
import torch
from helpers import assert_refused

from water_perception.detection.architecture import Architecture
from water_perception.detection.catalog import locate
from water_perception.models.loading import load_model
from water_perception.models.network import Network
from water_perception.training.crops import Crops
from water_perception.training.datasets import Dataset
from water_perception.training.recipe import Recipe
from water_perception.training.teacher import CREDIT, TEACHER, Teacher
from water_perception.training.trainer import Trainer

CPU = torch.device("cpu")


@pytest.fixture
def untrained(monkeypatch):
    """Random weights, and a teacher of one block, spare the tests the network."""

    def create(real, name, pretrained, **options):
        torch.manual_seed(0)
        return real(name, **options, **({"depth": 1} if name == TEACHER else {}))

    monkeypatch.setattr(timm, "create_model", partial(create, timm.create_model))


@pytest.mark.parametrize("arch", ["skimmer", "improved", "aplight"])
def test_each_backbone_learns_to_explain_the_teacher(untrained, arch):
    network = Network(Architecture.parse(arch), ["debris"]).train()
    teacher, rgb, losses = Teacher(network, CPU), torch.rand(2, 3, 64, 64), []
    optimizer = torch.optim.Adam(teacher.reader.parameters(), 0.001)
    for _ in range(4):
        network(rgb)
        optimizer.zero_grad()
        losses.append(teacher.loss(rgb))
        losses[-1].backward()
        optimizer.step()
    assert losses[0].item() == pytest.approx(1, abs=0.01)
    assert losses[-1] < 0.9
    assert next(network.model[0].parameters()).grad.any()
    assert all(each.grad is None for each in network.model[-1].parameters())


def test_a_taught_run_goes_on_as_if_never_stopped(untrained, drawn_set):
    recipe = Recipe(crop=64, batch=2, distil=4)
    crops = Crops([Dataset(drawn_set).samples("train", ["debris"])], recipe)
    first, second = (
        Trainer(load_model(locate(None, trust=False))[0].requires_grad_(), recipe, CPU)
        for _ in range(2)
    )
    first.step(crops[0, 0], 0.5)
    second.restore(deepcopy(first.state()))
    for trainer in first, second:
        trainer.step(crops[1, 0], 0.5)
    torch.testing.assert_close(first.averaged.state_dict(), second.averaged.state_dict())


def test_the_teacher_is_credited_and_no_part_of_the_model(untrained, cli, drawn_set, tmp_path):
    options = "--arch", "skimmer", "--steps", 1, "--batch", 2, "--crop", 64, "--one-class"
    result = cli("train", drawn_set, *options, "--set", "distil=1", "--no-finish", "--out", "new")
    assert not result.returncode
    network, card = load_model(tmp_path / "new")
    assert CREDIT in card.credits
    assert network.state_dict().keys() == Network(card.architecture, ["debris"]).state_dict().keys()


def test_a_failed_download_is_named_and_leaves_no_folder(cli, drawn_set, tmp_path, monkeypatch):
    def offline(*_, **__):
        raise OSError("no route")

    monkeypatch.setattr(timm, "create_model", offline)
    result = cli("train", drawn_set, "--set", "distil=1", "--no-finish", "--out", "new")
    assert_refused(result, f"cannot download {TEACHER}")
    assert not (tmp_path / "new").exists()
