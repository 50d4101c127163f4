import pytest
import torch

from water_perception.detection.architecture import Architecture
from water_perception.errors import WaterPerceptionError
from water_perception.models.network import Network
from water_perception.training.muon import MuonAdamW, orthogonal
from water_perception.training.optimizer import make_optimizer
from water_perception.training.recipe import Recipe


@pytest.mark.parametrize("shape", [(16, 40), (40, 16)])
def test_weak_and_strong_directions_come_out_alike(shape):
    torch.manual_seed(0)
    left, _, right = torch.linalg.svd(torch.randn(shape), full_matrices=False)
    result = orthogonal(left * torch.logspace(-2, 0, 16) @ right)
    torch.testing.assert_close(left.T @ result @ right.T, torch.eye(16), atol=0.35, rtol=0)
    assert not orthogonal(torch.zeros(shape)).any()


@pytest.mark.skipif(not hasattr(torch.optim, "Muon"), reason="this torch has no Muon")
def test_a_convolution_moves_as_torchs_muon_moves_its_matrix_and_a_bias_as_under_adamw():
    torch.manual_seed(0)
    kernel, bias = torch.randn(16, 8, 3, 3).to(memory_format=torch.channels_last), torch.randn(16)
    matrix, their_bias = kernel.flatten(1).clone(), bias.clone()
    rates = {"lr": 0.1, "weight_decay": 0.05}
    optimizers = (
        MuonAdamW([{"params": [kernel], "muon": True}, {"params": [bias]}], **rates),
        torch.optim.Muon([matrix], adjust_lr_fn="match_rms_adamw", **rates),
        torch.optim.AdamW([their_bias], **rates),
    )
    for _ in range(5):
        kernel.grad, bias.grad = torch.randn_like(kernel), torch.randn_like(bias)
        matrix.grad, their_bias.grad = kernel.grad.flatten(1).clone(), bias.grad.clone()
        for optimizer in optimizers:
            optimizer.step()
    torch.testing.assert_close(kernel.flatten(1), matrix, atol=0.005, rtol=0)
    torch.testing.assert_close(bias, their_bias)


@pytest.mark.parametrize("muon", [False, True])
def test_muon_takes_the_full_convolutions_if_asked(muon):
    network = Network(Architecture.parse("skimmer"), ["debris"])
    groups = make_optimizer(network, Recipe(muon=muon)).param_groups
    taken = {each for group in groups if group["muon"] for each in group["params"]}
    smooth, depthwise = network.model[-2].smooth, network.model[3][0][0]
    assert (smooth.conv.weight in taken) == muon
    assert not taken & {smooth.bn.weight, depthwise.conv.weight, network.model[-1].cv3[0][1].weight}


def test_muon_is_not_passed_over_in_silence():
    with pytest.raises(WaterPerceptionError, match="two optimizers"):
        Recipe.named("improved-paper", muon=True)
