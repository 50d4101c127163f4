"""What pretrained networks lend to a run: a teacher's features, and dreamt banks."""

from copy import deepcopy
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import timm
import torch
from helpers import assert_refused

from water_perception.detection.architecture import Architecture
from water_perception.detection.catalog import locate
from water_perception.drawing.writers import write_image
from water_perception.models.loading import load_model
from water_perception.models.network import Network
from water_perception.sources.images import read_image
from water_perception.training import dreams
from water_perception.training.crops import Crops
from water_perception.training.datasets import Dataset
from water_perception.training.recipe import Recipe
from water_perception.training.shores import LAND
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


def test_dreams_are_a_data_set_without_boxes(untrained, cli, tmp_path, monkeypatch):
    monkeypatch.setattr(dreams, "STEPS", 2)
    monkeypatch.setattr(dreams, "SIDE", 32)
    assert not cli("dream", "dreamt", "--images", 2, "--device", "cpu").returncode
    samples = Dataset(tmp_path / "dreamt").samples("train", ["debris"])
    first, second = (read_image(each.image) for each in samples)
    assert first.shape == (96, 128, 3)
    assert np.abs(first.astype(int) - second).mean() > 2
    assert not any(len(each.boxes) for each in samples)


def test_a_failed_download_is_named_and_leaves_no_folder(cli, tmp_path, monkeypatch):
    def offline(*_, **__):
        raise OSError("no route")

    monkeypatch.setattr(timm, "create_model", offline)
    assert_refused(cli("dream", "dreamt"), f"cannot download {dreams.DREAMER}")
    assert not (tmp_path / "dreamt").exists()


def test_a_set_without_boxes_stands_as_half_of_the_banks(drawn_set, tmp_path):
    samples = Dataset(drawn_set).samples("train", ["debris"])
    write_image(flat := tmp_path / "flat.png", np.full((90, 120, 3), 128, np.uint8))
    scenery = replace(samples[0].keep(np.zeros(len(samples[0].boxes), bool)), image=flat)

    def flat_banks(*sets):
        shores = Crops(sets, Recipe(shores=1))._shores
        return sum(shores._scene(number)[:LAND].std((0, 1)).max() < 1 for number in range(20))

    assert 5 <= flat_banks(samples, [scenery]) <= 15
    assert flat_banks([*samples, scenery]) == 0
