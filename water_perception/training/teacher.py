"""Distillation: the backbone learns to tell what DINOv2 sees in each cell of the training images.

Boxes only say litter or not. DINOv2's features also tell water from a wall, a leaf or a mirror image.
"""

from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import batch_norm, interpolate, mse_loss

from water_perception.models.hub import colour_statistics, pretrained
from water_perception.models.network import Network

TEACHER = "vit_small_patch14_dinov2.lvd142m"
CREDIT = f"teacher: Meta's DINOv2-small, as timm's {TEACHER} (Apache-2.0)"
PATCH, CELL = 14, 16
"""The image is scaled so that each of the teacher's patches is one cell of the backbone."""
HIDDEN = 512


class Teacher:
    """Watches the network's forward passes, and reads its last maps at strides 16 and 32."""

    def __init__(self, network: Network, device: torch.device) -> None:
        self._dino = pretrained(TEACHER, "set distil to 0", dynamic_img_size=True).to(device)
        self._mean, self._spread = colour_statistics(self._dino).to(device)
        backbone, last = network.model[: network.backbone_layers], {}
        x = torch.zeros(1, 3, 2 * CELL, 2 * CELL, device=device)
        for layer, copy in zip(backbone, deepcopy(backbone).eval(), strict=True):
            x = copy(x)
            last[x.shape[2]] = layer, x.shape[1]
        layers, widths = zip(last[2], last[1], strict=True)
        self._maps: dict[nn.Module, Any] = dict.fromkeys(layers)
        for layer in layers:
            layer.register_forward_hook(lambda layer, _, seen: self._maps.update({layer: seen}))
        output = nn.Conv2d(HIDDEN, self._dino.embed_dim, 1, bias=False)
        nn.init.zeros_(output.weight)  # So that it asks nothing of the backbone before it can read.
        self.reader = nn.Sequential(
            nn.Conv2d(sum(widths), HIDDEN, 1, bias=False), nn.BatchNorm2d(HIDDEN), nn.ReLU(), output
        ).to(device)
        """It learns with the network, but is no part of the model."""

    def loss(self, rgb: Tensor) -> Tensor:
        """The share of the variance in the teacher's features that the last pass did not explain."""
        fine, coarse = self._maps.values()
        scaled = interpolate(rgb, [side * PATCH for side in fine.shape[2:]], mode="bilinear")
        seen = self._dino.forward_intermediates(
            (scaled - self._mean) / self._spread, indices=1, norm=True, intermediates_only=True
        )[0]
        told = self.reader(
            torch.cat([fine, coarse.repeat_interleave(2, 2).repeat_interleave(2, 3)], 1)
        )
        return mse_loss(told.float(), batch_norm(seen.float(), None, None, training=True))
