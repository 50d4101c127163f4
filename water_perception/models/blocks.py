"""The blocks that the two papers put in place of YOLOv8n's."""

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import Conv

TAPS = 9
"""Positions in a 3x3 receptive field."""


class RFAConv(nn.Module):
    """A 3x3 convolution whose nine taps are weighted anew at every position.

    The original tiles the taps into a map three times as large and strides over it. A 1x1
    convolution over the taps kept as channels is the same sum.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.pool = nn.AvgPool2d(3, 1, 1)
        self.attention = nn.Conv2d(width, width * TAPS, 1, groups=width, bias=False)
        self.features = Conv(width, width * TAPS, 3, g=width, act=nn.ReLU())
        self.merge = Conv(width * TAPS, width, 1, act=nn.ReLU())

    def forward(self, x: Tensor) -> Tensor:
        logits = self.attention(self.pool(x)).permute(0, 2, 3, 1)
        weights = logits.unflatten(3, (-1, TAPS)).softmax(4, dtype=logits.dtype)
        return self.merge(self.features(x) * weights.flatten(3).permute(0, 3, 1, 2))


class RFABottleneck(nn.Module):
    """The bottleneck of C2f_RFAConv."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.mix = Conv(width, width, 1)
        self.rfa = RFAConv(width)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.rfa(self.mix(x))


class GSConv(nn.Module):
    """Half the channels from a dense convolution, half from a depthwise one of those, shuffled."""

    def __init__(
        self, inputs: int, outputs: int, kernel: int = 1, stride: int = 1, *, act: bool = True
    ) -> None:
        super().__init__()
        half = outputs // 2
        self.dense = Conv(inputs, half, kernel, stride, act=act)
        self.depthwise = Conv(half, half, 5, g=half, act=act)
        self.shuffled = True

    def forward(self, x: Tensor) -> Tensor:
        dense = self.dense(x)
        both = torch.cat([dense, self.depthwise(dense)], 1)
        return torch.cat([both[:, 0::2], both[:, 1::2]], 1) if self.shuffled else both


class VoVGSCSP(nn.Module):
    """Slim-neck's stand-in for C2f: one plain branch beside one GS bottleneck."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        half = outputs // 2
        self.plain = Conv(inputs, half, 1)
        self.enter = Conv(inputs, half, 1)
        self.first = GSConv(half, half, 1)
        self.second = GSConv(half, half, 3, act=False)
        self.skip = Conv(half, half, 1, act=False)
        self.merge = Conv(2 * half, outputs, 1)

    def forward(self, x: Tensor) -> Tensor:
        entered = self.enter(x)
        worked = self.second(self.first(entered)) + self.skip(entered)
        return self.merge(torch.cat([self.plain(x), worked], 1))


class UIB(nn.Sequential):
    """MobileNetV4's universal inverted bottleneck, in the form that APlight's counts fit."""

    def __init__(self, width: int) -> None:
        wide = 2 * width
        super().__init__(
            Conv(width, wide, 1, act=nn.ReLU6()),
            Conv(wide, wide, 3, g=wide, act=nn.ReLU6()),
            Conv(wide, width, 1, act=False),
        )
