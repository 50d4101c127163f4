"""Scenery without litter, made by inverting an ImageNet classifier (after Yin and others, 2020).

Noise is changed until the classifier takes it for a bench, a boat or a wall, and its batch norms see
the statistics of real photographs. The pictures so stir the features that real banks do.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import affine_grid, cross_entropy, grid_sample, interpolate
from torchvision.utils import make_grid

from water_perception.classes import DEBRIS
from water_perception.detection.devices import training_device
from water_perception.drawing.writers import write_image
from water_perception.models.hub import colour_statistics, pretrained
from water_perception.progress import track

CLASSIFIER = "resnet18.a1_in1k"
SUBJECTS = {
    "land": (460, 525, 536, 646, 718, 821, 839, 888, 972, 975, 978, 979),
    "plants": (738, 958, 984, 985, 987, 989, 990),
    "buildings": (415, 425, 449, 483, 497, 498, 580, 660, 663, 698, 706, 799, 853, 858),
    "fences": (421, 489, 716, 825, 912),
    "fittings": (412, 557, 562, 637, 672, 703, 704, 708, 733, 781, 863, 879, 919, 920),
    "boats": (472, 554, 576, 625, 693, 814, 914),
    "vehicles": (436, 468, 656, 665, 670, 671, 870, 874),
    "birds": (97, 99, 100, 132, 137),
    "people": (608, 834, 981, 982),
}
"""ImageNet's numbers for what is found by the water."""
SIDE, STEPS = 192, 120
ROWS, COLUMNS = 3, 4
"""An image is a sheet of pictures, so that the detector sees them at about their own size."""
SHEETS_AT_ONCE = {"cpu": 1, "cuda": 16}
LAYERS = {32: 1, 16: 1, 8: 0.9, 4: 0.7, 2: 0.5, 1: 0.25}
"""A picture is a sum of these layers, by their pixels' size. As in nature, fine ones are fainter."""
COLOURS = [[0.58, 0.2, 0.08], [0.58, 0, -0.16], [0.58, -0.2, 0.08]]
"""From brightness and two weaker axes of colour, to RGB."""
RATE, REALISM = 0.15, 2


def write_dreams(folder: Path, dreamer: "Dreamer", count: int, seed: int) -> None:
    """As a data set in which no image has a box."""
    torch.manual_seed(seed)
    (folder / "train/labels").mkdir(parents=True)
    (folder / "data.yaml").write_text(f"train: train/images\nnames: [{DEBRIS}]\n")
    for index, bgr in enumerate(track(dreamer.sheets(count), "dreaming", count)):
        write_image(folder / f"train/images/{index}.jpg", bgr)
        (folder / f"train/labels/{index}.txt").touch()


class Dreamer:
    def __init__(self, classifier: Any, device: torch.device) -> None:
        self._classifier = classifier.to(device, memory_format=torch.channels_last)
        self._mean, self._spread = colour_statistics(classifier).to(device)
        self._device = device
        self._gaps: list[Tensor] = []
        for layer in classifier.modules():
            if isinstance(layer, nn.BatchNorm2d):
                layer.register_forward_pre_hook(self._compare)

    @classmethod
    def on(cls, device: str) -> "Dreamer":
        chosen = training_device(device)
        return cls(pretrained(CLASSIFIER, "use photographs without litter instead"), chosen)

    def sheets(self, count: int) -> Iterator[Any]:
        """In BGR."""
        subjects = torch.tensor([each for kind in SUBJECTS.values() for each in kind])
        while (batch := min(count, SHEETS_AT_ONCE[self._device.type])) > 0:
            chosen = subjects[torch.randint(len(subjects), (batch * ROWS * COLUMNS,))]
            for each in self.dream(chosen.to(self._device)).split(ROWS * COLUMNS):
                sheet = 255 * make_grid(each, COLUMNS, padding=0).flip(0).permute(1, 2, 0)
                yield sheet.byte().contiguous().cpu().numpy()
            count -= batch

    def dream(self, subjects: Tensor) -> Tensor:
        """An RGB picture from 0 to 1 for each class."""
        layers = [
            (0.02 * torch.randn(len(subjects), 3, SIDE // size, SIDE // size))
            .to(self._device)
            .requires_grad_()
            for size in LAYERS
        ]
        optimizer = torch.optim.Adam(layers, betas=(0.7, 0.95))
        for step in range(STEPS):
            optimizer.param_groups[0]["lr"] = RATE * (1 - 0.9 * step / STEPS)
            self._gaps.clear()
            seen = (_jittered(_picture(layers)) - self._mean) / self._spread
            scores = self._classifier(seen.contiguous(memory_format=torch.channels_last))
            optimizer.zero_grad()
            (cross_entropy(scores, subjects) + REALISM * sum(self._gaps)).backward()
            optimizer.step()
        return _picture(layers).detach()

    def _compare(self, norm: Any, inputs: tuple[Tensor]) -> None:
        """Notes the Kullback-Leibler divergence of the channels from what the norm was trained on."""
        mean = inputs[0].mean((0, 2, 3))
        variance = inputs[0].square().mean((0, 2, 3)) - mean**2
        floor = 0.01 * norm.running_var.mean()  # Some channels are dead.
        usual = norm.running_var + floor
        ratio = (variance + floor) / usual
        self._gaps.append(
            ((mean - norm.running_mean) ** 2 / usual + ratio - ratio.log() - 1).mean()
        )


def _picture(layers: list[Tensor]) -> Tensor:
    total = layers[0]
    for layer, weight in [*zip(layers, LAYERS.values(), strict=True)][1:]:
        total = interpolate(total, scale_factor=2, mode="bilinear") + weight * layer
    return torch.einsum("ij,njhw->nihw", total.new_tensor(COLOURS), total).sigmoid()


def _jittered(rgb: Tensor) -> Tensor:
    """Zoomed, shifted and mirrored, so that a picture cannot fool the classifier with fine noise."""
    count = len(rgb)
    matrix = torch.eye(2, 3) * torch.empty(count, 1, 1).uniform_(0.7, 1)
    matrix += torch.randn(count, 2, 3) * torch.tensor([0.03, 0.03, 0.08])
    matrix[:, 0] *= 2 * torch.randint(2, (count, 1)) - 1
    grid = affine_grid(matrix.to(rgb.device), [*rgb.shape], align_corners=False)
    return grid_sample(rgb, grid, padding_mode="reflection", align_corners=False)
