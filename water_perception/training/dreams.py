"""Pictures of waterside things without litter, dreamt up by an ImageNet classifier.

Noise is changed until the classifier names the wanted things in it, and until each of its layers sees
the statistics that it saw in photographs (DeepInversion: Yin and others, 2020). The result is no
scene, but it has a photograph's clutter, shading and highlights, which painted banks lack.
"""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import adaptive_avg_pool2d, cross_entropy, interpolate

from water_perception.drawing.writers import write_image
from water_perception.models.hub import colour_statistics, pretrained
from water_perception.progress import track
from water_perception.simulation.dataset import start_dataset

DREAMER = "resnet18.tv_in1k"
THINGS = (
    "lakeside, seashore, valley, cliff, promontory, sandbar, rapeseed, daisy, hay, maze, stone wall, "
    "picket fence, worm fence, chainlink fence, bannister, park bench, patio, fountain, pole, "
    "street sign, traffic light, boathouse, dock, pier, dam, breakwater, beacon, viaduct, "
    "steel arch bridge, suspension bridge, barn, castle, church, cinema, monastery, palace, "
    "greenhouse, mobile home, tile roof, canoe, fireboat, gondola, lifeboat, speedboat, yawl, "
    "container ship, paddlewheel, cab, minivan, minibus, mountain bike, motor scooter, "
    "drake, goose, black swan, American coot, American egret, ballplayer"
)
"""By their names in ImageNet."""
GRID, SIDE = (3, 4), 192
"""A picture's rows and columns of things, and the pixels of each."""
GPU_BATCH, STEPS, RATE = 8, 250, 0.12
OCTAVES = 0.25, 0.6, 1, 1
"""A picture is a sum of ever coarser layers. The fine ones count less, or it would be all noise."""
NAMING, FIRST_LAYER = 4, 5
"""The weights of the classifier's answer and of its first layer's statistics, beside 1 for the others'."""
JITTER = 12


class Dreamer:
    """Making one downloads the classifier."""

    def __init__(self, device: torch.device) -> None:
        self._device, self._critic = device, _Critic(device)

    def write_dataset(self, folder: Path, count: int, seed: int) -> None:
        start_dataset(folder)
        torch.manual_seed(seed)
        batch = GPU_BATCH if self._device.type == "cuda" else 1
        for first in track(range(0, count, batch), "dreaming"):
            for index, bgr in enumerate(self.pictures(min(batch, count - first)), first):
                (folder / f"train/labels/{index}.txt").touch()
                write_image(folder / f"train/images/{index}.jpg", bgr)

    def pictures(self, count: int) -> np.ndarray:
        """BGR, made in one batch."""
        things = self._critic.things
        wanted = things[torch.randint(len(things), (count, *GRID))].to(self._device)
        layers = [
            (0.1 * torch.randn(count, 3, *(SIDE * n >> level for n in GRID)))
            .to(self._device)
            .requires_grad_()
            for level in range(len(OCTAVES))
        ]
        optimizer = torch.optim.Adam(layers, betas=(0.5, 0.9))
        for step in range(STEPS):
            optimizer.param_groups[0]["lr"] = RATE * (1 - step / STEPS)
            shaken = _picture(layers).roll(torch.randint(-JITTER, JITTER, (2,)).tolist(), (2, 3))
            optimizer.zero_grad()
            self._critic.loss(shaken, wanted).backward()
            optimizer.step()
        bgr = 255 * _picture(layers).flip(1).permute(0, 2, 3, 1)
        return bgr.byte().contiguous().cpu().numpy()


def _picture(layers: list[Tensor]) -> Tensor:
    total = layers[-1]
    for layer, weight in zip(layers[-2::-1], OCTAVES[-2::-1], strict=True):
        total = interpolate(total, scale_factor=2, mode="bilinear") + weight * layer
    return total.sigmoid()


class _Critic:
    def __init__(self, device: torch.device) -> None:
        self._network = pretrained(DREAMER, "train without dreams")
        self._network.to(device, memory_format=torch.channels_last)
        self._mean, self._spread = colour_statistics(self._network).to(device)
        self._errors: list[Tensor] = []
        for each in self._network.modules():
            if isinstance(each, nn.BatchNorm2d):
                each.register_forward_pre_hook(self._compare)
        from timm.data import ImageNetInfo

        names = [each.split(",")[0] for each in ImageNetInfo().label_descriptions()]
        self.things = torch.tensor([names.index(each) for each in THINGS.split(", ")])

    def loss(self, rgb: Tensor, wanted: Tensor) -> Tensor:
        self._errors.clear()
        x = ((rgb - self._mean) / self._spread).contiguous(memory_format=torch.channels_last)
        with torch.autocast(x.device.type, torch.bfloat16):
            places = adaptive_avg_pool2d(self._network.forward_features(x), GRID)
            answers = self._network.get_classifier()(places.movedim(1, 3)).movedim(3, 1)
        first, *others = self._errors
        return NAMING * cross_entropy(answers.float(), wanted) + FIRST_LAYER * first + sum(others)

    def _compare(self, norm: Any, inputs: tuple[Tensor]) -> None:
        variance, mean = torch.var_mean(inputs[0], (0, 2, 3))
        self._errors.append(
            (variance - norm.running_var).norm() + (mean - norm.running_mean).norm()
        )
