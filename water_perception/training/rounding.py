"""Makes skimmer's convolutions fit for INT8.

Plain rounding loses faint litter: the input is mostly the water's even colour, so a weight's error
times that colour outweighs the object.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from water_perception.models.loading import as_input
from water_perception.models.network import Network
from water_perception.models.quantising import LARGEST, STEPS
from water_perception.models.skimmer import Inverted

LEVELLING = 0.5
"""How far the channels' ranges are made equal. All the way, the next layer's weights grow too uneven."""
DAMPING = 3e-4
PATCHES = 600
"""About how many of an image's patches are sampled for each convolution."""


@torch.no_grad()
def prepare_for_int8(network: Network, images: Sequence[np.ndarray]) -> None:
    """Level the channels' ranges and put the weights on their grid, given typical BGR inputs."""
    peaks, moments = _measure(network.eval(), images)
    blocks = [each for each in network.modules() if isinstance(each, Inverted)]
    for chain in (network.model[:3], *blocks):  # In these, a layer feeds only the next.
        for layer, following in pairwise(_layers(chain)):
            if (conv := following.conv) in moments:
                # ReLU commutes with a positive scale, so this leaves the function as it was.
                span = peaks[conv].clamp(min=float(peaks[conv].max()) / 100 + 1e-9)
                scale = (span.median() / span) ** LEVELLING
                layer.bn.weight *= scale
                layer.bn.bias *= scale
                conv.weight /= scale.view(1, -1, 1, 1)
                taps = scale.repeat_interleave(conv.weight[0, 0].numel())
                moments[conv] *= torch.outer(taps, taps)
    for conv, moment in moments.items():
        conv.weight.copy_(rounded(conv.weight.flatten(1).double(), moment).view_as(conv.weight))


def _layers(*parts: Any) -> list[Any]:
    return [each for part in parts for each in part.modules() if hasattr(each, "bn")]


def _measure(network: Network, images: Sequence[np.ndarray]) -> tuple[dict, dict]:
    """For each INT8 convolution, its input channels' peaks and the second moment of its patches."""
    *trunk, head = network.model
    convs = [each.conv for each in _layers(*trunk, head.cv3) if each.conv.groups == 1]
    peaks: dict[nn.Conv2d, Any] = dict.fromkeys(convs, 0)
    moments: dict[nn.Conv2d, Any] = dict.fromkeys(convs, 0)

    def watch(conv: Any, inputs: tuple[Tensor]) -> None:
        (x,) = inputs
        spacing = max(1, math.isqrt(x[0, 0].numel() // PATCHES))
        patches = nn.functional.unfold(x, conv.kernel_size, conv.dilation, conv.padding, spacing)
        moments[conv] += patches[0].double() @ patches[0].double().T
        peaks[conv] += x.abs().amax((0, 2, 3))

    hooks = [conv.register_forward_pre_hook(watch) for conv in convs]
    for bgr in images:
        network(as_input(bgr))
    for hook in hooks:
        hook.remove()
    return peaks, moments


def rounded(weight: Tensor, moment: Tensor) -> Tensor:
    """Each row on its grid of steps, by GPTQ: later weights make up for each one's rounding."""
    largest, place = weight.abs().max(1, keepdim=True)
    step = largest.clamp(min=1e-12) / LARGEST
    weight, signs = weight / step, weight.sign().gather(1, place)
    damping = (DAMPING * moment.diag().mean() + 1e-12) * torch.eye(len(moment))
    spread = torch.linalg.cholesky(torch.linalg.inv(moment + damping), upper=True)
    for at in range(len(moment)):
        nearest = weight[:, at].round().clamp(-STEPS, STEPS)
        error = weight[:, at] - torch.where(place[:, 0] == at, signs[:, 0] * STEPS, nearest)
        weight[:, at:] -= torch.outer(error / spread[at, at], spread[at, at:])
    # The largest is left where it gives NNCF this step, and from where it is rounded to STEPS.
    return weight.scatter(1, place, signs * LARGEST) * step
