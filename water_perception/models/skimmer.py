"""Skimmer: MobileNetV4's small backbone under a narrow pyramid, all in what INT8 does well.

It has convolutions, ReLU, sums and upsampling, and no SiLU, concatenation or channel shuffle.
"""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import Conv, Detect

from water_perception.detection.card import Card
from water_perception.errors import ModelError
from water_perception.models.hub import colour_statistics, pretrained

PRETRAINED = "mobilenetv4_conv_small.e2400_r224_in1k"
CREDIT = f"backbone: timm's {PRETRAINED}, trained on ImageNet-1k (Apache-2.0)"
BACKBONE_LAYERS = 5
WIDTH, BOX_WIDTH = 48, 32
STRIDES = 8, 16, 32


def _conv(
    inputs: int,
    outputs: int,
    kernel: int = 1,
    stride: int = 1,
    *,
    depthwise: bool = False,
    act: bool = True,
) -> Conv:
    return Conv(
        inputs, outputs, kernel, stride, g=inputs if depthwise else 1, act=act and nn.ReLU()
    )


class Inverted(nn.Sequential):
    """MobileNetV4's universal inverted bottleneck. A kernel of 0 leaves that depthwise step out."""

    def __init__(
        self, inputs: int, outputs: int, first: int, middle: int, growth: int, stride: int = 1
    ) -> None:
        wide = inputs * growth
        super().__init__(
            *([_conv(inputs, inputs, first, depthwise=True, act=False)] if first else []),
            _conv(inputs, wide),
            *([_conv(wide, wide, middle, stride, depthwise=True)] if middle else []),
            _conv(wide, outputs, act=False),
        )
        self.residual = stride == 1

    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x) if self.residual else super().forward(x)


class Merge(nn.Module):
    """One step down the pyramid: the coarser level, enlarged, plus the backbone's map of this size."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.lateral, self.smooth = _conv(inputs, WIDTH, act=False), _conv(WIDTH, WIDTH, 3)
        self.enlarge = nn.Upsample(scale_factor=2)

    def forward(self, maps: Sequence[Tensor]) -> Tensor:
        return self.smooth(self.enlarge(maps[0]) + self.lateral(maps[1]))


class SkimmerDetect(Detect):
    """YOLOv8's head with one narrow convolution for the classes, which is all that runs at every cell."""

    legacy = True  # Pinned: building any other model sets this flag on the base class.

    def __init__(self, classes: int) -> None:
        super().__init__(classes, ch=(WIDTH,) * len(STRIDES))
        self.cv2 = nn.ModuleList(
            nn.Sequential(
                _conv(WIDTH, BOX_WIDTH, 3),
                _conv(BOX_WIDTH, BOX_WIDTH, 3),
                nn.Conv2d(BOX_WIDTH, 4 * self.reg_max, 1),
            )
            for _ in STRIDES
        )
        self.cv3 = nn.ModuleList(
            nn.Sequential(_conv(WIDTH, WIDTH, 3), nn.Conv2d(WIDTH, classes, 1)) for _ in STRIDES
        )
        self.stride = torch.tensor(STRIDES).float()
        self.bias_init()


def skimmer_layers(classes: int) -> list[tuple[Any, int | list[int]]]:
    """Each layer, and the layers that feed it."""
    sixteenth = [
        Inverted(64, 96, 5, 5, 3, 2),
        *(Inverted(96, 96, 0, 3, 2) for _ in range(4)),
        Inverted(96, 96, 3, 0, 4),
    ]
    last = [(5, 5, 4), (0, 5, 4), (0, 5, 3), (0, 3, 4), (0, 3, 4)]
    return [
        (_conv(3, 32, 3, 2), -1),
        (nn.Sequential(_conv(32, 32, 3, 2), _conv(32, 32)), -1),
        (nn.Sequential(_conv(32, 96, 3, 2), _conv(96, 64)), -1),
        (nn.Sequential(*sixteenth), -1),
        (
            nn.Sequential(
                Inverted(96, 128, 3, 3, 6, 2), *(Inverted(128, 128, *each) for each in last)
            ),
            -1,
        ),
        (_conv(128, WIDTH), -1),
        (Merge(96), [5, 3]),
        (Merge(64), [6, 2]),
        (SkimmerDetect(classes), [7, 6, 5]),
    ]


def load_pretrained(layers: nn.Sequential) -> None:
    """Give the backbone timm's ImageNet weights."""
    source = pretrained(PRETRAINED, "use --from skimmer without the imagenet setting")
    ours, theirs = _with_weights(layers[:BACKBONE_LAYERS]), _with_weights(source)
    for own, other in zip(ours, theirs, strict=False):
        own.load_state_dict(other.state_dict())
        if hasattr(own, "eps"):  # So that our epsilon gives the same scale.
            own.weight.data *= (
                (other.running_var + own.eps) / (other.running_var + other.eps)
            ).sqrt()
    # Our input is RGB from 0 to 1, so the first convolution takes on timm's normalisation.
    mean, spread = colour_statistics(source)
    ours[0].weight.data /= spread
    ours[1].running_mean += (ours[0].weight.data * mean).sum((1, 2, 3))


def restore_pretrained(layers: nn.Sequential, card: Card, share: float) -> None:
    """Move a trained backbone back towards ImageNet's, whose features suit scenes that it never saw."""
    if not card.architecture or card.architecture.base != "skimmer" or CREDIT not in card.credits:
        raise ModelError("imagenet is a setting for a skimmer that was trained from imagenet")
    backbone = layers[:BACKBONE_LAYERS]
    load_pretrained(original := deepcopy(backbone))
    for ours, theirs in zip(
        *(each.state_dict().values() for each in (backbone, original)), strict=True
    ):
        if ours.is_floating_point():
            ours.lerp_(theirs, share)


def _with_weights(network: nn.Module) -> list[Any]:
    return [each for each in network.modules() if isinstance(each, nn.Conv2d | nn.BatchNorm2d)]
