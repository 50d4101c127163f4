"""Four-Detect-ASFF: every level of the head sees a learned blend of all four."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from ultralytics.nn.modules import Conv, Detect

VOTE_WIDTH = 16


class ASFF(nn.Module):
    """Blends all levels at the size of one, with weights that vary by position."""

    def __init__(self, widths: Sequence[int], level: int) -> None:
        super().__init__()
        width = widths[level]
        self.align = nn.ModuleList(
            _alignment(source, width, level - index) for index, source in enumerate(widths)
        )
        self.votes = nn.ModuleList(Conv(width, VOTE_WIDTH, 1) for _ in widths)
        self.tally = Conv(VOTE_WIDTH * len(widths), len(widths), 1)
        self.smooth = Conv(width, width, 3)

    def forward(self, levels: Sequence[Tensor]) -> Tensor:
        aligned = [align(x) for align, x in zip(self.align, levels, strict=True)]
        votes = [vote(x) for vote, x in zip(self.votes, aligned, strict=True)]
        tally = self.tally(torch.cat(votes, 1))
        return self.smooth(blend(aligned, tally.softmax(1, dtype=tally.dtype)))


def blend(maps: Sequence[Tensor], weights: Tensor) -> Tensor:
    """The sum of the maps, each scaled by its own channel of the weights."""
    first, *rest = (x * weight for x, weight in zip(maps, weights.split(1, 1), strict=True))
    return sum(rest, first)


def _alignment(inputs: int, outputs: int, halvings: int) -> nn.Module:
    if halvings == 0:
        return nn.Identity()
    if halvings < 0:
        return nn.Sequential(Conv(inputs, outputs, 1), nn.Upsample(scale_factor=2**-halvings))
    pools = [nn.MaxPool2d(3, 2, 1) for _ in range(halvings - 1)]
    return nn.Sequential(*pools, Conv(inputs, outputs, 3, 2))


class ASFFDetect(Detect):
    """YOLOv8's head behind one ASFF block for each level."""

    legacy = True  # Pinned: building any other model sets this flag on the base class.

    def __init__(self, classes: int, widths: Sequence[int], stride: Tensor) -> None:
        super().__init__(classes, ch=tuple(widths))
        self.blends = nn.ModuleList(ASFF(widths, level) for level in range(len(widths)))
        self.stride = stride
        self.bias_init()

    def forward(self, x: list[Tensor]) -> dict[str, Tensor] | Tensor | tuple:
        return super().forward([asff(x) for asff in self.blends])
