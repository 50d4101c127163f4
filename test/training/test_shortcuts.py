from copy import deepcopy

import pytest
import torch

from water_perception.detection.catalog import locate
from water_perception.models.loading import load_model
from water_perception.training.shortcuts import take_shortcuts


def gradients(network, images, *, bfloat16=False):
    with torch.autocast("cpu", enabled=bfloat16):
        scores = network(images)["scores"]
    scores.float().square().mean().backward()
    learning = [each.grad.flatten() for each in network.parameters() if each.grad is not None]
    return scores.detach(), torch.cat(learning)


@pytest.mark.parametrize("name", ["skimmer", "improved"])
def test_shortcuts_change_no_output_gradient_or_statistic(name):
    torch.manual_seed(0)
    plain = load_model(locate(name, trust=False))[0].train()
    plain.model[: plain.backbone_layers].eval()
    short, halved, images = deepcopy(plain), deepcopy(plain), torch.rand(2, 3, 96, 96)
    take_shortcuts(short)
    take_shortcuts(halved)
    scores, expected = gradients(plain, images)
    short_scores, found = gradients(short, images)
    torch.testing.assert_close(short_scores, scores, atol=0.01, rtol=0)
    assert (found - expected).norm() < 0.01 * expected.norm()
    torch.testing.assert_close(short.state_dict(), plain.state_dict(), atol=1e-3, rtol=1e-3)
    assert (gradients(halved, images, bfloat16=True)[0] - scores).abs().mean() < 0.5
