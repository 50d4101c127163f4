"""Our networks as they run: the same function as in training, for less work.

The dense and the sparse one give, for each candidate, what ``detection.boxes.from_cells`` takes.
"""

from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn

from water_perception.detection.boxes import MAX_CANDIDATES
from water_perception.models.rewrites import Trunk


class _Detector(nn.Module):
    def __init__(self, network: Any, *, bgr: bool = True) -> None:
        super().__init__()
        *layers, head = deepcopy(network).eval().fuse(verbose=False).model
        self.trunk, self.expected_sides = Trunk(layers, head, bgr=bgr), head.dfl
        self.box_branches, self.class_branches = head.cv2, head.cv3
        self.strides = [int(stride) for stride in head.stride]
        self.bins = head.reg_max
        self.eval().requires_grad_(False)

    def sides(self, logits: Tensor) -> Tensor:
        """The expected distance to each side, from a row of four distributions for each box."""
        if self.bins == 1:  # The head gives the distances themselves.
            return logits.float()
        chances = logits.float().reshape(-1, 4, self.bins).softmax(2)
        return (chances * torch.arange(self.bins, device=logits.device)).sum(2)


class DenseDetector(_Detector):
    """Has no shape that depends on the picture, so a CUDA graph can hold it."""

    def forward(self, bgr: Tensor) -> Tensor:
        """Rows of cell, sides and score for the best cells, from (1, 3, height, width)."""
        levels = self.trunk(bgr)
        classes, boxes, cells = [], [], []
        for index, x in enumerate(levels):
            classes.append(_rows(self.class_branches[index](x)))
            boxes.append(_rows(self.box_branches[index](x)))
            number = torch.arange(len(boxes[-1]), device=x.device)
            cells.append(_cells(number, x.shape[3], self.strides[index]))
        logit, class_id = torch.cat(classes).max(1)
        logit, best = logit.topk(min(MAX_CANDIDATES, len(logit)), sorted=False)
        columns = [torch.cat(cells)[best], class_id[best, None], self.sides(torch.cat(boxes)[best])]
        return torch.cat([*columns, logit.float().sigmoid()[:, None]], 1)


class PortableDetector(_Detector):
    """Has the input and the output of a YOLOv8 export, at one size, and only the plainest operations."""

    def __init__(self, network: Any, size: tuple[int, int]) -> None:
        super().__init__(network, bgr=False)
        self.size = size
        counts = [(size[0] // stride, size[1] // stride, stride) for stride in self.strides]
        cells = torch.cat(
            [
                _cells(torch.arange(width * height), width, stride)
                for width, height, stride in counts
            ]
        )
        self.centres, self.scales = (
            (cells[:, :2].T[None] + 0.5).contiguous(),
            cells[:, 2].float().repeat(1, 4, 1),
        )

    def forward(self, rgb: Tensor) -> Tensor:
        """A column for each cell: its box's centre and size in pixels, and a score for each class."""
        levels = self.trunk(rgb)
        boxes, classes = (
            torch.cat([branch(x).flatten(2) for branch, x in zip(branches, levels, strict=True)], 2)
            for branches in (self.box_branches, self.class_branches)
        )
        before, after = self.expected_sides(boxes).chunk(2, 1)
        xywh = torch.cat([self.centres + (after - before) / 2, before + after], 1)
        return torch.cat([xywh * self.scales, classes.sigmoid()], 1)


class SparseDetector(_Detector):
    """Runs the box branch only at cells whose class score passes. The boxes are the same."""

    def __init__(self, network: Any) -> None:
        super().__init__(network)
        self.trunk.split_taps()

    def forward(self, image: Tensor, confidence: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Cells, sides and scores, from uint8 BGR of shape (1, height, width, 3)."""
        levels = self.trunk(image.permute(0, 3, 1, 2).float())
        cells, boxes, scores = [], [], []
        for index, x in enumerate(levels):
            chances = _rows(self.class_branches[index](x)).sigmoid()
            best = chances.amax(1)
            number = torch.nonzero(best >= confidence)[:, 0]
            # The extra cell keeps every tensor from being empty. Its score is too low to pass,
            # unless it is there already, and then suppression removes the twin.
            number = nn.functional.pad(number, (0, 1))
            count = torch._shape_as_tensor(number)[:1].clamp(max=MAX_CANDIDATES // len(levels))
            score, order = best[number].topk(count)  # type: ignore[arg-type]
            number = number[order]
            place = _cells(number, x.shape[3], self.strides[index])
            cells.append(torch.cat([place, chances[number].argmax(1, keepdim=True)], 1))
            boxes.append(_branch_at(self.box_branches[index], x, place[:, 1], place[:, 0]))
            scores.append(score)
        return torch.cat(cells), self.sides(torch.cat(boxes)), torch.cat(scores)


def _rows(x: Tensor) -> Tensor:
    """One image's feature map as a row for each cell."""
    return x.permute(0, 2, 3, 1).flatten(0, 2)


def _cells(number: Tensor, width: int, stride: int) -> Tensor:
    row = torch.div(number, width, rounding_mode="trunc")
    return torch.stack([number - row * width, row, torch.full_like(number, stride)], 1)


def _branch_at(branch: Any, x: Tensor, row: Tensor, column: Tensor) -> Tensor:
    """Two 3x3 convolutions and a 1x1 at single cells, from the 5x5 patch that each one sees.

    Each convolution is a matrix product, which needs no new kernel when the count of cells changes.
    """
    height, width = x.shape[2:]
    step = torch.tensor([-1, 0, 1])
    down, across = step.repeat_interleave(3), step.repeat(3)

    def around(row: Tensor, column: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        row, column = (row[:, None] + down).flatten(), (column[:, None] + across).flatten()
        inside = (row >= 0) & (row < height) & (column >= 0) & (column < width)
        return row, column, inside

    def convolve(conv: nn.Conv2d, taps: Tensor) -> Tensor:
        weight = conv.weight.permute(0, 2, 3, 1).flatten(1)
        return nn.functional.linear(taps.reshape(-1, weight.shape[1]), weight, conv.bias)

    first, second, last = branch
    near_row, near_column, near_inside = around(row, column)
    far_row, far_column, far_inside = around(near_row, near_column)
    taps = _rows(x)[(far_row * width + far_column) * far_inside] * far_inside[:, None]
    hidden = first.act(convolve(first.conv, taps)) * near_inside[:, None]
    return convolve(last, second.act(convolve(second.conv, hidden)))
