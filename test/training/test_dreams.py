"""Scenery from an inverted classifier."""

import pytest
import timm
import torch
from helpers import assert_refused
from torch import nn

from water_perception.sources.images import read_image
from water_perception.training import dreams
from water_perception.training.datasets import Dataset


@pytest.fixture
def classifier(monkeypatch):
    """A small one, whose first batch norm was trained on reddish pictures."""
    torch.manual_seed(0)
    network = nn.Sequential(
        nn.BatchNorm2d(3),
        nn.Conv2d(3, 64, 8, 8),
        nn.ReLU(),
        nn.AdaptiveAvgPool2d(2),
        nn.Flatten(),
        nn.Linear(256, 1000),
    )
    network[0].running_mean[:] = torch.tensor([0.7, 0.5, 0.3])
    network[0].running_var[:] = 0.02
    network.pretrained_cfg = {"mean": (0.0,) * 3, "std": (1.0,) * 3}
    monkeypatch.setattr(timm, "create_model", lambda *_, **__: network)
    monkeypatch.setattr(dreams, "SIDE", 32)
    monkeypatch.setattr(dreams, "STEPS", 40)
    return network


def test_a_dream_is_taken_for_its_subject(classifier):
    subjects = torch.tensor([10, 500, 900])
    scores = classifier(dreams.Dreamer.on("cpu").dream(subjects))[:, subjects]
    assert (scores - scores.mean(0)).argmax(1).tolist() == [0, 1, 2]


def test_dreams_are_a_set_without_boxes_in_the_classifiers_usual_colours(classifier, cli, tmp_path):
    assert cli("dream", "dreamed", "--images", 2).returncode == 0
    samples = Dataset(tmp_path / "dreamed").samples("train", ["debris"])
    assert [len(each.boxes) for each in samples] == [0, 0]
    bgr = read_image(samples[0].image)
    assert bgr.shape == (96, 128, 3)
    assert bgr.mean((0, 1)) / 255 == pytest.approx([0.3, 0.5, 0.7], abs=0.05)
    assert_refused(cli("dream", "dreamed"), "empty")


def test_without_the_hub_nothing_is_written(cli, monkeypatch, tmp_path):
    def offline(*_, **__):
        raise OSError("no route")

    monkeypatch.setattr(timm, "create_model", offline)
    assert_refused(cli("dream", "dreamed"), "cannot download")
    assert not (tmp_path / "dreamed").exists()
