"""Training images, held in memory as far as they fit."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import psutil
import torch

from water_perception.sources.images import read_image
from water_perception.training.samples import Sample

Batch = dict[str, torch.Tensor]


class Store:
    """Reads every image at the start, so that a bad one stops the run early."""

    def __init__(self, samples: Sequence[Sample], longest: float) -> None:
        self.samples = [sample.keep(~sample.crowd) for sample in samples]
        self._longest = longest
        self._held: list[np.ndarray] = []
        room = psutil.virtual_memory().available // 2
        with ThreadPoolExecutor() as pool:
            for start in range(0, len(samples), 64):
                for image in pool.map(self._read, samples[start : start + 64]):
                    room -= image.nbytes
                    if room > 0:
                        self._held.append(image)

    def image(self, index: int) -> np.ndarray:
        return self._held[index] if index < len(self._held) else self._read(self.samples[index])

    def _read(self, sample: Sample) -> np.ndarray:
        image = read_image(sample.image)
        scale = self._longest / max(image.shape)
        if scale >= 1:
            return image
        size = [max(1, round(side * scale)) for side in image.shape[1::-1]]
        return cv2.resize(image, size, interpolation=cv2.INTER_AREA)


def collate(squares: Sequence[tuple[np.ndarray, np.ndarray]]) -> Batch:
    """BGR squares, each with rows of class and xyxy in pixels, as Ultralytics' loss takes them."""
    images, labels = zip(*squares, strict=True)
    rows = torch.from_numpy(np.concatenate(labels)).float()
    low, high = rows[:, 1:3] / len(images[0]), rows[:, 3:] / len(images[0])
    return {
        "img": torch.from_numpy(np.stack(images)),
        "batch_idx": torch.from_numpy(np.repeat(range(len(images)), [*map(len, labels)])),
        "cls": rows[:, 0],
        "bboxes": torch.cat([(low + high) / 2, high - low], 1),
    }
