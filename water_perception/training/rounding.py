"""Makes a network's first convolutions fit for INT8. They are a third of skimmer's time in float32.

Plain rounding loses faint litter there: the input is mostly the water's even colour, so a weight's
error times that colour outweighs the object.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from water_perception.models.loading import as_input

STEPS = 63
"""Seven-bit weights run from minus this to this."""
LEVELLING = 0.7
"""How far the channels' ranges are made equal. All the way, the next layer's weights grow too uneven."""
DAMPING = 1e-4
SPACING = 7
"""Pixels between the patches that are sampled."""


@torch.no_grad()
def prepare_for_int8(layers: nn.Module, images: Sequence[np.ndarray]) -> None:
    """Change the first layers, a plain chain of convolutions with ReLU, given typical BGR inputs."""
    chain: list[Any] = [each for each in layers.eval().modules() if hasattr(each, "bn")]
    ranges, moments = _measure(chain, images)
    for index, (layer, following) in enumerate(pairwise(chain)):
        # ReLU commutes with a positive scale, so this leaves the function as it was.
        span = ranges[index].clamp(min=float(ranges[index].max()) / 100 + 1e-9)
        scale = (span.median() / span) ** LEVELLING
        layer.bn.weight *= scale
        layer.bn.bias *= scale
        following.conv.weight /= scale.view(1, -1, 1, 1)
        taps = scale.repeat_interleave(following.conv.weight[0, 0].numel())
        moments[index + 1] *= torch.outer(taps, taps)
    for layer, moment in zip(chain, moments, strict=True):
        weight = layer.conv.weight
        weight.copy_(rounded(weight.flatten(1).double(), moment).view_as(weight))


def _measure(chain: list[Any], images: Sequence[np.ndarray]) -> tuple[list[Tensor], list[Tensor]]:
    """For each layer, each output channel's mean peak and the second moment of its input patches."""
    ranges: list[Any] = [0] * len(chain)
    moments: list[Any] = [0] * len(chain)
    for bgr in images:
        x = as_input(bgr)
        for index, layer in enumerate(chain):
            patches = nn.functional.unfold(x, layer.conv.kernel_size, stride=SPACING)[0].double()
            x = layer(x)
            moments[index] += patches @ patches.T
            ranges[index] += x.amax((0, 2, 3)) / len(images)
    return ranges, moments


def rounded(weight: Tensor, moment: Tensor) -> Tensor:
    """Each row on its grid of steps, by GPTQ: later weights make up for each one's rounding."""
    step = weight.abs().amax(1, keepdim=True).clamp(min=1e-12) / STEPS
    weight = weight / step
    # The quantiser finds its step from a row's largest weight, so that one stays.
    fixed, original = weight.abs() > STEPS - 1e-6, weight.clone()
    damping = (DAMPING * moment.diag().mean() + 1e-12) * torch.eye(len(moment))
    spread = torch.linalg.cholesky(torch.linalg.inv(moment + damping), upper=True)
    for at in range(len(moment)):
        nearest = weight[:, at].round().clamp(-STEPS, STEPS)
        error = weight[:, at] - torch.where(fixed[:, at], original[:, at], nearest)
        weight[:, at:] -= torch.outer(error / spread[at, at], spread[at, at:])
    return weight * step
