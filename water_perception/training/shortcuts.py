"""Faster ways for a CPU to work out the same layers while they learn."""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import conv2d
from ultralytics.nn.modules import Conv


def take_shortcuts(network: nn.Module) -> None:
    """Each layer must be in its mode for good. The network is then only for training."""
    each: Any
    for each in network.modules():
        if type(each) is Conv and not each.bn.training:
            each.forward = partial(_folded, each)  # type: ignore[method-assign]
        elif isinstance(each, nn.Conv2d):
            each.forward = partial(_convolved, each, each.weight, each.bias)  # type: ignore[method-assign]


def _folded(block: Conv, x: Tensor) -> Tensor:
    """A batch norm with fixed statistics scales the weights, rather than every pixel."""
    norm = block.bn
    scale = norm.weight * (norm.running_var + norm.eps).rsqrt()
    weight = block.conv.weight * scale.view(-1, 1, 1, 1)
    return block.act(_convolved(block.conv, weight, norm.bias - norm.running_mean * scale, x))


def _convolved(conv: Any, weight: Tensor, bias: Tensor | None, x: Tensor) -> Tensor:
    layout = conv.stride, conv.padding, conv.dilation, conv.groups
    plain_depthwise = weight.shape == (conv.groups, 1, 3, 3) and conv.stride == (1, 1)
    if conv.groups == 1 or plain_depthwise:
        return conv2d(x, weight, bias, *layout)
    # The gradients of other grouped convolutions take up to 60 times as long in bfloat16.
    with torch.autocast("cpu", enabled=False):
        return conv2d(x.float(), weight, bias, *layout).to(x.dtype)
