"""Box losses, and YOLOv8's detection loss with one of them inside."""

from typing import Any

import torch
from torch import Tensor, nn
from ultralytics.cfg import DEFAULT_CFG
from ultralytics.utils.loss import BboxLoss, v8DetectionLoss
from ultralytics.utils.metrics import bbox_iou


def mpdiou(predicted: Tensor, truth: Tensor, image_size: Tensor) -> Tensor:
    """IoU less the squared distances of two opposite corners over the squared image diagonal.

    Boxes are rows of xyxy in pixels. The work is in float32: 640 squared overflows half precision.
    """
    predicted, truth = predicted.float(), truth.float()
    distances = (predicted - truth).square().sum(-1, keepdim=True)
    return bbox_iou(predicted, truth, xywh=False) - distances / image_size.float().square().sum()


class MPDIoULoss(BboxLoss):
    """Ultralytics' box loss with MPDIoU in place of CIoU."""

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
        overlap = mpdiou(pred_bboxes[chosen] * to_pixels, target_bboxes[chosen] * to_pixels, imgsz)
        weight = target_scores[chosen].sum(-1, keepdim=True)
        return torch.sum((1 - overlap) * weight) / target_scores_sum, dfl


def detection_loss(network: nn.Module, box_loss: str) -> Any:
    """YOLOv8's loss at its published gains, with the named box loss."""
    network.args = DEFAULT_CFG  # type: ignore[assignment]
    loss = v8DetectionLoss(network)
    if box_loss == "mpdiou":
        loss.bbox_loss = MPDIoULoss(loss.reg_max).to(loss.device)
    return loss
