"""Box losses, and YOLOv8's detection loss with one of them inside."""

from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.cfg import DEFAULT_CFG
from ultralytics.utils.loss import BboxLoss, v8DetectionLoss
from ultralytics.utils.metrics import bbox_iou

TINY = 1e-7
LIBRARY_KINDS = {"ciou": "CIoU", "diou": "DIoU", "giou": "GIoU"}
WISE_ALPHA, WISE_DELTA, WISE_MOMENTUM = 1.9, 3, 0.01


class OverlapLoss(nn.Module):
    """One of the six losses, for each row of xyxy in pixels.

    The work is in float32: 640 squared overflows half precision.
    """

    typical: Tensor
    """The running mean of 1 - IoU, against which WIoU judges how far a box is off."""

    def __init__(self, kind: str) -> None:
        super().__init__()
        self.kind = kind
        self.register_buffer("typical", torch.tensor(1.0))

    def forward(self, predicted: Tensor, truth: Tensor, image_size: Tensor) -> Tensor:
        predicted, truth = predicted.float(), truth.float()
        options = {LIBRARY_KINDS[self.kind]: True} if self.kind in LIBRARY_KINDS else {}
        loss = 1 - bbox_iou(predicted, truth, xywh=False, **options)[:, 0]
        if options:
            return loss
        low, high = (predicted - truth).chunk(2, 1)
        if self.kind == "mpdiou":  # Two opposite corners' distances over the image's diagonal.
            return loss + (low**2 + high**2).sum(1) / image_size.float().square().sum()
        hull = (
            predicted[:, 2:].maximum(truth[:, 2:]) - predicted[:, :2].minimum(truth[:, :2])
        ) ** 2 + TINY
        apart = ((low + high) ** 2).sum(1) / 4
        if self.kind == "eiou":  # DIoU, and the error in each side over that side of the hull.
            return loss + apart / hull.sum(1) + ((high - low) ** 2 / hull).sum(1)
        return self._focus(loss.detach()) * (apart / hull.sum(1).detach()).exp() * loss

    def _focus(self, loss: Tensor) -> Tensor:
        """WIoU v3's gain: highest for ordinary boxes, and low for the best and the worst."""
        outlier = loss / self.typical
        if self.training and len(loss):
            self.typical.lerp_(loss.mean(), WISE_MOMENTUM)
        return outlier / (WISE_DELTA * WISE_ALPHA ** (outlier - WISE_DELTA))


class BoxLoss(BboxLoss):
    """Ultralytics' box loss with another in place of CIoU."""

    def __init__(self, bins: int, kind: str) -> None:
        super().__init__(bins)
        self.overlap = OverlapLoss(kind)

    def forward(
        self,
        pred_dist: Tensor,
        pred_bboxes: Tensor,
        anchor_points: Tensor,
        target_bboxes: Tensor,
        target_scores: Tensor,
        target_scores_sum: Tensor,
        fg_mask: Tensor,
        imgsz: Tensor,
        stride: Tensor,
    ) -> tuple[Tensor, Tensor]:
        targets = target_bboxes, target_scores, target_scores_sum, fg_mask
        _, dfl = super().forward(pred_dist, pred_bboxes, anchor_points, *targets, imgsz, stride)
        chosen = fg_mask.nonzero(as_tuple=True)
        to_pixels = stride[chosen[1]].float()  # Boxes arrive in units of their own level's grid.
        loss = self.overlap(
            pred_bboxes[chosen] * to_pixels, target_bboxes[chosen] * to_pixels, imgsz
        )
        return torch.sum(loss * target_scores[chosen].sum(-1)) / target_scores_sum, dfl


def detection_loss(network: nn.Module, box_loss: str) -> Any:
    """YOLOv8's loss at its published gains, with the named box loss."""
    network.args = DEFAULT_CFG  # type: ignore[assignment]
    loss = v8DetectionLoss(network)
    if box_loss != "ciou":
        loss.bbox_loss = BoxLoss(loss.reg_max, box_loss).to(loss.device)
    return loss
