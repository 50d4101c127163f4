"""A recipe's optimizer and its schedule."""

import torch
from torch import nn

from water_perception.models.network import Network
from water_perception.training.muon import MuonAdamW
from water_perception.training.recipe import Recipe

LEAST_MATRIX = 8
WARM_BIAS_RATE = 0.1
WARM_MOMENTUM = 0.8
"""Where Ultralytics starts SGD's biases and momentum."""


def make_optimizer(
    network: Network, recipe: Recipe, extra: nn.Module | None = None
) -> torch.optim.Optimizer:
    """Only weights decay: neither batch norm's scales nor biases do."""
    kinds: dict[tuple[float, bool, bool, bool], list[nn.Parameter]] = {}
    for index, layer in enumerate([*network.model, extra or nn.Identity()]):
        share = recipe.backbone_rate if index < network.backbone_layers else 1
        for name, each in layer.named_parameters():
            if each.requires_grad:
                # Depthwise kernels and the outputs of a few classes are no matrices to speak of.
                muon = recipe.muon and each.ndim > 1 and min(each.shape[:2]) >= LEAST_MATRIX
                kind = share, each.ndim > 1, name.endswith("bias"), muon
                kinds.setdefault(kind, []).append(each)
    groups = [
        {
            "params": members,
            "share": share,
            "weight_decay": recipe.weight_decay * weights,
            "biases": biases,
            "muon": muon,
        }
        for (share, weights, biases, muon), members in kinds.items()
    ]
    if recipe.sgd:
        return torch.optim.SGD(groups, momentum=recipe.momentum, nesterov=True)
    return MuonAdamW(groups, betas=(recipe.momentum, 0.99), fused=True)


class Anchor(nn.Module):
    """Draws the backbone towards the weights that it has now, which are this module's state.

    Under AdamW, weights wander at the learning rate wherever the training images do not mind. That
    erases features which only other scenes need. A change that the loss keeps asking for stays.
    """

    def __init__(self, network: Network, recipe: Recipe) -> None:
        super().__init__()
        backbone = network.model[recipe.frozen : network.backbone_layers]
        self._weights = [each.data for each in backbone.parameters()]
        self._strength = recipe.anchor * recipe.backbone_rate
        for index, each in enumerate(self._weights):
            self.register_buffer(str(index), each.clone())

    def pull(self, rate: float) -> None:
        torch._foreach_lerp_(self._weights, [*self.buffers()], min(1, self._strength * rate))


def schedule(
    optimizer: torch.optim.Optimizer, recipe: Recipe, progress: float
) -> tuple[float, int]:
    """Set the rates for this share of the run.

    Returns the learning rate but for the warm-up, and how many batches make an update.
    """
    warm = min(1, 0.01 + progress / recipe.warm_up)
    rate = recipe.learning_rate * (1 - (1 - recipe.final_rate) * progress)
    for group in optimizer.param_groups:
        group["lr"] = warm * rate * group["share"]
        if recipe.sgd:
            group["momentum"] = WARM_MOMENTUM + warm * (recipe.momentum - WARM_MOMENTUM)
            group["lr"] += (1 - warm) * WARM_BIAS_RATE * group["biases"]
    return rate, max(1, round(1 + warm * (recipe.accumulate_to / recipe.batch - 1)))
