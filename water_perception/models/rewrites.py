"""Exact rewrites that make a trained network cheaper to run."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from water_perception.models.asff import ASFFDetect
from water_perception.models.blocks import TAPS, GSConv, RFABottleneck, RFAConv, VoVGSCSP


class Trunk(nn.Module):
    """Everything before the head's two branches: an image in, one map a level out.

    It takes BGR from 0 to 255 if that is asked for, and else RGB from 0 to 1.
    """

    def __init__(self, layers: Sequence[Any], head: Any, *, bgr: bool) -> None:
        """Changes the layers, whose batch norm must be folded in."""
        super().__init__()
        self.taps = list(head.f)
        layers = layers[: max(self.taps) + 1]  # Later layers feed nothing.
        self.bgr = bgr
        if bgr:
            _reorder_inputs(layers[0].conv, torch.tensor([2, 1, 0]))
        for index, layer in enumerate(layers):
            if isinstance(layer, VoVGSCSP):
                _fold_inner_shuffles(layer)
            elif isinstance(layer, GSConv) and not {index, index + 1} & set(self.taps):
                reader, order = layers[index + 2], _unshuffle(layer)  # A Concat lies between.
                _reorder_inputs(reader.plain.conv, order)
                _reorder_inputs(reader.enter.conv, order)
        self.layers = nn.ModuleList(layers)
        self.blends = head.blends if isinstance(head, ASFFDetect) else None

    def forward(self, image: Tensor) -> list[Tensor]:
        x = image / 255 if self.bgr else image
        outputs: list[Tensor] = []
        layer: Any
        for layer in self.layers:
            if isinstance(layer.f, list):
                x = layer([outputs[index] for index in layer.f])
            else:
                x = layer(outputs[layer.f] if outputs else x)
            outputs.append(x)
        levels = [outputs[index] for index in self.taps]
        return [blend(levels) for blend in self.blends] if self.blends else levels

    def split_taps(self) -> None:
        """Put the CPU's form of RFAConv in place."""
        for block in [each for each in self.modules() if isinstance(each, RFABottleneck)]:
            block.rfa = TapwiseRFA(block.rfa)  # type: ignore[assignment]


class TapwiseRFA(nn.Module):
    """A fused RFAConv, one tap at a time.

    A softmax over nine neighbouring channels and a convolution from one channel to nine both defeat
    a CPU's vector units. Nine plain depthwise convolutions and elementwise work do not.
    """

    def __init__(self, rfa: RFAConv) -> None:
        super().__init__()
        features, width = rfa.features.conv, rfa.attention.in_channels
        self.pool, self.merge = rfa.pool, rfa.merge
        self.slopes = rfa.attention.weight.data.view(width, TAPS).T.reshape(TAPS, 1, width, 1, 1)
        self.kernels = [features.weight.data[tap::TAPS].clone() for tap in range(TAPS)]
        self.biases = [features.bias.data[tap::TAPS].clone() for tap in range(TAPS)]
        _reorder_inputs(self.merge.conv, torch.arange(width * TAPS).view(width, TAPS).T.flatten())

    def forward(self, x: Tensor) -> Tensor:
        pooled = self.pool(x)
        highest = torch.maximum(pooled * self.slopes.amax(0), pooled * self.slopes.amin(0))
        odds = [(pooled * slope - highest).exp() for slope in self.slopes]
        share = 1 / sum(odds[1:], odds[0])
        taps = [
            nn.functional.conv2d(x, kernel, bias, padding=1, groups=len(bias)).relu() * odd * share
            for kernel, bias, odd in zip(self.kernels, self.biases, odds, strict=True)
        ]
        return self.merge(torch.cat(taps, 1))


def _fold_inner_shuffles(block: Any) -> None:
    _reorder_inputs(block.second.dense.conv, _unshuffle(block.first))
    order, skip = _unshuffle(block.second), block.skip.conv
    skip.weight.data, skip.bias.data = skip.weight.data[order], skip.bias.data[order]
    _reorder_inputs(block.merge.conv, order, start=len(order))


def _unshuffle(block: GSConv) -> Tensor:
    """Turn the block's shuffle off, and return where each of its channels used to go."""
    block.shuffled = False
    return torch.arange(2 * block.dense.conv.out_channels).view(2, -1).T.flatten()


def _reorder_inputs(conv: nn.Conv2d, order: Tensor, *, start: int = 0) -> None:
    """Give input channel ``start + i`` the weights that channel ``start + order[i]`` had."""
    conv.weight.data[:, start : start + len(order)] = conv.weight.data[:, start + order]
