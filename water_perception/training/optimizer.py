"""A recipe's optimizer and its schedule."""

import torch
from torch import nn

from water_perception.models.network import Network
from water_perception.training.recipe import Recipe

WARM_BIAS_RATE = 0.1
WARM_MOMENTUM = 0.8
"""Where Ultralytics starts SGD's biases and momentum."""


def make_optimizer(network: Network, recipe: Recipe) -> torch.optim.Optimizer:
    """Only weights decay: neither batch norm's scales nor biases do."""
    kinds: dict[tuple[float, bool, bool], list[nn.Parameter]] = {}
    for index, layer in enumerate(network.model):
        share = recipe.backbone_rate if index < network.backbone_layers else 1
        for name, each in layer.named_parameters():
            if each.requires_grad:
                kinds.setdefault((share, each.ndim > 1, name.endswith("bias")), []).append(each)
    groups = [
        {
            "params": members,
            "share": share,
            "weight_decay": recipe.weight_decay * weights,
            "biases": biases,
        }
        for (share, weights, biases), members in kinds.items()
    ]
    if recipe.sgd:
        return torch.optim.SGD(groups, momentum=recipe.momentum, nesterov=True)
    return torch.optim.AdamW(groups, betas=(recipe.momentum, 0.99), fused=True)


def schedule(optimizer: torch.optim.Optimizer, recipe: Recipe, progress: float) -> int:
    """Set the rates for this share of the run, and return how many batches make an update."""
    warm = min(1, 0.01 + progress / recipe.warm_up)
    rate = recipe.learning_rate * (1 - (1 - recipe.final_rate) * progress)
    for group in optimizer.param_groups:
        group["lr"] = warm * rate * group["share"]
        if recipe.sgd:
            group["momentum"] = WARM_MOMENTUM + warm * (recipe.momentum - WARM_MOMENTUM)
            group["lr"] += (1 - warm) * WARM_BIAS_RATE * group["biases"]
    return max(1, round(1 + warm * (recipe.accumulate_to / recipe.batch - 1)))
